package config

import (
	"slices"
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func builtinRules(t testing.TB) *catalog.Catalog {
	t.Helper()
	rules, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// The rules' METADATA names controls too, so that SARIF has its tags without reading a framework.
func TestFrameworksAgreeWithMetadata(t *testing.T) {
	frameworks, err := ReadFrameworks(builtinRules(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, framework := range frameworks {
		if framework.ID != "cis" && framework.ID != "gdpr" {
			continue
		}
		for _, control := range framework.Controls {
			for _, check := range control.Checks {
				named := slices.Contains(check.Rule.Controls[framework.Key], control.ID)
				if !named || !check.Listed || framework.ID == "cis" && !slices.Contains(check.Rule.Baselines, "cis") {
					t.Errorf("%s %s: the file and the METADATA of %s differ", framework.ID, control.ID, check.Rule.ID)
				}
			}
		}
	}
}

// A rule that names a control which does not exist would add it.
func TestFrameworksHaveEveryControlOfTheirStandard(t *testing.T) {
	for id, want := range map[string]int{"owasp": 10, "cis": 93, "pci-dss": 205, "iso-27001": 93, "nis2": 13, "soc2": 61, "c5": 121, "gdpr": 4} {
		frameworks, err := ShownFrameworks(builtinRules(t), []string{id})
		if err != nil {
			t.Fatal(err)
		}
		if f := frameworks[0]; len(f.Controls) != want || !strings.Contains(f.Remark, "model-labelled") {
			t.Errorf("%s has %d controls, not %d, or does not say who mapped them: %s", id, len(f.Controls), want, f.Remark)
		}
	}
}

func TestOnlyTheChosenFrameworksAreRead(t *testing.T) {
	selector, err := NewSelector(builtinRules(t), &File{}, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	if read := selector.library.read; len(read) != 1 || read["owasp"] == nil {
		t.Errorf("read %v", read)
	}
}

// A parameter that does not say which way is stricter could be weakened, and its controls would still pass.
func TestParametersSayWhatIsStricter(t *testing.T) {
	// These state facts about the organization, or have an empty value that means no limit.
	neither := []string{"domains", "own_issuers", "sources", "org.allowed_services allowed", "bigquery.retention max_days", "storage.retention max_days"}
	for _, rule := range builtinRules(t).Rules() {
		for name, param := range rule.Params {
			if param.Stricter == "" && !slices.Contains(neither, name) && !slices.Contains(neither, rule.ID+" "+name) {
				t.Errorf("%s: %s needs stricter: more or less", rule.ID, name)
			}
		}
	}
}

func TestWeakerAndStricterParameters(t *testing.T) {
	rules := builtinRules(t)
	for settings, want := range map[string]string{
		"keys.rotation: {max_days: 90}":                                  "same",
		"keys.rotation: {max_days: 90.5}":                                "weaker",
		"keys.rotation: {max_days: 9}":                                   "stricter",
		"logging.central_retention: {min_days: 40}":                      "weaker",
		"network.open_ingress: {allowed: [udp:443, tcp:443]}":            "same",
		"network.open_ingress: {allowed: [tcp:443]}":                     "stricter",
		"network.open_ingress: {allowed: [tcp:22]}":                      "weaker",
		"armor.waf_coverage: {required: [sqli, xss, java]}":              "weaker",
		"keys.protection_level: {enabled: true, minimum: software}":      "weaker",
		"keys.protection_level: {enabled: true, minimum: external}":      "stricter",
		"modules.pinned: {exact: true}":                                  "stricter",
		"access.outsider: {domains: [example.com, example.net, a.test]}": "same",
	} {
		file, err := Parse([]byte("rules: {"+settings+"}"), nil)
		if err != nil {
			t.Fatal(err)
		}
		selector, err := NewSelector(rules, file, nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		limits, notes := selector.Applied(nil).Shortfalls(&Framework{}, Check{Rule: rules.Rule(file.Rules[0].ID)})
		if len(limits) > 0 != (want == "weaker") || len(notes) > 0 != (want == "stricter") {
			t.Errorf("%s is %s, but has the limits %q and the notes %q", settings, want, limits, notes)
		}
	}
}

func TestALaxFrameworkDoesNotWeakenAnotherBaseline(t *testing.T) {
	rule := builtinRules(t).Rule("keys.rotation")
	lax := []Check{{Rule: rule, Params: map[string]*model.Value{"max_days": model.Int(400)}}}
	alone, shared := startingParams(rule, lax, false)["max_days"], startingParams(rule, lax, true)["max_days"]
	if alone.Text != "400" || shared.Text != "90" {
		t.Errorf("max_days is %s alone, and %s beside another baseline", alone, shared)
	}
}

var badFrameworks = map[string]string{
	"":                       "it has no controls",
	"control: []":            `did you mean "controls"`,
	"controls: [{title: t}]": "line 1: this control has no id",
	"controls: [{id: a, title: t}, {id: A, title: t}]": "the control A is listed twice",
	"also: [gdrp]":                            `there is no framework "gdrp"`,
	"within: atlantis":                        "atlantis",
	withRules("keys.rotaton"):                 `did you mean "keys.rotation"`,
	withRules("keys.cmek, keys.cmek"):         "lists keys.cmek twice",
	withRules("{types: [a]}"):                 "this entry has no rule",
	withRules("{rule: keys.cmek, types: []}"): "types has no value",
	withRules("{rule: keys.cmek, types: storage.googleapis.com/bucket}"): "keys.cmek does not judge storage.googleapis.com/bucket",
	withRules("{rule: iam.public, types: topics}"):                       "iam.public does not judge topics",
	withRules("{rule: keys.rotation, params: {days: 1}}"):                `keys.rotation has no parameter "days"`,
	withRules("{rule: keys.rotation, params: {max_days: soon}}"):         "max_days must be a number",
}

func withRules(rules string) string { return "controls: [{id: a, title: t, rules: [" + rules + "]}]" }

func TestBadFrameworks(t *testing.T) {
	rules := builtinRules(t)
	for text, want := range badFrameworks {
		_, err := parseFramework(rules, "acme", []byte(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

// FuzzFramework checks that any file is either refused, or gives whole controls.
func FuzzFramework(f *testing.F) {
	for text := range badFrameworks {
		f.Add(text)
	}
	f.Add(withRules("keys.public, {rule: armor.waf_coverage, params: {required: [xss]}}"))
	rules := builtinRules(f)
	f.Fuzz(func(t *testing.T, text string) {
		framework, err := parseFramework(rules, "acme", []byte(text))
		if err != nil {
			return
		}
		for _, control := range framework.Controls {
			if control.ID == "" || control.Title == "" {
				t.Errorf("the control %+v was accepted", control)
			}
			for _, check := range control.Checks {
				for name, value := range startingParams(check.Rule, []Check{check}, true) {
					if value != nil && !check.Rule.Params[name].Meets(value, value) {
						t.Errorf("%s is %s, which cannot be compared", name, value)
					}
				}
			}
		}
	})
}
