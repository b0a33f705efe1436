package source

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// planned is what a plan knows, for the evaluation of its source. A nil one knows nothing.
type planned struct {
	// variables is nil for state, which records none.
	variables     map[string]*model.Value
	after, before map[string]*terraform.Instance
}

func newPlanned(plan *terraform.Stack) *planned {
	index := func(instances []*terraform.Instance) map[string]*terraform.Instance {
		byAddress := make(map[string]*terraform.Instance, len(instances))
		for _, inst := range instances {
			byAddress[inst.Address] = inst
		}
		return byAddress
	}
	return &planned{variables: plan.Variables, after: index(plan.Instances), before: index(plan.Before)}
}

func (p *planned) instance(address string) *terraform.Instance {
	if p == nil {
		return nil
	}
	return p.after[address]
}

// attribute returns an attribute of an instance if the plan knows all of it. One that the plan does not show
// is null, provided that it exists.
func (p *planned) attribute(address, name string, exists bool) (value *model.Value, settled bool) {
	inst := p.instance(address)
	if inst == nil {
		return nil, false
	}
	value = inst.Attributes.Get(name)
	if value.HasUnknown() || value == nil && !exists {
		return nil, false
	}
	return value, true
}

// plannedVariable returns the value that the plan gave a root variable. Where the source's own is the same
// it is kept, since it still has its nulls and its line.
func (f *frame) plannedVariable(v *config.Variable, own cty.Value) cty.Value {
	name := v.Labels[0]
	if f.root.plan.variables == nil {
		return own
	}
	recorded := f.root.plan.variables[name]
	if v.Attribute("ephemeral").Text() == "true" {
		return values.Unknown(v.Name() + " is ephemeral, so the plan does not record it")
	}
	given := fromModel(recorded, nil, nil)
	if v.Type != cty.NilType {
		given = withNulls(given, v.Type)
	}
	value := f.withDefault(v, &given)
	if model.Same(f.root.toModel(value, nil, v.Block), f.root.toModel(own, nil, v.Block)) {
		return own
	}
	if f.root.supplies[name].input != nil {
		if seen := new(values.Survey); seen.Add(own) != nil || seen.Unknown || seen.Placeholder {
			return value
		}
		f.root.contradicted = true
	}
	f.root.supplies[name] = supply{origin: originPlan}
	return value
}

// withNulls puts back the null attributes that a type calls for, which model values do not keep.
func withNulls(v cty.Value, want cty.Type) cty.Value {
	v, own := values.Split(v)
	switch t := v.Type(); {
	case !v.IsKnown() || v.IsNull():
	case t.IsTupleType() && (want.IsListType() || want.IsSetType()):
		items := v.AsValueSlice()
		for i, item := range items {
			items[i] = withNulls(item, want.ElementType())
		}
		v = cty.TupleVal(items)
	case t.IsObjectType() && want.IsMapType():
		attributes := v.AsValueMap()
		for key, item := range attributes {
			attributes[key] = withNulls(item, want.ElementType())
		}
		v = cty.ObjectVal(attributes)
	case t.IsObjectType() && want.IsObjectType():
		attributes := map[string]cty.Value{}
		for name, inner := range want.AttributeTypes() {
			attributes[name] = cty.NullVal(cty.DynamicPseudoType)
			if t.HasAttribute(name) {
				attributes[name] = withNulls(v.GetAttr(name), inner)
			}
		}
		v = cty.ObjectVal(attributes)
	}
	return own.Restore(v)
}
