package config

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Module is the merged content of one folder. It is never changed once built.
type Module struct {
	// Blocks holds the named blocks by the name that refers to them: var.x, module.x, data.type.x and
	// type.x, and also output.x and provider.x or provider.x.alias.
	Blocks map[string]*Block
	// Resources (with data sources) and Calls are in source order.
	Resources, Calls []*Block
	Locals           map[string]*Attribute
	Variables        map[string]*Variable
	Outputs          []string
	// ProviderSources maps a provider's local name to its source address.
	ProviderSources map[string]string
	// ProviderVersions maps it to the constraint on its version.
	ProviderVersions map[string]string
	// HasBackend is set if the module says where its state is kept, which only a root module's does.
	HasBackend bool
	// Backend is its backend block, where that reads as one.
	Backend *Block
	Gaps    []model.Gap
	// Unread names a file that could not be read, and UnreadOverride such a file that may change any value.
	Unread, UnreadOverride string

	moves []move
}

// Source is a file of a module, parsed or not.
type Source struct {
	// Name is relative to the repository's root.
	Name string
	Top  *Block
	Err  error
}

// split returns the stem and the extension of a configuration file's name, or nothing for another file.
func split(name string) (stem, extension string) {
	if strings.HasPrefix(name, ".") {
		return "", ""
	}
	for _, extension := range []string{".tf", ".tf.json", ".tofu", ".tofu.json"} {
		if stem, ok := strings.CutSuffix(name, extension); ok {
			return stem, extension
		}
	}
	return "", ""
}

// IsFile reports whether a file of this name is part of a module.
func IsFile(name string) bool {
	stem, _ := split(name)
	return stem != ""
}

// Select returns those of a folder's file names that make up its module. As in OpenTofu, a .tofu file
// hides the .tf file of the same name.
func Select(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		stem, extension := split(name)
		rest, terraform := strings.CutPrefix(extension, ".tf")
		return stem == "" || terraform && slices.Contains(names, stem+".tofu"+rest)
	})
}

func isOverride(name string) bool {
	stem, _ := split(path.Base(name))
	return stem == "override" || strings.HasSuffix(stem, "_override")
}

// NewModule merges files, given in name order.
func NewModule(sources []Source) *Module {
	m := &Module{
		Blocks: map[string]*Block{}, Locals: map[string]*Attribute{},
		Variables: map[string]*Variable{}, ProviderSources: map[string]string{}, ProviderVersions: map[string]string{},
	}
	for _, overriding := range []bool{false, true} {
		for _, source := range sources {
			if isOverride(source.Name) == overriding {
				m.addFile(source, overriding)
			}
		}
	}
	for _, block := range m.Blocks {
		if block.Type == "variable" {
			m.Variables[block.Labels[0]] = newVariable(block)
		}
	}
	return m
}

// GeneratedError says why a file that a tool generates could not be read.
type GeneratedError struct {
	Maker *Attribute
	Err   error
}

func (e *GeneratedError) Error() string { return e.Err.Error() }

// GapAt describes what could not be read at a place in a file.
func GapAt(where hcl.Range, reason, cure string) model.Gap {
	return model.Gap{Scope: where.Filename, File: where.Filename, Line: where.Start.Line, Reason: reason, Cure: cure}
}

// FileGap describes a file that could not be read or parsed.
func FileGap(name string, err error) model.Gap {
	if generated, ok := errors.AsType[*GeneratedError](err); ok {
		file, line := generated.Maker.File.Name, generated.Maker.Range.Start.Line
		return model.Gap{
			Scope: name, File: file, Line: line, Reason: fmt.Sprintf("%s, which %s:%d generates, was not read: %v", name, file, line, err),
			Cure: "make its text valid and known from the files alone, or scan the plan",
		}
	}
	gap := model.Gap{
		Scope: name, File: name, Reason: fmt.Sprintf("%s was not read: %v", name, err),
		Cure: "make it a readable file inside the repository, within the limits of size and nesting",
	}
	if syntax, ok := errors.AsType[*SyntaxError](err); ok && syntax.Line > 0 {
		gap.Line, gap.Reason = syntax.Line, fmt.Sprintf("%s does not parse: %v", name, err)
		gap.Cure = "correct the file; `terraform validate` gives the details"
	}
	return gap
}

func (m *Module) addFile(source Source, overriding bool) {
	if source.Err != nil {
		gap := FileGap(source.Name, source.Err)
		m.Unread = source.Name
		if overriding {
			m.UnreadOverride = source.Name
			gap.Reason += "; it may override any value in its module"
		}
		m.Gaps = append(m.Gaps, gap)
		return
	}
	for _, attribute := range source.Top.Attributes {
		m.invalid(attribute.Range, "an argument stands outside any block")
	}
	for _, block := range source.Top.Blocks {
		m.addBlock(block, overriding)
	}
}

// unjudged are the top-level blocks that neither make resources nor give values that a resource can use.
var unjudged = []string{"import", "removed", "check", "ephemeral", "action", "language"}

func (m *Module) addBlock(block *Block, overriding bool) {
	labels, wanted := labelCounts[block.Type]
	switch {
	case !wanted:
		if !slices.Contains(unjudged, block.Type) {
			m.invalid(block.Header, fmt.Sprintf("%q is not a kind of block that is known", block.Type))
		}
	case len(block.Labels) != labels:
		m.invalid(block.Header, fmt.Sprintf("a %s block takes %d labels", block.Type, labels))
	case block.Type == "locals":
		for _, local := range block.Attributes {
			if m.Locals[local.Name] != nil && !overriding {
				m.invalid(local.Range, "local."+local.Name+" is declared twice")
			}
			m.Locals[local.Name] = local
		}
	case block.Type == "terraform":
		m.addSettings(block)
	case block.Type == "moved":
		m.addMove(block)
	default:
		m.addNamed(block, overriding)
	}
}

func (m *Module) addSettings(settings *Block) {
	for _, name := range []string{"backend", "cloud", "state_store"} {
		// In JSON, it reads as an attribute.
		m.HasBackend = m.HasBackend || settings.Block(name) != nil || settings.Attribute(name) != nil
	}
	if settings.Block("backend") != nil || settings.Block("cloud") != nil || settings.Attribute("backend") != nil {
		m.Backend = settings.Block("backend")
	}
	for _, block := range settings.Blocks {
		if block.Type != "required_providers" {
			continue
		}
		for _, provider := range block.Attributes {
			m.ProviderVersions[provider.Name] = provider.Text() // The older form is the constraint alone.
			for _, item := range provider.Items() {
				switch key, _ := Key(item.KeyExpr); key {
				case "source":
					m.ProviderSources[provider.Name], _ = Literal(item.ValueExpr)
				case "version":
					m.ProviderVersions[provider.Name], _ = Literal(item.ValueExpr)
				}
			}
		}
	}
}

// Name returns the key of a named block in Module.Blocks.
func (b *Block) Name() string {
	name := strings.Join(b.Labels, ".")
	switch b.Type {
	case "resource":
		return name
	case "variable":
		return "var." + name
	case "provider":
		if alias := b.Attribute("alias").Text(); alias != "" {
			name += "." + alias
		}
	}
	return b.Type + "." + name
}

func (m *Module) addNamed(block *Block, overriding bool) {
	name := block.Name()
	switch base := m.Blocks[name]; {
	case base != nil && overriding:
		base.override(block)
		return
	case base != nil:
		m.invalid(block.Header, name+" is declared twice")
		return
	case overriding && block.Type != "provider":
		if m.Unread == "" {
			m.invalid(block.Header, "there is no "+name+" to override")
		}
		return
	}
	// An override changes the copy, since a parsed file may be part of several modules.
	block = new(*block)
	m.Blocks[name] = block
	switch block.Type {
	case "resource", "data":
		m.Resources = append(m.Resources, block)
	case "module", "component", "stack":
		m.Calls = append(m.Calls, block)
	case "output":
		m.Outputs = append(m.Outputs, block.Labels[0])
	}
}

func (m *Module) invalid(where hcl.Range, problem string) {
	reason := fmt.Sprintf("%s:%d is not valid Terraform: %s", where.Filename, where.Start.Line, problem)
	m.Gaps = append(m.Gaps, GapAt(where, reason, "correct the file; `terraform validate` gives the details"))
}
