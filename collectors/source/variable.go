package source

import (
	"fmt"

	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
)

func (f *frame) variable(v *config.Variable) cty.Value {
	value, ok := cell(&f.named, v.Block).get(func() cty.Value {
		value := f.withDefault(v, f.supplied(v))
		if f.call == nil && f.root.plan != nil {
			value = f.plannedVariable(v, value)
		}
		return values.Marks{Sensitive: v.Sensitive}.Pass(value)
	})
	if !ok {
		return f.root.Cycle(v.Name(), v.Header)
	}
	return value
}

// supplied returns the value that a variable is given, or nil.
func (f *frame) supplied(v *config.Variable) *cty.Value {
	name := v.Labels[0]
	if f.call != nil && f.call.block.Type != "module" {
		return f.componentInput(name)
	}
	if f.call != nil {
		if argument := f.call.block.Attribute(name); argument != nil {
			return new(f.call.caller.eval(argument.Expr, f.scope))
		}
		if file := f.call.caller.folder.UnreadOverride; file != "" {
			return new(values.Unknown(overriddenBy(file)))
		}
		return nil
	}
	switch given, ok := f.root.supplies[name]; {
	case !ok && f.root.unreadValues != "":
		return new(values.Unknown(fmt.Sprintf("var.%s may be set in %s, which was not read", name, f.root.unreadValues)))
	case !ok:
		return nil
	case given.input != nil:
		return new(f.fromInput(v, given.input))
	case given.written != nil:
		return new(f.root.Eval(given.written.Expr, expr.NewScope(nil)))
	default:
		return new(f.fromText(v, given))
	}
}

func (f *frame) fromText(v *config.Variable, given supply) cty.Value {
	if v.Plain {
		return cty.StringVal(given.text)
	}
	parsed, err := config.ParseExpression(given.origin, []byte(given.text))
	if err != nil {
		reason := fmt.Sprintf("the value of %s from %s does not parse", v.Name(), given.origin)
		f.root.report(config.GapAt(v.Header, reason, `write it as in a .tfvars file, such as ["a", "b"]`))
		return values.Unknown(reason)
	}
	return f.root.Eval(parsed, expr.NewScope(nil))
}

// withDefault applies a variable's default and type to what it was given.
func (f *frame) withDefault(v *config.Variable, given *cty.Value) cty.Value {
	fallback := v.Attribute("default")
	switch {
	case given != nil && (v.Nullable || !given.IsNull()):
		return f.root.conform(*given, v.Type, v.Defaults, v.Block)
	case fallback != nil:
		return f.root.conform(f.eval(fallback.Expr, expr.NewScope(nil)), v.Type, v.Defaults, v.Block)
	}
	unset := cty.DynamicVal
	if v.Type != cty.NilType && !v.Type.HasDynamicTypes() {
		unset = cty.UnknownVal(v.Type.WithoutOptionalAttributesDeep())
		if !v.Nullable {
			unset = unset.RefineNotNull()
		}
	}
	return unset.Mark(values.Why{Reason: f.prefix + v.Name() + " has no value"})
}

// conform converts a value to the type that a variable or output declares.
func (r *root) conform(value cty.Value, want cty.Type, defaults *typeexpr.Defaults, declaration *config.Block) cty.Value {
	if want != cty.NilType {
		if converted, err := r.Conform(value, want, defaults); err == nil {
			return converted
		}
		// An unknown of no particular type may be all that is wrong with it.
		if seen := new(values.Survey); seen.Add(value) == nil && seen.Unknown {
			return seen.Derive(cty.DynamicVal)
		}
	}
	return values.Unknown(fmt.Sprintf("the value of %s does not have the type declared at %s", declaration.Name(), expr.Position(declaration.Header)))
}
