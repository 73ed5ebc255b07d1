genre: blocks
time-limit: 60m
rounds:
  - id: v1
    suites: [desktop]
    prompt:
      - v1.{language}.md
      - bundled:common/terms.{language}.md
    rubric:
      - bundled:common/rules.yaml
      - v1.yaml
      - bundled:common/feel.yaml
      - bundled:common/code.yaml
      - bundled:common/readme.yaml
  - id: v2
    suites: [desktop, mobile]
    prompt:
      - v2.{language}.md
      - bundled:common/phone.{language}.md
      - bundled:common/terms.{language}.md
    rubric:
      - bundled:common/rules.yaml
      - v2.yaml
      - bundled:common/readme.yaml
  - id: v3
    suites: [desktop, mobile, arcade]
    prompt:
      - v3.{language}.md
      - bundled:common/arcade.{language}.md
      - bundled:common/terms.{language}.md
    rubric:
      - bundled:common/rules.yaml
      - bundled:common/arcade.yaml
      - v3.yaml
      - bundled:common/code.yaml
      - bundled:common/readme.yaml
