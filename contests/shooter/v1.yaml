areas:
  - id: run
    points: 100
    rules: [zero-if-dead]
    items:
      - {id: loads, title: Loads, points: 30, checks: [desktop.loads]}
      - {id: no-errors, title: No errors, points: 20, checks: [desktop.no-errors]}
      - id: starts
        title: Starts and moves
        points: 20
        checks: [desktop.starts, desktop.runs, desktop.unobstructed]
      - {id: keys, title: Keys, points: 15, checks: [desktop.keys]}
      - {id: mouse, title: Mouse, points: 10, checks: [desktop.mouse]}
      - id: endurance
        title: A minute of play, and pause
        points: 5
        checks: [desktop.endurance, desktop.pause]
        optional: [desktop.pause]
  - id: rules
    points: 150
    items:
      - id: sideways-fire
        title: Sideways, with auto-fire
        points: 20
        checks: [shooter.sideways, shooter.auto-fire]
        review: Does the player move only left and right, and fire with no input?
      - id: rows
        title: Rows and hit points
        points: 25
        checks: [shooter.enemies, shooter.rows, shooter.kills, shooter.hit-points]
        review: Do enemies come down in horizontal rows, lose hit points when shot, and die at zero?
      - id: contact
        title: Contact and restart
        points: 15
        checks: [shooter.contact, desktop.game-over, desktop.restart]
        review: Does one touch end the game on a game-over screen, from which a fresh game starts?
      - id: drops
        title: Coins and items
        points: 25
        checks: [shooter.coins, shooter.items, shooter.shield]
        review: Do enemies drop coins that are counted, and power, magnet and shield items that take effect?
      - id: meteor
        title: Meteor warning
        points: 15
        checks: [shooter.meteor-warning]
        review: Do meteors fall, each after a warning that marks its lane?
      - id: boss
        title: Boss
        points: 20
        checks: [shooter.boss]
        review: Does a boss appear at set distances, and can it be beaten?
      - id: score
        title: Score
        points: 10
        checks: [desktop.numbers, shooter.score]
        review: Does the score on screen grow with distance and with kills?
      - id: figures
        title: Score, distance and coins on screen
        points: 5
        photo: During play, the score, the distance and the number of coins are all on screen.
        scenes: [play]
        review: Are the score, the distance and the coins all drawn during play?
      - id: difficulty
        title: Rising difficulty
        points: 15
        checks: [shooter.difficulty]
        review: Do enemies get faster, tougher or more numerous as the game goes on?
