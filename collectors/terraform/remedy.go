package terraform

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Change is what a remedy asks of one attribute or block, in the provider's terms.
type Change struct {
	model.Origin
	// Value is absent for a removal.
	Value *model.Value
	// Append is set where Value is one more block of the attribute.
	Append bool
}

// wrappers name the field into which a type's finish function moves what its attributes give.
var wrappers = map[string]string{typeVMTemplate: "properties"}

// Changes runs the mapping backwards: it returns what the resource's Terraform needs to meet the remedy.
func Changes(r *model.Resource, remedy *model.Remedy) ([]Change, error) {
	t := translation{resource: r}
	for _, path := range slices.Sorted(maps.Keys(remedy.Set)) {
		t.each(path, func(at []string) { t.set(at, remedy.Set[path]) })
	}
	for _, path := range slices.Sorted(maps.Keys(remedy.Entries)) {
		for _, entry := range remedy.Entries[path] {
			t.each(path, func(at []string) { t.enter(at, entry) })
		}
	}
	for _, path := range remedy.Remove {
		t.each(path, func(at []string) { t.set(at, nil) })
	}
	return t.changes, t.err
}

// At returns what a resource holds at a path that starts with "data" or "terraform".
func At(r *model.Resource, path []string) *model.Value {
	if path[0] == "terraform" {
		return r.Terraform.Attributes.Get(path[1:]...)
	}
	return r.Data.Get(path[1:]...)
}

// translation gathers the changes to one resource.
type translation struct {
	resource *model.Resource
	changes  []Change
	err      error
}

// each calls do with every path that the pattern stands for.
func (t *translation) each(pattern string, do func(path []string)) {
	var expand func(path []string)
	expand = func(path []string) {
		at := slices.Index(path, model.Wildcard)
		if at < 0 {
			do(path)
			return
		}
		for i := range At(t.resource, path[:at]).Elements() {
			expand(slices.Concat(path[:at], []string{strconv.Itoa(i)}, path[at+1:]))
		}
	}
	expand(model.SplitPath(pattern))
}

func (t *translation) set(path []string, value *model.Value) {
	if model.Alike(At(t.resource, path), value) {
		return
	}
	if to, found := t.attribute(path); found {
		t.changes = append(t.changes, Change{Origin: to.Origin, Value: to.typed(value)})
	}
}

// enter gives a list an entry, or else gives the entry's fields to the elements that have its name.
func (t *translation) enter(path []string, entry *model.Value) {
	to, found := t.attribute(path)
	key := model.EntryKey(entry)
	if !found {
		return
	}
	isMap, listed := to.described.Type == schema.Map, false
	for i, element := range At(t.resource, path).Elements() {
		if !strings.EqualFold(element.Get(key).Str(), entry.Get(key).Str()) {
			continue
		}
		if isMap && strings.EqualFold(element.Get("value").Str(), entry.Get("value").Str()) {
			return
		}
		listed = true
		for j, field := range entry.Keys {
			if !isMap && field != key {
				t.set(slices.Concat(path, []string{strconv.Itoa(i), field}), entry.Items[j])
			}
		}
	}
	switch {
	case isMap:
		to.Attribute = append(slices.Clip(to.Attribute[:to.length]), entry.Get(key).Str())
		t.changes = append(t.changes, Change{Origin: to.Origin, Value: entry.Get("value")})
	case !listed:
		block := model.Fields{}
		for i, field := range entry.Keys {
			inner, found := t.attribute(slices.Concat(path, []string{strconv.Itoa(len(At(t.resource, path).Elements())), field}))
			if found {
				block[inner.Attribute[len(inner.Attribute)-1]] = inner.typed(entry.Items[i])
			}
		}
		t.changes = append(t.changes, Change{Origin: to.Origin, Value: model.Object(block), Append: true})
	}
}

// target is an attribute or block. Its path may go on past its length, to the key of a map.
type target struct {
	model.Origin
	length    int
	described *schema.Attribute
}

// attribute finds the Terraform behind a path. It starts from the deepest block that the path is known to
// come from, and follows the mapping's table from there.
func (t *translation) attribute(path []string) (target, bool) {
	r, steps := t.resource, path[1:]
	native := path[0] == "terraform" || mappings()[r.Terraform.Type] == nil
	for depth := len(steps) - 1; depth > 0 && !native; depth-- {
		from := r.Data.Get(steps[:depth]...)
		if from.Is(model.KindObject) && from.Origin != nil {
			if to, found := below(*from.Origin, steps[depth:], false); found {
				return to, true
			}
		}
	}
	if !native && steps[0] == wrappers[r.Type] {
		steps = steps[1:]
	}
	to, found := below(model.Origin{Owner: r.Terraform}, steps, native)
	if !found {
		t.err = cmp.Or(t.err, fmt.Errorf("no attribute of %s is known to set %s", r.Terraform.Type, strings.Join(path, ".")))
	}
	return to, found
}

// targets remembers what below has found, since every resource of a type asks the same.
var targets sync.Map

// below follows the steps of a path from a block. They are Terraform's own names if native is set.
func below(block model.Origin, steps []string, native bool) (target, bool) {
	type question struct {
		resourceType, from, steps string
		native                    bool
	}
	key := question{block.Owner.Type, strings.Join(block.Attribute, "."), strings.Join(steps, "."), native}
	to := memo.Once(&targets, key, func() target { return searchBelow(block, steps, native) })
	to.Owner = block.Owner
	return to, to.described != nil
}

func searchBelow(block model.Origin, steps []string, native bool) target {
	s := search{native: native}
	described := schema.Resource(block.Owner.Type)
	if m := mappings()[block.Owner.Type]; m != nil {
		s.fields, described = m.fields, cmp.Or(described, schema.Resource(m.like))
	}
	prefix := ""
	for i := 0; i < len(block.Attribute); i += 2 {
		described, prefix = described.Get(block.Attribute[i]), prefix+block.Attribute[i]+"."
	}
	if len(block.Attribute)%2 == 1 {
		return target{}
	}
	to, _ := s.within(described, prefix, block.Attribute, steps)
	return to
}

// search looks among a type's attributes for the one that the mapping takes to a path.
type search struct {
	fields fields
	native bool
}

func (s search) within(block *schema.Attribute, prefix string, at, steps []string) (target, bool) {
	if block == nil || len(steps) == 0 {
		return target{}, false
	}
	var best target
	for name, described := range block.Attributes {
		rest, fits := s.past(prefix, name, steps)
		if !fits || !described.Settable {
			continue
		}
		to, found := s.into(described, prefix+name+".", append(slices.Clip(at), name), rest)
		// Two attributes may give one field, and the choice must not depend on the order of a map.
		if found && (best.described == nil || slices.Compare(to.Attribute, best.Attribute) < 0) {
			best = to
		}
	}
	return best, best.described != nil
}

// past returns what is left of the steps after those that an attribute is mapped to.
func (s search) past(prefix, name string, steps []string) ([]string, bool) {
	if s.native {
		return steps[1:], steps[0] == name
	}
	switch to := s.fields[prefix+name].to; to {
	case "":
		return steps[1:], steps[0] == model.CamelCase(name)
	case ".":
		return steps, true
	default:
		own := model.SplitPath(to)
		if len(own) > len(steps) {
			return nil, false
		}
		return steps[len(own):], slices.Equal(own, steps[:len(own)])
	}
}

func (s search) into(described *schema.Attribute, prefix string, at, rest []string) (target, bool) {
	here := target{Origin: model.Origin{Attribute: at}, length: len(at), described: described}
	switch {
	case len(rest) == 0:
		return here, true
	case described.Type == schema.Map:
		// The key may hold dots.
		here.Attribute = append(at, strings.Join(rest, "."))
		return here, true
	case described.Single && !s.native:
		return s.within(described, prefix, append(at, "0"), rest)
	}
	if _, err := strconv.Atoi(rest[0]); err != nil {
		return target{}, false
	}
	return s.within(described, prefix, append(at, rest[0]), rest[1:])
}

// typed gives a value the attribute's type, since the API writes large numbers as text.
func (t target) typed(value *model.Value) *model.Value {
	if _, err := strconv.ParseInt(value.Str(), 10, 64); err == nil && t.described.Type == schema.Number {
		return model.Number(value.Text)
	}
	// The provider spells a switch that may also be unset as "TRUE" or "FALSE".
	if value.Is(model.KindBool) && t.described.Type == schema.String {
		return upper(value)
	}
	return value
}

// String names the attribute without the indexes of single blocks, as in settings.ip_configuration.ssl_mode.
func (c Change) String() string {
	name := model.FaultAt(strings.Join(c.Attribute, "."))
	switch {
	case c.Value == nil:
		return "remove " + name
	case c.Append:
		var fields []string
		for i, key := range c.Value.Keys {
			fields = append(fields, key+" = "+c.Value.Items[i].String())
		}
		return "add " + name + " with " + model.JoinWords(fields)
	default:
		return "set " + name + " to " + c.Value.String()
	}
}
