// Package funcs implements the functions of Terraform and OpenTofu that take plain values.
package funcs

import (
	"errors"
	"sync"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
)

// Reading says how closely a function looks at its arguments, and so what it can do with a placeholder.
type Reading uint8

const (
	// Text functions depend on the actual text, so a placeholder makes the result unknown.
	Text Reading = iota
	// Pieces functions cut and join text. The result stands if no placeholder was harmed.
	Pieces
	// Structure functions carry text along, or see to placeholders themselves.
	Structure
	// Members functions are Structure functions that do not look inside the members of their arguments.
	Members
	// Search functions are Structure functions that compare their second argument with each element of the first.
	Search
	// Surface functions take no longer on large arguments, and see to all marks themselves.
	Surface
)

// Function is one function. The text of its errors may quote values, and is not for showing.
type Function struct {
	Reads Reading
	Order Ordering
	call  implementation
}

type implementation func(disk Disk, args []cty.Value) (cty.Value, error)

var errArguments = errors.New("invalid arguments")

// Call applies the function.
func (f Function) Call(disk Disk, args []cty.Value) (result cty.Value, err error) {
	// cty reports a value of the wrong type by panicking.
	defer func() {
		if recover() != nil {
			result, err = cty.NilVal, errArguments
		}
	}()
	return f.call(disk, args)
}

type table map[string]Function

func (t table) add(reads Reading, functions map[string]implementation) {
	for name, call := range functions {
		t[name] = Function{Reads: reads, call: call}
	}
}

var all = sync.OnceValue(func() table {
	t := table{}
	for _, add := range []func(table){addCollections, addLookups, addStrings, addNumbers, addEncodings, addHashes, addFiles, addMarks, addOrders} {
		add(t)
	}
	return t
})

// Lookup returns the function of that name.
func Lookup(name string) (Function, bool) {
	f, ok := all()[name]
	return f, ok
}

// library adapts a cty function, which expects arguments of its parameters' types.
func library(f function.Function) implementation {
	params, rest := f.Params(), f.VarParam()
	return func(_ Disk, args []cty.Value) (cty.Value, error) {
		converted := make([]cty.Value, len(args))
		for i, arg := range args {
			param := rest
			if i < len(params) {
				param = &params[i]
			}
			if param == nil {
				return cty.NilVal, errArguments
			}
			var err error
			converted[i], err = values.Convert(arg, param.Type)
			if err != nil {
				return cty.NilVal, err
			}
		}
		return f.Call(converted)
	}
}

// whole adapts a function of wholly known, unmarked arguments of the given types, none of them null.
func whole(call func(args []cty.Value) (cty.Value, error), types ...cty.Type) implementation {
	return func(_ Disk, args []cty.Value) (cty.Value, error) {
		if len(args) != len(types) {
			return cty.NilVal, errArguments
		}
		var seen values.Survey
		bare := make([]cty.Value, len(args))
		for i, arg := range args {
			arg, err := values.Convert(arg, types[i])
			if err != nil {
				return cty.NilVal, err
			}
			if err := seen.Add(arg); err != nil {
				return cty.NilVal, err
			}
			bare[i] = arg
			if seen.Marks != (values.Marks{}) {
				bare[i], _ = arg.UnmarkDeep()
			}
			if arg.IsNull() {
				return cty.NilVal, values.ErrNull
			}
		}
		if seen.Unknown {
			return seen.Derive(cty.DynamicVal), nil
		}
		result, err := call(bare)
		if err != nil {
			return cty.NilVal, err
		}
		return seen.Derive(result), nil
	}
}

// textual adapts a function from one string to another.
func textual(call func(string) (string, error)) implementation {
	return func(_ Disk, args []cty.Value) (cty.Value, error) {
		if len(args) != 1 {
			return cty.NilVal, errArguments
		}
		text, own, err := values.Scalar(args[0], cty.String)
		if err != nil {
			return cty.NilVal, err
		}
		if !text.IsKnown() {
			return own.Derive(cty.UnknownVal(cty.String).RefineNotNull()), nil
		}
		result, err := call(text.AsString())
		return own.Derive(cty.StringVal(result)), err
	}
}

// sure is textual for a function that cannot fail.
func sure(call func(string) string) implementation {
	return textual(func(text string) (string, error) { return call(text), nil })
}

// unary adapts a function of one argument of any kind, which it is given with its marks.
func unary(call func(cty.Value) (cty.Value, error)) implementation {
	return func(_ Disk, args []cty.Value) (cty.Value, error) {
		if len(args) != 1 {
			return cty.NilVal, errArguments
		}
		return call(args[0])
	}
}

// bounded refuses a call whose result would, by the estimate, be larger than limit.
func bounded(call implementation, limit float64, estimate func(args []cty.Value) float64) implementation {
	return func(disk Disk, args []cty.Value) (cty.Value, error) {
		if estimate(args) > limit {
			return cty.NilVal, values.ErrTooLarge
		}
		return call(disk, args)
	}
}

// textOf returns the text of a primitive value, or "" for any other.
func textOf(v cty.Value) string {
	text, _ := values.Text(v)
	return text
}

// Length returns the number of elements in a known collection, and 1 for any other value.
func Length(v cty.Value) float64 {
	v, _ = v.Unmark()
	if values.IsCollection(v) {
		return float64(v.LengthInt())
	}
	return 1
}

func addMarks(t table) {
	t.add(Surface, map[string]implementation{
		"sensitive": unary(func(v cty.Value) (cty.Value, error) { return v.Mark(values.Sensitive), nil }),
		"nonsensitive": unary(func(v cty.Value) (cty.Value, error) {
			v, own := values.Split(v)
			own.Sensitive = false
			return own.Restore(v), nil
		}),
		"issensitive": unary(func(v cty.Value) (cty.Value, error) {
			v, own := values.Split(v)
			if !v.IsKnown() && !own.Sensitive {
				return own.Derive(cty.UnknownVal(cty.Bool)), nil
			}
			return cty.BoolVal(own.Sensitive), nil
		}),
	})
	t.add(Structure, map[string]implementation{
		// Ephemeral values are marked as sensitive, so the two cannot be told apart here.
		"ephemeralasnull": unary(func(v cty.Value) (cty.Value, error) {
			if v.HasMarkDeep(values.Sensitive) {
				return values.Unknown("ephemeralasnull is given a value that may be ephemeral"), nil
			}
			return v, nil
		}),
	})
	for _, name := range []string{"timestamp", "plantimestamp", "uuid", "bcrypt", "rsadecrypt"} {
		t[name] = Function{Reads: Structure, call: func(Disk, []cty.Value) (cty.Value, error) {
			return values.Unknown("the result of " + name + " is known only when Terraform runs"), nil
		}}
	}
}
