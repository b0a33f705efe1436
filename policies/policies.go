// Package policies embeds the built-in rules, their library and their examples, and the frameworks.
package policies

import "embed"

// Files holds rego/lib, rego/tables and, for each rule, rego/rules/FAMILY/NAME.
//
//go:embed rego/lib/*/lib.rego rego/tables/*.yaml rego/rules/*/*/rule.rego rego/rules/*/*/*.tf rego/rules/*/*/remedy.yaml
//go:embed rego/rules/*/*/gcloud.yaml
var Files embed.FS

// Frameworks holds a file for each standard or law, as frameworks/ID.yaml.
//
//go:embed frameworks/*.yaml
var Frameworks embed.FS
