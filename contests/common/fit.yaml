areas:
  - id: fit
    points: 100
    rules: [zero-if-dead]
    items:
      - {id: viewport, title: Laid out for a phone, points: 25, checks: [mobile.viewport]}
      - {id: one-screen, title: Fits one screen, points: 40, checks: [mobile.fits]}
      - {id: legible, title: Legible figures, points: 15, checks: [mobile.legible]}
      - id: targets
        title: Controls that a finger can hit
        points: 20
        checks: [mobile.targets]
        optional: [mobile.targets]
