package values

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strconv"

	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// Conform converts a value to a declared type, whose optional attributes may have defaults.
func (m Memory) Conform(v cty.Value, want cty.Type, defaults *typeexpr.Defaults) (cty.Value, error) {
	bare, own := Split(v)
	converted, err := m.conformBare(bare, want, defaults)
	if err != nil {
		return cty.NilVal, err
	}
	return own.Restore(converted), nil
}

func (m Memory) conformBare(v cty.Value, want cty.Type, defaults *typeexpr.Defaults) (cty.Value, error) {
	if want.IsObjectType() && IsMapping(v) {
		return m.conformObject(v, want, defaults)
	}
	known := cmp.Or(m.of(v), &remembered{})
	for _, earlier := range known.conformed {
		if earlier.defaults == defaults && earlier.want.Equals(want) {
			return earlier.value, nil
		}
	}
	if defaults != nil {
		v = defaults.Apply(v)
	}
	v, err := Convert(v, want)
	if err == nil {
		known.conformed = append(known.conformed, conformed{want, defaults, v})
	}
	return v, err
}

// IsMapping reports whether a value is a known object or map that is not null.
func IsMapping(v cty.Value) bool {
	return v.IsKnown() && !v.IsNull() && (v.Type().IsObjectType() || v.Type().IsMapType())
}

// IsSequence reports whether a value is a known list, tuple or set that is not null.
func IsSequence(v cty.Value) bool {
	return v.IsKnown() && !v.IsNull() && (v.Type().IsListType() || v.Type().IsTupleType() || v.Type().IsSetType())
}

// IsCollection reports whether a value is either of those.
func IsCollection(v cty.Value) bool { return IsMapping(v) || IsSequence(v) }

// Text returns a known string, number or boolean as text, whatever its marks.
func Text(v cty.Value) (string, bool) {
	text, _, err := Scalar(v, cty.String)
	if err != nil || !text.IsKnown() {
		return "", false
	}
	return text.AsString(), true
}

// conformObject converts each attribute by itself, so that one which is only partly modelled spoils no other.
func (m Memory) conformObject(v cty.Value, want cty.Type, defaults *typeexpr.Defaults) (cty.Value, error) {
	defaults = cmp.Or(defaults, &typeexpr.Defaults{})
	given := v.AsValueMap()
	others, open := Others(v)
	attributes := make(map[string]cty.Value, len(want.AttributeTypes()))
	for name, inner := range want.AttributeTypes() {
		attribute, present := given[name]
		switch {
		case present:
		case open:
			attribute = others
		case want.AttributeOptional(name):
			attribute = cty.NullVal(cty.DynamicPseudoType)
		default:
			return cty.NilVal, ErrNoElement
		}
		fallback, hasDefault := defaults.DefaultValues[name]
		if hasDefault && attribute.IsNull() {
			attribute = fallback
		}
		attribute, err := m.Conform(attribute, inner, defaults.Children[name])
		if err != nil {
			return cty.NilVal, err
		}
		if hasDefault && !fallback.IsNull() && !attribute.IsKnown() && attribute.Type() != cty.DynamicPseudoType {
			attribute = attribute.RefineNotNull()
		}
		attributes[name] = attribute
	}
	return cty.ObjectVal(attributes), nil
}

// Convert converts a value to a type as Terraform does, and keeps its marks.
func Convert(v cty.Value, want cty.Type) (cty.Value, error) {
	if want == cty.DynamicPseudoType || v.Type().Equals(want) {
		return v, nil
	}
	v, own := Split(v)
	if err := CheckNumber(v); err != nil {
		return cty.NilVal, err
	}
	converted, err := convertBare(v, want)
	if err != nil {
		return cty.NilVal, err
	}
	if want == cty.Number {
		err = CheckNumber(converted)
	}
	own.Unordered = own.Unordered || want.IsListType() && Unordered(v)
	return own.Restore(converted), err
}

func convertBare(v cty.Value, want cty.Type) (cty.Value, error) {
	switch {
	case !v.IsKnown() || v.IsNull():
	case want == cty.String && v.Type() == cty.Number:
		return cty.StringVal(NumberText(v)), nil
	case want == cty.Number && v.Type() == cty.String && len(v.AsString()) > MaxDigits:
		return cty.NilVal, ErrNumber
	case want == cty.Number && HasPlaceholder(v):
		return Generated.Derive(cty.UnknownVal(cty.Number).RefineNotNull()), nil
	case want.IsObjectType() && IsMapping(v):
		return Memory(nil).conformObject(v, want, nil)
	case want.IsMapType() && IsMapping(v), (want.IsListType() || want.IsSetType()) && (v.Type().IsTupleType() || v.Type().IsListType()),
		want.IsSetType() && v.Type().IsSetType():
		return collect(v, want)
	}
	return convert.Convert(v, want)
}

// manyMembers is the size above which cty, which takes quadratic time and memory to find the common type
// of a collection's members, is given each type only once.
const manyMembers = 500

// collect converts the members of a value one by one, and makes a list, set or map of them.
func collect(v cty.Value, want cty.Type) (cty.Value, error) {
	var keys []string
	var members []cty.Value
	for key, member := range v.Elements() {
		members = append(members, member)
		if want.IsMapType() {
			keys = append(keys, key.AsString())
		}
	}
	types, err := convertAll(members, want.ElementType())
	if err == nil && len(types) > 1 && len(members) > manyMembers {
		common, _ := convert.UnifyUnsafe(types)
		if common == cty.NilType {
			return cty.NilVal, errNoCommonType
		}
		types, err = convertAll(members, common)
		if len(types) > 1 {
			err = ErrTooLarge
		}
	}
	switch {
	case err != nil:
		return cty.NilVal, err
	case len(types) != 1:
		return convert.Convert(v, want)
	case want.IsSetType():
		return cty.SetVal(members), nil
	case want.IsListType():
		return cty.ListVal(members), nil
	}
	named := make(map[string]cty.Value, len(keys))
	for i, key := range keys {
		named[key] = members[i]
	}
	return cty.MapVal(named), nil
}

var errNoCommonType = errors.New("the members have no common type")

// convertAll converts members in place, and returns the different types that they then have.
func convertAll(members []cty.Value, want cty.Type) (types []cty.Type, err error) {
	for i := range members {
		members[i], err = Convert(members[i], want)
		if err != nil {
			return nil, err
		}
		if t := members[i].Type(); !slices.ContainsFunc(types, t.Equals) {
			types = append(types, t)
			if len(types) > manyMembers {
				return nil, ErrTooLarge
			}
		}
	}
	return types, nil
}

// NumberText spells a known, unmarked number as Terraform does.
func NumberText(v cty.Value) string {
	number := v.AsBigFloat()
	if whole, accuracy := number.Int64(); accuracy == big.Exact {
		return strconv.FormatInt(whole, 10)
	}
	return number.Text('f', -1)
}

// ErrNull is the error for null where a value is needed.
var ErrNull = errors.New("null is not allowed here")

// Scalar converts a value that must not be null to a primitive type, and separates its marks.
func Scalar(v cty.Value, want cty.Type) (cty.Value, Marks, error) {
	v, own := Split(v)
	if v.IsNull() {
		return cty.NilVal, own, ErrNull
	}
	if want != cty.String && HasPlaceholder(v) {
		return cty.UnknownVal(want), own.Join(Generated), nil
	}
	v, err := Convert(v, want)
	return v, own, err
}
