genre: any
time-limit: 10m
rounds:
  - {id: v1, suites: [desktop], prompt: [prompt.md], rubric: [rubric.yaml]}
