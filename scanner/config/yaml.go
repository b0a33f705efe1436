package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/bailiwick-scan/bailiwick/internal/suggest"
)

// parseDocument returns the one YAML document in a text, with its aliases resolved. An empty text gives null.
func parseDocument(text []byte) (*yaml.Node, error) {
	dec := yaml.NewDecoder(bytes.NewReader(text))
	var document, second yaml.Node
	err := dec.Decode(&document)
	if errors.Is(err, io.EOF) {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}, nil
	}
	if err != nil {
		return nil, explainSyntax(err, text)
	}
	err = dec.Decode(&second)
	if !errors.Is(err, io.EOF) && (err != nil || !isNull(second.Content[0])) {
		return nil, errors.New("it holds more than one YAML document; join them into one")
	}
	budget := maxNodes
	if !resolveAliases(&document, &budget, 0) {
		return nil, fmt.Errorf("its aliases expand to more than %d values, or to themselves", maxNodes)
	}
	return document.Content[0], nil
}

// explainSyntax points out what pasting leaves in a file, which YAML's own errors do not name.
func explainSyntax(err error, text []byte) error {
	for i, line := range strings.Split(string(text), "\n") {
		line = strings.TrimLeft(line, " ")
		switch {
		case strings.HasPrefix(line, "\t"):
			return fmt.Errorf("%w; line %d is indented with a tab, and YAML needs spaces", err, i+1)
		case strings.HasPrefix(line, "```"):
			return fmt.Errorf("%w; remove the Markdown fence in line %d", err, i+1)
		case strings.Contains(line, "\u00a0"):
			return fmt.Errorf("%w; line %d has a no-break space, and YAML needs plain ones", err, i+1)
		}
	}
	return err
}

// resolveAliases puts what each alias stands for in its place, and reports whether that stays within bounds.
func resolveAliases(node *yaml.Node, budget *int, depth int) bool {
	for i, child := range node.Content {
		if child.Kind == yaml.AliasNode {
			node.Content[i] = child.Alias
		}
		*budget--
		if *budget < 0 || depth > 64 || !resolveAliases(node.Content[i], budget, depth+1) {
			return false
		}
	}
	return true
}

func errorAt(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", node.Line, fmt.Errorf(format, args...))
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

// isBlank reports whether a value is what a template leaves of an unset variable.
func isBlank(node *yaml.Node) bool {
	return isNull(node) || node.Kind == yaml.ScalarNode && strings.TrimSpace(node.Value) == ""
}

func isEmptyCollection(node *yaml.Node) bool {
	return node.Kind != yaml.ScalarNode && len(node.Content) == 0
}

var (
	// mayBeBlank are the keys that cannot loosen a scan by losing their value. Any other is refused without one.
	mayBeBlank = []string{
		"version", "rules", "scopes", "waivers", "accepted_gaps", "owner",
		"output", "include", "exclude", "since", "endpoint", "impersonate", "quota_project",
	}
	// needAnEntry are the keys for which an empty list would not mean none, but the default or all.
	needAnEntry = []string{"boundary", "baseline", "project", "folder", "label", "types"}
)

// synonyms are other spellings of keys.
var synonyms = map[string]string{"baselines": "baseline", "o": "output", "labels": "label"}

func normalKey(key string) string {
	key = strings.ReplaceAll(strings.ToLower(key), "-", "_")
	if usual, ok := synonyms[key]; ok {
		return usual
	}
	return key
}

// readers say how to read each key of a mapping.
type readers map[string]func(*yaml.Node) error

func (r readers) read(node *yaml.Node) error {
	return eachKey(node, normalKey, func(name string, key, value *yaml.Node) error {
		read, known := r[name]
		if !known {
			names := slices.Sorted(maps.Keys(r))
			return errorAt(key, "%q is not a setting here%s; the settings are %s", key.Value, suggest.Hint(name, names), strings.Join(names, ", "))
		}
		switch {
		case isBlank(value) && slices.Contains(mayBeBlank, name):
			return nil
		case isBlank(value), isEmptyCollection(value) && slices.Contains(needAnEntry, name):
			return errorAt(key, "%s has no value; give it one, or remove the key", key.Value)
		}
		return read(value)
	})
}

// eachKey visits a mapping, with what its << keys merge in, and refuses a key that is given twice.
func eachKey(node *yaml.Node, normal func(string) string, visit func(name string, key, value *yaml.Node) error) error {
	seen := map[string]bool{}
	for pending := []*yaml.Node{node}; len(pending) > 0; pending = pending[1:] {
		mapping := pending[0]
		if mapping.Kind != yaml.MappingNode && !isNull(mapping) {
			return errorAt(mapping, "expected keys and values here, as in key: value")
		}
		for i := 0; i < len(mapping.Content); i += 2 {
			key, value := mapping.Content[i], mapping.Content[i+1]
			switch name := normal(key.Value); {
			case key.ShortTag() == "!!merge" && value.Kind == yaml.SequenceNode:
				pending = append(pending, value.Content...)
			case key.ShortTag() == "!!merge":
				pending = append(pending, value)
			case seen[name] && mapping == node:
				return errorAt(key, "%q is given twice", key.Value)
			case !seen[name]:
				seen[name] = true
				if err := visit(name, key, value); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func eachItem(read func(*yaml.Node) error) func(*yaml.Node) error {
	return func(node *yaml.Node) error {
		if node.Kind != yaml.SequenceNode {
			return errorAt(node, `expected a list here, with "- " before each entry`)
		}
		for _, item := range node.Content {
			if err := read(item); err != nil {
				return err
			}
		}
		return nil
	}
}

func text(into *string) func(*yaml.Node) error {
	return func(node *yaml.Node) error {
		if node.Kind != yaml.ScalarNode {
			return errorAt(node, "expected a single value here")
		}
		*into = strings.TrimSpace(node.Value)
		return nil
	}
}

func boolean(name string, into *bool) func(*yaml.Node) error {
	return func(node *yaml.Node) error {
		if node.Decode(into) != nil {
			return errorAt(node, "%s must be true or false", name)
		}
		return nil
	}
}

// list reads one value or several.
func list(into *[]string) func(*yaml.Node) error {
	return func(node *yaml.Node) error {
		if node.Kind == yaml.SequenceNode {
			return eachItem(addText(into))(node)
		}
		return addText(into)(node)
	}
}

func addText(into *[]string) func(*yaml.Node) error {
	return func(node *yaml.Node) error {
		if isBlank(node) {
			return errorAt(node, "this entry has no value; give it one, or remove it")
		}
		*into = append(*into, "")
		return text(&(*into)[len(*into)-1])(node)
	}
}
