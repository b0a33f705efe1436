package terragrunt

import (
	"path/filepath"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// The strategies by which an included file is merged.
const (
	shallow = "shallow"
	deep    = "deep"
	noMerge = "no_merge"
)

type include struct {
	name, strategy string
	file           *file
}

// readIncludes opens the files that f includes. Terragrunt allows them no includes of their own.
func (f *file) readIncludes() {
	var all []include
	for _, block := range blocks(f.top, "include") {
		included := include{name: label(block), strategy: shallow, file: f.unreadFile(f.path, "an include of "+f.top.File.Name+" was not read")}
		path, known := f.need(block, "path")
		if known {
			included.file = f.open(repo.From(filepath.Dir(f.path), path))
		}
		included.file.child = f
		if nested := included.file.top.Block("include"); nested != nil {
			f.invalid(nested, "a file that is included cannot include another")
			included.file = f.unreadFile(included.file.path, "an include of "+nested.File.Name+" was not read")
		}
		if block.Attribute("merge_strategy") != nil {
			included.strategy, _ = deploy.Text(f.setting(block, "merge_strategy").value())
		}
		if !slices.Contains([]string{shallow, deep, noMerge}, included.strategy) {
			f.invalid(block, "its merge_strategy is not known")
			included.strategy = deep
		}
		all = append(all, included)
	}
	f.includes = all
}

// merged returns the files that make up a configuration. Later ones win.
func (f *file) merged() []*file {
	var all []*file
	for _, included := range f.includes {
		if included.strategy != noMerge {
			all = append(all, included.file)
		}
	}
	all = append(all, f)
	if f.auto != nil {
		all = append(all, f.auto)
	}
	return all
}

// missing returns why a part of the configuration was not read, or "".
func (f *file) missing() string {
	for _, part := range f.merged() {
		if part.unread != "" {
			return part.unread
		}
	}
	return ""
}

// last returns the attribute that wins, in the block of a type and label or, with no type, at the top.
func (f *file) last(kind, name, attribute string) setting {
	for _, part := range slices.Backward(f.merged()) {
		bodies := []*config.Block{part.top}
		if kind != "" {
			bodies = blocks(part.top, kind)
		}
		for _, body := range bodies {
			if found := part.setting(body, attribute); found.set() && label(body) == name {
				return found
			}
		}
	}
	return setting{}
}

// named is a block in a file.
type named struct {
	*config.Block
	file *file
}

func (n named) setting(name string) setting { return n.file.setting(n.Block, name) }

// all returns the blocks of a type in the merged files, or in their blocks of the type outer. A later one
// takes the place of an earlier one of the same label.
func (f *file) all(outer, kind string) []named {
	var found []named
	places := map[string]int{}
	for _, part := range f.merged() {
		body := part.top
		if outer != "" {
			body = body.Block(outer)
		}
		if body == nil {
			continue
		}
		for _, block := range blocks(body, kind) {
			if i, taken := places[label(block)]; taken {
				found[i] = named{block, part}
				continue
			}
			places[label(block)] = len(found)
			found = append(found, named{block, part})
		}
	}
	return found
}

// inputs returns the merged inputs. Each include is merged under all that follows it, by its own strategy.
func (f *file) inputs() cty.Value {
	inputs := f.ownInputs()
	if f.auto != nil {
		inputs = merge(inputs, f.auto.ownInputs(), false)
	}
	for _, included := range slices.Backward(f.includes) {
		if included.strategy != noMerge {
			inputs = merge(included.file.ownInputs(), inputs, included.strategy == deep)
		}
	}
	return inputs
}

func (f *file) ownInputs() cty.Value {
	if f.unread != "" {
		return values.Unknown(f.unread)
	}
	return f.setting(f.top, "inputs").object()
}

// object evaluates a setting that is an object of values. It takes a call of merge and an object that is
// written out piece by piece, so that one piece of which nothing is known spoils no more than it must.
func (s setting) object() cty.Value {
	if !s.set() {
		return cty.EmptyObjectVal
	}
	f := s.file
	if known := f.known[s.Attribute]; known != nil {
		return *known
	}
	object := cty.EmptyObjectVal
	if parts := mergedParts(s.Attribute); parts != nil {
		for _, part := range parts {
			object = merge(object, setting{part, f}.object(), false)
		}
	} else if members := writtenMembers(s.Attribute); members != nil {
		attributes := make(map[string]cty.Value, len(members))
		for _, member := range members {
			attributes[member.Name] = f.eval(member.Expr)
		}
		object = cty.ObjectVal(attributes)
	} else if value := s.value(); !value.IsNull() {
		object = value
	}
	if bare, _ := values.Split(object); bare.IsKnown() && !values.IsMapping(bare) {
		object = values.Unknown("the value at " + expr.Position(s.Range) + " is not an object")
	}
	f.known[s.Attribute] = &object
	return object
}

// members returns the members of an object with its marks on each. One that is unknown has only a Rest.
func members(object cty.Value) map[string]cty.Value {
	bare, own := values.Split(object)
	if !bare.IsKnown() {
		return map[string]cty.Value{values.Rest: own.Derive(cty.DynamicVal)}
	}
	all := map[string]cty.Value{}
	if values.IsMapping(bare) {
		for key, member := range bare.Elements() {
			all[key.AsString()] = own.Pass(member)
		}
	}
	if others, open := values.Others(bare); open {
		all[values.Rest] = own.Pass(others)
	}
	return all
}

// merge lays the members of one object over those of another. Deeply, objects are merged and lists joined.
func merge(under, over cty.Value, deeply bool) cty.Value {
	lower, upper := members(under), members(over)
	if others, open := upper[values.Rest]; open {
		for name := range lower {
			lower[name] = others
		}
	}
	others, open := lower[values.Rest]
	for name, member := range upper {
		below, present := lower[name]
		if !present && open {
			below, present = others, true
		}
		if deeply && present {
			member = mergeMember(below, member)
		}
		lower[name] = member
	}
	return cty.ObjectVal(lower)
}

func mergeMember(under, over cty.Value) cty.Value {
	lower, lowerMarks := values.Split(under)
	upper, upperMarks := values.Split(over)
	switch {
	case values.IsMapping(upper) && (values.IsMapping(lower) || !lower.IsKnown()):
		return merge(under, over, true)
	case values.IsSequence(upper) && !lower.IsKnown():
		return lowerMarks.Derive(cty.DynamicVal)
	case values.IsSequence(upper) && values.IsSequence(lower):
		joined := cty.TupleVal(slices.Concat(lower.AsValueSlice(), upper.AsValueSlice()))
		if values.Unordered(under) || values.Unordered(over) {
			joined = values.InAnyOrder(joined)
		}
		return lowerMarks.Join(upperMarks).Derive(joined)
	default:
		return over
	}
}
