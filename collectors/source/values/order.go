package values

import (
	"github.com/zclconf/go-cty/cty"
)

// unordered is the mark of a list whose members are all there, but perhaps in another order, or with repeats
// that will turn out to be one.
type unordered struct{}

// Unordered reports whether the order of a collection's members, and perhaps their number, depends on something
// unknown. That is so of a set with an unknown in it, of a map with a placeholder in a key, and of a list made
// from either.
func Unordered(v cty.Value) bool {
	v, own := Split(v)
	switch {
	case !IsCollection(v) || v.LengthInt() < 2:
		return false
	case v.Type().IsSetType():
		var seen Survey
		return seen.Add(v) != nil || seen.Unknown || seen.Placeholder
	case IsMapping(v):
		for key := range v.Elements() {
			if HasPlaceholder(key) {
				return true
			}
		}
	}
	return own.Unordered
}

// InAnyOrder marks a list as Unordered. It leaves any other value as it is.
func InAnyOrder(v cty.Value) cty.Value { return Marks{Unordered: true}.Restore(v) }

// ByOrder returns the unknown that stands for anything which depends on the order of an Unordered collection.
func ByOrder(collection cty.Value) cty.Value {
	var seen Survey
	_ = seen.Add(collection) // What it saw before a limit will do.
	return seen.Join(Generated).Derive(cty.DynamicVal)
}

// PositionIn returns a function that gives the key of a collection's element, or an unknown in place of an index
// that is not certain.
func PositionIn(collection cty.Value) func(key cty.Value) cty.Value {
	if !collection.HasMark(unordered{}) || !Unordered(collection) {
		return func(key cty.Value) cty.Value { return key }
	}
	unknown := ByOrder(collection)
	return func(cty.Value) cty.Value { return unknown }
}
