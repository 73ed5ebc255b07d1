areas:
  - id: run
    points: 100
    rules: [zero-if-dead]
    items:
      - {id: loads, title: Loads, points: 30, checks: [desktop.loads]}
      - {id: no-errors, title: No errors, points: 20, checks: [desktop.no-errors]}
      - {id: starts, title: Starts, points: 20, checks: [desktop.starts, desktop.runs, desktop.unobstructed]}
      - {id: keys, title: Keys move and rotate, points: 15, checks: [desktop.keys, blocks.rotate]}
      - {id: pause, title: Pause, points: 10, checks: [desktop.pause]}
      - {id: endurance, title: A minute of play, points: 5, checks: [desktop.endurance]}
  - id: rules
    points: 150
    items:
      - id: pieces
        title: Pieces and board
        points: 20
        checks: [blocks.board, blocks.pieces]
        review: Is the well 10 by 20, and are all seven shapes defined correctly and dealt?
      - id: collision
        title: Collision
        points: 30
        checks: [blocks.walls, blocks.floor]
        review: Does a piece stop exactly at the walls, the floor and other blocks, and lock where it lands?
      - id: line-clear
        title: Line clear
        points: 30
        checks: [blocks.line-clear]
        review: Are full rows removed, adjacent ones too, with the rows above moved down?
      - id: gravity
        title: Gravity
        points: 20
        checks: [blocks.gravity]
        review: Does the piece fall at a steady pace with no input?
      - id: score
        title: Score
        points: 20
        checks: [desktop.numbers]
        review: Does clearing rows raise a score that is on screen?
      - id: next
        title: Next piece
        points: 15
        checks: [blocks.next]
        review: Does a preview draw the piece that is dealt next?
      - id: game-over
        title: Game over and restart
        points: 15
        checks: [desktop.game-over, desktop.restart]
        review: Does a full well end the game on a screen that says so, from which a fresh game starts?
