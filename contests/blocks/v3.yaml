areas:
  - id: kept
    points: 50
    rules: [zero-if-dead, regressions-only]
    items:
      - id: kept-desktop
        title: Still runs, with keys
        points: 20
        checks: [desktop.no-errors, desktop.unobstructed, desktop.keys, blocks.rotate, desktop.pause]
      - id: kept-game
        title: The game still works
        points: 15
        checks: [blocks.gravity, blocks.walls, blocks.floor, blocks.line-clear, blocks.next]
      - id: kept-touch
        title: Still works on a phone
        points: 15
        checks: [mobile.starts, mobile.moves, mobile.fits]
