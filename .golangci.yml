version: "2"
run:
  allow-serial-runners: true
  build-tags: [databases, install]
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      # A failed write to a terminal has nowhere to be reported.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-return
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: unreachable-code
    staticcheck:
      # Test names carry rule ids, with underscores.
      checks: [all, -ST1003, -QF1001, -QF1008]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
