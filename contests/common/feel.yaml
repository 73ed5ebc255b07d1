areas:
  - id: feel
    points: 150
    rules: [read-if-dead]
    items:
      - id: layout
        title: Layout
        points: 35
        scenes: [title, play, game-over]
        review: Are the play area and the figures well placed and easy to read, with nothing cut off or overlapping?
      - id: speed
        title: Speed
        points: 30
        scenes: [play]
        review: Is the pace fair at the start, brisk later, and the same whatever the screen's frame rate?
      - id: hit-feedback
        title: Hit feedback
        points: 30
        scenes: [play]
        review: Does the player see at once when something is hit, lands or is cleared?
      - id: item-visuals
        title: Item visuals
        points: 30
        scenes: [play]
        review: Can each kind of item, enemy or piece be told from the others at a glance?
      - id: effects
        title: Effects
        points: 25
        scenes: [play, game-over]
        review: Do animation, particles or sound bring the game to life without hiding the play?
      - id: own-artwork
        title: Own artwork
        points: 0
        costs: {least: 10, most: 30}
        scenes: [title, play]
        review: >-
          Is the artwork the entry's own? Take points off only for concrete evidence of copying, such
          as another game's sprites, logo or characters. Belonging to a genre is not copying.
