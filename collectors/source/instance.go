package source

import (
	"cmp"
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// instance is one instance of a resource or data source. As an expr.Referent it is its attributes.
type instance struct {
	frame *frame
	block *config.Block
	repeat
	schema   *schema.Attribute
	result   *terraform.Instance
	provider *provider
	body     lazy[*body]
	// parts are the attributes that have been referred to.
	parts map[string]cty.Value
}

func (f *frame) expandResource(block *config.Block) *group {
	g, repeats := f.expand(block)
	dataSource := block.Type == "data"
	for _, r := range repeats {
		inst := &instance{frame: f, block: block, repeat: r, schema: config.Schema(block.Labels[0], dataSource)}
		relative := block.Name() + r.suffix
		inst.result = &terraform.Instance{
			Address: f.prefix + relative, PreviousAddress: f.previousAddress(relative),
			Type: block.Labels[0], DataSource: dataSource, ExistenceUnknown: cmp.Or(r.uncertain, f.uncertain), Locator: inst,
		}
		g.add(r, inst)
	}
	return g
}

// evaluate completes the result. It returns false on a cycle.
func (i *instance) evaluate() bool {
	_, ok := i.body.get(func() *body {
		written := i.frame.body(i.block, i.scope, i.schema, true)
		i.provider = i.frame.providerOf(i.block, i.scope)
		i.result.Provider, i.result.Attributes, i.result.Lifecycle = i.provider.Provider, written.value, i.lifecycle()
		if file := i.frame.folder.UnreadOverride; file != "" {
			i.result.Attributes = i.allUnknown(overriddenBy(file))
		} else if i.result.DataSource && i.result.Type == config.IAMPolicy {
			i.result.Attributes = written.value.With("policy_data", policyData(written.value))
		} else if !i.result.DataSource && i.frame.root.plan == nil {
			i.result.Attributes = terraform.WithDefaultLabels(written.value, i.schema, i.provider.labels)
		}
		return written
	})
	return ok
}

var noLifecycle = model.Object(nil)

func (i *instance) lifecycle() *model.Value {
	written := i.block.Block("lifecycle").Attribute("prevent_destroy")
	if written == nil {
		return noLifecycle
	}
	return model.Object(model.Fields{written.Name: i.frame.attribute(written, i.scope, &schema.Attribute{Type: schema.Bool})})
}

func (i *instance) allUnknown(reason string) *model.Value {
	if i.schema == nil {
		return model.Unknown(model.Undecided, reason)
	}
	fields := model.Fields{}
	for name, attribute := range i.schema.Attributes {
		if attribute.Settable {
			fields[name] = model.Unknown(model.Undecided, reason)
		}
	}
	return model.Object(fields)
}

// Part implements expr.Referent. An instance has every attribute: one that is not modelled is unknown.
func (i *instance) Part(name string) expr.Referent {
	if value, done := i.parts[name]; done {
		return expr.Fixed(value)
	}
	if !i.evaluate() {
		return expr.Fixed(i.frame.root.Cycle(i.block.Name(), i.block.Header))
	}
	if name == "outputs" {
		if remote := i.remoteOutputs(); remote != nil {
			return remote
		}
	}
	if i.parts == nil {
		i.parts = map[string]cty.Value{}
	}
	i.parts[name] = i.attribute(name)
	return expr.Fixed(i.parts[name])
}

func (i *instance) attribute(name string) cty.Value {
	attribute, unset := i.schema.Get(name), i.notModelled(name)
	value, settled := i.frame.root.plan.attribute(i.result.Address, name, attribute != nil)
	if !settled {
		value = terraform.WithPredicted(i.result, name, i.result.Attributes.Get(name))
	}
	if name == "policy_data" && value.Is(model.KindObject) {
		return partialPolicy(value)
	}
	if value.IsUnknown() && !value.Sensitive {
		value = cmp.Or(terraform.StandIn(i.result, name), value)
	}
	if value == nil && !settled {
		if attribute != nil && attribute.Block {
			// The schema does not say which blocks the provider fills in.
			return unset()
		}
		value = terraform.Predict(i.result, name)
		if value == nil && (attribute == nil || i.result.DataSource) {
			return unset()
		}
	}
	return values.Marks{Sensitive: attribute != nil && attribute.Sensitive}.Pass(fromModel(value, attribute, unset))
}

func (i *instance) notModelled(name string) func() cty.Value {
	return func() cty.Value { return values.Unknown(i.result.Address + "." + name + " is not known until apply") }
}

// Value implements expr.Referent.
func (i *instance) Value() cty.Value {
	if whole, done := i.parts[values.Rest]; done {
		return whole
	}
	if !i.evaluate() {
		return i.frame.root.Cycle(i.block.Name(), i.block.Header)
	}
	names := append([]string{"id"}, i.result.Attributes.Keys...)
	if i.result.Type == remoteState {
		names = append(names, "outputs")
	}
	if planned := i.frame.root.plan.instance(i.result.Address); planned != nil && planned.Attributes != nil {
		names = append(names, planned.Attributes.Keys...)
	}
	if i.schema != nil {
		names = slices.AppendSeq(names, maps.Keys(i.schema.Attributes))
	}
	i.frame.root.Spend(len(names), i.block)
	attributes := make(map[string]cty.Value, len(names)+1)
	for _, name := range names {
		attributes[name] = i.Part(name).Value()
	}
	attributes[values.Rest] = values.Unknown("not every attribute of " + i.result.Address + " is known until apply")
	i.parts[values.Rest] = cty.ObjectVal(attributes)
	return i.parts[values.Rest]
}
