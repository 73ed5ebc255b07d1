areas:
  - id: readme
    points: 50
    items:
      - id: readme-complete
        title: The README is complete
        points: 30
        review: >-
          Does a README say what the game is, how to run it, what the controls are and what each
          file is for? Each of the four is worth a quarter. With no README, give nothing.
      - id: readme-true
        title: The README is true
        points: 20
        review: >-
          Do the controls, features and files that the README names match the code? With no README,
          give nothing.
