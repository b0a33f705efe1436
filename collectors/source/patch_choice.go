package source

import (
	"context"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// This file follows a change through the expressions that choose among others. It evaluates only what the scan
// has evaluated before, to learn which way the choice went.

// evaluated returns the bare value of an expression, or an unknown.
func (p *patchSearch) evaluated(e hclsyntax.Expression, scope *expr.Scope) (value cty.Value) {
	value = cty.DynamicVal
	defer func() { _ = recover() }() // As in evaluate.
	if p.evaluator == nil {
		p.evaluator = expr.New(context.Background(), funcs.Disk{}, func(model.Gap) {})
	}
	value, _ = values.Split(p.evaluator.Eval(e, scope))
	return value
}

// inConditional changes the branch that is taken or, if the other is just what is wanted, the condition.
func (p *patchSearch) inConditional(f *frame, scope *expr.Scope, file *config.File, e *hclsyntax.ConditionalExpr, path []string) (Patch, error) {
	condition, known := values.Text(p.evaluated(e.Condition, scope))
	if !known {
		return Patch{}, workedOut(e.Range())
	}
	taken, other := e.TrueResult, e.FalseResult
	if condition != "true" {
		taken, other = other, taken
	}
	if len(path) == 0 && p.isWanted(other) {
		p.Value = model.Bool(condition != "true")
		return p.inExpression(f, scope, file, e.Condition, nil)
	}
	// A branch with nothing in it is there to switch something off.
	if isNothing(taken) {
		return Patch{}, workedOut(e.Range())
	}
	return p.inExpression(f, scope, file, taken, path)
}

// isWanted reports whether an expression spells out the change's value.
func (p *patchSearch) isWanted(e hclsyntax.Expression) bool {
	if p.Append || !isConstant(e) {
		return false
	}
	text, known := values.Text(p.evaluated(e, expr.NewScope(nil)))
	return known && text == p.Value.Str()
}

// inMerge changes the last argument that has the key, or else the last of all.
func (p *patchSearch) inMerge(f *frame, scope *expr.Scope, file *config.File, e *hclsyntax.FunctionCallExpr, path []string) (Patch, error) {
	for _, argument := range slices.Backward(e.Args) {
		if _, err := values.Index(p.evaluated(argument, scope), cty.StringVal(path[0])); err == nil {
			return p.inExpression(f, scope, file, argument, path)
		}
	}
	return p.inExpression(f, scope, file, e.Args[len(e.Args)-1], path)
}

// item is what a for expression binds: one element of its collection.
type item struct {
	expr.Fixed
	file       *config.File
	collection hclsyntax.Expression
	outer      *expr.Scope
	key        string
}

// inFor changes the element from which a for expression makes the key at the head of the path.
func (p *patchSearch) inFor(f *frame, scope *expr.Scope, file *config.File, e *hclsyntax.ForExpr, path []string) (Patch, error) {
	if e.KeyExpr == nil || e.Group || len(path) == 0 {
		return Patch{}, workedOut(e.Range())
	}
	inner := memo.Once(&p.patcher.checked, comprehension{e, scope}, func() map[string]*expr.Scope {
		byKey, collection := map[string]*expr.Scope{}, p.evaluated(e.CollExpr, scope)
		if !values.IsCollection(collection) {
			return nil
		}
		for key, value := range collection.Elements() {
			position, _ := values.Text(key)
			bound := scope.Bind(e.ValVar, &item{expr.Fixed(value), file, e.CollExpr, scope, position})
			if e.KeyVar != "" {
				bound = bound.Bind(e.KeyVar, expr.Fixed(key))
			}
			if e.CondExpr != nil {
				if kept, _ := values.Text(p.evaluated(e.CondExpr, bound)); kept != "true" {
					continue
				}
			}
			made, _ := values.Text(p.evaluated(e.KeyExpr, bound))
			byKey[made] = bound
		}
		return byKey
	})[path[0]]
	if inner == nil {
		return Patch{}, workedOut(e.Range())
	}
	return p.inExpression(f, inner, file, e.ValExpr, path[1:])
}

// comprehension is a for expression in one scope, which is gone through once for all its instances.
type comprehension struct {
	*hclsyntax.ForExpr
	scope *expr.Scope
}
