package terraform

import (
	"slices"
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const canary = "canary"

// TestSensitiveStaysHidden marks each attribute and block of each mapped type in turn, and looks for its text
// and its keys in all that can be printed of the estate.
func TestSensitiveStaysHidden(t *testing.T) {
	for _, name := range schema.Types() {
		if mappings()[name] == nil && products()[name] == nil && !strings.HasPrefix(name, "google_project_iam_") {
			continue
		}
		sample := schema.Resource(name).Sample(true, func(string) string { return "plain" })
		for _, path := range pathsIn(sample, nil, 4) {
			instance := &Instance{Address: name + ".r", Type: name, Attributes: withSecretAt(sample, path), Provider: &Provider{Google: true}}
			for _, r := range Map(&Stack{Instances: []*Instance{instance}}).Resources {
				for _, r := range append(r.Makes(), r) {
					shown := []string{r.Data.String(), r.IAM.String(), r.Location.String(), r.ID()}
					if !r.Sensitive {
						shown = append(shown, r.Name, r.Scope)
					}
					if slices.ContainsFunc(shown, func(text string) bool { return strings.Contains(strings.ToLower(text), canary) }) {
						t.Errorf("%s shows its sensitive %s", name, strings.Join(path, "."))
					}
				}
			}
		}
	}
}

// pathsIn returns the path of each value that lies at most so many steps deep.
func pathsIn(v *model.Value, above []string, depth int) [][]string {
	var paths [][]string
	for i := 0; i < len(v.Items) && depth > 0; i++ {
		path := append(slices.Clip(above), "0")
		if v.Is(model.KindObject) {
			path[len(above)] = v.Keys[i]
		}
		paths = append(append(paths, path), pathsIn(v.Items[i], path, depth-1)...)
	}
	return paths
}

// withSecretAt marks the value at a path, and puts the canary into all its texts and the keys of its maps.
func withSecretAt(v *model.Value, path []string) *model.Value {
	switch {
	case len(path) == 0:
		return withCanary(v).AsSensitive()
	case v.Is(model.KindList):
		return model.List(withSecretAt(v.Items[0], path[1:]))
	default:
		return v.With(path[0], withSecretAt(v.Get(path[0]), path[1:]))
	}
}

func withCanary(v *model.Value) *model.Value {
	switch {
	case v.Is(model.KindString):
		return model.String(canary)
	case slices.Contains(v.Keys, schema.AnyKey):
		return model.Object(model.Fields{canary: model.String(canary)})
	}
	copied := *v
	copied.Items = nil
	for _, item := range v.Items {
		copied.Items = append(copied.Items, withCanary(item))
	}
	return &copied
}
