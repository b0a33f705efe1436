package source

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// fromModel turns an attribute into a value that expressions can use. In the objects of a block, any
// attribute that is not there is what unset returns, since the provider may fill it in. With a nil unset
// it does not exist.
func fromModel(v *model.Value, shape *schema.Attribute, unset func() cty.Value) cty.Value {
	if v == nil {
		return cty.NullVal(cty.DynamicPseudoType)
	}
	var value cty.Value
	switch v.Kind {
	case model.KindString:
		value = cty.StringVal(v.Text)
	case model.KindBool:
		value = cty.BoolVal(v.True())
	case model.KindNumber:
		var err error
		value, err = cty.ParseNumberVal(v.Text)
		if err != nil {
			value = values.Unknown("a number cannot be read")
		}
	case model.KindList, model.KindObject:
		value = collectionFromModel(v, shape, unset)
	default:
		original := v
		if v.Cause == model.Omitted {
			original = nil
		}
		value = cty.DynamicVal
		if v.Prefix() != "" {
			value = values.StartingWith(v.Prefix())
		}
		value = value.Mark(values.Why{Reason: v.Text, Original: original})
	}
	return values.Marks{Sensitive: v.Sensitive}.Pass(value)
}

func collectionFromModel(v *model.Value, shape *schema.Attribute, unset func() cty.Value) cty.Value {
	element, plain := primitive(elementOf(shape, shape.Kind()))
	var value cty.Value
	collection := cty.Map
	if v.Kind == model.KindList {
		items := make([]cty.Value, len(v.Items))
		for i, item := range v.Items {
			items[i] = fromModel(item, shape, unset)
		}
		value, collection = cty.TupleVal(items), cty.List
		if shape.Kind() == schema.Set {
			collection = cty.Set
		}
	} else {
		attributes := make(map[string]cty.Value, len(v.Keys)+1)
		for i, key := range v.Keys {
			attributes[key] = fromModel(v.Items[i], shape.Get(key), unset)
		}
		if shape.Kind() != schema.Map && unset != nil {
			attributes[values.Rest] = unset()
		}
		value = cty.ObjectVal(attributes)
	}
	if plain {
		if typed, err := values.Convert(value, collection(element)); err == nil {
			return typed
		}
	}
	return value
}
