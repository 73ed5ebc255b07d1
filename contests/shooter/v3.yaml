areas:
  - id: kept
    points: 50
    rules: [zero-if-dead, regressions-only]
    items:
      - id: kept-desktop
        title: Still runs, with keys and mouse
        points: 20
        checks: [desktop.no-errors, desktop.unobstructed, desktop.endurance, desktop.keys, desktop.mouse]
      - id: kept-game
        title: The game still works
        points: 15
        checks: [shooter.enemies, shooter.kills, shooter.coins, desktop.numbers, desktop.game-over]
      - id: kept-touch
        title: Still works on a phone
        points: 15
        checks: [mobile.starts, mobile.moves, mobile.fits]
