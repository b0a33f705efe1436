package terragrunt

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// lazy is an object whose members are evaluated when they are referred to.
type lazy map[string]func() expr.Referent

// Part implements expr.Referent.
func (l lazy) Part(name string) expr.Referent {
	if member := l[name]; member != nil {
		return member()
	}
	return nil
}

// Value implements expr.Referent.
func (l lazy) Value() cty.Value {
	all := make(map[string]cty.Value, len(l))
	for _, name := range slices.Sorted(maps.Keys(l)) {
		all[name] = l[name]().Value()
	}
	return cty.ObjectVal(all)
}

func fixed(value func() cty.Value) func() expr.Referent {
	return func() expr.Referent { return expr.Fixed(value()) }
}

func unknown(format string, args ...any) func() expr.Referent {
	return fixed(func() cty.Value { return values.Unknown(fmt.Sprintf(format, args...)) })
}

// Resolve implements expr.Namespace.
func (f *file) Resolve(reference hcl.Traversal) (expr.Referent, hcl.Traversal) {
	names := config.Names(reference)
	if names[0] == "local" && len(names) > 1 && f.locals[names[1]] != nil {
		return expr.Fixed(setting{f.locals[names[1]], f}.value()), reference[2:]
	}
	var referent expr.Referent
	switch name := names[0]; {
	case name == "local":
		referent = f.allLocals()
	case name == "include":
		referent = f.exposed()
	case name == "dependency":
		referent = f.dependencies()
	case name == "feature":
		referent = f.features()
	case name == "values":
		referent = expr.Fixed(f.values())
	case f.stack != nil && (name == "unit" || name == "stack"):
		referent = f.stack.paths(name)
	default:
		referent = unknown("%s at %s is not declared", name, expr.Position(reference.SourceRange()))()
	}
	return referent, reference[1:]
}

func (f *file) allLocals() lazy {
	locals := make(lazy, len(f.locals))
	for name, local := range f.locals {
		locals[name] = fixed(setting{local, f}.value)
	}
	return locals
}

func (f *file) exposed() expr.Referent {
	if len(f.includes) == 1 && f.includes[0].name == "" {
		return f.includes[0].file.contents()
	}
	all := lazy{}
	for _, included := range f.includes {
		all[included.name] = included.file.contents
	}
	return all
}

// contents is the file as read_terragrunt_config and an exposed include show it.
func (f *file) contents() expr.Referent {
	if f.unread != "" {
		return expr.Fixed(values.Unknown(f.unread))
	}
	contents := lazy{}
	for _, part := range f.merged() {
		if part.unread != "" {
			contents[values.Rest] = unknown("%s", part.unread)
		}
		for _, block := range part.top.Blocks {
			contents[block.Type] = unknown("the %s block of %s is not followed", block.Type, block.File.Name)
		}
		for _, attribute := range part.top.Attributes {
			contents[attribute.Name] = fixed(setting{attribute, part}.value)
		}
	}
	// Terragrunt shows these whether or not they are set.
	for _, name := range []string{"download_dir", "iam_role", "terraform_binary", "terraform_version_constraint", "terragrunt_version_constraint"} {
		if contents[name] == nil {
			contents[name] = unknown("%s is not set in %s", name, f.top.File.Name)
		}
	}
	modelled := lazy{
		"inputs":     fixed(f.inputs),
		"locals":     func() expr.Referent { return f.allLocals() },
		"dependency": func() expr.Referent { return f.dependencies() },
		"feature":    func() expr.Referent { return f.features() },
		"generate":   f.generateContents,
		"terraform": func() expr.Referent {
			return lazy{"source": fixed(f.last("terraform", "", "source").value), values.Rest: unknown("only the source of a terraform block is followed")}
		},
		"remote_state": f.remoteState,
	}
	for name, member := range modelled {
		if contents[name] != nil {
			contents[name] = member
		}
	}
	return contents
}

func (n named) attributes() lazy {
	all := lazy{}
	for _, attribute := range n.Attributes {
		all[attribute.Name] = fixed(setting{attribute, n.file}.value)
	}
	return all
}

func (f *file) remoteState() expr.Referent {
	if written := f.all("", "remote_state"); len(written) > 0 {
		state := written[0].attributes()
		state[values.Rest] = unknown("that is not set in the remote_state block of %s", written[0].File.Name)
		return state
	}
	return expr.Fixed(f.last("", "", "remote_state").value())
}

func (f *file) generateContents() expr.Referent {
	all := lazy{}
	for name, g := range f.generators() {
		all[name] = fixed(g.attributes().Value)
	}
	return all
}

func (f *file) features() lazy {
	all := lazy{}
	for _, flag := range f.all("", "feature") {
		name := label(flag.Block)
		value := fixed(flag.setting("default").value)
		if f.mayChoose(name) {
			value = unknown("the feature %s may be set by TG_FEATURE or --feature, which are not read", name)
		}
		if f.mergesDeeply("feature", name) && !flag.setting("default").value().Type().IsPrimitiveType() {
			value = unknown("the feature %s is merged from several files", name)
		}
		all[name] = func() expr.Referent {
			return lazy{"value": value, "name": fixed(func() cty.Value { return cty.StringVal(name) })}
		}
	}
	return all
}

// mayChoose reports whether the environment may give a feature another value than its default.
func (r *Reader) mayChoose(feature string) bool {
	return r.Getenv == nil || slices.ContainsFunc([]string{"TG_FEATURE", "TERRAGRUNT_FEATURE"}, func(variable string) bool {
		chosen, _ := r.Getenv(variable)
		return strings.Contains(chosen, feature+"=")
	})
}

// mergesDeeply reports whether a deeply merged include has a block of that type and label.
func (f *file) mergesDeeply(kind, name string) bool {
	return slices.ContainsFunc(f.includes, func(included include) bool {
		sameName := func(block *config.Block) bool { return label(block) == name }
		return included.strategy == deep && slices.ContainsFunc(blocks(included.file.top, kind), sameName)
	})
}

// values returns what a stack gives the file, or has written beside it.
func (f *file) values() cty.Value {
	if f.given != nil {
		return f.given.object()
	}
	dir := filepath.Dir(f.path)
	if f.child.given != nil && dir == filepath.Dir(f.child.path) {
		return f.child.values()
	}
	path := filepath.Join(dir, valuesFile)
	if !f.exists(path) {
		return values.Unknown("no stack file that was read gives values to " + f.top.File.Name)
	}
	return f.readConfig(path).Value()
}

// dependencies are those of the unit as a whole, which the files that it includes see too.
func (f *file) dependencies() lazy {
	all := lazy{}
	for _, owner := range []*file{f, cmp.Or(f.unit, f.child)} {
		for _, block := range owner.all("", "dependency") {
			d := dependency{named: block, owner: owner}
			all[label(block.Block)] = d.contents
		}
	}
	return all
}

type dependency struct {
	named
	owner *file
}

// setting returns an attribute of the block, or of one of the same name that is deeply merged with it.
func (d dependency) setting(name string) setting {
	if d.owner.mergesDeeply("dependency", label(d.Block)) {
		return d.owner.last("dependency", label(d.Block), name)
	}
	return d.named.setting(name)
}

func (d dependency) contents() expr.Referent {
	name := label(d.Block)
	if len(d.Blocks) > 0 {
		return unknown("the %s of dependency.%s is not followed", d.Blocks[0].Type, name)()
	}
	return lazy{
		"outputs":     fixed(d.outputs),
		"config_path": fixed(d.setting("config_path").value),
		values.Rest:   unknown("only the outputs of dependency.%s are followed", name),
	}
}

// outputs come from the other unit's module, and never from mock_outputs.
func (d dependency) outputs() cty.Value {
	name := "dependency." + label(d.Block)
	skip, enabled := d.setting("skip_outputs"), d.setting("enabled")
	if skip.set() && !deploy.Is(skip.value(), false) || enabled.set() && !deploy.Is(enabled.value(), true) {
		return values.Unknown(name + " may be switched off, and its mock outputs are not used")
	}
	written := d.setting("config_path").value()
	path, known := deploy.Text(written)
	if !known {
		return values.Unknown("the config_path of " + name + " is not known: " + deploy.Why(written))
	}
	dir := repo.From(filepath.Dir(d.owner.child.path), path)
	if IsFile(filepath.Base(dir)) {
		dir = filepath.Dir(dir)
	}
	d.owner.needs[dir] = true
	outputs := d.owner.outputsAt(dir)
	if d.setting("mock_outputs").set() {
		return merge(values.Unknown("an output of "+name+" is only a mock"), outputs, false)
	}
	return outputs
}

// outputsAt returns the outputs of the unit in a folder, or those of a stack's units by their names.
func (r *Reader) outputsAt(dir string) cty.Value {
	if u := r.unitAt(dir); u != nil {
		return u.outputs()
	}
	if r.stacks[dir] == nil && !r.exists(filepath.Join(dir, stackFile)) {
		return values.Unknown("the dependency " + r.Tree.Name(dir) + " holds no unit that was read")
	}
	s := r.stackAt(dir)
	outputs := map[string]cty.Value{values.Rest: values.Unknown("that is not a unit of " + r.Tree.Name(dir) + " that was read")}
	for _, u := range s.units {
		outputs[label(u.from.Block)] = u.outputs()
	}
	return cty.ObjectVal(outputs)
}
