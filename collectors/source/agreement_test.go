package source

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/collectors/plan"
	"github.com/bailiwick-scan/bailiwick/collectors/source/reconcile"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const fixtures = "../../fixtures"

// differsByDesign is the case in which the provider drops a value that the source gives.
const differsByDesign = "source-refused-ip-version"

// plannedFixtures returns the folders that hold both source and the plan that Terraform made of it.
func plannedFixtures(t *testing.T) []string {
	t.Helper()
	var dirs []string
	must(t, filepath.WalkDir(fixtures, func(path string, entry fs.DirEntry, err error) error {
		if source, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*.tf")); err == nil && entry.Name() == "plan.json" && len(source) > 0 && !strings.Contains(path, differsByDesign) {
			dirs = append(dirs, filepath.Dir(path))
		}
		return err
	}))
	if len(dirs) == 0 {
		t.Fatal("there are no fixtures")
	}
	return dirs
}

func readPlan(t *testing.T, dir string) *terraform.Stack {
	t.Helper()
	file, err := os.Open(filepath.Join(dir, "plan.json"))
	must(t, err)
	defer file.Close()
	stack, err := plan.Read(file, "plan.json", terraform.Defaults{})
	must(t, err)
	return stack
}

func managed(stack *terraform.Stack) []string {
	var addresses []string
	for _, inst := range stack.Instances {
		if !inst.DataSource {
			addresses = append(addresses, inst.Address)
		}
	}
	slices.Sort(addresses)
	return addresses
}

// disagreement returns the path of a value that both know and that is not the same, or "". It is stricter
// than the comparison in Enrich: of a provider's rewrites it allows only letter case and the form of a link.
func disagreement(planned, written *model.Value, shape *schema.Attribute, path string) string {
	switch {
	case written == nil || written.IsUnknown() || model.HasPlaceholder(written.Text) || planned.IsUnknown() || planned == nil && (reconcile.IsZero(written) || shape != nil && shape.Sensitive):
		return ""
	case planned == nil || planned.Kind != written.Kind:
		return path
	case written.Kind == model.KindObject:
		for i, key := range written.Keys {
			if found := disagreement(planned.Get(key), written.Items[i], shape.Get(key), path+"."+key); found != "" {
				return found
			}
		}
		return ""
	case written.Kind == model.KindList:
		for i, item := range written.Items {
			candidates := planned.Items
			if shape.Kind() != schema.Set && i < len(candidates) {
				candidates = candidates[i : i+1]
			}
			if len(planned.Items) != len(written.Items) || !slices.ContainsFunc(candidates, func(c *model.Value) bool { return disagreement(c, item, shape, path) == "" }) {
				return path
			}
		}
		return ""
	case planned.Text == written.Text, shape != nil && (strings.EqualFold(planned.Text, written.Text) || strings.ContainsAny(planned.Text+written.Text, "/{") && reconcile.Difference(planned, written, nil, nil, "") == nil):
		return ""
	default:
		return path
	}
}

func TestSourceAgreesWithTerraform(t *testing.T) {
	for _, dir := range plannedFixtures(t) {
		t.Run(strings.TrimPrefix(dir, fixtures+"/"), func(t *testing.T) {
			planned := readPlan(t, dir)
			var opts Options
			if dir == enrichFixture {
				opts.Vars = []VarOption{{Assignment: "region=europe-west4"}}
			}
			loaded, err := Load(t.Context(), []string{dir}, opts)
			must(t, err)
			stack := loaded.Stacks[0]
			if len(loaded.Stacks) != 1 || len(stack.Gaps) > 0 {
				t.Fatalf("got %d roots and the gaps %v, want one root without gaps", len(loaded.Stacks), stack.Gaps)
			}
			if diff := cmp.Diff(managed(planned), managed(stack)); diff != "" {
				t.Fatalf("addresses (-plan +source):\n%s", diff)
			}
			for _, address := range managed(planned) {
				want, got := find(t, planned, address), find(t, stack, address)
				if path := disagreement(want.Attributes, got.Attributes, schema.Resource(got.Type), ""); path != "" {
					t.Errorf("%s%s: the plan has %s, the source %s", address, path, at(want, path[1:]), at(got, path[1:]))
				}
				if input := at(got, "input"); strings.HasPrefix(address, "terraform_data.result") && !input.Is(model.KindString) {
					t.Errorf("%s is %s, want %s", address, input, at(want, "input"))
				}
			}
			if match, err := enrichFrom(t.Context(), planned, dir); err != nil || match.Mismatch != "" || match.Differences != nil {
				t.Errorf("Enrich: %v %s %s", err, match.Mismatch, match.Differences)
			}
		})
	}
}
