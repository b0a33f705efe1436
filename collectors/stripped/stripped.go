// Package stripped knows the fields that Cloud Asset leaves out of a resource's data, so that none is
// judged as off. A live audit asks the resource's own service for them. Otherwise they are unknown.
package stripped

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Type is what Cloud Asset leaves out of one asset type, and how to ask for it.
type Type struct {
	Fields []Field
	// Role is the least predefined role that allows the call.
	Role string
	// Call is the service and the path to get, in which %s is the resource's name. A Compute type has
	// none: it is listed as a direct audit lists it.
	Call string
	// List, if set, says that the call takes the project in place of the resource, and is the field
	// of the answer that lists them.
	List string
	// Names are the paths at which an item of a list names its resource.
	Names []string
	// AskIf, if set, are the conditions of which one must hold for the service to be asked.
	AskIf Conditions
}

// Field is one field that Cloud Asset leaves out. Where an asset has it after all, it is believed.
type Field struct {
	// Path lies in the resource's data, and may have one model.Wildcard.
	Path string
	// Kept, for a list of keys and values, are the only keys that Cloud Asset promises to show.
	Kept []string
	// If and Unless narrow it to the resources in which it can matter.
	If, Unless Conditions
	// Protects marks a setting whose absence fails a rule. An export that shows it on one resource does
	// not strip it, so there the others lack it. The same is never assumed where it would give a pass.
	Protects bool
	// From is its path in the service's answer, where that differs from Path. Whole is the answer itself.
	From string
}

// Whole stands for all of a service's answer.
const Whole = "."

// Conditions are each PATH, for a value that is known and not false, or PATH=VALUE.
type Conditions []string

// Hold reports whether any of the conditions holds.
func (c Conditions) Hold(data *model.Value) bool {
	return slices.ContainsFunc(c, func(condition string) bool {
		path, wanted, compares := strings.Cut(condition, "=")
		value := At(data, path)
		if compares {
			return value.Str() == wanted
		}
		return value != nil && !value.Is(model.KindUnknown) && value.Str() != "false"
	})
}

// At follows a dotted path.
func At(data *model.Value, path string) *model.Value {
	if path == Whole {
		return data
	}
	return data.At(path)
}

// Of returns what is left out of an asset type, which for most is nothing.
func Of(assetType string) Type { return table[assetType] }

// Read returns the fields that a shape of the resource's data wants.
func (t Type) Read(data *model.Shape) []Field {
	return slices.DeleteFunc(slices.Clone(t.Fields), func(f Field) bool {
		shape := data
		for step := range strings.SplitSeq(f.Path, ".") {
			shape = shape.Field(step)
		}
		return shape == nil
	})
}

// Needs returns what Marker looks at, besides the field itself.
func (f Field) Needs() *model.Shape {
	var shape *model.Shape
	for _, condition := range slices.Concat(f.If, f.Unless) {
		path, _, _ := strings.Cut(condition, "=")
		shape = shape.Union(model.ShapeAt(strings.Split(path, "."), &model.Shape{}))
	}
	return shape
}

// Everywhere reports whether nothing in an asset ever hints at the field, so that all resources of the type are alike in lacking it.
func (f Field) Everywhere() bool { return f.Kept != nil || f.From == Whole }

// Hidden reports whether the data, as Cloud Asset gives it, may lack the field only for that reason.
func (f Field) Hidden(data *model.Value) bool { return f.Marker(model.Rest)(data) != data }

// Marker returns a function that gives the data with an unknown in place of the field, or the very same
// data if nothing is hidden. A list of which some keys are kept ends in one more item, with an unknown
// key and value, and those keys as "otherThan".
func (f Field) Marker(unknown *model.Value) func(data *model.Value) *model.Value {
	appendOthers := f.Appender(model.Fields{"key": unknown, "value": unknown})
	return func(data *model.Value) *model.Value {
		switch {
		case !data.Is(model.KindObject) || f.If != nil && !f.If.Hold(data) || f.Unless.Hold(data):
			return data
		case f.Kept != nil:
			return appendOthers(data)
		default:
			return f.fillEach(data, unknown)
		}
	}
}

func (f Field) fillEach(data, unknown *model.Value) *model.Value {
	list, within, inEach := strings.Cut(f.Path, "."+model.Wildcard+".")
	if !inEach {
		return fill(data, f.Path, unknown)
	}
	items := slices.Clone(At(data, list).Elements())
	for i, item := range items {
		items[i] = fill(item, within, unknown)
	}
	if slices.Equal(items, At(data, list).Elements()) {
		return data
	}
	return data.With(list, model.List(items...))
}

// Appender returns a function that ends a list which has Kept keys with an item that stands for the
// others. Data that shared the part which holds the list still does.
func (f Field) Appender(item model.Fields) func(data *model.Value) *model.Value {
	var kept []*model.Value
	for _, key := range f.Kept {
		kept = append(kept, model.String(key))
	}
	item["otherThan"] = model.List(kept...)
	others := []*model.Value{model.Object(item)}
	top, within, _ := strings.Cut(f.Path, ".")
	parts := memo.Cache[*model.Value, *model.Value]{Limit: 1 << 12}
	return func(data *model.Value) *model.Value {
		return data.With(top, parts.Get(data.Get(top), func(part *model.Value) *model.Value {
			return part.With(within, model.List(slices.Concat(At(part, within).Members(), others)...))
		}))
	}
}

// fill puts the unknown where there is nothing, or an empty list.
func fill(data *model.Value, path string, unknown *model.Value) *model.Value {
	value := At(data, path)
	if value == nil || value.Is(model.KindList) && len(value.Items) == 0 {
		return data.With(path, unknown)
	}
	return data
}

// Root is the part of the data that the service's answer replaces.
func (f Field) Root() string {
	root, _, _ := strings.Cut(f.Path, "."+model.Wildcard)
	return root
}
