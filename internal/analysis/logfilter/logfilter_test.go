package logfilter

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
)

const shop = "shop-prod"

func check(filter string) error {
	_, err := parseFilter(filter)
	return err
}

func match(filter, event, project string) Outcome {
	return EventNamed(event).Follow(Filters{Required: []string{filter}}, project)
}

func answerFor(out Outcome, label string) Answer {
	switch {
	case slices.Contains(out.Matched, label):
		return Yes
	case slices.Contains(out.Undecided, label):
		return Undecided
	}
	return No
}

// TestLanguage runs filters against the one entry of a bucket's change of policy.
// T, F and U stand for comparisons that are true, false and undecided.
func TestLanguage(t *testing.T) {
	expand := strings.NewReplacer(
		"$T", `resource.type="gcs_bucket"`, "$F", `resource.type="gce_route"`, "$U", `cast(insertId, INT64)>1`,
		"$M", "protoPayload.methodName", "$D", "protoPayload.serviceData.policyDelta.bindingDeltas",
	)
	for want, filters := range map[Answer][]string{
		Yes: {
			"", " -- nothing\n", "\ufeff$T\r\n-- $F\r\n$T", "$T $T", "$T AND $F OR $T", "NOT $F", "-$F", "NOT NOT $T", "- -$T", "NOT($F)",
			"$T OR $U", "NOT ($F AND $U)", "NOT $T OR $T", "$T--$F",
			`$M = "STORAGE.setiampermissions"`, `$M="ｓｔｏｒａｇｅ.ſetIamPermiſſions"`, `$M=storage.setIamPermissions`, `$M:"setiam"`, `$M!="x"`,
			`$M=("a" OR "storage.setIamPermissions")`, `$M:(storage "Iam" AND NOT "x" -y)`, `$M:(("a" OR "set") "Iam")`, `$M>"s"`,
			`$M=~"Iam"`, `$M=~"(?i)^STORAGE\."`, `$M=~"^storage\\.set\w+$"`, `$M!~"iam"`, `$M!="a \" -- b"`,
			`PROTOPAYLOAD.methodname:*`, `proto_payload.method_name:*`, `"protoPayload"."methodName":*`, `$D:*`, `$D.action=add`,
			`protoPayload.@type="type.googleapis.com/google.cloud.audit.AuditLog"`, `protoPayload.authorizationInfo.granted=TRUE`,
			`NOT jsonPayload.a="x"`, `NOT labels."a.b/c":*`, `trace!="x"`, `trace=""`, `httpRequest.status<400`, `httpRequest.status>-1`,
			`operation.last=false`, `severity=NOTICE`, `severity>=info`, `severity<400`, `severity=(ERROR OR "notice")`,
			`log_name="projects/shop-prod/logs/cloudaudit.googleapis.com%2Factivity"`, `logName=~"^projects/shop-[a-z]+/logs/.*%2Factivity$"`,
			`logName=projects/shop-prod/logs/cloudaudit.googleapis.com%2Factivity`, `resource.labels.project_id=SHOP-PROD`,
			`setIamPermissions`, `"shop-prod"`, `storage.set`, `storage.`, `$M="a" OR "gcs_bucket"`,
			`LOG_ID("cloudaudit.googleapis.com/activity")`, `log_id (cloudaudit.googleapis.com/activity)`,
			`source(projects/shop-prod)`, `SOURCE("projects/shop-prod")`, `sample(insertId, 1)`,
			`SEARCH("setiampermissions shop")`, "search(\"`storage setIamPermissions`\")", `SEARCH($M, "storage")`, `SEARCH(protoPayload, "ADD")`,
			`ip_in_net(protoPayload.requestMetadata.callerIp, "0.0.0.0/0")`, `NOT ip_in_net(jsonPayload.ip, "10.0.0.1")`,
			`timestamp>="2020-01-01T00:00:00Z"`, `timestamp>"2020-01-01"`,
		},
		No: {
			"$F", "$T $F", "$F AND $T OR $T", "$T OR $T AND $F", "$F AND $U", "$U $F", "NOT ($T OR $U)", "$F or $T", "not $F", "-- $T\n$F", "$T NOTE_",
			`$M="setIamPermissions"`, `$M='storage.setIamPermissions'`, `$M=~"iam"`, `$M!~"Iam"`, `$M=("storage.setIamPermissions" "x")`,
			`jsonPayload.a!="x"`, `jsonPayload.a!~"x"`, `protoPayload.status.code!=0`, `jsonPayload.a=NULL_VALUE`, `resource.labels.PROJECT_ID:*`,
			`trace:*`, `operation:*`, `textPayload:"a"`, `httpRequest.status=abc`, `severity>NOTICE`, `severity=~"NOTICE"`, `methodName`, `false`,
			`logName:"projects/shop/"`, `logName:"data_access"`, `log_id("cloudaudit.googleapis.com%2Factivity")`, `log_id("activity")`,
			`source(projects/shop)`, `source(folders/1)`, `sample(insertId, 0.99)`, `NOT sample(insertId, .01)`, `sample(jsonPayload.a, 1)`,
			`SEARCH("setIam")`, "SEARCH(\"`setIamPermissions storage`\")", `SEARCH($M, "shop")`,
			`ip_in_net(protoPayload.requestMetadata.callerIp, "10.0.0.0/8")`, `timestamp<"2020-01-01"`,
		},
		Undecided: {
			"$U", "NOT $U", "$T $U", "$F OR $U", `regexp_extract(cast(timestamp, STRING, TIME_ZONE("UTC")), "(a)")=("a" OR "b")`,
			`logName="projects/shop-prod/logs/cloudaudit.googleapis.com/activity"`, `NOT logName:"cloudaudit.googleapis.com/activity"`,
			`log_id('cloudaudit.googleapis.com/activity')`,
			`source(projects/123)`, `timestamp<"2099-01-01"`, `protoPayload:"storage"`, `log_id("CloudAudit.googleapis.com/activity")`,
		},
	} {
		for _, filter := range filters {
			filter = expand.Replace(filter)
			if err := check(filter); err != nil {
				t.Errorf("%s: %v", filter, err)
			}
			out := match(filter, "storage_iam", shop)
			if got := answerFor(out, "storage.setIamPermissions"); got != want || (out.Problem != "") != (want == Undecided) {
				t.Errorf("%s: got %+v; want %s", filter, out, want)
			}
		}
	}
}

func TestSyntaxErrors(t *testing.T) {
	for filter, want := range map[string]string{
		"severity=INFO\n  AND (a OR b":   "line 2, column 7: this ( is never closed",
		`"é" )`:                          "line 1, column 5: this ) closes nothing",
		`trace="a`:                       "line 1, column 7: this string has no closing quote",
		`a OR`:                           "line 1, column 5: expected a field or a value",
		`a AND AND b`:                    "line 1, column 7: expected a field or a value",
		`()`:                             "line 1, column 2: expected a field or a value",
		`trace=="a"`:                     "line 1, column 7: expected a value",
		`methodName="a"`:                 "line 1, column 1: a log entry has no such field",
		`resource.kind="a"`:              "line 1, column 1: a log entry has no such field",
		`trace=~"("`:                     "line 1, column 8: not a valid RE2 pattern",
		`trace=~a`:                       "line 1, column 8: a pattern needs double quotes",
		`trace:a*`:                       "line 1, column 7: * is not a wildcard; use : for a substring or =~ for a pattern",
		`severity>LOUD`:                  "line 1, column 10: not a severity",
		`nope(a)`:                        "line 1, column 1: unknown function",
		`sample(insertId, 2)`:            "line 1, column 18: the fraction must be above 0 and at most 1",
		`ip_in_net(trace, "a")`:          "line 1, column 18: not an IP address or range",
		`source(shop)`:                   "line 1, column 8: source takes projects/ID, folders/ID or organizations/ID",
		`SEARCH("")`:                     "line 1, column 8: SEARCH needs a word to look for",
		`log_id("a", "b")`:               "line 1, column 11: expected )",
		strings.Repeat("(", 5000):        "line 1, column 201: nested more than 200 deep",
		strings.Repeat("a", maxLength+1): "line 1, column 1: longer than 20000 characters",
	} {
		wantOutcome := Outcome{Undecided: []string{"instances.update"}, Problem: want}
		if diff := cmp.Diff(wantOutcome, match(filter, "sql_config", shop)); diff != "" {
			t.Errorf("%.40s: %s", filter, diff)
		}
	}
}

func TestVariants(t *testing.T) {
	const (
		delta   = "protoPayload.serviceData.policyDelta.bindingDeltas"
		routes  = "routes.insert routes.delete beta.routes.insert beta.routes.delete"
		armorV1 = `protoPayload.methodName="v1.compute.securityPolicies.delete"`
	)
	for _, tc := range []struct {
		event, filter      string
		generous           bool
		matched, undecided string
	}{
		{"project_ownership", delta + `.role="roles/owner" ` + delta + `.action="ADD"`, false, "owner.add", ""},
		{"project_ownership", `ProjectOwnership OR ` + delta + `.action="REMOVE"`, false, "owner.remove owner.invite", ""},
		{"audit_config", `SetIamPolicy "roles/owner"`, false, "", ""},
		{"custom_role", `resource.type=iam_role protoPayload.methodName:"deleterole"`, false, "DeleteRole UndeleteRole", ""},
		{"firewall", `resource.type=gce_firewall_rule protoPayload.methodName:"v1."`, false, "firewalls.insert firewalls.patch firewalls.delete firewalls.update", ""},
		{"firewall", `protoPayload.resourceName:"firewalls/allow-ssh"`, false, "", ""},
		{"firewall", `protoPayload.request.sourceRanges="0.0.0.0/0"`, false, "", ""},
		{"route", `jsonPayload.event_subtype="compute.routes.delete"`, false, "", ""},
		{"route", `protoPayload.request.destRange:*`, false, "routes.insert beta.routes.insert", ""},
		{"route", `protoPayload.request.destrange:*`, false, "", ""},
		{"route", `-protoPayload.authenticationInfo.principalEmail:"gserviceaccount.com"`, false, routes, ""},
		{"route", `operation.first=true`, false, routes, ""},
		{"route", `operation.last=true`, false, routes, ""},
		{"route", `operation.last=true protoPayload.response:*`, false, "", ""},
		{"route", `sample(insertId, 0.01)`, true, routes, ""},
		{"route", `NOT sample(insertId, 0.99)`, true, routes, ""},
		{"route", `resource.type=gcs_bucket sample(insertId, 0.5)`, true, "", ""},
		{"armor_change", `resource.type=network_security_policy ` + armorV1, false, "", "securityPolicies.delete"},
		{"armor_change", `resource.type!=gce_backend_service ` + armorV1, false, "", "securityPolicies.delete"},
		{"armor_change", `resource.type!=k8s_container ` + armorV1, false, "securityPolicies.delete", ""},
		{"armor_change", `resource.type=gcs_bucket OR SetIamPolicy`, false, "", ""},
		{"compute_config", `protoPayload.methodName:"v1.compute.instances.set" operation:*`, false, "instances.setMetadata instances.setServiceAccount", ""},
	} {
		want := Outcome{Matched: strings.Fields(tc.matched), Undecided: strings.Fields(tc.undecided)}
		if diff := cmp.Diff(want, EventNamed(tc.event).Follow(Filters{Required: []string{tc.filter}, Generous: tc.generous}, shop), cmpopts.IgnoreFields(want, "Problem"), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s: %s", tc.filter, diff)
		}
	}
}

func TestFollow(t *testing.T) {
	const first, last = "operation.first=true", "operation.last=true"
	for _, tc := range []struct {
		filters, exclusions []string
		want                Answer
	}{
		{nil, nil, Yes},
		{[]string{"", first}, []string{last}, Yes},
		{[]string{first, last}, nil, No},
		{[]string{first}, []string{first}, No},
		{nil, []string{first, last}, No},
		{nil, []string{"sample(insertId, 0.1)"}, No},
		{[]string{first}, []string{"("}, Undecided},
		{[]string{"(", "severity=ERROR"}, nil, No},
	} {
		if got := answerFor(EventNamed("route").Follow(Filters{Required: tc.filters, Excluded: tc.exclusions}, shop), "routes.delete"); got != tc.want {
			t.Errorf("%+v: got %s", tc, got)
		}
	}
}

// TestProjects also shows that what is cached for one project does not serve another.
func TestProjects(t *testing.T) {
	const generated = `app-⟨random_id.route["a b"].hex⟩`
	var wg sync.WaitGroup
	for _, tc := range []struct {
		filter, project string
		want            Answer
	}{
		{`logName:"projects/a/"`, "a", Yes},
		{`logName:"projects/a/"`, "b", No},
		{`logName:"projects/` + generated + `/"`, generated, Yes},
		{`logName:"projects/` + generated + `/"`, "app-⟨other⟩", No},
		{`resource.labels.project_id=` + generated, generated, Yes},
		{`source(projects/` + generated + `)`, generated, Yes},
		{`logName=~"^projects/` + generated + `/"`, generated, Yes},
		{`logName=~"^projects/app-[a-z0-9]+/"`, generated, Yes},
		{`route`, generated, No},
	} {
		wg.Go(func() {
			if got := answerFor(match(tc.filter, "sql_config", tc.project), "instances.update"); got != tc.want {
				t.Errorf("%+v: got %s", tc, got)
			}
		})
	}
	wg.Wait()
}

// TestParticular keeps the routes that are the same for every project from being followed for each.
func TestParticular(t *testing.T) {
	for filter, want := range map[string]bool{
		`logName:"cloudaudit" NOT resource.type="x"`: false, `(`: false, `logName:"projects/a/" severity=ERROR`: false,
		`logName:"projects/a/"`: true, `NOT source(projects/a)`: true, `resource.type="x" OR NOT "shop"`: true,
	} {
		if got := EventNamed("armor_change").Pass(Filters{Required: []string{filter}}, shop).Particular; got != want {
			t.Errorf("%s: got %v", filter, got)
		}
	}
}

func TestSuggestedFiltersMatchTheirOwnEventOnly(t *testing.T) {
	for _, name := range Events() {
		info := EventNamed(name)
		for _, other := range Events() {
			var want Outcome
			if other == name {
				want.Matched = slices.Concat(info.Labels(false), info.Labels(true))
			}
			if diff := cmp.Diff(want, match(info.Filter, other, shop), cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("the filter for %s, on %s: %s", name, other, diff)
			}
		}
	}
}

func TestEvents(t *testing.T) {
	want := map[string]string{
		"project_ownership": "owner.add owner.remove",
		"audit_config":      "auditConfig.add auditConfig.remove",
		"custom_role":       "CreateRole UpdateRole DeleteRole",
		"firewall":          "firewalls.insert firewalls.patch firewalls.delete",
		"route":             "routes.insert routes.delete",
		"network":           "networks.insert networks.patch networks.delete networks.addPeering networks.removePeering",
		"storage_iam":       "storage.setIamPermissions",
		"sql_config":        "instances.update",
		"key_destruction":   "DestroyCryptoKeyVersion",
		"armor_change":      "securityPolicies.patch securityPolicies.delete securityPolicies.addRule securityPolicies.patchRule securityPolicies.removeRule",
		"compute_config":    "instances.insert instances.delete instances.setMetadata instances.setServiceAccount instances.setIamPolicy",
	}
	got := map[string]string{}
	for i, name := range Events() {
		info := EventNamed(name)
		got[name] = strings.Join(info.Labels(false), " ")
		entries := 0
		for _, v := range events[i].variants() {
			entries += len(v.entries)
		}
		if entries != bits.OnesCount64(info.all) {
			t.Errorf("%s has %d entries, more than a mask holds", name, entries)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if EventNamed("nope") != nil {
		t.Error("an unknown event was accepted")
	}
}

func TestMayMatch(t *testing.T) {
	for filter, want := range map[string][]string{
		`resource.type="gce_route" resource.labels.project_id="any"`:    {"route"},
		`resource.type="gce_route" NOT logName:"projects/any/"`:         {"route"},
		`resource.type="gce_route" source(projects/any)`:                {"route"},
		`protoPayload.methodName:("routes.insert" OR "networks.patch")`: {"route", "network"},
		`NOT log_id("cloudaudit.googleapis.com/activity")`:              nil,
		`(`: Events(),
	} {
		if diff := cmp.Diff(want, MayMatch(filter)); diff != "" {
			t.Errorf("%s: %s", filter, diff)
		}
	}
}

// FuzzFilter checks that excluding a filter is the same as requiring its negation, and that MayMatch misses nothing.
func FuzzFilter(f *testing.F) {
	for _, e := range events {
		f.Add(e.filter)
	}
	f.Add("-a.\"b\" OR SEARCH(trace, \"`a b`\") sample(insertId, .5) -- c\ncast(a, b(c))=(1 -2) ⟨\"⟩ ip_in_net(trace, \"::1\") source(folders/1)")
	f.Fuzz(func(t *testing.T, filter string) {
		if err := check(filter); err != nil {
			if syntax := new(SyntaxError); !errors.As(err, &syntax) || syntax.Line < 1 || syntax.Column < 1 {
				t.Fatalf("no position in %v", err)
			}
			return
		}
		excluded := EventNamed("armor_change").Follow(Filters{Excluded: []string{filter}}, shop)
		if got := match(filter, "armor_change", shop); len(got.Matched)+len(got.Undecided) > 0 && !slices.Contains(MayMatch(filter), "armor_change") {
			t.Fatal("MayMatch left out an event that Match finds")
		}
		negated := "NOT (" + filter + "\n)"
		if check(negated) != nil || strings.HasPrefix(filter, "\ufeff") {
			return // empty, or now over a limit
		}
		if diff := cmp.Diff(excluded, match(negated, "armor_change", shop)); diff != "" {
			t.Fatal(diff)
		}
	})
}

// BenchmarkOrganization runs 20 filters in each of 1,000 projects against every
// event, starting from empty caches.
func BenchmarkOrganization(b *testing.B) {
	for name, scope := range map[string]func(project string, n int) string{
		"shared":      func(_ string, n int) string { return fmt.Sprintf(` -trace="%d"`, n) },
		"per-project": func(p string, n int) string { return fmt.Sprintf(` logName:"projects/%s/" -trace="%d"`, p, n) },
		"bare-words":  func(_ string, n int) string { return fmt.Sprintf(` OR word%d OR SEARCH("other")`, n) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				filters, comparisons = memo.Cache[string, memo.Result[*expr[term]]]{Limit: cacheLimit}, memo.Cache[comparisonKey, *comparison]{Limit: cacheLimit}
				for p := range 1000 {
					project := fmt.Sprint("project-", p)
					for n := range 20 {
						filter := events[n%eventCount].filter + scope(project, n)
						for _, e := range events {
							match(filter, e.name, project)
						}
					}
				}
			}
		})
	}
}
