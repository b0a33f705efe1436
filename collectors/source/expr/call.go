package expr

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
)

// stepsPerCall is what calling a function costs, apart from the size of its arguments and result.
const stepsPerCall = 10

func (e *Evaluator) call(expr *hclsyntax.FunctionCallExpr, scope *Scope) (cty.Value, error) {
	name := strings.TrimPrefix(expr.Name, "core::")
	switch {
	case expr.ExpandFinal:
	case name == "try":
		return e.try(expr, scope)
	case name == "can" && len(expr.Args) == 1:
		return e.can(expr.Args[0], scope), nil
	case name == "convert" && len(expr.Args) == 2:
		return e.convert(expr, scope)
	}
	args, err := e.evalAll(expr.Args, scope)
	if err != nil {
		return cty.NilVal, err
	}
	if expr.ExpandFinal {
		if last := args[len(args)-1]; values.Unordered(last) && !funcs.InAnyOrder(name, last) {
			return values.ByOrder(last), nil
		}
		last, own := values.Split(args[len(args)-1])
		switch {
		case !last.IsKnown():
			return own.Derive(cty.DynamicVal), nil
		case !values.IsSequence(last):
			return e.fail(nil, expr, "only a list can be expanded into arguments")
		}
		args = args[:len(args)-1]
		for _, element := range last.AsValueSlice() {
			args = append(args, own.Pass(element))
		}
	}
	if !e.Spend(stepsPerCall+len(args), expr) {
		return gaveUp, nil
	}
	if name == "templatefile" || name == "templatestring" {
		return e.render(expr, args, name == "templatefile")
	}
	if library, ok := scope.names.(Library); ok {
		switch result, found, err := library.Call(expr, args); {
		case err != nil:
			return e.fail(err, expr, "the call of "+name+" fails")
		case found:
			return result, nil
		}
	}
	function, supported := funcs.Lookup(name)
	if !supported {
		return values.Unknown(fmt.Sprintf("the function %s at %s is not supported", expr.Name, Position(expr.Range()))), nil
	}
	at := -1
	if function.Order != funcs.Ignored {
		at = slices.IndexFunc(args, values.Unordered)
	}
	if at >= 0 && function.Order == funcs.Needed {
		return values.ByOrder(cty.TupleVal(args)), nil
	}
	result, err := e.apply(function, args, expr)
	switch {
	case err != nil:
		return e.fail(err, expr, "the call of "+name+" fails")
	case at >= 0:
		return values.InAnyOrder(result), nil
	default:
		return result, nil
	}
}

func (e *Evaluator) apply(function funcs.Function, args []cty.Value, expr hclsyntax.Expression) (cty.Value, error) {
	if function.Reads == funcs.Surface {
		return function.Call(e.disk, args)
	}
	if function.Reads == funcs.Search && len(args) == 2 && args[1].Type().IsPrimitiveType() {
		const comparisonsPerStep = 4
		e.Spend(int(funcs.Length(args[0]))/comparisonsPerStep, expr)
		return function.Call(e.disk, args)
	}
	seen, err := e.survey(expr, args...)
	if err != nil {
		return cty.NilVal, err
	}
	work := seen.Recalled
	if function.Reads == funcs.Members {
		work = 0
		for _, arg := range args {
			work += int(funcs.Length(arg))
		}
	}
	e.Spend(work, expr)
	generated := seen.Join(values.Generated)
	if seen.Placeholder && function.Reads == funcs.Text {
		return generated.Derive(cty.DynamicVal), nil
	}
	result, err := function.Call(e.disk, args)
	if err != nil {
		if _, limit := err.(values.LimitError); !limit && (seen.Unknown || seen.Placeholder) { //nolint:errorlint // Limits are never wrapped.
			// The call may fail only because an unknown was given the wrong type.
			return generated.Derive(cty.DynamicVal), nil
		}
		return cty.NilVal, err
	}
	made, err := e.survey(expr, result)
	switch {
	case err != nil:
		return cty.NilVal, err
	case seen.Placeholder && function.Reads == funcs.Pieces && !values.KeepsPlaceholders(result, args):
		return generated.Derive(cty.DynamicVal), nil
	case !made.Unknown:
		return values.Marks{}.Derive(result), nil
	default:
		return values.Marks{Sensitive: seen.Sensitive && !result.IsKnown(), Why: seen.Why}.Derive(result), nil
	}
}

// settled evaluates an argument of try or can. It is sure unless an unknown in it could still make it fail.
func (e *Evaluator) settled(expr hclsyntax.Expression, scope *Scope) (value cty.Value, sure bool, err error) {
	value, err = e.eval(expr, scope)
	if err != nil {
		return cty.NilVal, true, err
	}
	if value.IsKnown() && isReference(expr) {
		return value, true, nil
	}
	if !value.IsKnown() {
		_, own := values.Split(value)
		return own.Restore(cty.DynamicVal), false, nil
	}
	seen, err := e.survey(expr, value)
	if err != nil {
		value, _ = e.fail(err, expr, "")
		return value, false, nil
	}
	if seen.Unknown {
		return seen.Derive(cty.DynamicVal), false, nil
	}
	return value, true, nil
}

func isReference(expr hclsyntax.Expression) bool {
	switch expr := expr.(type) {
	case *hclsyntax.RelativeTraversalExpr:
		return isReference(expr.Source)
	case *hclsyntax.IndexExpr:
		return isReference(expr.Collection)
	default:
		_, ok := expr.(*hclsyntax.ScopeTraversalExpr)
		return ok
	}
}

func (e *Evaluator) try(expr *hclsyntax.FunctionCallExpr, scope *Scope) (cty.Value, error) {
	for _, arg := range expr.Args {
		if value, _, err := e.settled(arg, scope); err == nil {
			return value, nil
		}
	}
	return e.fail(nil, expr, "no argument of try has a value")
}

func (e *Evaluator) can(expr hclsyntax.Expression, scope *Scope) cty.Value {
	value, sure, err := e.settled(expr, scope)
	if sure {
		return cty.BoolVal(err == nil)
	}
	_, own := values.Split(value)
	return own.Derive(cty.UnknownVal(cty.Bool))
}

func (e *Evaluator) convert(expr *hclsyntax.FunctionCallExpr, scope *Scope) (cty.Value, error) {
	value, err := e.eval(expr.Args[0], scope)
	if err != nil {
		return cty.NilVal, err
	}
	want, defaults := config.Type(expr.Args[1])
	if want == cty.NilType {
		return values.Unknown("the type at " + Position(expr.Range()) + " is not valid"), nil
	}
	value, err = e.Conform(e.Weigh(value, expr), want, defaults)
	if err != nil {
		return e.fail(err, expr, "the value does not have the type")
	}
	return value, nil
}
