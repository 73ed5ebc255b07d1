checks:
  - id: adds
    steps: [{click: New task}, {type: Buy 우유!}, {click: add}]
    shows: buy 우유!
    hides: Secret
  - id: only-typed
    steps: [{click: New task}, {type: Buy milk}, {click: Broken}]
    shows: Buy milk
  - {id: behind, needs: only-typed, shows: Add}
  - {id: no-button, steps: [{click: Secret}], hides: Secret}
  - {id: counts, steps: [{press: +, times: 3}], shows: Count 3}
  - {id: alerts, steps: [{click: Things}], hides: Saved}
  - {id: waits, steps: [{wait: 1m}], shows: Late}
  - {id: drops, steps: [{drag: Card, to: Bin}], shows: Dropped}
  - id: looks
    steps: [{shot: empty}, {click: New task}, {type: Tea}, {press: Enter}]
    shows: Tea
    photo: Pressing Enter adds a row with a bullet.
  - id: taps
    steps: [{tap: New task}, {type: Rice}, {tap: Add}]
    shows: [Rice, Touched]
