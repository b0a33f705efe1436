package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
	"github.com/bailiwick-scan/bailiwick/scanner"
)

// With --source, a plan.json that is older than the module is refused.
func TestDeployPassesOurOwnScan(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"plan", "plan.json", "--source", "."}, {"source"}} {
		args = append(args, "--boundary", "eu", "--baseline", "owasp,data-residency,cis", "--fail-on", "low", "--unknown", "block")
		runScan(t, fromRoot(t, "deploy"), nil, args...).expect(t, model.ExitClean)
		passed := map[string]bool{}
		for _, result := range scanJSON(t, fromRoot(t, "deploy"), nil, args...).Results {
			passed[result.Rule] = passed[result.Rule] || result.Verdict == model.VerdictPass
		}
		for _, rule := range []string{"residency.location", "keys.cmek", "keys.location", "keys.rotation", "storage.access_logs"} {
			if !passed[rule] {
				t.Errorf("%s: nothing passes %s", args[0], rule)
			}
		}
	}
}

// deployedChanges returns the resource changes of the example's plan.
func deployedChanges(t *testing.T) []*model.Value {
	t.Helper()
	plan, err := model.ParseJSON(readFile(t, fromRoot(t, "deploy", "plan.json")))
	if err != nil {
		t.Fatal(err)
	}
	return plan.Get("resource_changes").Elements()
}

// deployed returns the planned values of a resource of the example's modules.
func deployed(t *testing.T, address string) *model.Value {
	t.Helper()
	for _, change := range deployedChanges(t) {
		if change.Get("address").Str() == "module."+address {
			return change.Get("change", "after")
		}
	}
	t.Fatalf("the plan has no %s", address)
	return nil
}

// only follows blocks that occur once.
func only(value *model.Value, blocks ...string) *model.Value {
	for _, block := range blocks {
		value = value.Get(block).Elements()[0]
	}
	return value
}

// argsOf returns the arguments of the one container in a template.
func argsOf(value *model.Value, templates ...string) (args []string) {
	for _, arg := range only(only(value, templates...), "containers").Get("args").Elements() {
		args = append(args, arg.Str())
	}
	return args
}

// alertText returns the text for which an alert policy searches the log.
func alertText(t *testing.T, address string) string {
	t.Helper()
	filter := only(deployed(t, address), "conditions", "condition_matched_log").Get("filter").Str()
	_, quoted, _ := strings.Cut(filter, "textPayload:")
	text, err := strconv.Unquote(quoted)
	if err != nil {
		t.Fatalf("%s: %v", filter, err)
	}
	return text
}

// leakyBucket is what the sample organization gains between two nights.
const (
	leakyName   = "//storage.googleapis.com/leaky"
	leakyBucket = `{"name":"` + leakyName + `","asset_type":"storage.googleapis.com/Bucket","ancestors":["projects/3004","organizations/1000"],` +
		`"resource":{"location":"us","data":{"name":"leaky","location":"US"}}}` + "\n"
)

// TestNights takes each deployment through the nights of an organization. The folder stands for the
// mounted buckets, and the settings name the loopback servers.
func TestNights(t *testing.T) {
	t.Parallel()
	args := argsOf(deployed(t, "audit.google_cloud_run_v2_job.audit"), "template", "template")
	settings := deployed(t, `audit.google_storage_bucket_object.settings["bailiwick.yaml"]`).Get("content").Str()
	alert := alertText(t, "audit.google_monitoring_alert_policy.findings")
	failing := func(fault *fakecloud.Fault) fakecloud.Options {
		return fakecloud.Options{Fault: func(call fakecloud.Call) *fakecloud.Fault {
			if call.Content == "IAM_POLICY" {
				return fault
			}
			return nil
		}}
	}
	for name, run := range map[string]func(t *testing.T, dir string) ran{
		"one task":   func(t *testing.T, dir string) ran { return runScan(t, dir, nil, args...) },
		"Cloud Run":  runCloudRunShards,
		"Kubernetes": runKubernetesShards,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := writeTree(t, t.TempDir(), map[string]string{"reports/.keep": ""})
			baseline := filepath.Join(dir, "reports", "baseline.json")
			night := func(export string, options fakecloud.Options, code int, alerts bool) {
				t.Helper()
				// Two nights of a test can start in the same second.
				for _, path := range dated(t, dir, "*") {
					_ = os.Remove(path)
				}
				writeTree(t, dir, map[string]string{"settings/bailiwick.yaml": settings + "endpoint: " + startCloud(t, export, options).URL + "\n"})
				r := run(t, dir).expect(t, code)
				if strings.Contains(r.stderr, alert) != alerts {
					t.Fatalf("want an alert: %v\n%s", alerts, r.stderr)
				}
				if log := r.stdout + r.stderr; strings.Contains(log, leakyName) {
					t.Fatalf("the log names a finding:\n%s", log)
				}
				if alerts {
					checkAlertLabels(t, dir, r.stderr)
				}
			}
			night(fakecloud.Sample, fakecloud.Options{}, model.ExitClean, true)
			night(fakecloud.Sample, fakecloud.Options{}, model.ExitClean, false)

			known := readFile(t, baseline)
			night(fakecloud.Sample+leakyBucket, failing(fakecloud.BadToken), model.ExitNoScan, false)
			if !bytes.Equal(known, readFile(t, baseline)) {
				t.Fatal("a failed night must keep the baseline")
			}

			// An incomplete night announces what it read, and forgets nothing that it could not.
			night(fakecloud.Sample+leakyBucket, failing(fakecloud.Denied), model.ExitIncomplete, true)
			if !slices.Contains(blockingResources(t, baseline), leakyName) || len(dated(t, dir, "Z.html")) != 1 {
				t.Fatal("an incomplete night must give a report, and track what is new")
			}
			night(fakecloud.Sample+leakyBucket, failing(fakecloud.Denied), model.ExitIncomplete, false)
			night(fakecloud.Sample, fakecloud.Options{}, model.ExitClean, false)

			night(fakecloud.Sample+leakyBucket, fakecloud.Options{}, model.ExitClean, true)
			if diff := cmp.Diff([]string{leakyName}, blockingResources(t, baseline)); diff != "" {
				t.Errorf("what is new (-want +got):\n%s", diff)
			}
		})
	}
}

// checkAlertLabels checks that the alert can read from the log how many findings are new, and where the report is.
func checkAlertLabels(t *testing.T, dir, log string) {
	t.Helper()
	extractors := only(deployed(t, "audit.google_monitoring_alert_policy.findings"), "conditions", "condition_matched_log").Get("label_extractors")
	line := regexp.MustCompile(".*" + blockedNote + ".*").FindString(log)
	label := func(name string) string {
		match := regexp.MustCompile(strings.Split(extractors.Get(name).Str(), `"`)[1]).FindStringSubmatch(line)
		if match == nil {
			t.Fatalf("the alert finds no %s in %q", name, line)
		}
		return match[1]
	}
	readFile(t, filepath.Join(dir, "reports", label("report")))
	baseline, err := scanner.ReadReport(filepath.Join(dir, "reports", "baseline.json"))
	if err != nil {
		t.Fatal(err)
	}
	blocking := slices.DeleteFunc(baseline.Results, func(r model.Result) bool { return !r.Blocks })
	if label("new") != strconv.Itoa(len(blocking)) {
		t.Fatalf("%d findings are new, but the log says %q", len(blocking), line)
	}
}

// dated returns the files that the bucket's lifecycle rule will delete, by how their names end.
func dated(t *testing.T, dir, ending string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "reports", "audit-2*"+ending))
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func blockingResources(t *testing.T, path string) []string {
	t.Helper()
	report, err := scanner.ReadReport(path)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, result := range report.Results {
		if result.Blocks && !slices.Contains(names, result.Subject.ID()) {
			names = append(names, result.Subject.ID())
		}
	}
	return names
}

// runCloudRunShards runs the recipe with a gcloud that starts each task as a process.
func runCloudRunShards(t *testing.T, dir string) ran {
	t.Helper()
	return runShell(t, dir, `
		gcloud() {
			[ "$1 $2 $3 $4 $5" = "run jobs execute bailiwick --wait" ] || exit 99
			local tasks=${6#--tasks=} args code=0 i
			IFS=, read -ra args <<<"${7#--args=}"
			for ((i = 0; i < tasks; i++)); do
				CLOUD_RUN_TASK_INDEX=$i CLOUD_RUN_TASK_COUNT=$tasks scan "${args[@]}" || code=$?
			done
			return $code
		}
		export -f gcloud
		"$RECIPE" bailiwick organizations/1000 2`, "RECIPE="+fromRoot(t, "deploy", "sharded", "cloud-run.sh"))
}

// runKubernetesShards runs the manifest's pods, between the first and last commands that docs/scaling.md gives.
func runKubernetesShards(t *testing.T, dir string) ran {
	t.Helper()
	job := projectYAML[struct {
		Spec struct {
			Completions int
			Template    struct {
				Spec struct{ Containers []struct{ Args []string } }
			}
		}
	}](t, "deploy/sharded/kubernetes.yaml").Spec
	_, section, _ := strings.Cut(projectText(t, "docs/scaling.md"), "## On Kubernetes")
	commands := scanCommands(section)
	script := strings.Replace(commands[0], "organizations/123", "organizations/1000", 1) + "\n"
	for i := range job.Completions {
		script += "JOB_COMPLETION_INDEX=" + strconv.Itoa(i) + " scan " + strings.Join(job.Template.Spec.Containers[0].Args, " ") + " || [ $? = 3 ]\n"
	}
	return runShell(t, dir, script+commands[len(commands)-1])
}
