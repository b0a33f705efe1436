package engine

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const thing = "test.googleapis.com/Thing"

// ruleText wraps a body in the package rules.test.it, about things. more are further lines under custom.
func ruleText(body string, more ...string) string {
	text := "# METADATA\n# title: It holds\n# custom:\n#   severity: high\n#   types: [" + thing + "]\n"
	for _, line := range more {
		text += "#   " + line + "\n"
	}
	return text + "package rules.test.it\n\n" + body + "\n"
}

// fixed is a selector with one profile.
type fixed struct{ *Profile }

func (f fixed) Rules() []string            { return slices.Sorted(maps.Keys(f.Profile.Rules)) }
func (fixed) Params(string) []*model.Value { return nil }
func (fixed) Reads() *model.Shape          { return nil }

func (f fixed) For(*model.Estate) func(*model.Resource) (*Profile, []Candidate) {
	return func(*model.Resource) (*Profile, []Candidate) { return f.Profile, nil }
}

func tryEngine(t testing.TB, text string) (*Engine, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "it.rego"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	sources, err := catalog.OwnSources(dir)
	if err != nil {
		return nil, err
	}
	rules, err := catalog.New(sources)
	if err != nil {
		return nil, err
	}
	profile := &Profile{Rules: map[string]Choice{"test.it": {}}}
	return New(rules, Options{Selector: fixed{profile}, KeepPasses: func(*model.Resource) bool { return true }})
}

func testEngine(t testing.TB, text string) *Engine {
	t.Helper()
	e, err := tryEngine(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// value reads JSON in which the string "?" is an unknown.
func value(t testing.TB, text string) *model.Value {
	t.Helper()
	parsed, err := model.ParseJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	parsed.Has(func(v *model.Value) bool {
		if v.Str() == "?" {
			*v = *model.Unknown(model.Undecided, "it is hidden")
		}
		return false
	})
	return parsed
}

func newThing(name string, data *model.Value) *model.Resource {
	return &model.Resource{Type: thing, Name: "//test.googleapis.com/projects/p/things/" + name, Scope: "projects/p", Data: data}
}

func judgeAll(t testing.TB, e *Engine, estate *model.Estate) *model.Report {
	t.Helper()
	report, err := e.Judge(t.Context(), time.Unix(0, 0), estate)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// outcomeOf returns the outcome for the estate's first resource, or an empty one.
func outcomeOf(t testing.TB, e *Engine, estate *model.Estate) model.Outcome {
	t.Helper()
	for _, result := range judgeAll(t, e, estate).Results {
		if result.Subject == estate.Resources[0] {
			return *result.Outcome
		}
	}
	return model.Outcome{}
}

func verdictOn(t testing.TB, e *Engine, data *model.Value) model.Verdict {
	t.Helper()
	return outcomeOf(t, e, &model.Estate{Complete: true, Resources: []*model.Resource{newThing("a", data)}}).Verdict
}
