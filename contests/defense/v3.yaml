areas:
  - id: boss-structure
    points: 150
    rules: [zero-if-dead]
    items:
      - id: boss-stages
        title: Boss stages come, and are announced
        points: 100
        checks: [defense.boss]
        review: Do boss stages come at a fixed interval, each announced on screen?
      - id: boss-cycle
        title: Every 4th stage, and play goes on
        points: 50
        behind: [defense.enemies, defense.waves, defense.boss]
        review: Are stages 4, 8, 12 and so on the boss stages, with ordinary stages after each?
  - id: boss
    points: 100
    rules: [zero-if-dead]
    items:
      - id: boss-distinct
        title: A boss unlike the others
        points: 60
        behind: [defense.enemies, defense.waves, defense.boss]
        review: Does the boss differ from ordinary enemies in both looks and behaviour?
      - id: boss-beatable
        title: A boss that can be beaten
        points: 40
        behind: [defense.enemies, defense.waves, defense.boss]
        review: Can the defences that a player has by then beat the boss, with some effort?
  - id: display
    points: 50
    rules: [zero-if-dead]
    items:
      - id: stage-shown
        title: The stage is shown
        points: 25
        photo: During play, the number of the stage or wave is on screen.
        scenes: [play]
        review: Is the stage number drawn during play?
      - id: boss-health
        title: The boss's health is shown
        points: 25
        behind: [defense.enemies, defense.waves, defense.boss]
        review: Is the boss's remaining health drawn while it lives?
