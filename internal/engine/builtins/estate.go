package builtins

import (
	"errors"

	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// The built-ins that the engine itself provides; docs/built-ins.md describes them.
const (
	EstateGet       = "estate.get"
	EstateList      = "estate.list"
	EstateChildren  = "estate.children"
	EstateReferring = "estate.referring"
	EstateFiled     = "estate.filed"
	EstateLineage   = "estate.lineage"
	EstateCanonical = "estate.canonical"
	EstateKnown     = "estate.known"
	EstateShown     = "estate.shown"
	EstateWritten   = "estate.written"
	EstatePick      = "estate.pick"
)

// LookUp answers a lookup, and returns what the rule reads of the answer. shapes are what it reads of each type.
func LookUp(view *estate.View, name string, values []*model.Value, shapes map[string]*model.Shape) (*model.Value, *model.Shape, error) {
	var args [3]string
	for i, value := range values {
		if !value.Is(model.KindString) {
			return nil, nil, nil
		}
		args[i] = value.Text
	}
	shape := shapes[args[0]]
	if shape == nil && len(values) > 1 && shapes != nil {
		return nil, nil, errors.New("its type must be spelt out")
	}
	value, shape := lookUp(view, name, args, shape)
	return value, shape, nil
}

func lookUp(view *estate.View, name string, args [3]string, shape *model.Shape) (*model.Value, *model.Shape) {
	var found estate.Found
	switch resourceType := args[0]; name {
	case EstateCanonical:
		return model.String(view.Canonical(args[0])), model.Everything
	case EstateLineage:
		lineage, rest := view.Above(args[0])
		return model.List(append(model.Strings(lineage).Items, rest)...), model.Everything
	case EstateGet:
		r, missing := view.Get(resourceType, args[1])
		if r == nil {
			return missing, shape
		}
		return view.Document(r, shape), shape
	case EstateList:
		found = view.List(resourceType, args[1])
	case EstateChildren:
		found = view.Children(resourceType, args[1])
	case EstateReferring:
		found = view.Referring(resourceType, args[1], args[2])
	case EstateFiled:
		found = Filed(view, resourceType, args[1], args[2])
	}
	return found.List(func(r *model.Resource) *model.Value { return view.Document(r, shape) }), &model.Shape{Each: shape}
}
