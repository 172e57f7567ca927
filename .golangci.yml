version: "2"
linters:
  default: standard
  enable: [errorlint, gocognit, lll, misspell, revive, unconvert, unparam]
  settings:
    gocognit:
      min-complexity: 30
    lll:
      line-length: 120
      tab-width: 4
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: receiver-naming
        - name: var-naming
        - name: indent-error-flow
        - name: superfluous-else
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go # their tables of cases read best a row to a line
        linters: [gocognit, lll]
formatters:
  enable: [gofmt, gci]
  settings:
    gci:
      sections: [standard, default, localmodule]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
