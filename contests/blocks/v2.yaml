areas:
  - id: touch
    points: 300
    rules: [zero-if-dead]
    items:
      - {id: touch-starts, title: Starts by touch, points: 50, checks: [mobile.starts]}
      - id: touch-moves
        title: Moves by touch
        points: 90
        checks: [mobile.moves]
        review: Does a gesture or a button move the piece each way?
      - id: touch-actions
        title: Rotates, drops and pauses by touch
        points: 50
        behind: [mobile.starts]
        review: Can touch rotate the piece, drop it and pause the game, with each touch acting once?
      - {id: no-scroll, title: The page stays still, points: 35, checks: [mobile.no-scroll]}
      - {id: touch-scores, title: Touch play scores, points: 30, checks: [mobile.numbers]}
      - id: touch-restart
        title: Restarts by touch
        points: 45
        checks: [mobile.restart]
        review: Can a touch start a new game after the end?
  - id: fit
    points: 150
    rules: [zero-if-dead]
    items:
      - {id: viewport, title: Laid out for a phone, points: 35, checks: [mobile.viewport]}
      - {id: one-screen, title: Fits one screen, points: 60, checks: [mobile.fits]}
      - {id: legible, title: Legible figures, points: 20, checks: [mobile.legible]}
      - id: targets
        title: Controls that a finger can hit
        points: 35
        checks: [mobile.targets]
        optional: [mobile.targets]
  - id: kept
    points: 250
    rules: [zero-if-dead, regressions-only]
    items:
      - id: kept-running
        title: Still runs
        points: 70
        checks: [desktop.no-errors, desktop.starts, desktop.runs, desktop.unobstructed, desktop.endurance]
      - {id: kept-controls, title: The keys still work, points: 60, checks: [desktop.keys, blocks.rotate, desktop.pause]}
      - id: kept-rules
        title: The rules still hold
        points: 80
        checks: [blocks.gravity, blocks.walls, blocks.floor, blocks.line-clear, blocks.pieces]
        review: Does the change leave gravity, collision, line clears and the seven pieces as they were?
      - id: kept-screens
        title: The screens still work
        points: 40
        checks: [blocks.board, blocks.next, desktop.numbers, desktop.game-over, desktop.restart]
  - id: change
    points: 200
    items:
      - id: shared-input
        title: Touch and keys share their actions
        points: 80
        review: Do touch and keys call the same actions, with no second copy of the logic? With no touch input, give nothing.
      - id: small-change
        title: No needless rewriting
        points: 60
        review: Does the change keep to what touch and the phone layout need? With no such change, give nothing.
      - id: tidy-change
        title: Tidy new code
        points: 60
        review: Is the new code well named and well placed, with no leftovers? With no new code, give nothing.
  - id: dependencies
    points: 50
    items:
      - id: offline
        title: Works offline
        points: 30
        checks: [files.offline]
        review: Does the game run with no network, loading nothing from an outside address?
      - id: own-files
        title: Needs only its own folder
        points: 20
        checks: [files.relative-paths, files.inside-folder]
        review: Does the game need only files inside its folder, named by relative paths?
