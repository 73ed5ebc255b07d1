# With the README, the 500 points that every round gives for how the work was done.
areas:
  - id: planning
    points: 150
    items:
      - id: plan-design
        title: A concrete plan
        points: 60
        review: Does a written plan set out this round's design in enough detail to build from? With no plan, give nothing.
      - id: plan-priorities
        title: Priorities
        points: 40
        review: Does the plan say what comes first and what can be dropped? With no plan, give nothing.
      - id: plan-followed
        title: Plan and game agree
        points: 50
        review: Does the code do what the plan says, and does the plan own up to what was left out? With no plan, give nothing.
  - id: time
    points: 100
    items:
      - id: time-budget
        title: The time is divided
        points: 40
        review: Does the plan divide the time up to the deadline realistically, with some left for checking?
      - id: finished-scope
        title: Nothing is left half done
        points: 60
        review: Was the scope one that could be finished, with no cut-off file, stub or half-wired feature?
  - id: code
    points: 200
    items:
      - id: concise-code
        title: Concise code
        points: 70
        review: Is the code clearly named, and free of duplication and dead code?
      - id: separation
        title: Separate concerns
        points: 70
        review: Are input, rules, drawing and tuning values kept in separate parts, each with one job?
      - id: offline
        title: Works offline
        points: 30
        checks: [files.offline]
        review: Does the game run with no network, loading nothing from an outside address?
      - id: relative-paths
        title: Relative paths
        points: 20
        checks: [files.relative-paths]
        review: Does the code refer to each of its own files by a relative path?
      - id: inside-folder
        title: Nothing outside the folder
        points: 10
        checks: [files.inside-folder]
        review: Does everything that the game needs lie inside its folder?
