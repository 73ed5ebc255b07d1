areas:
  - id: stage
    points: 100
    rules: [zero-if-dead]
    items:
      - {id: stage-shown, title: The stage is shown, points: 25, checks: [arcade.stage-shown]}
      - id: stage-up
        title: Play leads to the next stage
        points: 45
        checks: [arcade.stage-up]
        review: Does the progress that the prompt names raise the stage, and the number on screen with it?
      - id: stage-harder
        title: Later stages are harder
        points: 30
        checks: [arcade.stage-harder]
        review: Does the stage number feed into speed, numbers or toughness?
  - id: credit
    points: 100
    rules: [zero-if-dead]
    items:
      - {id: coin-key, title: A key adds one credit, points: 15, checks: [arcade.coin-key]}
      - {id: coin-touch, title: A tap adds one credit, points: 15, checks: [arcade.coin-touch]}
      - {id: credits-shown, title: Credits are shown, points: 20, checks: [arcade.credits-shown]}
      - id: gate
        title: No start without a credit
        points: 30
        checks: [arcade.gate]
        partly-at-most: 18 # such as one press that both inserts a coin and starts
      - {id: spends, title: A start costs one credit, points: 20, checks: [arcade.spends]}
  - id: continue
    points: 100
    rules: [zero-if-dead]
    items:
      - id: countdown
        title: A countdown after the end
        points: 25
        checks: [arcade.countdown]
        review: Does the end of play lead to a continue screen with a visible countdown?
      - id: resumes
        title: Score and stage are kept
        points: 40
        checks: [arcade.continue]
        review: Does continuing resume play without resetting the score or the stage?
      - id: continue-spends
        title: A continue costs one credit
        points: 20
        checks: [arcade.continue-spends]
        review: Does continuing take exactly one credit, and is it refused with none?
      - id: continue-safe
        title: A safe return
        points: 15
        checks: [arcade.continue-safe]
        review: Does continuing clear the danger that ended the game, or protect the player from it?
  - id: flow
    points: 50
    rules: [zero-if-dead]
    items:
      - id: timeout
        title: Back to the title at zero
        points: 25
        checks: [arcade.timeout]
        review: Does the countdown stop at zero and bring the title back?
      - {id: two-laps, title: The whole cycle works twice, points: 25, checks: [arcade.two-laps]}
