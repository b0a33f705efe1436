package report_test

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const (
	datasetType  = "bigquery.googleapis.com/Dataset"
	instanceType = "compute.googleapis.com/Instance"
	policyType   = "compute.googleapis.com/SecurityPolicy"
)

// An organization builds an audit that has something for every part of the page.
type organization struct {
	*model.Report
	groups map[string]*model.Group
}

func (o organization) rule(id string) *model.Rule {
	return o.Rules[slices.IndexFunc(o.Rules, func(rule *model.Rule) bool { return rule.ID == id })]
}

// find adds a finding that is some days old, and returns it for changing.
func (o organization) find(rule, project, resourceType, name string, verdict model.Verdict, days int, evidence string) *model.Result {
	subject := &model.Resource{Type: resourceType, Name: "//x/projects/" + project + "/" + name, Scope: "projects/" + project, Group: o.groups[project]}
	outcome := &model.Outcome{Verdict: verdict, Severity: o.rule(rule).Severity, Message: "what " + rule + " found"}
	if evidence != "" {
		outcome.Evidence = value(evidence)
	}
	result := model.Result{Rule: o.rule(rule), Subject: subject, Outcome: outcome, Change: model.Unchanged, FirstSeen: model.UnixTimeOf(o.Time.AddDate(0, 0, -days))}
	if days == 0 {
		result.Change, result.Blocks = model.New, true
	}
	o.Results = append(o.Results, result)
	return &o.Results[len(o.Results)-1]
}

// pass counts passes that the report does not list. They are kept as an exhibit if they have evidence.
func (o organization) pass(rule, resourceType, name string, count int, evidence string) {
	o.Tallies[rule] = o.Tallies[rule].Plus(model.Tally{Pass: count})
	o.Passes[model.RuleType{Rule: rule, Type: resourceType}] += count
	if evidence == "" {
		return
	}
	exhibit := model.Exhibit{Rule: rule, Type: resourceType, Verdict: model.VerdictPass, Evidence: value(evidence), Count: count}
	if name != "" {
		exhibit.Resource, exhibit.Project = "//x/projects/shop/"+name, "shop"
	}
	o.Exhibits = append(o.Exhibits, exhibit)
}

// placed gives the evidence for places such as "us outside".
func placed(places ...string) string {
	for i, place := range places {
		name, standing, _ := strings.Cut(place, " ")
		places[i] = fmt.Sprintf(`{"name":%q,"standing":%q}`, name, standing)
	}
	return `{"places":[` + strings.Join(places, ",") + `]}`
}

func organizationAudit() *model.Report {
	o := organization{
		Report: &model.Report{
			Version: "1.2.3", Kind: model.FromCloud, Time: time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC), Resources: 60, Judged: 50,
			Settings: model.Settings{Boundary: "eu", Baselines: []string{"cis"}, FailOn: model.High, Unknown: "block"},
			Tallies:  map[string]model.Tally{}, Passes: map[model.RuleType]int{},
			LeftOut: []model.Omission{{Kind: model.OmitScope, Name: "projects/ads", Detail: "boundary us"}},
			Gaps: []model.Gap{
				{Scope: "export.ndjson", File: "export.ndjson", Line: 7, Reason: "the line is cut short, as " + strings.Repeat("long_", 30), Accepted: "known"},
				{Scope: "export.ndjson", Reason: "it has no policies", Accepted: "known"},
			},
			Rules: []*model.Rule{
				{ID: "alerts.compute_config", Title: "VM changes raise an alert", Severity: model.Medium, Picture: model.PictureAlerts},
				{ID: "alerts.firewall", Title: "Firewall changes raise an alert", Severity: model.Medium, Picture: model.PictureAlerts, Column: "Firewall"},
				{ID: "armor.waf_coverage", Title: "Attacks are blocked", Severity: model.High, Picture: model.PictureWAF},
				{ID: "confidential.enabled", Title: "Memory is encrypted", Severity: model.Low, Picture: model.PictureConfidential},
				{ID: "keys.cmek", Title: "Customers manage the keys", Severity: model.Medium, Fix: "Name a `key`."},
				{ID: "keys.location", Title: "Keys stay inside", Severity: model.Critical, Picture: model.PictureKeys},
				{ID: "residency.export", Title: "Exports stay inside", Severity: model.High, Picture: model.PictureExports},
				{ID: "residency.location", Title: "Data stays inside", Severity: model.High, Picture: model.PictureData},
			},
		},
		groups: map[string]*model.Group{
			"shop":  {Scope: "projects/shop", Folders: []string{"folders/2", "folders/1"}, Owner: "web, mobile"},
			"vault": {Scope: "projects/vault", Folders: []string{"folders/1"}, Owner: "security"},
			"ads":   {Scope: "projects/ads"},
		},
	}
	o.addPlaces()
	o.addDefences()
	o.addControls()
	finish(o.Report)
	o.addPast()
	return o.Report
}

func (o organization) addPlaces() {
	const data, fail, unknown = "residency.location", model.VerdictFail, model.VerdictUnknown
	expired := &model.Waiver{Rule: data, Resource: "*/logs", Reason: "a migration", Owner: "web", Expires: "2026-12-01", Status: model.WaiverExpired, Matches: 1}
	used := &model.Waiver{Rule: data, Resource: "*/images", Reason: "public images", Owner: "web", Expires: "2027-06-30", Status: model.WaiverUsed, Matches: 1}
	for i := range 9 {
		o.Waivers = append(o.Waivers, &model.Waiver{Rule: data, Resource: fmt.Sprint("gone-", i), Expires: "2027-03-01", Status: model.WaiverUnused})
	}
	o.Waivers = append(o.Waivers, used, expired)
	expired.AlsoMatches = []string{o.find(data, "shop", bucketType, "logs", fail, 100, placed("us outside")).ID()}
	o.find(data, "shop", bucketType, "images", fail, 100, placed("us outside")).Waiver = used
	pair := o.find(data, "vault", bucketType, "pair", fail, 40, placed("eur8 outside", "europe-west3-a inside", "europe-west3-b inside"))
	o.Waivers[8].Owner, o.Waivers[8].Reason, o.Waivers[8].Refused, o.Waivers[8].RefusedIDs = "ops", "one copy", 1, []string{pair.ID()}
	o.find(data, "vault", bucketType, "vague", unknown, 0, "")
	o.find(data, "shop", bucketType, "half-known", fail, 10, "").Faults = []string{"asia-south1"}
	o.pass(data, bucketType, "", 4, placed("europe-west3 inside"))
	o.pass(data, bucketType, "", 2, placed("us-east4 inside"))
	o.find("residency.export", "shop", "logging.googleapis.com/LogSink", "sink", fail, 3, placed("global outside"))
	o.find("keys.location", "vault", "cloudkms.googleapis.com/KeyRing", "ring", fail, 0, placed("global outside"))
}

func (o organization) addDefences() {
	const waf, fail = "armor.waf_coverage", model.VerdictFail
	o.find(waf, "vault", policyType, "edge", fail, 10, `{"coverage":{"java":"open","lfi":"unknown","sqli":"blocked","xss":"open"},"required":["lfi","sqli","xss"]}`)
	o.pass(waf, policyType, "api", 1, `{"coverage":{"java":"open","lfi":"open","sqli":"blocked","xss":"blocked"},"required":["sqli","xss"]}`)
	o.find("alerts.compute_config", "shop", model.TypeProject, "self", fail, 10, "")
	o.pass("alerts.firewall", model.TypeProject, "self", 1, `{"policy":"firewall changes"}`)
	o.find("confidential.enabled", "ads", instanceType, "vm", fail, 10, "")
	o.pass("confidential.enabled", instanceType, "", 2, `{"technology":"SEV"}`)
}

func (o organization) addControls() {
	o.find("keys.cmek", "shop", datasetType, "sales", model.VerdictFail, 10, "")
	o.find("keys.cmek", "shop", bucketType, "logs", model.VerdictFail, 10, "")
	o.pass("keys.cmek", datasetType, "", 3, "")
	o.pass("keys.cmek", bucketType, "", 20, "")
	control := func(id, title string, state model.ControlState, check model.Check) model.Control {
		return model.Control{ID: id, Title: title, State: state, Tally: check.Tally, Checks: []model.Check{check}}
	}
	partial := control("2.8", "Firewall changes are watched", model.ControlPartial, model.Check{Rule: "alerts.firewall", Tally: model.Tally{Pass: 1}})
	partial.Reasons = []string{"It was switched off for projects/ads."}
	o.Frameworks = []model.Framework{{ID: "cis", Name: "CIS Foundations", Label: "CIS", Remark: "The mapping is model-labelled.", Controls: []model.Control{
		{ID: "1.2", Title: "People sign in with two factors", State: model.ControlManual, Manual: "The directory's settings."},
		partial,
		control("7.2", "Warehouses have keys", model.ControlFail, model.Check{Rule: "keys.cmek", Types: []string{datasetType}, Tally: model.Tally{Fail: 1, Pass: 3}}),
		control("7.20", "All stores have keys", model.ControlFail, model.Check{Rule: "keys.cmek", Tally: model.Tally{Fail: 2, Pass: 23}}),
		control("8.1", "Clusters have keys", model.ControlNotApplicable, model.Check{Rule: "keys.cmek", Types: []string{"dataproc.googleapis.com/Cluster"}}),
	}}}
}

func (o organization) addPast() {
	current := slices.Clone(o.Results)
	fixed, unverified := *o.find("keys.cmek", "shop", datasetType, "mended", model.VerdictFail, 50, ""), *o.find("keys.cmek", "ads", bucketType, "unseen", model.VerdictFail, 50, "")
	o.Results, o.Comparison = current, &model.Comparison{With: "the last report", Fixed: []model.Result{fixed}, Unverified: []model.Result{unverified}}
	o.History = []model.Counts{
		{Time: o.Time.AddDate(0, 0, -100), Tally: model.Tally{Fail: 18, Unknown: 2}, High: 8, Low: 10},
		{Time: o.Time.AddDate(0, 0, -10), Tally: model.Tally{Fail: 10}, High: 10, Incomplete: true},
	}
	o.ExtendHistory()
}

// largeAudit is audit with owners, ages, controls and full matrices.
func largeAudit(findings int) *model.Report {
	r := audit(findings)
	o := organization{organizationAudit(), map[string]*model.Group{}}
	r.Time, r.History = o.Time, o.History
	r.Frameworks = []model.Framework{{ID: "cis", Label: "CIS", Controls: []model.Control{
		{ID: "1.11", State: model.ControlFail, Tally: r.Tallies["keys.rotation"], Checks: []model.Check{{Rule: "keys.rotation", Tally: r.Tallies["keys.rotation"]}}},
	}}}
	for i := range r.Results {
		result := &r.Results[i]
		project := result.Subject.Project()
		if o.groups[project] == nil {
			o.groups[project] = &model.Group{Scope: result.Subject.Scope, Folders: []string{"folders/" + project[len(project)-1:]}, Owner: "team-" + project[len(project)-2:]}
		}
		result.Subject.Group, result.FirstSeen = o.groups[project], model.UnixTimeOf(r.Time.AddDate(0, 0, -i%3*40))
	}
	// Those findings are about buckets, so the rule feeds no matrix.
	r.Rules[0].Picture, r.Exhibits, r.Passes = "", nil, o.Passes
	o.Report = r
	for event := range 11 {
		id := fmt.Sprint("watch.event_", event)
		r.Rules = append(r.Rules, &model.Rule{ID: id, Title: id, Severity: model.Low, Picture: model.PictureAlerts})
		for project := range min(findings/100, 1000) {
			o.pass(id, model.TypeProject, fmt.Sprint(project), 1, "{}")
		}
	}
	return r
}
