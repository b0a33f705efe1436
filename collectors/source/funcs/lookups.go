package funcs

import (
	"errors"
	"math/big"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
)

// addLookups adds the functions that are called on a large table once for each instance. cty's own
// would walk the whole table every time.
func addLookups(t table) {
	t.add(Surface, map[string]implementation{
		"lookup": lookup, "element": element, "length": unary(length), "one": unary(one), "coalesce": coalesce,
	})
	t.add(Search, map[string]implementation{
		"contains": search(func(at int) (cty.Value, error) { return cty.BoolVal(at >= 0), nil }, false),
		"index": search(func(at int) (cty.Value, error) {
			if at < 0 {
				return cty.NilVal, values.ErrNoElement
			}
			return cty.NumberIntVal(int64(at)), nil
		}, true),
	})
}

func isSequence(t cty.Type) bool { return t.IsListType() || t.IsTupleType() || t.IsSetType() }

func lookup(_ Disk, args []cty.Value) (cty.Value, error) {
	if len(args) != 2 && len(args) != 3 {
		return cty.NilVal, errArguments
	}
	mapping, own := values.Split(args[0])
	t := mapping.Type()
	if !mapping.IsKnown() {
		return own.Derive(cty.DynamicVal), nil
	}
	if !values.IsMapping(mapping) || args[1].IsNull() {
		return cty.NilVal, errArguments
	}
	found, err := values.Index(args[0], args[1])
	if !errors.Is(err, values.ErrNoElement) || len(args) == 2 {
		return found, err
	}
	fallback := args[2]
	if t.IsMapType() && t.ElementType().IsPrimitiveType() {
		fallback, err = values.Convert(fallback, t.ElementType())
		if err != nil {
			return cty.NilVal, err
		}
	}
	return values.Marks{Sensitive: own.Sensitive || args[1].HasMark(values.Sensitive)}.Pass(fallback), nil
}

func element(_ Disk, args []cty.Value) (cty.Value, error) {
	if len(args) != 2 {
		return cty.NilVal, errArguments
	}
	list, own := values.Split(args[0])
	position, positionMarks, err := values.Scalar(args[1], cty.Number)
	if err != nil {
		return cty.NilVal, err
	}
	if !list.IsKnown() || !position.IsKnown() {
		return positionMarks.Join(own).Derive(cty.DynamicVal), nil
	}
	i, accuracy := position.AsBigFloat().Int64()
	if accuracy != big.Exact || !values.IsSequence(list) || list.LengthInt() == 0 {
		return cty.NilVal, errArguments
	}
	n := int64(list.LengthInt())
	return values.Index(args[0], positionMarks.Derive(cty.NumberIntVal((i%n+n)%n)))
}

func length(v cty.Value) (cty.Value, error) {
	v, own := values.Split(v)
	unknown := cty.UnknownVal(cty.Number).Refine().NotNull()
	switch others, open := values.Others(v); {
	case v.IsNull():
		return cty.NilVal, values.ErrNull
	case open:
		return own.Derive(others), nil
	case !v.IsKnown():
		return own.Derive(unknown.NumberRangeLowerBound(cty.Zero, true).NewValue()), nil
	case own.Unordered && v.LengthInt() > 1:
		_, why := values.Split(values.ByOrder(own.Restore(v)))
		return why.Derive(unknown.NumberRangeLowerBound(cty.NumberIntVal(1), true).NewValue()), nil
	case values.HasPlaceholder(v):
		return own.Join(values.Generated).Derive(unknown.NumberRangeLowerBound(cty.NumberIntVal(1), true).NewValue()), nil
	case v.Type() == cty.String:
		n, err := stdlib.Strlen(v)
		return own.Derive(n), err
	case v.Type().IsSetType():
		return own.Derive(v.Length()), nil
	default:
		return own.Derive(cty.NumberIntVal(int64(v.LengthInt()))), nil
	}
}

func one(v cty.Value) (cty.Value, error) {
	v, own := values.Split(v)
	switch {
	case !v.IsKnown():
		return own.Derive(cty.DynamicVal), nil
	case !values.IsSequence(v) || v.LengthInt() > 1:
		return cty.NilVal, errArguments
	case v.LengthInt() == 0:
		return own.Pass(cty.NullVal(cty.DynamicPseudoType)), nil
	default:
		return own.Pass(v.AsValueSlice()[0]), nil
	}
}

// coalesce returns the first argument that is neither null nor an empty string.
func coalesce(_ Disk, args []cty.Value) (cty.Value, error) {
	var primitives []cty.Type
	for _, arg := range args {
		if arg.Type().IsPrimitiveType() && (len(primitives) == 0 || arg.Type() != primitives[len(primitives)-1]) {
			primitives = append(primitives, arg.Type())
		}
	}
	var seen values.Marks
	for _, arg := range args {
		bare, own := values.Split(arg)
		seen.Sensitive = seen.Sensitive || own.Sensitive
		switch {
		case !bare.IsKnown():
			return own.Join(seen).Derive(cty.DynamicVal), nil
		case bare.IsNull() || bare.RawEquals(cty.StringVal("")):
		case len(primitives) > 1:
			common, _ := convert.UnifyUnsafe(primitives)
			return values.Convert(seen.Pass(arg), common)
		default:
			return seen.Pass(arg), nil
		}
	}
	return cty.NilVal, errArguments
}

// plainlyDiffer is a quick test for most pairs of values that are not equal.
func plainlyDiffer(a, b cty.Value) bool {
	if a.IsMarked() || !a.IsKnown() || !b.IsKnown() || a.IsNull() || b.IsNull() {
		return false
	}
	if a.Type() == cty.String && b.Type() == cty.String {
		return !values.MayEqual(a.AsString(), b.AsString())
	}
	return !a.Type().Equals(b.Type()) && !a.Type().HasDynamicTypes() && !b.Type().HasDynamicTypes()
}

// search looks for its second argument in its first, and gives the position, or -1, to answer.
// If first is set, an element that may be equal hides those after it.
func search(answer func(at int) (cty.Value, error), first bool) implementation {
	return func(_ Disk, args []cty.Value) (cty.Value, error) {
		if len(args) != 2 {
			return cty.NilVal, errArguments
		}
		list, seen := values.Split(args[0])
		if !list.IsKnown() {
			return seen.Derive(cty.DynamicVal), nil
		}
		if !values.IsSequence(list) {
			return cty.NilVal, errArguments
		}
		wanted, own := values.Split(args[1])
		seen.Sensitive = seen.Sensitive || own.Sensitive
		at, undecided := -1, false
		for i, candidate := range list.AsValueSlice() {
			if plainlyDiffer(candidate, wanted) {
				continue
			}
			equal, err := values.Equal(candidate, args[1])
			if err != nil {
				return cty.NilVal, err
			}
			equal, own := values.Split(equal)
			seen, undecided = own.Join(seen), undecided || !equal.IsKnown()
			if equal.IsKnown() && equal.True() {
				at, undecided = i, undecided && first
				break
			}
		}
		if undecided {
			return seen.Derive(cty.DynamicVal), nil
		}
		result, err := answer(at)
		if err != nil {
			return cty.NilVal, err
		}
		return seen.Derive(result), nil
	}
}
