// Package expr evaluates Terraform expressions.
//
// It walks hcl's syntax tree itself, for four things that hcl's own evaluation cannot give: names are
// resolved only when they are reached, work is metered, every unknown keeps its reason, and what the
// scanner cannot model is unknown and not an error that try would catch.
package expr

import (
	"context"
	"errors"
	"fmt"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const (
	// MaxSteps is the work that one root module may take. A typical resource takes fifty steps.
	MaxSteps = 10_000_000
	// maxDepth bounds the expressions in progress, including those of the names that they refer to.
	maxDepth = 5_000
	// stepsPerCheck is how often cancellation is looked for.
	stepsPerCheck = 1 << 14
)

// Evaluator evaluates the expressions of one root module. It is not safe for concurrent use.
type Evaluator struct {
	values.Memory
	disk             funcs.Disk
	report           func(model.Gap)
	cancelled        func() error
	steps, nextCheck int
	depth            int
	exhausted        bool
	templates        templates
	invariants       invariants
}

// Spanned is an expression or a block: something with a place in a file.
type Spanned interface{ Range() hcl.Range }

// New returns an evaluator that gives up when ctx ends. It reports where it gave up as a gap.
func New(ctx context.Context, disk funcs.Disk, report func(model.Gap)) *Evaluator {
	return &Evaluator{Memory: values.Memory{}, disk: disk, report: report, cancelled: ctx.Err}
}

// Eval returns the value of an expression. One that fails is unknown, with its position as the reason.
func (e *Evaluator) Eval(expr hclsyntax.Expression, scope *Scope) cty.Value {
	// What this expression binds and uses is nothing to the one that referred to it.
	defer func(outermost int) { e.invariants.outermost = outermost }(e.invariants.outermost)
	value, err := e.eval(expr, scope)
	if err != nil {
		return values.Unknown(err.Error())
	}
	switch expr.(type) {
	case *hclsyntax.TupleConsExpr, *hclsyntax.ObjectConsExpr, *hclsyntax.TemplateWrapExpr, *hclsyntax.ConditionalExpr, *hclsyntax.ParenthesesExpr, *hclsyntax.SplatExpr:
		// These can put values together without looking into them.
		return e.Weigh(value, expr)
	default:
		return value
	}
}

// EvalOn is Eval for an expression whose file functions see another disk.
func (e *Evaluator) EvalOn(disk funcs.Disk, expr hclsyntax.Expression, scope *Scope) cty.Value {
	defer func(outer funcs.Disk) { e.disk = outer }(e.disk)
	e.disk = disk
	return e.Eval(expr, scope)
}

// Spend charges steps of work, and reports whether the root may go on.
func (e *Evaluator) Spend(steps int, where Spanned) bool {
	e.steps += steps
	if e.steps >= e.nextCheck && !e.exhausted {
		e.nextCheck = e.steps + stepsPerCheck
		e.exhausted = e.steps > MaxSteps || e.cancelled() != nil
		if e.exhausted {
			e.ReportLimit(where.Range(), values.LimitError(fmt.Sprintf("the root module passes the limit of %d steps of evaluation", MaxSteps)))
		}
	}
	return !e.exhausted
}

// ReportLimit reports that evaluation stopped at a limit.
func (e *Evaluator) ReportLimit(where hcl.Range, limit values.LimitError) {
	e.report(config.GapAt(where, fmt.Sprintf("evaluation stopped at %s: %s", Position(where), limit), "make it smaller, or scan its plan"))
}

// Cycle reports that something depends on itself, and returns its value.
func (e *Evaluator) Cycle(name string, where hcl.Range) cty.Value {
	reason := fmt.Sprintf("%s at %s depends on itself", name, Position(where))
	e.report(config.GapAt(where, reason, "break the cycle"))
	return values.Unknown(reason)
}

var gaveUp = values.Unknown("the root module passes the limit of evaluation")

// failure is an error that Terraform would report too. Its text never quotes a value.
type failure struct {
	where   hcl.Range
	problem string
}

func (f *failure) Error() string {
	return fmt.Sprintf("the expression at %s cannot be evaluated: %s", Position(f.where), f.problem)
}

// Position returns FILE:LINE.
func Position(where hcl.Range) string { return fmt.Sprintf("%s:%d", where.Filename, where.Start.Line) }

// fail turns err into the failure of an expression or, if it is a limit, into an unknown.
func (e *Evaluator) fail(err error, expr Spanned, problem string) (cty.Value, error) {
	if limit, ok := errors.AsType[values.LimitError](err); ok {
		return e.refuse(limit, expr), nil
	}
	if inner, ok := errors.AsType[*failure](err); ok {
		return cty.NilVal, inner
	}
	return cty.NilVal, &failure{expr.Range(), problem}
}

func (e *Evaluator) refuse(limit values.LimitError, expr Spanned) cty.Value {
	e.ReportLimit(expr.Range(), limit)
	return values.Unknown(fmt.Sprintf("%s at %s", limit, Position(expr.Range())))
}

// survey looks through values, and charges for what it had not seen before.
func (e *Evaluator) survey(expr Spanned, all ...cty.Value) (values.Survey, error) {
	seen := values.Survey{Memory: e.Memory}
	var err error
	for i := 0; i < len(all) && err == nil; i++ {
		err = seen.Add(all[i])
	}
	e.Spend(seen.Parts-seen.Recalled, expr)
	return seen, err
}

// Weigh returns the value, or an unknown if it passes a limit.
func (e *Evaluator) Weigh(value cty.Value, expr Spanned) cty.Value {
	_, err := e.survey(expr, value)
	if limit, ok := errors.AsType[values.LimitError](err); ok {
		return e.refuse(limit, expr)
	}
	return value
}

func (e *Evaluator) eval(expr hclsyntax.Expression, scope *Scope) (cty.Value, error) {
	if !e.Spend(1, expr) {
		return gaveUp, nil
	}
	if e.depth >= maxDepth {
		return e.refuse(values.LimitError(fmt.Sprintf("expressions and references are nested deeper than the limit of %d levels", maxDepth)), expr), nil
	}
	e.depth++
	value, err := e.dispatch(expr, scope)
	e.depth--
	return value, err
}

func (e *Evaluator) dispatch(expr hclsyntax.Expression, scope *Scope) (cty.Value, error) {
	switch expr := expr.(type) {
	case *hclsyntax.LiteralValueExpr:
		if err := values.CheckNumber(expr.Val); err != nil {
			return e.fail(err, expr, "")
		}
		return expr.Val, nil
	case *hclsyntax.ScopeTraversalExpr, *hclsyntax.RelativeTraversalExpr, *hclsyntax.IndexExpr, *hclsyntax.AnonSymbolExpr:
		return e.reference(expr, scope)
	case *hclsyntax.TemplateExpr:
		return e.template(expr, scope)
	case *hclsyntax.TemplateWrapExpr:
		return e.eval(expr.Wrapped, scope)
	case *hclsyntax.TemplateJoinExpr:
		return e.templateJoin(expr, scope)
	case *hclsyntax.ParenthesesExpr:
		return e.eval(expr.Expression, scope)
	case *hclsyntax.TupleConsExpr:
		elements, err := e.evalAll(expr.Exprs, scope)
		return cty.TupleVal(elements), err
	case *hclsyntax.ObjectConsExpr:
		return e.object(expr, scope)
	case *hclsyntax.ObjectConsKeyExpr:
		if name := hcl.ExprAsKeyword(expr); name != "" {
			return cty.StringVal(name), nil
		}
		return e.eval(expr.Wrapped, scope)
	case *hclsyntax.ForExpr:
		return e.once(expr, scope, func() (cty.Value, error) { return e.comprehension(expr, scope) })
	case *hclsyntax.SplatExpr:
		return e.splat(expr, scope)
	case *hclsyntax.ConditionalExpr:
		return e.conditional(expr, scope)
	case *hclsyntax.BinaryOpExpr:
		return e.binary(expr, scope)
	case *hclsyntax.UnaryOpExpr:
		return e.unary(expr, scope)
	case *hclsyntax.FunctionCallExpr:
		return e.once(expr, scope, func() (cty.Value, error) { return e.call(expr, scope) })
	default:
		return values.Unknown("the expression at " + Position(expr.Range()) + " is of a kind that is not supported"), nil
	}
}

func (e *Evaluator) evalAll(exprs []hclsyntax.Expression, scope *Scope) ([]cty.Value, error) {
	all := make([]cty.Value, len(exprs))
	for i, expr := range exprs {
		value, err := e.eval(expr, scope)
		if err != nil {
			return nil, err
		}
		all[i] = value
	}
	return all, nil
}

// scalar evaluates an expression that must give a primitive value, and adds its marks to seen.
func (e *Evaluator) scalar(expr hclsyntax.Expression, scope *Scope, want cty.Type, seen *values.Marks) (cty.Value, error) {
	value, err := e.eval(expr, scope)
	if err != nil {
		return cty.NilVal, err
	}
	value, own, err := values.Scalar(value, want)
	if err != nil {
		value, err = e.fail(err, expr, "a "+want.FriendlyName()+" is needed")
		if err != nil {
			return cty.NilVal, err
		}
		value, own, _ = values.Scalar(value, want)
	}
	*seen = seen.Join(own)
	return value, nil
}
