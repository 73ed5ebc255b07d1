areas:
  - id: touch
    points: 200
    rules: [zero-if-dead]
    items:
      - {id: touch-starts, title: Starts by touch, points: 50, checks: [mobile.starts]}
      - id: touch-actions
        title: Every action by touch
        points: 60
        behind: [mobile.starts]
        review: Can touch do all that the mouse and the keys can, at the right place on a scaled canvas, and with no need to hover?
      - id: touch-play
        title: Touch play has results
        points: 30
        checks: [mobile.moves, mobile.numbers]
        optional: [mobile.moves, mobile.numbers] # the design need have nothing to steer, and no score
      - {id: no-scroll, title: The page stays still, points: 25, checks: [mobile.no-scroll]}
      - id: touch-restart
        title: Restarts by touch
        points: 35
        checks: [mobile.restart]
        review: Can a touch start a new game after the end?
