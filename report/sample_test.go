package report_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/report"
)

const bucketType = "storage.googleapis.com/Bucket"

func render(tb testing.TB, format string, r *model.Report) string {
	tb.Helper()
	var out bytes.Buffer
	if err := report.Write(&out, format, r, report.Options{}); err != nil {
		tb.Fatalf("writing %s: %v", format, err)
	}
	return out.String()
}

func value(text string) *model.Value {
	v, err := model.ParseJSON([]byte(text))
	if err != nil {
		panic(err)
	}
	return v
}

func declared(root, address string) *model.Resource {
	return &model.Resource{Type: bucketType, Scope: "projects/shop", Terraform: &model.Declaration{Address: address, Type: "google_storage_bucket", Root: root}}
}

// finish orders and counts the results, as the engine does.
func finish(r *model.Report) *model.Report {
	slices.SortStableFunc(r.Results, model.CompareResults)
	if r.Tallies == nil {
		r.Tallies = map[string]model.Tally{}
	}
	for _, result := range r.Results {
		tally := r.Tallies[result.Rule.ID]
		switch {
		case result.Waiver != nil:
			tally.Waived++
		case result.Verdict == model.VerdictFail:
			tally.Fail++
		case result.Verdict == model.VerdictUnknown:
			tally.Unknown++
		default:
			tally.Pass++
		}
		r.Tallies[result.Rule.ID] = tally
	}
	return r
}

func sampleRules() (alert, public, rotation, age, residency *model.Rule) {
	return &model.Rule{
			ID: "alerts.firewall", Title: "An alert fires when a firewall rule changes", Severity: model.Medium, Baselines: []string{"owasp", "cis"},
			Description: "An opened port should not go unnoticed.", Fix: "Add a log-match alert policy.", Picture: model.PictureAlerts, Column: "Firewall",
			Controls: map[string][]string{"owasp_2025": {"A09"}, "cis": {"2.8"}},
		}, &model.Rule{
			ID: "keys.public", Title: "Keys are not public", Severity: model.Critical, Baselines: []string{"owasp"},
			Description: "Anyone could decrypt with a public key.", Fix: "Remove `allUsers` from the policy.",
			Controls: map[string][]string{"owasp_2025": {"A01"}, "cis": {"1.10"}},
		}, &model.Rule{
			ID: "keys.rotation", Title: "Keys rotate", Severity: model.Medium, Baselines: []string{"owasp"},
			Description: "Rotation limits what one version protects.", Fix: "Set `rotation_period = \"7776000s\"`.",
			Controls: map[string][]string{"owasp_2025": {"A04"}}, Links: []string{"https://cloud.google.com/kms/docs/key-rotation"},
			Params: map[string]model.Param{"max_days": {Description: "The longest period.", Type: "number", Default: model.Int(90)}},
		}, &model.Rule{
			ID: "keys.version_age", Title: "Key versions are recent", Severity: model.Low, Baselines: []string{"owasp"}, Only: "inventory",
			Controls: map[string][]string{"owasp_2025": {"A04"}},
		}, &model.Rule{
			ID: "residency.location", Title: "Data stays inside the boundary", Severity: model.High, Baselines: []string{"data-residency"},
			Description: "Data outside the boundary falls under other laws.", Types: []string{"*"}, Picture: model.PictureData,
			Fix:      "Choose a region or multi-region that lies wholly inside the boundary, for the resource itself and for its replicas and backups.",
			Controls: map[string][]string{"gdpr": {"44"}},
		}
}

// sample is a small scan with one of everything that a format can show.
func sample() *model.Report {
	alert, public, rotation, age, residency := sampleRules()
	waiver := &model.Waiver{Rule: residency.ID, Resource: "module.cdn.*", Reason: "public images only", Owner: "web-team", Expires: "2027-06-30", Status: model.WaiverUsed, Matches: 1}
	london := &model.Outcome{
		Verdict: model.VerdictFail, Severity: model.High, Message: "keeps data in europe-west2 (London, GB), outside eu", Path: "data.location", Faults: []string{"data.location", "data.replicas"},
		Evidence: value(`{"places":[{"name":"europe-west2","standing":"outside"}]}`),
		Places: []model.Place{
			{File: "modules/store/main.tf", Line: 12, Column: 14, EndLine: 12, EndColumn: 26, Snippet: "  location = var.location"},
			{File: "infra/prod/main.tf", Line: 30, Column: 1, Label: "called here as module.store"},
			{File: "infra/prod/prod.auto.tfvars", Line: 2, Column: 12, Label: "the value of var.location", Snippet: `location = "europe-west2"`},
		},
	}
	at := func(verdict model.Verdict, severity model.Severity, message string, line int) *model.Outcome {
		return &model.Outcome{Verdict: verdict, Severity: severity, Message: message, Places: []model.Place{{File: "infra/prod/main.tf", Line: line}}}
	}
	moved := declared("infra/prod", "google_kms_crypto_key.data")
	moved.Terraform.PreviousAddress, moved.Terraform.Environment = "google_kms_crypto_key.old", "blue"
	key := &model.Resource{Type: "cloudkms.googleapis.com/CryptoKey", Name: "//cloudkms.googleapis.com/projects/vault/locations/eu/keyRings/r/cryptoKeys/k", Scope: "projects/vault"}
	key.Group = &model.Group{Scope: key.Scope, ProjectNumber: "3001", Folders: []string{"folders/21", "folders/2"}, Owner: "vault-team"}
	lastMonth := time.Date(2026, 12, 3, 2, 0, 0, 0, time.UTC)
	return finish(&model.Report{
		Groups:  []model.GroupSize{{Group: key.Group, Size: model.Size{Resources: 2, Judged: 1}}},
		History: []model.Counts{{Time: lastMonth, Tally: model.Tally{Fail: 3, Pass: 4}, High: 2, Medium: 1, Incomplete: true}},
		Version: "1.2.3", RulesDigest: "sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08", Kind: model.FromPlan,
		Time:      time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC),
		Inputs:    []model.Input{{Name: "plan.json", Digest: "sha256:2c26b46b68ffc68ff99b453c1d30413413422d706483bfa0f98a5e886266e7ae"}},
		Settings:  model.Settings{Boundary: "eu", Baselines: []string{"data-residency", "owasp"}, FailOn: model.High, Unknown: "block"},
		Resources: 14, Judged: 11, Rules: []*model.Rule{alert, public, rotation, age, residency},
		Tallies: map[string]model.Tally{residency.ID: {Pass: 4}, rotation.ID: {Pass: 1}},
		Results: []model.Result{
			{Rule: residency, Subject: declared("infra/prod", `module.store.google_storage_bucket.b["logs"]`), Outcome: london, Blocks: true, Change: model.New},
			{Rule: residency, Subject: declared("infra/prod", `module.store.google_storage_bucket.b["mail"]`), Outcome: london, Blocks: true, Change: model.New},
			{Rule: residency, Subject: declared("infra/prod", "google_storage_bucket.tmp"), Outcome: at(model.VerdictUnknown, model.High, "its location is unknown: var.region has no value", 8), Blocks: true, Change: model.New},
			{Rule: residency, Subject: declared("infra/prod", "module.cdn.google_storage_bucket.assets"), Outcome: at(model.VerdictFail, model.High, "keeps data in us, outside eu", 40), Waiver: waiver, Change: model.Unchanged},
			{Rule: rotation, Subject: moved, Outcome: at(model.VerdictFail, model.Medium, "rotates every 365 days; the most allowed is 90", 51), Change: model.Unchanged, FirstSeen: model.UnixTimeOf(lastMonth)},
			{Rule: public, Subject: key, Outcome: &model.Outcome{Verdict: model.VerdictFail, Severity: model.Critical, Message: "allUsers holds roles/cloudkms.cryptoKeyDecrypter"}, Blocks: true, Change: model.New},
			{Rule: alert, Subject: declared("infra/prod", "google_project.shop"), Outcome: &model.Outcome{Verdict: model.VerdictUnknown, Severity: model.Medium, Message: "no alert for it is declared here", Elsewhere: true}, Change: model.Unchanged},
		},
		Exhibits: []model.Exhibit{
			{Rule: residency.ID, Type: bucketType, Verdict: model.VerdictFail, Evidence: london.Evidence, Count: 2},
			{Rule: residency.ID, Type: bucketType, Verdict: model.VerdictPass, Count: 4, Evidence: value(`{"places":[{"name":"europe-west3-a","standing":"inside"},{"name":"europe-west3-b","standing":"inside"}]}`)},
			{Rule: residency.ID, Type: bucketType, Verdict: model.VerdictUnknown, Count: 1},
			{Rule: "keys.location", Type: key.Type, Verdict: model.VerdictPass, Count: 1, Evidence: value(`{"places":[{"name":"europe-west3","standing":"inside"}]}`)},
			{Rule: "armor.waf_coverage", Resource: "google_compute_security_policy.edge", Verdict: model.VerdictFail, Count: 1, Evidence: value(`{"coverage":{"lfi":"unknown","sqli":"blocked","xss":"open"}}`)},
			{Rule: "armor.waf_coverage", Resource: "google_compute_security_policy.vague", Verdict: model.VerdictUnknown, Count: 1},
			{Rule: alert.ID, Resource: "google_project.shop", Project: "shop", Verdict: model.VerdictUnknown, Count: 1},
			{Rule: "confidential.enabled", Type: "compute.googleapis.com/Instance", Verdict: model.VerdictPass, Count: 2, Evidence: value(`{"technology":"SEV"}`)},
			{Rule: "confidential.enabled", Type: "compute.googleapis.com/Instance", Verdict: model.VerdictFail, Count: 1},
		},
		Unchecked: []model.Unchecked{{Type: "google_compute_route", Count: 1}, {Type: "google_dns_record_set", Count: 2}},
		Skipped:   []model.Skipped{{Rule: age.ID, Reason: "only an inventory shows it"}},
		Gaps: []model.Gap{
			{Scope: "projects/legacy", Reason: "permission denied", Accepted: "no access by contract"},
			{Scope: "module.vpc", Where: model.Where{Root: "infra/prod"}, Reason: "the module is not downloaded", Cure: "run terraform init", File: "infra/prod/main.tf", Line: 60},
		},
		Waivers: []*model.Waiver{
			waiver,
			{Rule: rotation.ID, Resource: "google_kms_crypto_key.data", Where: model.Where{Root: "infra/prod"}, Reason: "migration", Owner: "data-team", Expires: "2026-12-01", Status: model.WaiverExpired, Matches: 1},
			{Rule: public.ID, Resource: "google_kms_crypto_key.gone", Reason: "a demo", Owner: "web-team", Expires: "2027-03-01", Status: model.WaiverUnused},
			{
				Rule: residency.ID, Resource: "module.store.*", Where: model.Where{Root: "infra/prod", Environment: "*", Project: "shop"}, Faults: []string{"data.location"},
				Reason: "moves in June", Owner: "data-team", Expires: "2027-07-01", Status: model.WaiverUnused, Refused: 2, FaultsFound: london.Faults,
			},
		},
		LeftOut: []model.Omission{
			{Kind: model.OmitSkip, Name: "test"},
			{Kind: model.OmitRule, Name: "compute.serial_port"},
			{Kind: model.OmitScope, Name: "projects/helth", Detail: "boundary de", Unmatched: true},
		},
		Guardrails: []model.Guardrail{model.GuardrailOf(declared("infra/prod", "google_project.data"), alert.ID)},
		Notes:      []string{"the source in infra/prod is newer than the plan"},
		Comparison: &model.Comparison{
			With:       "last.json (1 January 2027)",
			Fixed:      []model.Result{{Rule: rotation, Subject: declared("infra/prod", "google_kms_crypto_key.logs"), Outcome: at(model.VerdictFail, model.Medium, "never rotates", 70)}},
			Unverified: []model.Result{{Rule: residency, Subject: declared("infra/prod", "module.vpc.google_storage_bucket.flows"), Outcome: at(model.VerdictFail, model.High, "keeps data in us, outside eu", 60)}},
		},
	})
}

// audit is a large scan of 1,000 projects, in which four rules fail on every resource. Names are
// random, so they compress no better than real ones.
func audit(findings int) *model.Report {
	alert, public, rotation, _, residency := sampleRules()
	r := &model.Report{
		Version: "1.2.3", Kind: model.FromCloud, Inputs: []model.Input{{Name: "organizations/1"}}, Rules: []*model.Rule{alert, public, rotation, residency},
		Settings: model.Settings{Boundary: "eu", Baselines: []string{"owasp"}, FailOn: model.High, Unknown: "block"}, Resources: findings / 4, Judged: findings / 4,
	}
	random := rand.New(rand.NewPCG(1, 2))
	outcomes := map[string]*model.Outcome{}
	for i := range findings / 4 {
		project := fmt.Sprintf("project-%03d", i%1000)
		subject := &model.Resource{Type: bucketType, Scope: "projects/" + project, Name: fmt.Sprintf("//storage.googleapis.com/%s-bucket-%d-%016x", project, i, random.Uint64())}
		for _, rule := range r.Rules {
			message := fmt.Sprintf("%s found variant %d, which is not what the settings ask for", rule.ID, i%50)
			if outcomes[message] == nil {
				outcomes[message] = &model.Outcome{Verdict: model.VerdictFail, Severity: rule.Severity, Message: message, Path: "data.location"}
			}
			r.Results = append(r.Results, model.Result{Rule: rule, Subject: subject, Outcome: outcomes[message], Blocks: rule.Severity >= model.High})
		}
	}
	return finish(r)
}

// hostile puts text in every field that a user or an input controls.
func hostile(text string) *model.Report {
	rule := &model.Rule{
		ID: "own." + text, Title: text, Description: text, Fix: text, Severity: model.High, Baselines: []string{text},
		Links: []string{text, "https://example.com/" + text, "javascript:alert(1)"}, Controls: map[string][]string{"cis": {text}},
	}
	waiver := &model.Waiver{Rule: text, Resource: text, Where: model.Where{Root: text, Environment: text, Project: text}, Faults: []string{text}, Refused: 1, FaultsFound: []string{text}, Reason: text, Owner: text, Expires: text, Status: model.WaiverExpired}
	place := model.Place{File: text, Line: 3, Column: 2, EndColumn: 5, Label: text, Snippet: text}
	evidence := model.Object(model.Fields{
		"places":   model.List(model.Object(model.Fields{"name": model.String(text), "standing": model.String(text)})),
		"coverage": model.Object(model.Fields{text: model.String(text)}), "technology": model.String(text),
	})
	outcome := &model.Outcome{Verdict: model.VerdictFail, Severity: model.High, Message: text, Path: text, Evidence: evidence, Places: []model.Place{place, place}}
	results := []model.Result{
		{Rule: rule, Subject: declared(text, text), Outcome: outcome, Blocks: true},
		{Rule: rule, Subject: &model.Resource{Name: text + "1", Type: text, Scope: "projects/" + text, File: text}, Outcome: &model.Outcome{Verdict: model.VerdictUnknown, Severity: model.Low, Message: text}},
		{Rule: rule, Subject: &model.Resource{Name: text + "2", Scope: text}, Outcome: outcome, Waiver: waiver},
	}
	results[0].Subject.Terraform.Environment = text
	results[1].Subject.Group = &model.Group{Scope: "projects/" + text, Folders: []string{text}, Owner: text}
	r := finish(&model.Report{
		Version: text, RulesDigest: text, Kind: model.FromPlan, Inputs: []model.Input{{Name: text, Digest: text}}, Resources: 3, Judged: 3,
		Settings: model.Settings{Boundary: text, Baselines: []string{text}, FailOn: model.High, Unknown: "warn"}, Rules: []*model.Rule{rule}, Results: results,
		Unchecked: []model.Unchecked{{Type: text, Count: 1}}, Skipped: []model.Skipped{{Rule: rule.ID, Reason: text}}, Waivers: []*model.Waiver{waiver},
		Gaps:    []model.Gap{{Scope: text, Reason: text, Cure: text, File: text, Line: 1}, {Scope: text, Reason: text, Accepted: text}},
		LeftOut: []model.Omission{{Kind: model.OmitScope, Name: text, Detail: text}, {Kind: model.OmitExclude, Name: text, Unmatched: true}},
		Notes:   []string{text}, Comparison: &model.Comparison{With: text, Fixed: results[:1], Unverified: results[1:2]},
	})
	for _, id := range model.Pictures {
		r.Rules = append(r.Rules, &model.Rule{ID: id, Severity: model.Low, Picture: id, Column: text})
		r.Exhibits = append(r.Exhibits, model.Exhibit{Rule: id, Type: text, Resource: text, Root: text, Project: text, Verdict: model.VerdictFail, Evidence: evidence, Count: 1})
	}
	return r
}

func hostileTexts() []string {
	return []string{
		`</script><img src=x onerror="document.title='owned'"><!-- <script>`,
		"\x1b[2J\x1b]0;title\a\r\x00\u009b31m\u202eevil\u2066\u2028\ufffe",
		"a\n::error::forged\n##vso[task.complete]\n# heading\n| a | b |",
		"::stop-commands::x",
		"@octocat #12 GH-3 [x](https://example.com) ![i](//e.example) www.example.com a@example.com :tada: <b>x</b> *a* _b_ ~~c~~ $d$ &lt;",
		"` `` a` `b c` (`d`)`e` \\` ```",
		`=HYPERLINK("x");+1,"-2";@A1`,
		" \t=1+1",
		`{0} }{ [a\](1) ]]> &amp; "q" 'r'`,
		"bad \xff\xfe\xc3 bytes",
		"../../etc/pass wd#?%",
		"C:/x",
		"__proto__",
		"日本語 é",
		"",
	}
}
