package source

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// passing are the functions whose result is their first argument, if that is sound.
var passing = []string{"try", "coalesce", "tolist", "toset", "tomap", "tobool", "tostring", "tonumber", "nonsensitive", "concat"}

// inExpression returns the patch that changes what an expression holds at a path.
func (p *patchSearch) inExpression(f *frame, scope *expr.Scope, file *config.File, e hclsyntax.Expression, path []string) (Patch, error) {
	p.visits++
	if p.visits > maxVisits {
		return Patch{}, workedOut(e.Range())
	}
	if names := referenceIn(e); names != nil {
		return p.inReferent(f, scope, append(names, path...), e.Range())
	}
	patch, span := Patch{File: file, Keys: path, Value: p.Value, Append: p.Append}, e.Range()
	patch.Site = Site{Kind: Expression, Start: span.Start.Byte, End: span.End.Byte}
	switch e := e.(type) {
	case *hclsyntax.ParenthesesExpr:
		return p.inExpression(f, scope, file, e.Expression, path)
	case *hclsyntax.TemplateWrapExpr:
		return p.inExpression(f, scope, file, e.Wrapped, path)
	case *hclsyntax.UnaryOpExpr:
		if e.Op == hclsyntax.OpLogicalNot && p.Value.Is(model.KindBool) {
			p.Value = model.Bool(!p.Value.True())
			return p.inExpression(f, scope, file, e.Val, path)
		}
	case *hclsyntax.ConditionalExpr:
		return p.inConditional(f, scope, file, e, path)
	case *hclsyntax.ForExpr:
		return p.inFor(f, scope, file, e, path)
	case *hclsyntax.RelativeTraversalExpr:
		return p.inExpression(f, scope, file, e.Source, append(namesIn(e.Traversal), path...))
	case *hclsyntax.IndexExpr:
		if key, known := values.Text(p.evaluated(e.Key, scope)); known {
			return p.inExpression(f, scope, file, e.Collection, append([]string{key}, path...))
		}
	case *hclsyntax.FunctionCallExpr:
		if slices.Contains(passing, e.Name) && len(e.Args) > 0 {
			return p.inExpression(f, scope, file, e.Args[0], path)
		}
		if e.Name == "merge" && len(e.Args) > 0 && len(path) > 0 {
			return p.inMerge(f, scope, file, e, path)
		}
	case *hclsyntax.ObjectConsExpr:
		if len(path) == 0 {
			break
		}
		patch.Site = Site{Kind: InObject, Start: span.Start.Byte, End: span.End.Byte - 1}
		for _, item := range slices.Backward(e.Items) {
			patch.Last = max(patch.Last, item.ValueExpr.Range().End.Byte)
			if key, _ := config.Key(item.KeyExpr); key == path[0] {
				return p.inExpression(f, scope, file, item.ValueExpr, path[1:])
			}
		}
		return patch, p.mayWrite(f, patch, span)
	case *hclsyntax.TupleConsExpr:
		if len(path) == 0 && p.Append {
			patch.Site = Site{Kind: InList, Start: span.Start.Byte, End: span.End.Byte - 1}
			if len(e.Exprs) > 0 {
				patch.Last = e.Exprs[len(e.Exprs)-1].Range().End.Byte
			}
			return patch, p.mayWrite(f, patch, span)
		}
		if element := elementAt(e, path); element != nil {
			return p.inExpression(f, scope, file, element, path[1:])
		}
	}
	if !isConstant(e) || !isNothing(e) && (len(path) > 0 || p.Append) {
		return Patch{}, workedOut(span)
	}
	return patch, p.mayWrite(f, patch, span)
}

func (p *patchSearch) mayWrite(f *frame, patch Patch, span hcl.Range) error {
	switch {
	case slices.ContainsFunc(patch.Keys, model.IsNumber):
		return workedOut(span)
	case patch.Kind == Expression && len(patch.Keys) == 0 && len(p.Value.Items) == 0:
		return p.patcher.editable(f, patch.File)
	default:
		return p.patcher.mayAddTo(f, patch.File)
	}
}

func elementAt(list *hclsyntax.TupleConsExpr, path []string) hclsyntax.Expression {
	if len(path) == 0 {
		return nil
	}
	i, err := strconv.Atoi(path[0])
	if err != nil || i < 0 || i >= len(list.Exprs) {
		return nil
	}
	return list.Exprs[i]
}

// referenceIn returns the names of what an expression only refers to, as var.a.b and lookup(var.a, "b", 1) do.
func referenceIn(e hclsyntax.Expression) []string {
	switch e := e.(type) {
	case *hclsyntax.ScopeTraversalExpr:
		return namesIn(e.Traversal)
	case *hclsyntax.FunctionCallExpr:
		if e.Name != "lookup" || len(e.Args) < 2 {
			return nil
		}
		key, literal := config.Literal(e.Args[1])
		if names := referenceIn(e.Args[0]); literal && names != nil {
			return append(names, key)
		}
	}
	return nil
}

// isConstant reports whether an expression refers to nothing and calls nothing. A heredoc ends with its line,
// so it cannot be replaced as a span.
func isConstant(e hclsyntax.Expression) bool {
	switch e := e.(type) {
	case *hclsyntax.LiteralValueExpr:
		return true
	case *hclsyntax.UnaryOpExpr:
		return isConstant(e.Val)
	case *hclsyntax.TemplateExpr:
		return e.SrcRange.Start.Line == e.SrcRange.End.Line && !slices.ContainsFunc(e.Parts, func(part hclsyntax.Expression) bool { return !isConstant(part) })
	case *hclsyntax.TupleConsExpr:
		return !slices.ContainsFunc(e.Exprs, func(element hclsyntax.Expression) bool { return !isConstant(element) })
	default:
		return false
	}
}

func isNothing(e hclsyntax.Expression) bool {
	switch e := e.(type) {
	case *hclsyntax.LiteralValueExpr:
		return e.Val.IsNull()
	case *hclsyntax.TupleConsExpr:
		return len(e.Exprs) == 0
	case *hclsyntax.ObjectConsExpr:
		return len(e.Items) == 0
	default:
		return false
	}
}

func (p *patchSearch) inReferent(f *frame, scope *expr.Scope, names []string, where hcl.Range) (Patch, error) {
	if bound, looped := scope.Bound(names[0]).(*item); looped {
		return p.inExpression(f, bound.outer, bound.file, bound.collection, append([]string{bound.key}, names[1:]...))
	}
	if len(names) < 2 {
		return Patch{}, workedOut(where)
	}
	switch current, iterated := scope.Bound(names[0]).(*element); {
	case iterated && names[1] == "value":
		if key, known := values.Text(current.key); known {
			return p.inExpression(f, current.outer, current.from.File, current.from.Expr, append([]string{key}, names[2:]...))
		}
	case names[0] == "local" && f.folder.Locals[names[1]] != nil:
		local := f.folder.Locals[names[1]]
		return p.inExpression(f, f.names, local.File, local.Expr, names[2:])
	case names[0] == "var" && f.folder.Variables[names[1]] != nil:
		return p.inVariable(f, f.folder.Variables[names[1]], names[2:])
	}
	return Patch{}, workedOut(where)
}

func (p *patchSearch) inVariable(f *frame, v *config.Variable, path []string) (Patch, error) {
	name := v.Labels[0]
	given, supplied := f.root.supplies[name]
	switch {
	case f.call != nil && f.argument(name) != nil:
		argument := f.argument(name)
		if argument.Name != name {
			path = append([]string{name}, path...)
		}
		return p.inExpression(f.call.caller, f.scope, argument.File, argument.Expr, path)
	case f.call != nil && f.call.block.Type == "module" && p.patcher.editable(f, v.File) != nil:
		call := f.call.block
		patch := Patch{
			File: call.File, Site: Site{Kind: InBlock, Start: call.Open, End: call.Close},
			Keys: append([]string{name}, path...), Value: p.Value, Append: p.Append,
		}
		return patch, p.mayWrite(f.call.caller, patch, v.Header)
	case f.call == nil && supplied && given.written != nil:
		return p.inExpression(f, f.names, given.written.File, given.written.Expr, path)
	case f.call == nil && supplied && given.input != nil:
		return p.inInput(f, v, given.input, path)
	case f.call == nil && supplied:
		return Patch{}, fmt.Errorf("%s gets its value from %s", v.Name(), given.origin)
	case v.Attribute("default") != nil:
		fallback := v.Attribute("default")
		return p.inExpression(f, f.names, fallback.File, fallback.Expr, path)
	default:
		return Patch{}, fmt.Errorf("%s has no value", v.Name())
	}
}

// inInput changes the last of the lines by which Terragrunt or a Stack supplies a variable.
func (p *patchSearch) inInput(f *frame, v *config.Variable, given *input, path []string) (Patch, error) {
	if given.from.Trace == nil {
		return Patch{}, workedOut(v.Header)
	}
	traced := given.from.Trace(append([]string{v.Labels[0]}, path...))
	if len(traced.Lines) == 0 {
		return Patch{}, workedOut(v.Header)
	}
	// The tool's names are not the module's, so nothing that the line refers to is followed.
	outside := newFrame(f.root, &folder{Module: config.NewModule(nil)}, nil)
	last := traced.Lines[len(traced.Lines)-1]
	return p.inExpression(outside, outside.names, last.File, last.Expr, traced.Rest)
}

// inDynamic adds the element from which a dynamic block would make the wanted block.
func (p *patchSearch) inDynamic(f *frame, scope *expr.Scope, block *config.Block) (Patch, error) {
	inner, from := *p, block.Attribute("for_each")
	var key []string
	fields := model.Fields{}
	for i, name := range p.Value.Keys {
		var names []string
		if written := block.Block("content").Attribute(name); written != nil {
			names = referenceIn(written.Expr)
		}
		switch reference := strings.Join(names, "."); {
		case reference == block.Iterator()+".key":
			key, inner.Append = []string{p.Value.Items[i].Str()}, false
		case reference == block.Iterator()+".value":
			inner.Value = p.Value.Items[i]
		case len(names) == 3 && names[0] == block.Iterator() && names[1] == "value":
			fields[names[2]] = p.Value.Items[i]
		default:
			return Patch{}, workedOut(block.Header)
		}
	}
	if len(fields) > 0 {
		inner.Value = model.Object(fields)
	}
	return inner.inExpression(f, scope, from.File, from.Expr, key)
}
