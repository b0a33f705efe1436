package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cel.dev/cel-go/cel"
	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakescc"
)

// holds evaluates a condition in Common Expression Language that has one variable.
func holds(t *testing.T, expression, variable string, value any, declarations ...cel.EnvOption) bool {
	t.Helper()
	env, err := cel.NewEnv(declarations...)
	if err != nil {
		t.Fatal(err)
	}
	checked, issues := env.Compile(expression)
	if issues.Err() != nil {
		t.Fatal(issues.Err())
	}
	program, err := env.Program(checked)
	if err != nil {
		t.Fatal(err)
	}
	outcome, _, err := program.Eval(map[string]any{variable: value})
	if err != nil {
		t.Fatal(err)
	}
	return outcome.Value() == true
}

// mayReplace reports whether any grant in the example's plan lets anybody delete or replace an object.
func mayReplace(t *testing.T, bucket, object string) bool {
	t.Helper()
	bucket = "example-audit-bailiwick-" + bucket
	return slices.ContainsFunc(deployedChanges(t), func(change *model.Value) bool {
		grant := change.Get("change", "after")
		role := grant.Get("role").Str()
		switch {
		case !strings.HasPrefix(role, "roles/storage.") || role == "roles/storage.objectViewer" || role == "roles/storage.objectCreator":
			return false
		case grant.Get("bucket") != nil && grant.Get("bucket").Str() != bucket:
			return false
		case len(grant.Get("condition").Elements()) == 0:
			return true
		}
		name := "projects/_/buckets/" + bucket + "/objects/" + object
		return holds(t, only(grant, "condition").Get("expression").Str(), "resource.name", name, cel.Variable("resource.name", cel.StringType))
	})
}

func TestTheJobCannotChangePastReports(t *testing.T) {
	t.Parallel()
	args := argsOf(deployed(t, "audit.google_cloud_run_v2_job.audit"), "template", "template")
	dir := writeTree(t, t.TempDir(), map[string]string{
		"reports/.bailiwick-A1": "", "reports/shard-1.json": "",
		"settings/bailiwick.yaml": "endpoint: " + startCloud(t, fakecloud.Sample, fakecloud.Options{}).URL,
	})
	runScan(t, dir, nil, args...).expect(t, model.ExitClean)
	paths, _ := filepath.Glob(filepath.Join(dir, "reports", "*"))
	var replaceable []string
	for _, path := range paths {
		if mayReplace(t, "reports", filepath.Base(path)) {
			replaceable = append(replaceable, filepath.Base(path))
		}
	}
	if diff := cmp.Diff([]string{".bailiwick-A1", "baseline.json", "shard-1.json"}, replaceable); diff != "" || len(paths) != 6 {
		t.Errorf("of %v, what may be replaced (-want +got):\n%s", paths, diff)
	}
	if mayReplace(t, "settings", "bailiwick.yaml") {
		t.Error("the settings may be replaced")
	}
}

func TestThePublishingJobCatchesUp(t *testing.T) {
	t.Parallel()
	dir := writeTree(t, t.TempDir(), map[string]string{"reports/.keep": ""})
	server := startSCC(t, fakescc.Options{Location: "eu"})
	args := append(argsOf(deployed(t, "audit.google_cloud_run_v2_job.publish[0]"), "template", "template"), "--endpoint", server.URL)
	night := func(day, export string) {
		writeFile(t, filepath.Join(dir, "estate.ndjson"), export)
		runScan(t, dir, nil, "inventory", "estate.ndjson", "--boundary", "eu", "--track", "reports/baseline.json", "-o", "reports/audit-"+day+"Z.json")
	}
	// Only the last seven reports are read, so one that is no report does no harm before them.
	writeFile(t, filepath.Join(dir, "reports", "audit-0Z.json"), "")
	night("7", fakecloud.Sample+leakyBucket)
	for day := range strings.FieldsSeq("1 2 3 4 5 6") {
		writeFile(t, filepath.Join(dir, "reports", "audit-"+day+"Z.json"), string(readFile(t, filepath.Join(dir, "reports", "baseline.json"))))
	}
	runScan(t, dir, nil, args...).expect(t, model.ExitClean)
	if !leaks(server) {
		t.Fatal("the finding was not published")
	}
	night("8", fakecloud.Sample)
	night("9", fakecloud.Sample)
	runScan(t, dir, nil, args...).expect(t, model.ExitClean)
	if leaks(server) {
		t.Fatal("the fix of a night that was not published was lost")
	}
}
