package source

import (
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// What Terraform itself reads in a resource block, and no provider sees.
var (
	metaArguments = []string{"count", "for_each", "provider", "depends_on"}
	metaBlocks    = []string{"lifecycle", "provisioner", "connection", "timeouts"}
)

// body is a block as it was evaluated, kept so that a path into its value can be traced to the text.
type body struct {
	// block holds the attributes, and header is the same block or the dynamic block around it.
	block, header *config.Block
	scope         *expr.Scope
	value         *model.Value
	// inner are the nested blocks. Those of one type are in the order of their values.
	inner []*body
}

// body evaluates a block. top is set for a resource's own.
func (f *frame) body(block *config.Block, scope *expr.Scope, shape *schema.Attribute, top bool) *body {
	b := &body{block: block, header: block, scope: scope}
	fields := make(model.Fields, len(block.Attributes)+len(block.Blocks))
	for _, written := range block.Attributes {
		if !top || !slices.Contains(metaArguments, written.Name) && !slices.Contains(metaBlocks, written.Name) {
			fields[written.Name] = f.attribute(written, scope, shape.Get(written.Name))
		}
	}
	for _, nested := range block.Blocks {
		name := nested.Makes()
		if _, done := fields[name]; !done && (!top || !slices.Contains(metaBlocks, name)) {
			fields[name] = f.blocks(b, name, shape.Get(name))
		}
	}
	b.value = model.Object(fields)
	return b
}

// blocks evaluates all the nested blocks of one type, adds them to outer, and returns their list.
func (f *frame) blocks(outer *body, name string, shape *schema.Attribute) *model.Value {
	var made []*body
	for _, nested := range outer.block.Blocks {
		switch {
		case nested.Makes() != name:
		case !f.root.Spend(1, nested):
			return model.Unknown(model.Undecided, "the root module passes the limit of evaluation")
		case nested.Dynamic():
			bodies, unknown := f.dynamic(nested, outer.scope, shape)
			if unknown != nil {
				return unknown
			}
			made = append(made, bodies...)
		default:
			made = append(made, f.body(nested, outer.scope, shape, false))
		}
	}
	if shape != nil && shape.Type == schema.Set {
		made = distinct(made, func(b *body) *model.Value { return b.value })
	}
	if len(made) == 0 {
		return nil
	}
	outer.inner = append(outer.inner, made...)
	items := make([]*model.Value, len(made))
	for i, b := range made {
		items[i] = b.value
	}
	return model.List(items...)
}

// dynamic expands a dynamic block, or returns an unknown if it is not known how many blocks it makes.
func (f *frame) dynamic(block *config.Block, scope *expr.Scope, shape *schema.Attribute) ([]*body, *model.Value) {
	const stepsPerBlock = 10
	invalid := func() *model.Value {
		return model.Unknown(model.Undecided, fmt.Sprintf("the dynamic block at %s cannot be expanded", expr.Position(block.Header)))
	}
	from, content := block.Attribute("for_each"), block.Block("content")
	if from == nil || content == nil {
		return nil, invalid()
	}
	collection, own := values.Split(f.eval(from.Expr, scope))
	if others, open := values.Others(collection); open {
		collection, own = values.Split(others)
	}
	if !collection.IsKnown() && own.Why.Reason != "" {
		return nil, model.Unknown(model.Undecided, own.Why.Reason)
	}
	if !values.IsCollection(collection) {
		return nil, invalid()
	}
	var made []*body
	iterator, position := block.Iterator(), values.PositionIn(own.Restore(collection))
	for key, value := range collection.Elements() {
		if !f.root.Spend(stepsPerBlock, block) {
			return nil, invalid()
		}
		current := &element{keyName: "key", key: own.Pass(position(key)), value: own.Pass(value), from: from, outer: scope}
		b := f.body(content, scope.Bind(iterator, current), shape, false)
		b.header, made = block, append(made, b)
	}
	return made, nil
}

// attribute evaluates an attribute to the type that the schema, if any, gives it.
func (f *frame) attribute(written *config.Attribute, scope *expr.Scope, shape *schema.Attribute) *model.Value {
	return f.root.toModel(f.eval(written.Expr, scope), shape, written.Expr)
}

func (r *root) toModel(value cty.Value, shape *schema.Attribute, where expr.Spanned) *model.Value {
	return converter{r, where}.convert(value, shape.Kind(), shape, values.Why{})
}
