// Package model holds the plain data through which collectors, the engine and reports meet.
package model

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Kind is the sort of thing that a Value holds.
type Kind uint8

// The kinds of Value. There is no null: an absent value is a nil *Value.
const (
	KindAbsent Kind = iota
	KindBool
	KindNumber
	KindString
	KindList
	KindObject
	KindUnknown
)

// Cause says why a value is unknown, which decides how far that reaches.
type Cause uint8

const (
	// Undecided is a value that the input does not settle: it may be anything, or absent.
	Undecided Cause = iota
	// Unseen is something that may exist outside the input, such as in another Terraform stack.
	Unseen
	// Generated is text built around an identifier that Google makes at apply.
	Generated
	// Omitted is shown by a plan as "known after apply" only because nobody set it. The Terraform
	// mapping reads it as absent, so no rule sees it.
	Omitted
	// Stripped is a field that Cloud Asset leaves out, and that its own service was not asked for. No
	// setting can cure that, so a verdict that is unknown for this cause alone does not block.
	Stripped
)

// Value is a JSON-like tree in which any part may be unknown. A nil *Value is an absent one, and
// every method accepts it. Values are shared, so they are never changed once built.
type Value struct {
	Kind Kind
	// Sensitive values, and all that they hold, are judged but never printed.
	Sensitive bool
	// Open marks an object whose other keys are unseen rather than absent.
	Open  bool
	Cause Cause
	// Text is a string, a number as written, "true" or "false", or for an unknown the reason, as a
	// clause such as "var.region has no value".
	Text string
	// Keys are an object's keys, sorted.
	Keys []string
	// Items are a list's elements, or an object's values in the order of Keys. None is nil.
	Items []*Value
	// Origin is the Terraform attribute that the value was mapped from.
	Origin *Origin
	// Sources are what an unknown in a plan was computed from.
	Sources *Sources
}

// Bool returns a boolean value.
func Bool(b bool) *Value { return &Value{Kind: KindBool, Text: strconv.FormatBool(b)} }

// Int returns a whole number.
func Int(n int64) *Value { return Number(strconv.FormatInt(n, 10)) }

// Number returns the number that the JSON literal spells. A whole one is kept as plain digits.
func Number(literal string) *Value {
	if strings.ContainsAny(literal, ".eE") {
		// Cloud Asset holds every number as a double, so a priority may come as 1000.0 or 2.147483647E9.
		if n, err := strconv.ParseFloat(literal, 64); err == nil && math.Abs(n) <= 1<<53 && n == math.Trunc(n) {
			literal = strconv.FormatInt(int64(n), 10)
		}
	}
	return &Value{Kind: KindNumber, Text: literal}
}

// String returns a string value.
func String(s string) *Value { return &Value{Kind: KindString, Text: s} }

// Unknown returns a value that is not known, for the given reason.
func Unknown(cause Cause, reason string) *Value {
	return &Value{Kind: KindUnknown, Cause: cause, Text: reason}
}

// List returns a list of the items that are not absent.
func List(items ...*Value) *Value {
	if slices.Contains(items, nil) {
		items = slices.DeleteFunc(slices.Clone(items), func(v *Value) bool { return v == nil })
	}
	return &Value{Kind: KindList, Items: items}
}

// Strings returns a list of the texts.
func Strings[Text ~string](texts []Text) *Value {
	items := make([]*Value, len(texts))
	for i, text := range texts {
		items[i] = String(string(text))
	}
	return List(items...)
}

// Fields are the members of an object under construction.
type Fields map[string]*Value

// Object returns an object of the fields that are not absent.
func Object(fields Fields) *Value {
	members := make([]Member, 0, 32)
	for key, value := range fields {
		members = append(members, Member{key, value})
	}
	return ObjectOf(members)
}

// Member is a key of an object with its value.
type Member struct {
	Key   string
	Value *Value
}

// ObjectOf is Object for members whose keys differ, and spares the map. It reorders them.
func ObjectOf(members []Member) *Value {
	members = slices.DeleteFunc(members, func(m Member) bool { return m.Value == nil })
	slices.SortFunc(members, func(a, b Member) int { return strings.Compare(a.Key, b.Key) })
	object := &Value{Kind: KindObject, Keys: make([]string, len(members)), Items: make([]*Value, len(members))}
	for i, m := range members {
		object.Keys[i], object.Items[i] = m.Key, m.Value
	}
	return object
}

// Is reports whether the value is of the given kind.
func (v *Value) Is(kind Kind) bool {
	if v == nil {
		return kind == KindAbsent
	}
	return v.Kind == kind
}

// IsUnknown reports whether the value itself is unknown.
func (v *Value) IsUnknown() bool { return v.Is(KindUnknown) }

// HasUnknown reports whether the value, or anything inside it, is unknown.
func (v *Value) HasUnknown() bool { return v.Has((*Value).IsUnknown) }

// HasSensitive reports whether the value, or anything inside it, is sensitive.
func (v *Value) HasSensitive() bool { return v.Has(func(part *Value) bool { return part.Sensitive }) }

// Alike reports whether two values are equal where they are known, and unknown in the same places.
func Alike(a, b *Value) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Kind == b.Kind && (a.IsUnknown() || a.Text == b.Text && slices.Equal(a.Keys, b.Keys) && slices.EqualFunc(a.Items, b.Items, Alike))
}

// Same reports whether two values are certainly equal.
func Same(a, b *Value) bool { return Alike(a, b) && !a.HasUnknown() }

// Str returns the text of a known string, number or boolean, and "" for anything else.
func (v *Value) Str() string {
	if v == nil || v.Kind == KindUnknown {
		return ""
	}
	return v.Text
}

// True reports whether the value is the boolean true.
func (v *Value) True() bool { return v.Is(KindBool) && v.Text == "true" }

// Elements returns the items of a list, and nothing for any other value.
func (v *Value) Elements() []*Value {
	if !v.Is(KindList) {
		return nil
	}
	return v.Items
}

// Texts returns the Str of each element of a list.
func (v *Value) Texts() []string {
	texts := make([]string, len(v.Elements()))
	for i, item := range v.Elements() {
		texts[i] = item.Str()
	}
	return texts
}

// Members returns the elements of a list, each sensitive if the list is, or the list itself as one
// element if it is unknown.
func (v *Value) Members() []*Value {
	if v.Is(KindUnknown) {
		return []*Value{v}
	}
	members := v.Elements()
	if v != nil && v.Sensitive {
		members = slices.Clone(members)
		for i, member := range members {
			members[i] = member.AsSensitive()
		}
	}
	return members
}

// Rewrite returns a copy in which each value that holds no others is what change makes of it.
func (v *Value) Rewrite(change func(*Value) *Value) *Value {
	if v == nil {
		return nil
	}
	if len(v.Items) == 0 {
		return change(v)
	}
	changed := *v
	changed.Items = make([]*Value, len(v.Items))
	for i, item := range v.Items {
		changed.Items[i] = item.Rewrite(change)
	}
	return &changed
}

// MapItems returns a list or object with each item changed, or left out where that gives nil. The elements of a
// list go by the key that is given. It copies only if something changes.
func (v *Value) MapItems(key string, change func(key string, item *Value) *Value) *Value {
	if v == nil {
		return nil
	}
	result := v
	for i, item := range v.Items {
		if v.Kind == KindObject {
			key = v.Keys[i]
		}
		changed := change(key, item)
		if changed == item {
			continue
		}
		if result == v {
			result = new(*v)
			result.Items = slices.Clone(v.Items)
		}
		result.Items[i] = changed
	}
	if result != v && slices.Contains(result.Items, nil) {
		result.Keys = nil
		for i, key := range v.Keys {
			if result.Items[i] != nil {
				result.Keys = append(result.Keys, key)
			}
		}
		result.Items = List(result.Items...).Items
	}
	return result
}

// Get follows object keys and list indexes. What lies below an unknown is that unknown.
func (v *Value) Get(path ...string) *Value {
	for _, step := range path {
		if v == nil || v.Kind == KindUnknown {
			break
		}
		v = v.child(step)
	}
	return v
}

// Extract is Get for a value that is taken out of those around it: it is sensitive if any of them is.
func (v *Value) Extract(path ...string) *Value {
	sensitive := false
	for _, step := range path {
		sensitive = sensitive || v != nil && v.Sensitive
		v = v.Get(step)
	}
	if sensitive {
		return v.AsSensitive()
	}
	return v
}

func (v *Value) child(step string) *Value {
	if v.Kind == KindList {
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(v.Items) {
			return v.Items[i]
		}
		return nil
	}
	if i, found := slices.BinarySearch(v.Keys, step); found {
		return v.Items[i]
	}
	if v.Open {
		return Rest
	}
	return nil
}

// With returns a copy of the object in which the dotted path holds value, making objects along the
// way. A nil value removes the key. An unknown on the way stays as it is.
func (v *Value) With(path string, value *Value) *Value {
	if v.Is(KindUnknown) {
		return v
	}
	key, rest, nested := strings.Cut(path, ".")
	object := Value{Kind: KindObject}
	if v.Is(KindObject) {
		object = *v
	}
	i, found := slices.BinarySearch(object.Keys, key)
	end := i
	var inner *Value
	if found {
		inner, end = object.Items[i], i+1
	} else if object.Open {
		inner = &Value{Kind: KindObject, Open: true} // Setting one field says nothing of those beside it.
	}
	if nested && (found || value != nil) {
		value = inner.With(rest, value)
	}
	keys, items := []string{key}, []*Value{value}
	if value == nil {
		keys, items = nil, nil
	}
	if !found || value == nil {
		object.Keys = slices.Concat(object.Keys[:i], keys, object.Keys[end:])
	}
	object.Items = slices.Concat(object.Items[:i], items, object.Items[end:])
	return &object
}

// Has reports whether test holds for the value or for anything inside it.
func (v *Value) Has(test func(*Value) bool) bool {
	return v != nil && (test(v) || slices.ContainsFunc(v.Items, func(item *Value) bool { return item.Has(test) }))
}

// Visit calls found for each place that the path reaches, where Wildcard stands for every element.
// Where the path cannot be followed to its end, found gets what stopped it: nil or an unknown. The
// path given to found is only valid during the call.
func (v *Value) Visit(path []string, found func(path []string, value *Value)) {
	v.visit(slices.Clone(path), 0, false, found)
}

func (v *Value) visit(path []string, depth int, sensitive bool, found func([]string, *Value)) {
	sensitive = sensitive || v != nil && v.Sensitive
	switch {
	case depth == len(path) || v == nil || v.Kind == KindUnknown:
		if sensitive {
			v = v.AsSensitive()
		}
		found(path, v)
	case path[depth] != Wildcard:
		v.child(path[depth]).visit(path, depth+1, sensitive, found)
	case len(v.Items) == 0:
		found(path, nil)
	default:
		for i, item := range v.Items {
			path[depth] = strconv.Itoa(i)
			if v.Kind == KindObject {
				path[depth] = v.Keys[i]
			}
			item.visit(path, depth+1, sensitive, found)
		}
		path[depth] = Wildcard
	}
}

// At is Get for a dotted path.
func (v *Value) At(path string) *Value {
	for step := range strings.SplitSeq(path, ".") {
		v = v.Get(step)
	}
	return v
}

// AllAt returns what Visit finds at some dotted paths, less what is absent.
func (v *Value) AllAt(paths ...string) []*Value {
	var found []*Value
	for _, path := range paths {
		found = v.appendAllAt(found, path, false)
	}
	return found
}

func (v *Value) appendAllAt(found []*Value, path string, sensitive bool) []*Value {
	sensitive = sensitive || v != nil && v.Sensitive
	step, rest, _ := strings.Cut(path, ".")
	switch {
	case v == nil:
	case (path == "" || v.Kind == KindUnknown) && sensitive:
		return append(found, v.AsSensitive())
	case path == "" || v.Kind == KindUnknown:
		return append(found, v)
	case step != Wildcard:
		return v.child(step).appendAllAt(found, rest, sensitive)
	default:
		for _, item := range v.Items {
			found = item.appendAllAt(found, rest, sensitive)
		}
	}
	return found
}

// AsSensitive returns a copy that is never printed.
func (v *Value) AsSensitive() *Value {
	if v == nil || v.Sensitive {
		return v
	}
	marked := *v
	marked.Sensitive = true
	return &marked
}

// WithText returns a string with other text, and any other value as it is.
func (v *Value) WithText(text string) *Value {
	if !v.Is(KindString) || text == v.Text {
		return v
	}
	changed := *v
	changed.Text = text
	return &changed
}

// Lower returns a string in lower case.
func (v *Value) Lower() *Value { return v.WithText(strings.ToLower(v.Text)) }

// From returns a copy that records where it was written.
func (v *Value) From(origin *Origin) *Value {
	if v == nil {
		return nil
	}
	traced := *v
	traced.Origin = origin
	return &traced
}
