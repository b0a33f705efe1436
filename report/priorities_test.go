package report_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// withRoute returns an audit whose first priority is a route that has the text in every name.
func withRoute(text string) *model.Report {
	r := audit(40)
	grant := model.Grant{Resource: text + "0", Role: text + "1", Member: text + "2"}
	first := &r.Results[0]
	first.Outcome = &model.Outcome{Verdict: model.VerdictFail, Severity: model.Critical, Message: text, Route: []model.Step{
		{Principal: model.Internet, Power: model.PowerReach, Resource: text + "3", Via: text + "4"},
		{Principal: text + "2", Power: model.PowerAdminister, Resource: text + "0", Grant: grant},
	}}
	r.Priorities = []model.Priority{
		{SharedFix: model.SharedFix{Title: text, Fix: text}, Findings: []*model.Result{first}, Worst: first, Grant: grant},
		{SharedFix: model.SharedFix{Title: "Second"}, Findings: []*model.Result{&r.Results[1], &r.Results[2]}, Worst: &r.Results[1]},
	}
	return r
}

func TestPrioritiesKeepTextAsText(t *testing.T) {
	for _, text := range hostileTexts() {
		r := withRoute(text)
		checkText(t, render(t, "text", r))
		checkMarkdown(t, render(t, "markdown", r))
		checkVisible(t, render(t, "html", r))
	}
}

func TestBrowserDrawsRoutes(t *testing.T) {
	const text = "<img src=x>"
	want := []string{"internet", "reaches through " + text + "4 " + text + "3", "acts as " + text + "2", "administers " + text + "1 " + text + "0"}
	b := startChromium(t).newTab(t)
	b.open(render(t, "html", withRoute(text)), "")
	if diff := cmp.Diff(want, b.texts("#priorities .route li")); diff != "" {
		t.Errorf("the route of the first priority (-want +got):\n%s", diff)
	}
	follow := func(rank string) {
		evaluate[bool](b, "(document.querySelector(`#priorities a[href$='="+rank+"']`).click(), true)")
	}
	follow("2")
	if got := b.texts("#status")[0]; !strings.HasPrefix(got, "2 results") {
		t.Errorf("the second priority leads to %q", got)
	}
	follow("1")
	if diff := cmp.Diff(want, b.texts("#list .route li")); diff != "" {
		t.Errorf("the route of the finding (-want +got):\n%s", diff)
	}
}
