// Package schema tells what the Google provider's attributes are: block or value, of what type, and
// whether the provider computes them. A plan shows none of this, and source needs all of it.
package schema

import (
	_ "embed"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
)

// table has one sorted line for each type; tools/facts writes it, and gives its notation.
//
//go:embed google.txt
var table string

// Type is the type of an attribute.
type Type byte

// The types. A collection's elements have the type Attribute.Element.
const (
	String  Type = 's'
	Number  Type = 'n'
	Bool    Type = 'b'
	List    Type = 'l'
	Set     Type = 't'
	Map     Type = 'm'
	Object  Type = 'o'
	Dynamic Type = 'd'
)

// Attribute describes an attribute, a nested block, or a whole resource. Methods accept nil.
type Attribute struct {
	Type, Element Type
	// Block is set for what is written as a nested block, and Single where there is at most one.
	Block, Single bool
	// Settable attributes may be written. Computed attributes and blocks get a value from the
	// provider when they are not.
	Settable, Computed bool
	Sensitive          bool
	// Default is what the provider plans for a string, number or boolean that is not written, as
	// text. It is empty where there is none.
	Default string
	// Attributes are those of a block, or of the objects in a collection.
	Attributes map[string]*Attribute
	// Defaulted names those among them that have a Default.
	Defaulted []string
}

// Get returns the attribute of a block, or nil.
func (a *Attribute) Get(name string) *Attribute {
	if a == nil {
		return nil
	}
	return a.Attributes[name]
}

// Kind returns the attribute's type, which is Dynamic for one that the schema does not describe.
func (a *Attribute) Kind() Type {
	if a == nil {
		return Dynamic
	}
	return a.Type
}

// indexed returns a function that finds a type's line in a sorted table and parses the rest of it, once.
// It gives nil for a type that has no line.
func indexed[T any](table string, read func(string) *T) func(resourceType string) *T {
	lines := sync.OnceValue(func() []string { return strings.Split(strings.TrimSpace(table), "\n") })
	var parsed sync.Map
	return func(resourceType string) *T {
		return memo.Once(&parsed, resourceType, func() *T {
			all, prefix := lines(), resourceType+" "
			i, _ := slices.BinarySearch(all, prefix)
			if i == len(all) || !strings.HasPrefix(all[i], prefix) {
				return nil
			}
			return read(all[i][len(prefix):])
		})
	}
}

var resourceOf = indexed(table, func(line string) *Attribute {
	resource := &Attribute{Type: Object, Block: true}
	resource.parse(line)
	return resource
})

// Resource returns the schema of a resource type, or nil for one that the provider does not have.
func Resource(resourceType string) *Attribute { return resourceOf(resourceType) }

// Types returns every resource type of the provider.
func Types() []string { return typesIn(table) }

func typesIn(table string) []string {
	var types []string
	for line := range strings.Lines(table) {
		name, _, _ := strings.Cut(line, " ")
		types = append(types, name)
	}
	return types
}

// parse reads the attributes of a block up to a closing brace, and returns the text after it.
func (a *Attribute) parse(text string) string {
	a.Attributes = map[string]*Attribute{}
	for text != "" && text[0] != '}' {
		name, rest, _ := strings.Cut(text, ":")
		end := strings.IndexAny(rest, " {")
		flags, fallback, _ := strings.Cut(rest[:end], "=")
		attribute := &Attribute{
			Type:      Type(flags[0]),
			Block:     strings.Contains(flags, "B"),
			Single:    strings.Contains(flags, "1"),
			Settable:  !strings.Contains(flags, "R"),
			Computed:  strings.ContainsAny(flags, "CR"),
			Sensitive: strings.Contains(flags, "S"),
		}
		// The generator escaped it, so this cannot fail.
		attribute.Default, _ = url.QueryUnescape(fallback)
		if len(flags) > 1 && flags[1] >= 'a' {
			attribute.Element = Type(flags[1])
		}
		text = rest[end+1:]
		if rest[end] == '{' {
			text = attribute.parse(text)
		}
		a.Attributes[name] = attribute
		if attribute.Default != "" {
			a.Defaulted = append(a.Defaulted, name)
		}
	}
	return strings.TrimPrefix(text, "}")
}
