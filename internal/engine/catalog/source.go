package catalog

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/bailiwick-scan/bailiwick/internal/repo"
	"github.com/bailiwick-scan/bailiwick/internal/textfile"
	"github.com/bailiwick-scan/bailiwick/policies"
)

const (
	maxPolicyFile = 4 << 20
	rulePrefix    = "rules."
)

// Source is one Rego file.
type Source struct {
	Path, Text string
	// Package is its package, without "data.".
	Package string
	// Own is set for the user's files.
	Own bool
	// metadata is the line, from 1, at which the METADATA of its package begins, or 0.
	metadata int
	// top is the folder of rules that it was found in.
	top string
}

func (s *Source) isTest() bool { return strings.HasSuffix(strings.ToLower(s.Path), "_test.rego") }

func (s *Source) isRule() bool {
	return strings.HasPrefix(s.Package, rulePrefix) && s.metadata > 0 && !s.isTest()
}

// beside reads a file in the source's folder.
func (s *Source) beside(name string) ([]byte, error) {
	if s.Own {
		return textfile.ReadFile(filepath.Join(filepath.Dir(s.Path), name), maxPolicyFile)
	}
	return policies.Files.ReadFile(path.Join(path.Dir(s.Path), name))
}

// builtinSources parses no Rego, which is left until a resource needs the rule. A built-in file's
// package is its folder, and its METADATA comes first.
func builtinSources() ([]*Source, error) {
	libraries, errLibraries := fs.Glob(policies.Files, "rego/lib/*")
	rules, errRules := fs.Glob(policies.Files, "rego/rules/*/*")
	var sources []*Source
	for i, folder := range slices.Concat(libraries, rules) {
		name := folder + "/rule.rego"
		if i < len(libraries) {
			name = folder + "/lib.rego"
		}
		text, err := policies.Files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		sources = append(sources, &Source{Path: name, Text: string(text), Package: strings.ReplaceAll(strings.TrimPrefix(folder, "rego/"), "/", "."), metadata: 1})
	}
	return sources, cmp.Or(errLibraries, errRules)
}

// OwnSources reads the user's Rego files in and below a folder.
func OwnSources(dir string) ([]*Source, error) {
	sources, err := readFolder(dir, map[string]bool{repo.Resolve(dir): true})
	if err != nil {
		return nil, fmt.Errorf("cannot load the rules in %s: %w", dir, err)
	}
	frameworks, err := ownFrameworks(dir)
	if err != nil {
		return nil, err
	}
	hasRule := slices.ContainsFunc(sources, func(file *Source) bool { return strings.HasPrefix(file.Package, rulePrefix) && !file.isTest() })
	if !hasRule && len(frameworks) == 0 {
		return nil, fmt.Errorf("%s holds no rules; start one with: scan policy new FAMILY.NAME --policy %s", dir, dir)
	}
	for _, file := range sources {
		file.top = dir
	}
	return sources, nil
}

// readFolder follows symbolic links, and reads what several of them lead to only once.
func readFolder(dir string, seen map[string]bool) ([]*Source, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var sources []*Source
	for _, entry := range entries {
		name := filepath.Join(dir, entry.Name())
		info, err := os.Stat(name)
		if err != nil {
			return nil, fmt.Errorf("cannot follow %s, which may lead to rules: %w", name, err)
		}
		target := repo.Resolve(name)
		if seen[target] {
			continue
		}
		seen[target] = true
		var more []*Source
		if info.IsDir() {
			more, err = readFolder(name, seen)
		} else if strings.EqualFold(filepath.Ext(name), ".rego") {
			more, err = readFile(name)
		}
		if err != nil {
			return nil, err
		}
		sources = append(sources, more...)
	}
	return sources, nil
}

// readFile returns one source, or none for a file that only holds METADATA for the packages below it.
func readFile(name string) ([]*Source, error) {
	text, err := textfile.ReadFile(name, maxPolicyFile)
	if err != nil {
		return nil, err
	}
	file := &Source{Path: name, Text: strings.ReplaceAll(string(text), "\r\n", "\n"), Own: true}
	module, err := ast.ParseModuleWithOpts(name, file.Text, ast.ParserOptions{ProcessAnnotation: true})
	if err != nil {
		return nil, err
	}
	file.Package = strings.TrimPrefix(module.Package.Path.String(), "data.")
	for _, block := range module.Annotations {
		if block.Scope == "package" {
			file.metadata = block.Location.Row
		}
	}
	family, _, _ := strings.Cut(file.Package, ".")
	switch {
	case len(module.Rules) == 0 && len(module.Annotations) > 0 && file.metadata == 0:
		return nil, nil
	case !file.isTest() && family != "lib" && !strings.HasPrefix(file.Package, rulePrefix):
		return nil, fmt.Errorf("%s: a rule's package must be rules.FAMILY.NAME, and a library's lib.NAME", name)
	}
	return []*Source{file}, nil
}
