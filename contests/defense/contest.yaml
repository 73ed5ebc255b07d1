genre: defense
time-limit: 15m
rounds:
  - id: v1
    suites: [desktop]
    prompt:
      - v1.{language}.md
      - deadline.{language}.md
      - bundled:common/terms.{language}.md
    rubric: [bundled:common/rules.yaml, v1.yaml, work.yaml, bundled:common/readme.yaml]
  - id: v2
    suites: [desktop, mobile]
    prompt:
      - v2.{language}.md
      - bundled:common/phone.{language}.md
      - deadline.{language}.md
      - bundled:common/terms.{language}.md
    rubric: [bundled:common/rules.yaml, v2.yaml, bundled:common/fit.yaml, kept.yaml, work.yaml, bundled:common/readme.yaml]
  - id: v3
    suites: [desktop]
    prompt:
      - v3.{language}.md
      - deadline.{language}.md
      - bundled:common/terms.{language}.md
    rubric: [bundled:common/rules.yaml, v3.yaml, kept.yaml, work.yaml, bundled:common/readme.yaml]
