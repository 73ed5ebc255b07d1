areas:
  - id: kept
    points: 200
    rules: [zero-if-dead, regressions-only]
    items:
      - id: kept-running
        title: Still runs
        points: 70
        checks: [desktop.no-errors, desktop.starts, desktop.runs, desktop.unobstructed, desktop.endurance]
      - id: kept-game
        title: Defending still works
        points: 100
        checks: [defense.enemies, defense.defend, defense.kills, defense.waves]
      - id: kept-ending
        title: Still ends and restarts
        points: 30
        checks: [desktop.game-over, desktop.restart]
        review: Does the change leave losing and restarting as they were?
