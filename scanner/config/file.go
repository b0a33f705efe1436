// Package config reads bailiwick.yaml and the files of frameworks, and turns settings into the rules that each resource meets.
package config

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/textfile"
)

// Name is the name of the settings file.
const Name = "bailiwick.yaml"

// Version is the version of its format.
const Version = "1"

const (
	// MaxSize is the limit on its size.
	MaxSize = 8 << 20
	// maxNodes bounds what aliases can expand to.
	maxNodes = 1 << 20
)

// File is a settings file. The zero File is no file.
type File struct {
	Path string
	// Flags are the keys that stand for command-line flags.
	Flags        []Flag
	Rules        RuleSettings
	Scopes       []Scope
	Waivers      []*model.Waiver
	AcceptedGaps []model.Acceptance
	Environments []Environment
}

// Flag is a key that stands for a command-line flag.
type Flag struct {
	// Name is the flag's, with hyphens.
	Name   string
	Values []string
	Line   int
}

// Load reads a settings file. flags are the names of the flags that it may set.
func Load(path string, flags []string) (*File, error) {
	text, err := textfile.ReadFile(path, MaxSize)
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings: %w", err)
	}
	file, err := Parse(text, flags)
	if err != nil {
		return nil, fmt.Errorf("%s: %s", path, strings.TrimPrefix(err.Error(), "yaml: "))
	}
	file.Path = path
	return file, nil
}

// Parse is Load for the text of a file.
func Parse(text []byte, flags []string) (*File, error) {
	top, err := parseDocument(text)
	if err != nil {
		return nil, err
	}
	file := &File{}
	readers := readers{
		"version":       checkVersion,
		"rules":         file.Rules.read,
		"scopes":        eachItem(file.readScope),
		"waivers":       eachItem(file.readWaiver),
		"environments":  file.readEnvironments,
		"accepted_gaps": eachItem(file.readAcceptance),
	}
	for _, name := range flags {
		readers[normalKey(name)] = func(node *yaml.Node) error {
			flag := Flag{Name: name, Line: node.Line}
			err := list(&flag.Values)(node)
			file.Flags = append(file.Flags, flag)
			return err
		}
	}
	return file, readers.read(top)
}

func checkVersion(node *yaml.Node) error {
	if node.Value != Version {
		return errorAt(node, "this release reads version %s of the settings, not %q; upgrade scan", Version, node.Value)
	}
	return nil
}
