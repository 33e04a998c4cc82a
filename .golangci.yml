version: "2"

run:
  build-tags: [e2e, ship]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - forbidigo
    - gochecknoglobals
    - gochecknoinits
    - gocognit
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        library-knows-no-game:
          files: ["**/ai/**"]
          deny:
            - { pkg: example.com/thicket/game, desc: ai is a library for any game }
            - { pkg: example.com/thicket/assets, desc: ai is a library for any game }
        engine-needs-only-the-standard-library:
          files: ["**/ai/*.go", "**/ai/internal/**", "!**/ai/internal/readable/**", "!**/ai/internal/agents/**", "!**/ai/internal/scouttest/**", "!$test"]
          allow: [$gostd, example.com/thicket/ai/internal]
        only-presentation-draws:
          files:
            - $all
            - "!**/ai/inspector/**"
            - "!**/ai/example/**"
            - "!**/game/*.go"
            - "!**/game/internal/render/**"
            - "!**/game/internal/screen/**"
            - "!**/game/internal/e2e/**"
            - "!**/game/internal/release/**"
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: this package must run with no display }
            - { pkg: example.com/thicket/ai/inspector, desc: this package must run with no display }
            - { pkg: example.com/thicket/game/internal/render, desc: data flows from the world to drawing }
        simulation-repeats:
          files: ["**/game/internal/world/**", "**/game/internal/brains/**", "**/ai/*.go", "!$test"]
          deny:
            - { pkg: time, desc: time is ticks }
            - { pkg: math/rand, desc: randomness is seeded state }
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      forbid:
        - { pattern: "^(print|println)$", msg: write to an io.Writer }
    gocognit:
      min-complexity: 30
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, center, gray, license]
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
