package main

import (
	"cmp"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/engine"
	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const (
	belgium = "europe-west1"
	iowa    = "us-central1"

	placeRule = "residency.location"
	keyRule   = "keys.location"
)

func TestTablesAreUpToDate(t *testing.T) {
	t.Parallel()
	files, err := makeTables(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, _ := os.ReadFile("../../" + name); string(got) != want {
			t.Errorf("%s is out of date; run go run ./tools/facts tables", name)
		}
	}
}

func TestEveryTypeHasItsKeys(t *testing.T) {
	t.Parallel()
	o := mustReadOverrides(t)
	defined := schema.Defined()
	for _, name := range slices.DeleteFunc(schema.Types(), grantType.MatchString) {
		facts := schema.FactsOf(name)
		facts.Asset = cmp.Or(terraform.AssetTypes()[name], facts.Asset)
		if keys, _ := o.namingAttributes(name, facts); !slices.Contains(defined, name) || !slices.Equal(keys, facts.Keys) {
			t.Errorf("%s has the keys %v, and types.txt has %v; run the step types of tools/facts", name, keys, facts.Keys)
		}
	}
}

// untried gives the reason for each attribute that a sample cannot try alone.
var untried = map[string]string{
	"google_compute_resource_policy.region": "it counts only where the policy names no storage location",
}

// TestEveryPlaceAndKeyIsJudged puts each attribute that names a place or a key in Iowa, with all else in Belgium.
// The rule must fail there, and not when the attribute is in Belgium too.
func TestEveryPlaceAndKeyIsJudged(t *testing.T) {
	t.Parallel()
	o, trials := mustReadOverrides(t), trials{}
	stores := o.stores()
	for _, name := range schema.Defined() {
		asset := assetOf(name)
		for _, path := range schema.Resource(name).Texts() {
			switch {
			case untried[name+"."+path] != "":
			case o.namesKey(asset, path):
				trials.add(o, keyRule, name, path)
			case slices.Contains(stores, asset) && o.namesPlace(asset, path):
				trials.add(o, placeRule, name, path)
			}
		}
	}
	if len(trials) < 300 {
		t.Fatalf("only %d attributes were found", len(trials))
	}
	judges := map[string]judge{placeRule: newJudge(t, placeRule), keyRule: newJudge(t, keyRule)}
	for _, key := range slices.Sorted(maps.Keys(trials)) {
		trial := trials[key]
		if got := judges[trial.rule].verdicts(t, trial.abroad...); !slices.Contains(got, model.VerdictFail) {
			t.Errorf("%s in Iowa gives %v from %s", key, got, trial.rule)
		}
		if got := judges[trial.rule].verdicts(t, trial.home...); !slices.ContainsFunc(got, notFailed) {
			t.Errorf("%s in Belgium gives %v from %s", key, got, trial.rule)
		}
	}
}

// TestEveryPlacedTypeIsJudgedOrDataless leaves no type of the provider with "whether this type keeps data there is
// not checked" and no reason for that, and wants the same of a Terraform type as of its asset type.
func TestEveryPlacedTypeIsJudgedOrDataless(t *testing.T) {
	t.Parallel()
	o, mapped, places := mustReadOverrides(t), terraform.AssetTypes(), newJudge(t, placeRule)
	stores := o.stores()
	for _, name := range schema.Types() {
		asset := assetOf(name)
		if grantType.MatchString(name) || slices.Contains(stores, asset) || o.Undecided.cover(asset, "") {
			continue
		}
		instance := samples(name, "", sampleIn(o, name, iowa))[0]
		estate := terraform.Map(&terraform.Stack{Instances: []*terraform.Instance{instance}})
		if estate.Resources[0].Location.Str() != iowa {
			continue
		}
		if mapped[name] == "" && asset != name {
			estate.Resources = append(estate.Resources, &model.Resource{Type: asset, Name: "//asset", Location: model.String(iowa), Data: model.Object(nil)})
		}
		if got := places.verdicts(t, estate); len(got) > 0 {
			t.Errorf("%s (%s) gives %v; add it to stores, dataless or undecided in overrides.yaml", name, asset, got)
		}
	}
}

// notFailed allows an unknown, since a sample may rest on another resource, such as an instance template.
func notFailed(verdict model.Verdict) bool { return verdict != model.VerdictFail }

func mustReadOverrides(t *testing.T) *overrides {
	t.Helper()
	o, err := readOverrides()
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func assetOf(name string) string {
	return cmp.Or(terraform.AssetTypes()[name], schema.FactsOf(name).Asset, name)
}

// trial is one attribute, in the samples of its type.
type trial struct {
	rule         string
	home, abroad []*model.Estate
}

type trials map[string]trial

func (all trials) add(o *overrides, rule, name, path string) {
	estates := func(place string) []*model.Estate {
		var estates []*model.Estate
		text := func(at string) string {
			if at == path {
				return sampleIn(o, name, place)(at)
			}
			return sampleIn(o, name, belgium)(at)
		}
		for _, instance := range samples(name, path, text) {
			estates = append(estates, terraform.Map(&terraform.Stack{Instances: []*terraform.Instance{instance, bucketIn(belgium), bucketIn(iowa)}}))
		}
		return estates
	}
	all[name+"."+path] = trial{rule, estates(belgium), estates(iowa)}
}

// sampleIn gives each attribute of a type a text that puts it in a place.
func sampleIn(o *overrides, name, place string) func(path string) string {
	asset, facts := assetOf(name), schema.FactsOf(name)
	return func(path string) string {
		switch {
		case o.Buckets.cover(asset, path):
			return "gs://" + place + "/folder"
		case slices.Contains(facts.References, path):
			return "projects/x/locations/" + place + "/kmsConfigs/x"
		case placeWord.MatchString(path), name == "google_spanner_instance" && path == "config":
			return place
		case o.namesKey(asset, path):
			return keyIn(place)
		default:
			return "x"
		}
	}
}

func bucketIn(place string) *terraform.Instance {
	return &terraform.Instance{
		Address: "data.google_storage_bucket." + place, Type: "google_storage_bucket", DataSource: true, Provider: &terraform.Provider{Google: true},
		Attributes: model.Object(model.Fields{"id": model.String(place), "name": model.String(place), "location": model.String(place)}),
	}
}

// oneRule chooses a rule, with the boundary eu.
type oneRule struct{ *engine.Profile }

func (s oneRule) Rules() []string { return slices.Collect(maps.Keys(s.Profile.Rules)) }

func (oneRule) Params(string) []*model.Value { return nil }

func (oneRule) Reads() *model.Shape { return nil }

func (s oneRule) For(*model.Estate) func(*model.Resource) (*engine.Profile, []engine.Candidate) {
	return func(*model.Resource) (*engine.Profile, []engine.Candidate) { return s.Profile, nil }
}

// judge is an engine with one rule.
type judge struct{ *engine.Engine }

func newJudge(t *testing.T, rule string) judge {
	t.Helper()
	rules, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	selector := oneRule{&engine.Profile{Boundary: "eu", Rules: map[string]engine.Choice{rule: {}}}}
	e, err := engine.New(rules, engine.Options{Selector: selector, Kind: model.InputKind{Terraform: true}, KeepPasses: func(*model.Resource) bool { return true }})
	if err != nil {
		t.Fatal(err)
	}
	return judge{e}
}

func (j judge) verdicts(t *testing.T, estates ...*model.Estate) []model.Verdict {
	t.Helper()
	report, err := j.Judge(t.Context(), time.Time{}, estates...)
	if err != nil {
		t.Fatal(err)
	}
	var verdicts []model.Verdict
	for _, result := range report.Results {
		verdicts = append(verdicts, result.Verdict)
	}
	return verdicts
}
