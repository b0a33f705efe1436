package source

import (
	"fmt"
	"hash/maphash"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// converter turns the value of one expression into a model value.
type converter struct {
	root  *root
	where expr.Spanned
}

// primitive returns the cty type of a primitive schema type.
func primitive(t schema.Type) (cty.Type, bool) {
	switch t {
	case schema.String:
		return cty.String, true
	case schema.Number:
		return cty.Number, true
	case schema.Bool:
		return cty.Bool, true
	default:
		return cty.NilType, false
	}
}

// convert gives a value the wanted type. shape describes the attribute that the value is, or is an element of.
func (c converter) convert(v cty.Value, want schema.Type, shape *schema.Attribute, outer values.Why) *model.Value {
	v, own := values.Split(v)
	if own.Why.Reason == "" {
		own.Why.Reason = outer.Reason
	}
	var value *model.Value
	switch others, open := values.Others(v); {
	case open:
		value = c.convert(others, want, shape, own.Why)
	case !v.IsKnown() && !own.Sensitive && values.Prefix(v) != "":
		value = model.Unknown(model.Undecided, c.unknown(own.Why).Text)
		value.Sources = &model.Sources{Partial: true, Prefix: values.Prefix(v)}
	case !v.IsKnown():
		value = c.unknown(own.Why)
	case v.IsNull():
		return nil
	case v.Type().IsPrimitiveType():
		value = c.scalar(v, want)
	case !c.root.Spend(v.LengthInt(), c.where):
		value = c.unknown(values.Why{})
	case v.Type().IsObjectType() || v.Type().IsMapType():
		value = c.object(v, want, shape, own.Why)
	default:
		value = c.list(v, want, shape, own.Why)
	}
	if own.Sensitive || shape != nil && shape.Sensitive {
		return value.AsSensitive()
	}
	return value
}

func (c converter) unknown(why values.Why) *model.Value {
	switch {
	case why.Original != nil:
		return why.Original
	case why.Reason != "":
		return model.Unknown(model.Undecided, why.Reason)
	default:
		return model.Unknown(model.Undecided, fmt.Sprintf("the expression at %s has no known value", expr.Position(c.where.Range())))
	}
}

func (c converter) wrongType() *model.Value {
	return model.Unknown(model.Undecided, fmt.Sprintf("the value at %s does not have the type of its attribute", expr.Position(c.where.Range())))
}

func (c converter) scalar(v cty.Value, want schema.Type) *model.Value {
	t, typed := primitive(want)
	if !typed && want != schema.Dynamic {
		return c.wrongType()
	}
	if !typed {
		t = v.Type()
	}
	v, own, err := values.Scalar(v, t)
	switch {
	case err != nil || values.CheckNumber(v) != nil:
		return c.wrongType()
	case !v.IsKnown():
		return c.unknown(own.Why)
	case t == cty.String:
		return model.String(v.AsString())
	case t == cty.Bool:
		return model.Bool(v.True())
	case v.AsBigFloat().IsInf():
		return c.wrongType()
	default:
		return model.Number(values.NumberText(v))
	}
}

func elementOf(shape *schema.Attribute, want schema.Type) schema.Type {
	// The schema gives one level of element types.
	if shape == nil || shape.Element == 0 || want != shape.Type || want == shape.Element {
		return schema.Dynamic
	}
	return shape.Element
}

func (c converter) object(v cty.Value, want schema.Type, shape *schema.Attribute, why values.Why) *model.Value {
	if want != schema.Map && want != schema.Object && want != schema.Dynamic {
		return c.wrongType()
	}
	fields := make(model.Fields, v.LengthInt())
	for key, item := range v.Elements() {
		name := key.AsString()
		if inner := shape.Get(name); want == schema.Map {
			fields[name] = c.convert(item, elementOf(shape, want), shape, why)
		} else {
			fields[name] = c.convert(item, inner.Kind(), inner, why)
		}
	}
	return model.Object(fields)
}

func (c converter) list(v cty.Value, want schema.Type, shape *schema.Attribute, why values.Why) *model.Value {
	if want != schema.List && want != schema.Set && want != schema.Dynamic {
		return c.wrongType()
	}
	items := make([]*model.Value, 0, v.LengthInt())
	for _, item := range v.Elements() {
		if value := c.convert(item, elementOf(shape, want), shape, why); value != nil {
			items = append(items, value)
		}
	}
	if want == schema.Set {
		items = distinct(items, func(v *model.Value) *model.Value { return v })
	}
	return model.List(items...)
}

// distinct drops the members of a set whose value is certainly that of an earlier one.
func distinct[T any](members []T, valueOf func(T) *model.Value) []T {
	if len(members) < 2 {
		return members
	}
	seed := maphash.MakeSeed()
	seen := make(map[uint64]*model.Value, len(members))
	return slices.DeleteFunc(members, func(member T) bool {
		value := valueOf(member)
		sum := fingerprint(seed, value)
		// Dropping a sensitive twin would let its text be printed.
		repeated := model.Same(seen[sum], value) && !value.HasSensitive()
		seen[sum] = value
		return repeated
	})
}

func fingerprint(seed maphash.Seed, v *model.Value) uint64 {
	const prime = 1099511628211
	sum := maphash.String(seed, v.Text)
	for _, item := range v.Items {
		sum = sum*prime + fingerprint(seed, item)
	}
	return sum
}
