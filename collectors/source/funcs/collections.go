package funcs

import (
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
)

func addCollections(t table) {
	anyList := cty.List(cty.DynamicPseudoType)
	t.add(Structure, map[string]implementation{
		"alltrue":      unary(decidedBy(false)),
		"anytrue":      unary(decidedBy(true)),
		"chunklist":    library(stdlib.ChunklistFunc),
		"coalescelist": library(stdlib.CoalesceListFunc),
		"compact":      library(stdlib.CompactFunc),
		"concat":       library(stdlib.ConcatFunc),
		"distinct":     whole(distinct, anyList),
		"flatten":      unary(flatten),
		"keys":         closed(library(stdlib.KeysFunc)),
		"reverse":      library(stdlib.ReverseListFunc),
		"setproduct":   bounded(ofLists(library(stdlib.SetProductFunc)), values.MaxParts/4, product),
		"setunion":     library(stdlib.SetUnionFunc),
		"slice":        library(stdlib.SliceFunc),
		"sort":         sortTexts(library(stdlib.SortFunc)),
		"tolist":       unary(to(anyList)),
		"tomap":        closed(unary(to(cty.Map(cty.DynamicPseudoType)))),
		"toset":        unary(to(cty.Set(cty.DynamicPseudoType))),
		"tostring":     unary(to(cty.String)),
		"transpose":    whole(transpose, cty.Map(cty.List(cty.String))),
		"values":       closed(library(stdlib.ValuesFunc)),
		"zipmap":       library(stdlib.ZipmapFunc),
	})
	t.add(Members, map[string]implementation{"merge": merge})
	t.add(Text, map[string]implementation{
		"matchkeys":       whole(matchKeys, anyList, anyList, anyList),
		"range":           library(stdlib.RangeFunc),
		"setintersection": library(stdlib.SetIntersectionFunc),
		"setsubtract":     library(stdlib.SetSubtractFunc),
		"tobool":          unary(to(cty.Bool)),
		"tonumber":        unary(to(cty.Number)),
	})
}

func to(want cty.Type) func(cty.Value) (cty.Value, error) {
	return func(v cty.Value) (cty.Value, error) { return values.Convert(v, want) }
}

// closed makes the result unknown for an object whose attributes are not all modelled.
func closed(call implementation) implementation {
	return func(disk Disk, args []cty.Value) (cty.Value, error) {
		for _, arg := range args {
			arg, own := values.Split(arg)
			if others, open := values.Others(arg); open {
				return own.Derive(others), nil
			}
		}
		return call(disk, args)
	}
}

// ofLists gives a function lists in place of tuples, which cty would convert in quadratic time.
func ofLists(call implementation) implementation {
	return func(disk Disk, args []cty.Value) (cty.Value, error) {
		lists := slices.Clone(args)
		for i, arg := range args {
			if arg.Type().IsTupleType() {
				var err error
				lists[i], err = values.Convert(arg, cty.List(cty.DynamicPseudoType))
				if err != nil {
					return cty.NilVal, err
				}
			}
		}
		return call(disk, lists)
	}
}

func product(args []cty.Value) float64 {
	size := 1.0
	for _, arg := range args {
		size *= Length(arg)
	}
	return size
}

// decidedBy returns anytrue or alltrue: one element with the deciding value settles the result.
func decidedBy(deciding bool) func(cty.Value) (cty.Value, error) {
	return func(v cty.Value) (cty.Value, error) {
		list, err := values.Convert(v, cty.List(cty.Bool))
		if err != nil {
			return cty.NilVal, err
		}
		list, marks := list.UnmarkDeep()
		if !list.IsKnown() {
			return cty.UnknownVal(cty.Bool).WithMarks(marks), nil
		}
		result := cty.BoolVal(!deciding)
		for _, element := range list.AsValueSlice() {
			if !element.IsKnown() {
				result = element
			} else if element.RawEquals(cty.True) == deciding {
				return cty.BoolVal(deciding).WithMarks(marks), nil
			}
		}
		return result.WithMarks(marks), nil
	}
}

// distinct is written here because cty's compares every pair.
func distinct(args []cty.Value) (cty.Value, error) {
	if args[0].LengthInt() == 0 {
		return args[0], nil
	}
	seen := cty.NewValueSet(args[0].Type().ElementType())
	return cty.ListVal(slices.DeleteFunc(args[0].AsValueSlice(), func(element cty.Value) bool {
		repeated := seen.Has(element)
		seen.Add(element)
		return repeated
	})), nil
}

// flatten is written here because cty's gives up on a list with any unknown in it, however deep.
func flatten(v cty.Value) (cty.Value, error) {
	var flat []cty.Value
	var found values.Marks
	var visit func(v cty.Value) bool
	visit = func(v cty.Value) bool {
		bare, own := values.Split(v)
		switch t := bare.Type(); {
		case !bare.IsKnown() && (t == cty.DynamicPseudoType || isSequence(t)):
			return false
		case bare.IsNull() || !isSequence(t):
			flat = append(flat, v)
			return true
		}
		found.Sensitive, found.Unordered = found.Sensitive || own.Sensitive, found.Unordered || values.Unordered(v)
		return !slices.ContainsFunc(bare.AsValueSlice(), func(element cty.Value) bool { return !visit(values.Marks{Why: own.Why}.Pass(element)) })
	}
	if v.IsKnown() && (!values.IsSequence(v)) {
		return cty.NilVal, errArguments
	}
	if !visit(v) {
		return cty.DynamicVal, nil
	}
	return found.Restore(cty.TupleVal(flat)), nil
}

func merge(_ Disk, args []cty.Value) (cty.Value, error) {
	var secret values.Marks
	merged, alike := map[string]cty.Value{}, true
	for _, arg := range args {
		arg, own := values.Split(arg)
		secret.Sensitive = secret.Sensitive || own.Sensitive
		t := arg.Type()
		alike = alike && t.IsMapType() && t.Equals(args[0].Type())
		switch {
		case !arg.IsKnown():
			return own.Derive(cty.DynamicVal), nil
		case arg.IsNull():
			continue
		case !t.IsMapType() && !t.IsObjectType():
			return cty.NilVal, errArguments
		}
		if others, open := values.Others(arg); open {
			// An attribute that is not modelled may replace any that came before.
			for key := range merged {
				merged[key] = others
			}
			alike = false
		}
		for key, value := range arg.AsValueMap() {
			merged[key] = values.Marks{Why: own.Why}.Pass(value)
		}
	}
	switch {
	case !alike || len(args) == 0:
		return secret.Derive(cty.ObjectVal(merged)), nil
	case len(merged) == 0:
		return secret.Derive(cty.MapValEmpty(args[0].Type().ElementType())), nil
	default:
		return secret.Derive(cty.MapVal(merged)), nil
	}
}

func transpose(args []cty.Value) (cty.Value, error) {
	keysOf := map[string][]cty.Value{}
	for key, list := range args[0].Elements() {
		for _, value := range list.AsValueSlice() {
			keysOf[value.AsString()] = append(keysOf[value.AsString()], key)
		}
	}
	if len(keysOf) == 0 {
		return cty.MapValEmpty(cty.List(cty.String)), nil
	}
	lists := make(map[string]cty.Value, len(keysOf))
	for value, keys := range keysOf {
		lists[value] = cty.ListVal(keys)
	}
	return cty.MapVal(lists), nil
}

func matchKeys(args []cty.Value) (cty.Value, error) {
	items, keys := args[0].AsValueSlice(), args[1].AsValueSlice()
	if len(items) != len(keys) {
		return cty.NilVal, errArguments
	}
	wanted, err := values.Convert(args[2], cty.Set(args[1].Type().ElementType()))
	if err != nil {
		return cty.NilVal, err
	}
	var matched []cty.Value
	for i, key := range keys {
		if wanted.HasElement(key).True() {
			matched = append(matched, items[i])
		}
	}
	if len(matched) == 0 {
		return cty.ListValEmpty(args[0].Type().ElementType()), nil
	}
	return cty.ListVal(matched), nil
}
