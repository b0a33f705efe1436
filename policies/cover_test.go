package policies_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/bailiwick-scan/bailiwick/collectors/inventory"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/logfilter"
	"github.com/bailiwick-scan/bailiwick/internal/engine"
	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
)

const firewalls = `protoPayload.methodName:"compute.firewalls."`

// TestCover follows a firewall change in the project shop through whole chains. The project hub is beside it.
func TestCover(t *testing.T) {
	watched := func(condition, policy fields) func(*organization) {
		return func(o *organization) {
			o.metric("shop", "fw", firewalls, nil)
			o.policy("shop", "1", condition, policy)
		}
	}
	rate := func(value float64) fields {
		return threshold("fw", fields{"thresholdValue": value, "aggregations": []fields{{"perSeriesAligner": "ALIGN_RATE", "alignmentPeriod": "600s"}}})
	}
	narrowed := func(by string) fields {
		return threshold("fw", fields{"filter": `metric.type="logging.googleapis.com/user/fw" ` + by})
	}
	lasting := func(duration, period string) func(*organization) {
		return watched(threshold("fw", fields{"duration": duration, "aggregations": []fields{{"perSeriesAligner": "ALIGN_SUM", "alignmentPeriod": period}}}), nil)
	}
	promQL := func(query, duration string) func(*organization) {
		query = strings.Replace(query, "$M", "logging_googleapis_com:user_fw", 1)
		return watched(fields{"conditionPrometheusQueryLanguage": fields{"query": query, "duration": duration}}, nil)
	}
	mql := func(query string) func(*organization) {
		return watched(fields{"conditionMonitoringQueryLanguage": fields{"query": strings.Replace(query, "$M", "logging.googleapis.com/user/fw", 1)}}, nil)
	}
	snoozed := func(start, end string, criteria fields) func(*organization) {
		return func(o *organization) {
			o.policy("shop", "1", logMatch(firewalls), nil)
			o.add("monitoring", "Snooze", "projects/shop", "projects/shop/snoozes/1", fields{
				"interval": fields{"startTime": start + "-01-01T00:00:00Z", "endTime": end + "-01-01T00:00:00Z"},
				"criteria": with(fields{"policies": []string{"projects/shop/alertPolicies/1"}}, criteria),
			})
		}
	}
	children := fields{"includeChildren": true}
	central := func(o *organization) {
		o.metric("hub", "fw", firewalls, fields{"bucketName": bucketIn("hub")})
		o.policy("hub", "1", threshold("fw", nil), nil)
	}
	intercepted := func(interceptor fields) func(*organization) {
		return func(o *organization) {
			central(o)
			o.sink("projects/shop", "own", bucketIn("hub"), nil)
			o.sink("organizations/1", "all", "projects/other", with(fields{"includeChildren": true, "interceptChildren": true}, interceptor))
		}
	}
	writtenBy := func(member string) func(*organization) {
		return func(o *organization) {
			central(o)
			o.sink("organizations/1", "all", bucketIn("hub"), with(children, fields{"writerIdentity": "serviceAccount:sink@example.com"}))
			o.assets[0]["iamPolicy"] = fields{"bindings": []fields{{"role": "roles/logging.bucketWriter", "members": []string{member}}}}
		}
	}
	foreign := func(o *organization) {
		o.metric("shop", "fw", firewalls, nil)
		o.policy("hub", "1", threshold("fw", nil), nil)
	}
	tests := []struct {
		name    string
		build   func(*organization)
		verdict model.Verdict
		says    string
	}{
		{"nothing", func(*organization) {}, "fail", `(a filter that works: log_id(`},
		{"extras are named", watched(threshold("fw", nil), nil), "pass", "; no alert fires on networkFirewallPolicies.addRule"},
		{"a rate that one entry reaches", watched(rate(0.001), nil), "pass", ""},
		{"a rate that it does not", watched(rate(0.5), nil), "fail", "one entry cannot trip"},
		{"a threshold of one", watched(threshold("fw", fields{"thresholdValue": 1}), nil), "fail", "one entry cannot trip"},
		{"less than", watched(threshold("fw", fields{"comparison": "COMPARISON_LT", "thresholdValue": 0.5}), nil), "fail", "one entry cannot trip"},
		{"several series", watched(threshold("fw", fields{"trigger": fields{"count": 3}}), nil), "fail", "one entry cannot trip"},
		{"absence", watched(fields{"conditionAbsent": fields{"filter": `metric.type="logging.googleapis.com/user/fw"`}}, nil), "fail", "one entry cannot trip"},
		{"absence in PromQL", watched(fields{"conditionPrometheusQueryLanguage": fields{"query": "absent(logging_googleapis_com:user_fw)"}}, nil), "fail", "cannot trip"},
		{"a prefix", watched(threshold("", fields{"filter": `metric.type=starts_with("logging.googleapis.com/user/f")`}), nil), "pass", ""},
		{"its own series", watched(narrowed(`resource.labels.project_id="shop"`), nil), "pass", ""},
		{"another project's series", watched(narrowed(`resource.labels.project_id="hub"`), nil), "fail", "no alert policy watches"},
		{"narrowed by a label", watched(narrowed(`metric.labels.caller="x"`), nil), "unknown", "only the series with a certain"},
		{"a condition that does not parse", watched(narrowed(`AND (`), nil), "unknown", "line 1, column"},
		{"a duration within the window", lasting("300s", "600s"), "pass", ""},
		{"one as long as the window", lasting("60s", "60s"), "unknown", "just as long"},
		{"one beyond it", lasting("3600s", "600s"), "fail", "must hold for 3600s, and one entry counts for only 600s"},
		{"one without a window", watched(threshold("fw", fields{"duration": "300s"}), nil), "fail", "only 60s"},
		{"a mean", watched(threshold("fw", fields{"thresholdValue": 0.5, "aggregations": []fields{{"perSeriesAligner": "ALIGN_MEAN", "alignmentPeriod": "600s"}}}), nil), "fail", "cannot trip"},
		{"a minimum", watched(threshold("fw", fields{"aggregations": []fields{{"perSeriesAligner": "ALIGN_MIN"}}}), nil), "unknown", "ALIGN_MIN"},
		{"a forecast", watched(threshold("fw", fields{"forecastOptions": fields{"forecastHorizon": "3600s"}}), nil), "unknown", "forecast"},
		{"the right resource type", watched(narrowed(`resource.type=one_of("global", "gcs_bucket")`), nil), "pass", ""},
		{"another resource type", watched(narrowed(`resource.type="gce_instance"`), nil), "fail", "leaves out the resource type global"},
		{"the type that only Logging has", watched(narrowed(`resource.type="gce_firewall_rule"`), nil), "fail", "leaves out the resource type global"},
		{"all types but the right one", watched(narrowed(`resource.type!="global"`), nil), "fail", "leaves out"},
		{"a log bucket's metric as global", func(o *organization) {
			o.metric("shop", "fw", firewalls, fields{"bucketName": "projects/shop/locations/eu/buckets/_Required"})
			o.policy("shop", "1", narrowed(`resource.type="global"`), nil)
		}, "fail", "leaves out the resource type logging_bucket"},
		{"PromQL", promQL(`sum(increase($M{monitored_resource="global"}[10m])) >= 1`, "300s"), "pass", ""},
		{"PromQL for too long", promQL(`sum(increase($M[10m])) > 0`, "900s"), "fail", "must hold for 900s"},
		{"PromQL for another type", promQL(`$M{monitored_resource="gce_instance"} > 0`, "0s"), "fail", "leaves out"},
		{"PromQL for many entries", promQL(`sum(increase($M[1d])) > 100`, "0s"), "fail", "cannot trip"},
		{"PromQL for a rate", promQL(`rate($M[5m]) > 0.1`, "0s"), "fail", "cannot trip"},
		{"PromQL with arithmetic", promQL(`rate($M[5m]) * 300 > 0.5`, "0s"), "unknown", "does more than"},
		{"PromQL that needs another series", promQL(`increase($M[5m]) > 0 and on() maintenance_over`, "0s"), "unknown", "does more than"},
		{"PromQL that rounds the count away", promQL(`floor(sum by (zone) (rate($M[5m]))) > 0`, "0s"), "unknown", "does more than"},
		{"MQL", mql("fetch global::$M | align delta(10m) | every 1m | condition val() > 0 '1'"), "pass", ""},
		{"MQL for many entries", mql("fetch global::$M | align delta(10m) | condition val() > 5"), "fail", "cannot trip"},
		{"MQL for another type", mql("fetch gce_instance::$M | condition val() > 0"), "fail", "leaves out"},
		{"MQL for another type, in two steps", mql("fetch gce_instance | metric '$M' | condition val() > 0"), "fail", "leaves out"},
		{"MQL with a function", mql("fetch global::$M | condition gt(val(), 5)"), "unknown", "does more than"},
		{"snoozed", snoozed("2026", "2030", nil), "fail", "is snoozed by"},
		{"snoozed in part", snoozed("2026", "2030", fields{"filter": `resource.labels.zone="a"`}), "unknown", "snoozes some"},
		{"snoozed in the past", snoozed("2025", "2026", nil), "pass", ""},
		{"snoozed in the future", snoozed("2029", "2030", nil), "pass", ""},
		{"a writer with a role", writtenBy("serviceAccount:Sink@example.com"), "pass", ""},
		{"a writer without one", writtenBy("user:other@example.com"), "unknown", "no IAM policy gives the writer"},
		{"a policy elsewhere, behind a disabled sink", func(o *organization) {
			o.metric("hub", "fw", firewalls, nil)
			o.policy("other", "1", threshold("fw", nil), nil)
			o.sink("organizations/1", "all", "projects/hub", with(children, fields{"disabled": true}))
		}, "fail", "is disabled"},
		{"an invalid policy", watched(threshold("fw", nil), fields{"validity": fields{"code": 3}}), "fail", "marked invalid"},
		{"a deleted channel", watched(threshold("fw", nil), fields{"notificationChannels": []string{"projects/shop/notificationChannels/9"}}), "fail", "no channel that"},
		{"either condition", watched(nil, fields{"conditions": []fields{threshold("x", nil), threshold("fw", nil)}}), "pass", ""},
		{"both conditions", watched(nil, fields{"combiner": "AND", "conditions": []fields{threshold("x", nil), threshold("fw", nil)}}), "unknown", "hold at once"},
		{"a filter that does not parse", func(o *organization) { o.policy("shop", "1", logMatch("a\n(c"), nil) }, "unknown", "line 2, column"},
		{"one that does not matter", func(o *organization) {
			o.policy("shop", "1", logMatch("(c"), nil)
			o.policy("shop", "2", logMatch(firewalls), nil)
		}, "pass", ""},
		{"one on a dead policy", func(o *organization) { o.policy("shop", "1", logMatch("(c"), fields{"enabled": false}) }, "fail", "is disabled"},
		{"a metric on _Required", func(o *organization) {
			o.metric("shop", "fw", firewalls, fields{"bucketName": "projects/shop/locations/eu/buckets/_Required"})
			o.policy("shop", "1", threshold("fw", nil), nil)
		}, "pass", ""},
		{"a disabled sink", func(o *organization) {
			central(o)
			o.sink("organizations/1", "all", bucketIn("hub"), with(children, fields{"disabled": true}))
		}, "fail", "sinks/all is disabled"},
		{"a sink of other entries", func(o *organization) {
			central(o)
			o.sink("organizations/1", "all", bucketIn("hub"), with(children, fields{"filter": `NOT protoPayload.methodName:"delete"`}))
		}, "fail", "no alert fires on firewalls.delete: on the way to"},
		{"routed to a project, then stored", func(o *organization) {
			o.sink("organizations/1", "all", "projects/hub", children)
			o.sink("projects/hub", "keep", bucketIn("other"), nil)
			o.policy("hub", "1", logMatch(firewalls), nil)
		}, "pass", ""},
		{"routed to a project, then to a metric's bucket", func(o *organization) {
			central(o)
			o.sink("organizations/1", "all", "projects/hub", children)
			o.sink("projects/hub", "keep", bucketIn("hub"), nil)
		}, "pass", ""},
		{"two hops between projects", func(o *organization) {
			o.sink("projects/shop", "on", "projects/other", nil)
			o.sink("projects/other", "on", "projects/hub", nil)
			o.metric("hub", "fw", firewalls, nil)
			o.policy("hub", "1", threshold("fw", nil), nil)
		}, "fail", "no log-based metric"},
		{"intercepted", intercepted(nil), "fail", "intercepted"},
		{"excluded from interception", intercepted(fields{"exclusions": []fields{{"filter": firewalls + " -- ours"}}}), "pass", ""},
		{"a policy elsewhere", foreign, "unknown", "does not list MetricsScope"},
		{"a policy elsewhere, for a metric there", func(o *organization) {
			foreign(o)
			o.metric("hub", "fw", firewalls, nil)
		}, "fail", "no alert policy watches"},
		{"a metrics scope", func(o *organization) {
			foreign(o)
			const scope = "locations/global/metricsScopes/"
			member := fields{"name": scope + o.numbers["hub"] + "/projects/" + o.numbers["shop"]}
			o.add("monitoring", "MetricsScope", "projects/hub", scope+o.numbers["hub"], fields{"monitoredProjects": []fields{member}})
		}, "pass", ""},
	}
	e := eventEngine(t, "firewall")
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			o := newOrganization()
			for _, id := range []string{"shop", "hub", "other"} {
				o.channel(o.project(id))
			}
			test.build(o)
			got := judge(t, e, o.estate(t))["shop"]
			if got.Verdict != test.verdict || !strings.Contains(got.Message, test.says) {
				t.Errorf("got %s: %s\nwant %s with %q", got.Verdict, got.Message, test.verdict, test.says)
			}
		})
	}
}

// TestEvents runs each event's rule on the filter that it offers, and on one that nearly does as well.
func TestEvents(t *testing.T) {
	for _, test := range []struct{ event, nearMiss, missed string }{
		{"armor_change", `protoPayload.methodName:("securityPolicies.patch" OR "securityPolicies.delete")`, "securityPolicies.addRule securityPolicies.removeRule"},
		{"audit_config", `protoPayload.serviceData.policyDelta.auditConfigDeltas.action="ADD"`, "auditConfig.remove"},
		{"compute_config", `protoPayload.methodName:"instances.insert"`, "instances.delete instances.setIamPolicy instances.setMetadata instances.setServiceAccount"},
		{"custom_role", `protoPayload.methodName:("CreateRole" OR "DeleteRole")`, "UpdateRole"},
		{"firewall", `protoPayload.methodName:("firewalls.insert" OR "firewalls.patch")`, "firewalls.delete"},
		{"key_destruction", `protoPayload.methodName=~"destroycryptokeyversion"`, "DestroyCryptoKeyVersion"},
		{"network", `protoPayload.methodName:("networks.insert" OR "networks.patch" OR "networks.delete")`, "networks.addPeering networks.removePeering"},
		{"project_ownership", `protoPayload.serviceData.policyDelta.bindingDeltas.role="roles/owner" protoPayload.serviceData.policyDelta.bindingDeltas.action="ADD"`, "owner.remove"},
		{"route", `protoPayload.methodName:"routes.insert"`, "routes.delete"},
		{"sql_config", `protoPayload.methodName="cloudsql.instances.create"`, "instances.update"},
		{"storage_iam", `protoPayload.methodName="storage.setIamPermissions" severity>=ERROR`, "storage.setIamPermissions"},
	} {
		t.Run(test.event, func(t *testing.T) {
			o := newOrganization()
			for project, filter := range map[string]string{"offered": logfilter.EventNamed(test.event).Filter, "near": test.nearMiss} {
				o.channel(o.project(project))
				o.policy(project, "1", logMatch(filter), nil)
			}
			got := judge(t, eventEngine(t, test.event), o.estate(t))
			if got["offered"].Verdict != model.VerdictPass || strings.Join(got["near"].Faults, " ") != test.missed {
				t.Errorf("got %+v and %+v, want a pass and a miss of %s", got["offered"], got["near"], test.missed)
			}
		})
	}
}

func eventEngine(t testing.TB, event string) *engine.Engine {
	t.Helper()
	catalog, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	selector, err := config.NewSelector(catalog, &config.File{}, []string{"eu"}, []string{"all"})
	if err != nil {
		t.Fatal(err)
	}
	e, err := engine.New(catalog, engine.Options{Selector: only{selector, "alerts." + event}, KeepPasses: func(*model.Resource) bool { return true }})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// judge returns the outcomes by project.
func judge(t testing.TB, e *engine.Engine, estate *model.Estate) map[string]*model.Outcome {
	t.Helper()
	report, err := e.Judge(t.Context(), time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), estate)
	if err != nil || len(report.Gaps) > 0 {
		t.Fatalf("%v, %+v", err, report)
	}
	outcomes := map[string]*model.Outcome{}
	for _, result := range report.Results {
		outcomes[result.Subject.Project()] = result.Outcome
	}
	return outcomes
}

// fields is an object of JSON.
type fields map[string]any

func with(base, more fields) fields {
	all := maps.Clone(base)
	maps.Copy(all, more)
	return all
}

func threshold(metric string, more fields) fields {
	filter := fmt.Sprintf(`metric.type="logging.googleapis.com/user/%s"`, metric)
	return fields{"conditionThreshold": with(fields{"filter": filter, "comparison": "COMPARISON_GT"}, more)}
}

func logMatch(filter string) fields { return fields{"conditionMatchedLog": fields{"filter": filter}} }

func bucketIn(project string) string { return "projects/" + project + "/locations/eu/buckets/audit" }

// organization builds a complete export.
type organization struct {
	assets []fields
	// numbers are the projects' numbers, by id.
	numbers map[string]string
}

func newOrganization() *organization {
	o := &organization{numbers: map[string]string{}}
	o.add("cloudresourcemanager", "Organization", "organizations/1", "organizations/1", fields{})
	o.assets[0]["iamPolicy"] = fields{"bindings": []fields{{"role": "roles/browser", "members": []string{"group:audit@example.com"}}}}
	return o
}

func (o *organization) add(service, kind, scope, name string, data fields) {
	ancestors := []string{"organizations/1"}
	if id, ok := strings.CutPrefix(scope, "projects/"); ok {
		ancestors = []string{"projects/" + o.numbers[id], "organizations/1"}
		name = strings.Replace(name, scope, ancestors[0], 1)
	}
	host := service + ".googleapis.com/"
	o.assets = append(o.assets, fields{"name": "//" + host + name, "assetType": host + kind, "ancestors": ancestors, "resource": fields{"data": data}})
}

func (o *organization) project(id string) string {
	scope := "projects/" + id
	o.numbers[id] = fmt.Sprint(1000 + len(o.numbers))
	o.add("cloudresourcemanager", "Project", scope, scope, fields{"projectId": id, "projectNumber": o.numbers[id]})
	const activity = `LOG_ID("cloudaudit.googleapis.com/activity")`
	o.sink(scope, "_Required", scope+"/locations/global/buckets/_Required", fields{"filter": activity})
	o.sink(scope, "_Default", scope+"/locations/global/buckets/_Default", fields{"filter": "NOT " + activity})
	return id
}

func (o *organization) sink(scope, name, destination string, more fields) {
	o.add("logging", "LogSink", scope, scope+"/sinks/"+name, with(fields{"name": name, "destination": "logging.googleapis.com/" + destination}, more))
}

func (o *organization) metric(project, name, filter string, more fields) {
	o.add("logging", "LogMetric", "projects/"+project, "projects/"+project+"/metrics/"+name, with(fields{"name": name, "filter": filter}, more))
}

func (o *organization) channel(project string) {
	o.add("monitoring", "NotificationChannel", "projects/"+project, "projects/"+project+"/notificationChannels/1", fields{"enabled": true})
}

func (o *organization) policy(project, name string, condition, more fields) {
	o.add("monitoring", "AlertPolicy", "projects/"+project, "projects/"+project+"/alertPolicies/"+name, with(fields{
		"enabled": true, "combiner": "OR", "conditions": []fields{condition},
		"alertStrategy":        fields{"notificationRateLimit": fields{"period": "300s"}},
		"notificationChannels": []string{"projects/" + project + "/notificationChannels/1"},
	}, more))
}

func (o *organization) estate(t testing.TB) *model.Estate {
	t.Helper()
	export, err := json.Marshal(o.assets)
	if err != nil {
		t.Fatal(err)
	}
	read, err := inventory.ReadStream(t.Context(), bytes.NewReader(export), "assets", inventory.Options{Needs: model.Needs{Other: model.Everything}})
	if err != nil {
		t.Fatal(err)
	}
	return read.Estate
}
