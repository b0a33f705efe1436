version: 2
project_name: bailiwick

before:
  hooks:
    - mkdir -p completions
    - sh -c 'for shell in bash zsh fish powershell; do CGO_ENABLED=0 go run -trimpath ./cmd/scan completion $shell >completions/scan.$shell || exit; done'
    - mv completions/scan.powershell completions/scan.ps1

builds:
  - main: ./cmd/scan
    binary: scan
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    files: [LICENSE, NOTICE, "*.md", docs, examples, deploy, completions/*]

checksum:
  name_template: checksums.txt

release:
  draft: true
