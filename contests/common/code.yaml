# With readme.yaml, the 600 points of code.
areas:
  - id: concise
    points: 200
    items:
      - id: no-duplication
        title: No duplication
        points: 60
        review: Is each piece of logic written once, with no pasted blocks that differ in a value or two?
      - id: clear-names
        title: Clear names
        points: 40
        review: Do the names of functions and variables say what they are for, in one consistent style?
      - id: no-dead-code
        title: No dead code
        points: 30
        review: Is the code free of unused functions and variables, unreachable branches and commented-out code?
      - id: state
        title: Orderly state
        points: 40
        review: Is the game's state held in few, clear places, each fact once, and reset in one place?
      - id: comments
        title: Useful comments
        points: 30
        review: Do comments explain what the code cannot, without repeating it or contradicting it?
  - id: modules
    points: 150
    items:
      - id: separation
        title: Separate concerns
        points: 70
        review: Are input, rules, drawing and screens kept in separate parts, each with one job?
      - id: interfaces
        title: Narrow interfaces
        points: 50
        review: Do the parts meet through a few functions, without reaching into each other's variables?
      - id: constants
        title: Constants and data
        points: 30
        review: Are tuning values and tables named and gathered, not scattered through the logic as bare numbers?
  - id: dependencies
    points: 100
    items:
      - id: offline
        title: Works offline
        points: 50
        checks: [files.offline]
        review: Does the game run with no network, loading nothing from an outside address?
      - id: none-needless
        title: Nothing needless
        points: 25
        review: Is the entry free of libraries, package files and build tools that the game does not need?
      - id: standard-apis
        title: Standard APIs
        points: 25
        review: Does the code keep to standard, current browser APIs?
  - id: files
    points: 100
    items:
      - id: structure
        title: Folder structure
        points: 40
        review: Is the split into files and folders easy to follow, with no leftovers or stray copies?
      - id: file-names
        title: File names
        points: 20
        review: Does each file's name say what it holds, in one consistent style?
      - id: relative-paths
        title: Relative paths
        points: 25
        checks: [files.relative-paths]
        review: Does the code refer to each of its own files by a relative path?
      - id: inside-folder
        title: Nothing outside the folder
        points: 15
        checks: [files.inside-folder]
        review: Does everything that the game needs lie inside its folder?
