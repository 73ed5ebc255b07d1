areas:
  - id: run
    points: 450
    rules: [zero-if-dead]
    items:
      - {id: no-errors, title: Loads without errors, points: 120, checks: [desktop.loads, desktop.no-errors]}
      - {id: starts, title: Starts and moves, points: 150, checks: [desktop.starts, desktop.runs, desktop.unobstructed]}
      - {id: keys, title: Keys, points: 150, checks: [desktop.keys]}
      - {id: endurance, title: A minute of play, points: 30, checks: [desktop.endurance]}
  - id: rules
    points: 490
    rules: [zero-if-dead]
    items:
      - {id: sideways-fire, title: "Sideways, with auto-fire", points: 80, checks: [shooter.sideways, shooter.auto-fire]}
      - {id: enemies, title: Enemies come and can be shot, points: 180, checks: [shooter.enemies, shooter.kills]}
      - {id: score, title: Score, points: 80, checks: [desktop.numbers]}
      - {id: contact, title: Contact and restart, points: 150, checks: [shooter.contact, desktop.game-over, desktop.restart]}
  - id: files
    points: 60
    items:
      - {id: own-files, title: Needs only its own folder, points: 60, checks: [files.offline, files.relative-paths, files.inside-folder]}
