package engine_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/collectors/inventory"
	"github.com/bailiwick-scan/bailiwick/collectors/plan"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/engine"
	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/examples"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
)

const root = "../.."

// made names what a Terraform resource makes.
type made struct {
	maker     *model.Declaration
	assetType string
}

func madeStubs(estates []*model.Estate) map[made]bool {
	stubs := map[made]bool{}
	for _, estate := range estates {
		for _, maker := range estate.Resources {
			for _, r := range maker.Makes() {
				stubs[made{r.Terraform, r.Type}] = r.Role == model.Stub
			}
		}
	}
	return stubs
}

// TestBuiltInRulesOnWholeInput runs every rule on every example and case twice: as a scan does, and with
// nothing left out by the collector or the engine and no verdict shared.
func TestBuiltInRulesOnWholeInput(t *testing.T) {
	rules := must(catalog.Load())(t)
	settings := &config.File{}
	var exports, plans [][]byte
	for _, rule := range rules.Rules() {
		dir := examples.Dir(root, rule.ID)
		if file, err := config.Load(filepath.Join(dir, config.Name), nil); err == nil {
			settings.Rules = append(settings.Rules, file.Rules...)
		}
		if export, _, err := examples.Export(dir); err == nil {
			exports = append(exports, export)
		}
	}
	read := func(pattern string) (texts [][]byte) {
		for _, path := range must(filepath.Glob(filepath.Join(root, pattern)))(t) {
			texts = append(texts, must(os.ReadFile(path))(t))
		}
		return texts
	}
	exports = append(exports, read("fixtures/cases/*/*/inventory.ndjson")...)
	plans = append(read("policies/rego/rules/*/*/plan.json"), read("fixtures/cases/*/*/plan.json")...)

	selector := must(config.NewSelector(rules, settings, []string{examples.Boundary}, []string{"all"}))(t)
	verdicts := func(t *testing.T, ofPlans, whole bool) map[result]model.Verdict {
		e := must(engine.New(rules, engine.Options{Selector: selector, Kind: model.InputKind{Terraform: ofPlans}, KeepPasses: func(*model.Resource) bool { return true }}))(t)
		needs := must(e.Needs())(t)
		if whole {
			needs = model.Needs{Other: model.Everything}
			if err := e.GiveEverything(); err != nil {
				t.Fatal(err)
			}
		}
		var estates []*model.Estate
		inputOf := map[*model.Resource]string{}
		for i, text := range map[bool][][]byte{true: plans, false: exports}[ofPlans] {
			if ofPlans {
				stack := must(plan.Read(bytes.NewReader(text), "plan.json", terraform.Defaults{Project: examples.Project}))(t)
				stack.Root = strconv.Itoa(i)
				estates = append(estates, terraform.Map(stack))
				continue
			}
			estates = append(estates, must(inventory.ReadStream(t.Context(), bytes.NewReader(text), "assets", inventory.Options{Needs: needs}))(t).Estate)
			for _, r := range estates[i].Resources {
				inputOf[r] = strconv.Itoa(i)
			}
		}
		found, partlyMade := map[result]model.Verdict{}, madeStubs(estates)
		for _, r := range must(e.Judge(t.Context(), time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), estates...))(t).Results {
			// Whether a resource of another stack, or a few settings of one that is made, is judged at all goes by what the rule reads.
			if partlyMade[made{r.Subject.Terraform, r.Subject.Type}] && r.Verdict == model.VerdictPass {
				continue
			}
			if r.Subject.Role != model.Stub || r.Subject.Terraform.Grant && rules.Rule(r.Rule.ID).Grants {
				found[result{inputOf[r.Subject] + r.Subject.Root(), r.Rule.ID, r.Subject.ID()}] = r.Verdict
			}
		}
		return found
	}
	for name, ofPlans := range map[string]bool{"plans": true, "exports": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want := verdicts(t, ofPlans, true)
			if diff := cmp.Diff(want, verdicts(t, ofPlans, false)); diff != "" || len(want) < 1000 {
				t.Errorf("of %d verdicts (-whole +pruned):\n%s", len(want), diff)
			}
		})
	}
}

type result struct {
	Input, Rule, Resource string
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
