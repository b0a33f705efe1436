package funcs

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
)

// Ordering says what a function makes of the order of the members of its arguments.
type Ordering uint8

const (
	// Ignored is for functions that take no notice of it, or that see to it themselves.
	Ignored Ordering = iota
	// Kept is for functions that give a list whose order follows from it.
	Kept
	// Needed is for functions whose result cannot be known without it.
	Needed
)

func addOrders(t table) {
	for order, names := range map[Ordering][]string{
		Kept:   {"compact", "concat", "distinct", "formatlist", "keys", "reverse", "setproduct", "values"},
		Needed: {"chunklist", "index", "join", "matchkeys", "one", "slice", "zipmap"},
	} {
		for _, name := range names {
			t[name] = Function{Reads: t[name].Reads, Order: order, call: t[name].call}
		}
	}
}

// InAnyOrder reports whether the function gives the same for the members of the list as its arguments,
// whatever their order.
func InAnyOrder(name string, list cty.Value) bool {
	if name != "merge" {
		return name == "setunion"
	}
	list, _ = list.UnmarkDeep()
	var keys []string
	for _, member := range list.Elements() {
		if values.IsMapping(member) {
			for key := range member.Elements() {
				keys = append(keys, key.AsString())
			}
		}
	}
	slices.Sort(keys)
	return len(keys) == len(slices.Compact(keys))
}

// sortTexts is sort, which cannot tell where a placeholder belongs.
func sortTexts(call implementation) implementation {
	return func(disk Disk, args []cty.Value) (cty.Value, error) {
		sorted, err := call(disk, args)
		var seen values.Survey
		if err == nil && seen.Add(sorted) == nil && (seen.Placeholder || seen.Unknown) {
			return values.InAnyOrder(sorted), nil
		}
		return sorted, err
	}
}
