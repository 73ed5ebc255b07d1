areas:
  - id: page
    points: 1000
    items:
      - {id: loads, title: Loads, points: 600, checks: [desktop.loads]}
      - {id: offline, title: Offline, points: 300, checks: [files.offline]}
      - {id: names, title: Names, points: 100, review: "Do the names say what things are?"}
