package model

import "slices"

// Shape says which parts of a value are wanted. A nil *Shape wants nothing. An empty one wants a
// scalar's value, or just the presence of an object or list.
type Shape struct {
	// Whole wants everything below.
	Whole bool
	// Fields are the wanted keys of an object. Each of them includes Each.
	Fields map[string]*Shape
	// Each is wanted of every element of a list and every value of an object.
	Each *Shape
	// Keys wants, besides the rest, whatever below names a Cloud KMS key.
	Keys bool
	// Tests are all that is asked of a string, if it is not wanted whole.
	Tests []Test
}

// Test is a question about a string, such as whether it has a given suffix.
type Test struct{ Name, Operand string }

// Everything is the shape that keeps a whole value.
var Everything = &Shape{Whole: true}

// Field returns what is wanted of an object's key.
func (s *Shape) Field(key string) *Shape {
	if s == nil || s.Whole {
		return s
	}
	if field, ok := s.Fields[key]; ok {
		return field
	}
	return s.Each
}

// Element returns what is wanted of a list's elements.
func (s *Shape) Element() *Shape {
	if s == nil || s.Whole {
		return s
	}
	return s.Each
}

// Union returns a shape that wants all that either wants. Neither is changed.
func (s *Shape) Union(other *Shape) *Shape {
	switch {
	case other == nil || s == other || s != nil && s.Whole:
		return s
	case s == nil || other.Whole:
		return other
	}
	union := &Shape{Each: s.Each.Union(other.Each), Fields: make(map[string]*Shape, len(s.Fields)+len(other.Fields))}
	union.Keys, union.Tests = s.Keys || other.Keys, slices.Clip(s.Tests)
	for _, test := range other.Tests {
		if !slices.Contains(union.Tests, test) {
			union.Tests = append(union.Tests, test)
		}
	}
	for _, side := range []*Shape{s, other} {
		for key := range side.Fields {
			if _, done := union.Fields[key]; !done {
				union.Fields[key] = s.Field(key).Union(other.Field(key))
			}
		}
	}
	return union
}

// Wildcard is the step of a path that stands for every element or key.
const Wildcard = "*"

// ShapeAt returns the shape that wants leaf at the end of the path.
func ShapeAt(path []string, leaf *Shape) *Shape {
	for _, p := range slices.Backward(path) {
		if p == Wildcard {
			leaf = &Shape{Each: leaf}
		} else {
			leaf = &Shape{Fields: map[string]*Shape{p: leaf}}
		}
	}
	return leaf
}

// DataShape wants all that lies at some dotted paths in a resource's data.
func DataShape(paths ...string) (shape *Shape) {
	for _, path := range paths {
		shape = shape.Union(ShapeAt(SplitPath("data."+path), Everything))
	}
	return shape
}

// Needs is what the chosen rules read, so that a collector can skip the rest.
type Needs struct {
	// Types maps an asset type to what is read of it, as an object with the keys "data" and "iam".
	Types map[string]*Shape
	// Other is the same for every type not in Types. Each shape in Types includes it.
	Other *Shape
	// Named holds the Types that a rule names or looks up. The others come only from its table.
	Named map[string]bool
	// EveryType is set where a rule of the user's judges every type. A live audit then lists more than the Types.
	EveryType bool
}

// Of returns what is read of an asset type.
func (n Needs) Of(assetType string) *Shape {
	if shape, ok := n.Types[assetType]; ok {
		return shape
	}
	return n.Other
}
