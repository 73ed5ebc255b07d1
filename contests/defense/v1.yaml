areas:
  - id: play
    points: 300
    rules: [zero-if-dead]
    items:
      - {id: loads, title: Loads, points: 30, checks: [desktop.loads]}
      - {id: no-errors, title: No errors, points: 30, checks: [desktop.no-errors]}
      - {id: starts, title: Starts and runs, points: 45, checks: [desktop.starts, desktop.runs, desktop.unobstructed]}
      - {id: enemies, title: Enemies attack, points: 35, checks: [defense.enemies]}
      - id: defend
        title: Defending works
        points: 80
        checks: [defense.defend, defense.kills]
        review: Can the player build or fire from the start, and does that remove enemies?
      - id: waves
        title: Waves advance
        points: 30
        checks: [defense.waves]
        review: Does one wave or stage lead to the next, with its number on screen?
      - id: game-over
        title: Game over and restart
        points: 35
        checks: [desktop.game-over, desktop.restart]
        review: Can the player lose, see that, and start a fresh game?
      - {id: endurance, title: A minute of play, points: 15, checks: [desktop.endurance]}
  - id: design
    points: 200
    rules: [zero-if-dead]
    items:
      - id: choices
        title: Choices that matter
        points: 70
        scenes: [play]
        review: Do different defences, enemies or upgrades give the player decisions that change the outcome?
      - id: balance
        title: Balance
        points: 50
        behind: [defense.enemies]
        review: Is the opening winnable with what the player is given, and does the pressure then rise?
      - id: clarity
        title: Clear screens
        points: 50
        scenes: [title, play, game-over]
        review: Can a newcomer see what to do, what is happening and how well it is going?
      - id: character
        title: A character of its own
        points: 30
        scenes: [title, play]
        review: Does a theme or a mechanic set the game apart from the plainest of its kind?
