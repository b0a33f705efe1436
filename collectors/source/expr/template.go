package expr

import (
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
)

const (
	// maxTemplateDepth bounds templates that render templates.
	maxTemplateDepth = 32
	stepsPerTemplate = 100
)

// templates holds the templates that were parsed, by name and text, and counts those being rendered.
type templates struct {
	parsed map[[2]string]hclsyntax.Expression
	depth  int
}

func (e *Evaluator) template(expr *hclsyntax.TemplateExpr, scope *Scope) (cty.Value, error) {
	if expr.IsStringLiteral() {
		if literal := expr.Parts[0].(*hclsyntax.LiteralValueExpr).Val; literal.Type() == cty.String {
			return literal, nil
		}
	}
	parts, err := e.evalAll(expr.Parts, scope)
	if err != nil {
		return cty.NilVal, err
	}
	return e.concatenate(parts, values.Marks{}, expr)
}

func (e *Evaluator) templateJoin(expr *hclsyntax.TemplateJoinExpr, scope *Scope) (cty.Value, error) {
	parts, err := e.eval(expr.Tuple, scope)
	if err != nil {
		return cty.NilVal, err
	}
	if values.Unordered(parts) {
		return values.ByOrder(parts), nil
	}
	parts, own := values.Split(parts)
	if !parts.IsKnown() {
		return own.Derive(cty.UnknownVal(cty.String)), nil
	}
	return e.concatenate(parts.AsValueSlice(), own, expr)
}

func (e *Evaluator) concatenate(parts []cty.Value, seen values.Marks, expr hclsyntax.Expression) (cty.Value, error) {
	const bytesPerStep = 64
	var text strings.Builder
	known := true
	for _, part := range parts {
		part, own, err := values.Scalar(part, cty.String)
		if err != nil {
			return e.fail(err, expr, "a template can only hold strings, numbers and booleans")
		}
		seen = seen.Join(own)
		if known {
			text.WriteString(values.Prefix(part))
		}
		known = known && part.IsKnown()
		if text.Len() > values.MaxText {
			return e.refuse(values.ErrTooLarge, expr), nil
		}
	}
	e.Spend(text.Len()/bytesPerStep, expr)
	if known {
		return seen.Derive(cty.StringVal(text.String())), nil
	}
	return seen.Derive(values.StartingWith(text.String())), nil
}

// render is templatefile, or templatestring where the first argument is the template itself.
func (e *Evaluator) render(expr *hclsyntax.FunctionCallExpr, args []cty.Value, fromFile bool) (cty.Value, error) {
	if len(args) != 2 {
		return e.fail(nil, expr, expr.Name+" takes two arguments")
	}
	e.Spend(stepsPerTemplate, expr)
	text, name := args[0], expr.Range().Filename
	if fromFile {
		var err error
		text, name, err = e.disk.Text(text)
		if err != nil {
			return e.fail(err, expr, "the template cannot be read")
		}
	}
	text, seen, err := values.Scalar(text, cty.String)
	variables, own := values.Split(args[1])
	seen = seen.Join(values.Marks{Sensitive: own.Sensitive})
	if others, open := values.Others(variables); open {
		variables, own = values.Split(others)
	}
	switch {
	case err == nil && (!text.IsKnown() || !variables.IsKnown()):
		return seen.Join(own).Derive(cty.DynamicVal), nil
	case err != nil || !values.IsMapping(variables):
		return e.fail(err, expr, expr.Name+" takes a string and a map")
	case e.templates.depth >= maxTemplateDepth:
		return e.refuse(values.LimitError(fmt.Sprintf("templates are nested deeper than the limit of %d levels", maxTemplateDepth)), expr), nil
	}
	start := hcl.InitialPos
	if !fromFile {
		start = expr.Range().Start
	}
	template, err := e.parseTemplate(name, text.AsString(), start, expr)
	if err != nil {
		return e.fail(err, expr, "the template does not parse")
	}
	scope := NewScope(nil)
	for variable, value := range variables.AsValueMap() {
		scope = scope.Bind(variable, Fixed(values.Marks{Why: own.Why}.Pass(value)))
	}
	outermost := e.invariants.outermost
	e.templates.depth++
	result, err := e.eval(template, scope)
	e.templates.depth--
	e.invariants.outermost = outermost
	if err != nil {
		return cty.NilVal, err
	}
	return seen.Derive(result), nil
}

func (e *Evaluator) parseTemplate(name, text string, start hcl.Pos, expr hclsyntax.Expression) (hclsyntax.Expression, error) {
	key := [2]string{name, text}
	if template := e.templates.parsed[key]; template != nil {
		return template, nil
	}
	if !e.Spend(len(text), expr) {
		return nil, values.ErrTooLarge
	}
	template, err := config.ParseTemplate(name, []byte(text), start)
	if err != nil {
		return nil, err
	}
	if e.templates.parsed == nil {
		e.templates.parsed = map[[2]string]hclsyntax.Expression{}
	}
	e.templates.parsed[key] = template
	return template, nil
}
