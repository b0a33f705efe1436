package engine

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func TestRulesThatAreRefused(t *testing.T) {
	for want, text := range map[string]string{
		"undefined function http.send":          ruleText(`deny contains "no" if http.send({"url": "http://127.0.0.1"})`),
		"undefined function opa.runtime":        ruleText(`deny contains "no" if opa.runtime().env`),
		"undefined function net.lookup_ip_addr": ruleText(`deny contains "no" if net.lookup_ip_addr("localhost")`),
		"undefined function rand.intn":          ruleText(`deny contains "no" if rand.intn("a", 2)`),
		"it.rego:8":                             ruleText(`deny contains "no" if input.data.s ==== 1`),
		"could never fail":                      ruleText(`denied contains "no" if input.data.s`),
		"must be a set":                         ruleText(`deny if input.data.s`),
		"there is no input.resource":            ruleText(`deny contains "no" if input.resource.s`),
		"input.params.days":                     ruleText(`deny contains "no" if input.params.days`),
		`"boundary: true"`:                      ruleText(`deny contains "no" if input.boundary`),
		"is not a rule":                         ruleText(`deny contains "no" if data.lib.nothing.here`),
		"spelt out":                             ruleText(`deny contains "no" if estate.get(input.data.s, "a")`),
		"needs a default":                       ruleText(`deny contains "no"`, "params: {days: {description: d}}"),
		"none above the package":                "package rules.test.it\n",
		"must be rules.FAMILY.NAME":             "package main\n",
	} {
		if _, err := tryEngine(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error with %q, got %v", want, err)
		}
	}
}

func TestRulesThatBreak(t *testing.T) {
	for want, body := range map[string]string{
		"it.rego:8: the rule test.it failed: to_number": `deny contains "no" if to_number(input.data.s) > 1`,
		"two different values":                          "deny contains \"no\" if helper == 3\nhelper := 1 if input.data.s\nhelper := 2 if input.data.s",
		"ran for more than":                             `deny contains "no" if { l := numbers.range(1, 1000); l[_] + l[_] + l[_] + l[_] < 0 }`,
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			estate := &model.Estate{Resources: []*model.Resource{newThing("a", value(t, `{"s": "hunter2"}`))}}
			_, err := testEngine(t, ruleText(body)).Judge(t.Context(), time.Now(), estate)
			if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestSensitiveValuesAreJudgedButNotShown(t *testing.T) {
	e := testEngine(t, ruleText("deny contains upper(input.data.o.s) if input.data.o.s\nevidence := input.data.o.s"))
	data := model.Object(model.Fields{"o": value(t, `{"s": "hunter2"}`).AsSensitive()})
	got := outcomeOf(t, e, &model.Estate{Resources: []*model.Resource{newThing("a", data)}})
	want := model.Outcome{Verdict: model.VerdictFail, Severity: model.High, Message: "not met: It holds (the details involve a sensitive value)"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLookups(t *testing.T) {
	const other = "test.googleapis.com/Other"
	helper := func(ok string) *model.Resource {
		return &model.Resource{
			Type: other, Name: "//test.googleapis.com/projects/7/things/a/others/b", Scope: "projects/p",
			Data: value(t, `{"ok": `+ok+`, "for": ["https://www.googleapis.com/test/v1/projects/p/things/a"]}`),
		}
	}
	listing := func(scope string, failed bool) model.Listing {
		return model.Listing{Scope: scope, Content: model.ContentResource, Failed: failed}
	}
	for _, lookup := range []string{
		`estate.get("T", "projects/p/things/a/others/b").data.ok`,
		`{ some o in estate.list("T", input.scope); o.data.ok }`,
		`{ some o in estate.children("T", input.name); o.data.ok }`,
		`{ some o in estate.referring("T", "data.for.*", input.name); o.data.ok }`,
	} {
		e := testEngine(t, ruleText("deny contains \"no\" if not covered\ncovered if "+strings.ReplaceAll(lookup, "T", other)))
		for name, test := range map[string]struct {
			estate    model.Estate
			other     *model.Resource
			want      model.Verdict
			elsewhere bool
		}{
			"found in a plan":        {estate: model.Estate{Terraform: true}, other: helper("true"), want: model.VerdictPass},
			"absent from a plan":     {estate: model.Estate{Terraform: true}, want: model.VerdictUnknown, elsewhere: true},
			"undecided in a plan":    {estate: model.Estate{Terraform: true}, other: helper(`"?"`), want: model.VerdictUnknown},
			"absent from the whole":  {estate: model.Estate{Complete: true}, want: model.VerdictFail},
			"no good in the whole":   {estate: model.Estate{Complete: true}, other: helper("false"), want: model.VerdictFail},
			"absent from a part":     {want: model.VerdictUnknown},
			"absent from a listing":  {estate: model.Estate{Listings: []model.Listing{listing("folders/1", false)}}, want: model.VerdictFail},
			"the listing failed":     {estate: model.Estate{Listings: []model.Listing{listing("folders/1", true)}}, want: model.VerdictUnknown},
			"the fallback succeeded": {estate: model.Estate{Listings: []model.Listing{listing("folders/1", true), listing("projects/p", false)}}, want: model.VerdictFail},
			"listed somewhere else":  {estate: model.Estate{Listings: []model.Listing{listing("projects/q", false)}}, want: model.VerdictUnknown},
		} {
			estate := test.estate
			estate.ProjectIDs, estate.Parents = map[string]string{"7": "p"}, map[string]string{"projects/p": "folders/1"}
			estate.Resources = []*model.Resource{newThing("a", value(t, "{}"))}
			if test.other != nil {
				estate.Resources = append(estate.Resources, test.other)
			}
			if got := outcomeOf(t, e, &estate); got.Verdict != test.want || got.Elsewhere != test.elsewhere {
				t.Errorf("%s, %s: got %+v", lookup, name, got)
			}
		}
	}
}

func TestExportWithoutIAMPolicies(t *testing.T) {
	e := testEngine(t, ruleText(`deny contains "no" if input.iam.bindings`))
	report := judgeAll(t, e, &model.Estate{
		Complete: true, Missing: []model.Content{model.ContentIAMPolicy, model.ContentOrgPolicy},
		Resources: []*model.Resource{newThing("a", nil), newThing("b", nil), {Type: "test.googleapis.com/Other"}},
	})
	if len(report.Gaps) != 1 || report.Gaps[0].Scope != "iam-policy" {
		t.Errorf("gaps: %+v", report.Gaps)
	}
	if diff := cmp.Diff(map[string]model.Tally{"test.it": {Unknown: 2}}, report.Tallies); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]model.Unchecked{{Type: "test.googleapis.com/Other", Count: 1}}, report.Unchecked); diff != "" {
		t.Error(diff)
	}
}

func TestVerdictsThatRestOnLookupsAreNotSharedBetweenEstates(t *testing.T) {
	e := testEngine(t, ruleText(`deny contains "crowded" if count(estate.list("`+thing+`", input.scope)) > 1`))
	var estates []*model.Estate
	for _, n := range []int{1, 2, 1, 3} {
		estate := &model.Estate{Complete: true}
		for i := range n {
			estate.Resources = append(estate.Resources, newThing(strconv.Itoa(i), nil))
		}
		estates = append(estates, estate)
	}
	report, err := e.Judge(t.Context(), time.Now(), estates...)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(model.Tally{Pass: 2, Fail: 5}, report.Tallies["test.it"]); diff != "" {
		t.Error(diff)
	}
}

func TestVerdictsThatRestOnLookupsAreNotSharedBetweenKeys(t *testing.T) {
	e := testEngine(t, ruleText(`deny contains "no" if { some next in input.data.next; estate.get("`+thing+`", next).data.bad }`))
	pointing := func(name, at string) *model.Resource {
		return newThing(name, value(t, `{"next": ["projects/p/things/`+at+`"]}`))
	}
	report := judgeAll(t, e, &model.Estate{Complete: true, Resources: []*model.Resource{
		pointing("a", "bad"), pointing("b", "a"), newThing("bad", value(t, `{"bad": true}`)), pointing("c", "bad"), pointing("d", "none"),
	}})
	var got []model.Verdict
	for _, result := range report.Results {
		got = append(got, result.Verdict)
	}
	if diff := cmp.Diff([]model.Verdict{"fail", "pass", "pass", "fail", "pass"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnUnknownKeepsItsPathThroughARepeatedCall(t *testing.T) {
	e := testEngine(t, ruleText(`deny contains input.data.s if {
		some held in access.permitted(input.data.bindings, {"kinds": ["any"]}, 0)
		held.member == "allUsers"
		input.data.s == input.data.o
	}`))
	estate := &model.Estate{Complete: true}
	for _, name := range []string{"a", "b", "c"} {
		estate.Resources = append(estate.Resources, newThing(name, value(t, `{"s": "`+name+`", "bindings": [{"role": "r", "members": ["?"]}]}`)))
	}
	var paths []string
	for _, result := range judgeAll(t, e, estate).Results {
		paths = append(paths, result.Path)
	}
	const want = "data.bindings.0.members.0"
	if diff := cmp.Diff([]string{want, want, want}, paths); diff != "" {
		t.Error(diff)
	}
}

func TestResourcesShareAnEvaluationWhereLookupsAnswerAlike(t *testing.T) {
	e := testEngine(t, ruleText(`deny contains "it has a parent" if estate.get("`+thing+`", input.data.parent).data.on`))
	estate := &model.Estate{Complete: true}
	for i := range 9 {
		data := `{"on": ` + strconv.FormatBool(i%2 == 0) + `, "parent": "projects/p/things/` + strconv.Itoa(i+1) + `"}`
		estate.Resources = append(estate.Resources, newThing(strconv.Itoa(i), value(t, data)))
	}
	outcomes := map[*model.Outcome]bool{}
	for i, result := range judgeAll(t, e, estate).Results {
		outcomes[result.Outcome] = true
		if fails := result.Verdict == model.VerdictFail; fails != (i%2 == 1) {
			t.Errorf("%s: %s", result.Subject.Name, result.Verdict)
		}
	}
	if len(outcomes) != 3 {
		t.Errorf("there were %d evaluations, want one each for a parent that is on, off and absent", len(outcomes))
	}
}
