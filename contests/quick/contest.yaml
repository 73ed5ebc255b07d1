# One short round. Checks settle all its points, so it needs no judge.
genre: shooter
time-limit: 5m
rounds:
  - id: v1
    suites: [desktop]
    prompt:
      - v1.{language}.md
      - bundled:common/terms.{language}.md
    rubric: [bundled:common/rules.yaml, v1.yaml]
