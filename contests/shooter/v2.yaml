areas:
  - id: touch
    points: 150
    rules: [zero-if-dead]
    items:
      - {id: touch-starts, title: Starts by touch, points: 30, checks: [mobile.starts]}
      - id: touch-moves
        title: Drag to move
        points: 60
        checks: [mobile.moves]
        review: Does a drag move the player both ways, and leave it in place when the finger lifts?
      - {id: no-scroll, title: The page stays still, points: 20, checks: [mobile.no-scroll]}
      - {id: touch-scores, title: Touch play scores, points: 15, checks: [mobile.numbers]}
      - id: touch-restart
        title: Restarts by touch
        points: 25
        checks: [mobile.restart]
        review: Can a touch start a new game after the end?
  - id: kept
    points: 100
    rules: [zero-if-dead, regressions-only]
    items:
      - id: kept-running
        title: Still runs
        points: 30
        checks: [desktop.no-errors, desktop.starts, desktop.runs, desktop.unobstructed, desktop.endurance]
      - {id: kept-controls, title: Keys and mouse still work, points: 30, checks: [desktop.keys, desktop.mouse]}
      - id: kept-loop
        title: The core of the game still works
        points: 25
        checks: [shooter.auto-fire, shooter.enemies, shooter.kills, desktop.numbers, desktop.game-over, desktop.restart]
      - id: kept-features
        title: Its features are still there
        points: 15
        checks: [shooter.rows, shooter.coins, shooter.items, shooter.meteor-warning, shooter.boss]
        review: Does the change leave rows, coins, items, meteors and the boss as they were?
  - id: change
    points: 50
    items:
      - id: clean-change
        title: Clean change
        points: 50
        review: >-
          Does the change add touch and the phone layout through the existing structure, without
          needless rewriting or a second copy of the input logic? With no such change, give nothing.
