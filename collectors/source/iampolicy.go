package source

import (
	"cmp"
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// policyData computes the policy_data of data "google_iam_policy": JSON text as the provider writes it
// or, where a part is unknown, an object in the same shape.
func policyData(attributes *model.Value) *model.Value {
	policy := model.Object(model.Fields{
		"bindings": mapList(attributes.Get("binding"), "role", func(binding *model.Value) *model.Value {
			return model.Object(model.Fields{
				"role": binding.Get("role"), "condition": binding.Extract("condition", "0"),
				"members": mapList(binding.Get("members"), "", func(member *model.Value) *model.Value { return member }),
			})
		}),
		"auditConfigs": mapList(attributes.Get("audit_config"), "service", func(audit *model.Value) *model.Value {
			return model.Object(model.Fields{
				"service": audit.Get("service"),
				"auditLogConfigs": mapList(audit.Get("audit_log_configs"), "logType", func(log *model.Value) *model.Value {
					return model.Object(model.Fields{"logType": log.Get("log_type"), "exemptedMembers": log.Get("exempted_members")})
				}),
			})
		}),
	})
	if policy.HasUnknown() {
		return policy
	}
	text, err := stdlib.JSONEncode(fromModel(policy, nil, nil))
	if err != nil {
		return policy
	}
	text, own := values.Split(text)
	return &model.Value{Kind: model.KindString, Text: text.AsString(), Sensitive: own.Sensitive}
}

// mapList converts each element and sorts by the text at key, or by the element's own. An empty list is absent.
func mapList(list *model.Value, key string, convert func(*model.Value) *model.Value) *model.Value {
	if list.IsUnknown() {
		return list
	}
	var items []*model.Value
	for _, item := range list.Elements() {
		items = append(items, convert(item))
	}
	if len(items) == 0 {
		return nil
	}
	slices.SortStableFunc(items, func(a, b *model.Value) int {
		return cmp.Compare(a.Str()+a.Get(key).Str(), b.Str()+b.Get(key).Str())
	})
	return &model.Value{Kind: model.KindList, Items: items, Sensitive: list.Sensitive}
}

// partialPolicy is unknown text to an expression, and the known bindings to an attribute that is given it unchanged.
func partialPolicy(policy *model.Value) cty.Value {
	why := values.Why{Original: policy}
	policy.Has(func(part *model.Value) bool {
		why.Reason = part.Text
		return part.IsUnknown()
	})
	return cty.UnknownVal(cty.String).RefineNotNull().Mark(why)
}
