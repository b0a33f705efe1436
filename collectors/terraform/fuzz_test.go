package terraform

import (
	"slices"
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// FuzzMap maps resources whose values are missing, unknown, of the wrong type or any text, as damaged input gives them.
func FuzzMap(f *testing.F) {
	types := slices.DeleteFunc(schema.Types(), func(name string) bool {
		return mappings()[name] == nil && products()[name] == nil && !strings.HasPrefix(name, "google_storage_bucket_iam_")
	})
	for i := range types {
		f.Add(uint16(i), []byte{byte(i), 0, 9, byte(i / 3), 12, 1, 15}, "projects/p/zones/a-b1-c/x/y")
	}
	f.Fuzz(func(t *testing.T, which uint16, choices []byte, text string) {
		name, next := types[int(which)%len(types)], 0
		var damage func(v *model.Value) *model.Value
		damage = func(v *model.Value) *model.Value {
			copied := *v
			copied.Keys, copied.Items = nil, nil
			for i, item := range v.Items {
				others := []*model.Value{nil, model.Unknown(model.Undecided, "?"), model.String(text), model.List(), model.Object(nil), model.List(model.Rest)}
				next++
				item = damage(item)
				if len(choices) > 0 && int(choices[next%len(choices)]%16) < len(others) {
					item = others[choices[next%len(choices)]%16]
				}
				if item != nil && v.Is(model.KindObject) {
					copied.Keys = append(copied.Keys, v.Keys[i])
				}
				if item != nil {
					copied.Items = append(copied.Items, item)
				}
			}
			return &copied
		}
		sample := schema.Resource(name).Sample(true, func(string) string { return text })
		instance := &Instance{Address: name + ".r", Type: name, Attributes: damage(sample), Provider: &Provider{Google: true, Versions: text}}
		instance.FindSecrets(func([]string, string) *model.Value { return model.Bool(true) })
		stack := &Stack{Instances: []*Instance{instance}, Before: []*Instance{instance}}
		stack.AddCall(&Call{Address: "module.m", Source: model.String(text), Version: model.String("")})
		for _, r := range Map(stack).Resources {
			if r.Data.Has(func(v *model.Value) bool { return slices.Contains(v.Items, nil) || !slices.IsSorted(v.Keys) }) {
				t.Errorf("%s gives malformed data", name)
			}
		}
	})
}
