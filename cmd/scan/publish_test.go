package main

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	pb "cloud.google.com/go/securitycenter/apiv2/securitycenterpb"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakescc"
)

const sccSource = "organizations/1000/sources/42"

func startSCC(t *testing.T, options fakescc.Options) *fakescc.Server {
	t.Helper()
	server := fakescc.Start(options)
	t.Cleanup(server.Close)
	return server
}

// leaks reports whether the leaky bucket's place is an active finding.
func leaks(server *fakescc.Server) bool {
	for _, finding := range server.Findings() {
		if finding.GetResourceName() == leakyName && finding.GetCategory() == "residency.location" {
			return finding.GetState() == pb.Finding_ACTIVE
		}
	}
	return false
}

func TestPublishClosesOnlyWhatWasSeenFixed(t *testing.T) {
	t.Parallel()
	dir := writeTree(t, t.TempDir(), map[string]string{
		"leaky.ndjson": fakecloud.Sample + leakyBucket, "fixed.ndjson": fakecloud.Sample, "cut.ndjson": fakecloud.Sample + leakyBucket[:90],
	})
	audit := func(name, day string, args ...string) {
		t.Helper()
		r := runScan(t, dir, nil, slices.Concat([]string{"inventory", "--format", "json", "--boundary", "eu"}, args)...)
		writeFile(t, filepath.Join(dir, name), reportTime.ReplaceAllString(r.stdout, `"time":"2026-01-`+day+`T02:00:00Z"`))
	}
	audit("first.json", "01", "leaky.ndjson")
	audit("absent.json", "02", "fixed.ndjson")
	audit("unread.json", "03", "cut.ndjson", "--since", "first.json")
	audit("unchosen.json", "04", "leaky.ndjson", "--since", "first.json", "--baseline", "cis")
	audit("fixed.json", "06", "fixed.ndjson", "--since", "first.json")
	audit("back.json", "07", "leaky.ndjson", "--since", "first.json")
	// This one is the latest scan, of the oldest data.
	stale := strings.Replace(string(readFile(t, filepath.Join(dir, "first.json"))), `"time":"2026-01-01`, `"read_time":"2026-01-05T02:00:00Z","time":"2026-01-09`, 1)
	writeFile(t, filepath.Join(dir, "stale.json"), stale)

	server := startSCC(t, fakescc.Options{})
	for _, step := range []struct {
		report string
		open   bool
	}{
		{"first", true}, {"absent", true}, {"unread", true}, {"unchosen", true}, {"fixed", false},
		{"first", false}, {"stale", false}, {"back", true}, {"fixed", true},
	} {
		r := runScan(t, dir, nil, "publish", step.report+".json", "--scc", sccSource, "--endpoint", server.URL).expect(t, model.ExitClean)
		if leaks(server) != step.open {
			t.Fatalf("after %s, want the finding open: %v\n%s", step.report, step.open, r.stdout)
		}
	}
}

func TestPublishFails(t *testing.T) {
	t.Parallel()
	dir := writeTree(t, t.TempDir(), map[string]string{
		"estate.ndjson": fakecloud.Sample, "main.tf": projectText(t, "fixtures/plan-with-source/main.tf"), "found/bailiwick.yaml": "impersonate: other@example.com",
	})
	runScan(t, dir, nil, "inventory", "estate.ndjson", "-o", "audit.json")
	runScan(t, dir, nil, "source", "--estate", "estate.ndjson", "-o", "overlay.json")
	writes := 0
	server := startSCC(t, fakescc.Options{Fault: func(r *http.Request) int {
		if r.Method == http.MethodPost {
			writes++
		}
		if writes > 1 {
			return http.StatusForbidden
		}
		return 0
	}})
	for _, test := range []struct {
		args string
		code int
		want string
	}{
		{"audit.json", model.ExitNoScan, "name where to publish"},
		{"audit.json --scc sources/42", model.ExitNoScan, "write organizations/NUMBER/sources/NUMBER"},
		{"audit.json --scc SOURCE --scc-quota -1", model.ExitNoScan, "--scc-quota is -1"},
		{"audit.json missing.json --scc SOURCE", model.ExitNoScan, "cannot read the report"},
		{"found --scc SOURCE", model.ExitNoScan, "settings that were only found may not set this"},
		{"overlay.json --scc SOURCE", model.ExitNoScan, "shows what would be"},
		{"audit.json --scc SOURCE", model.ExitIncomplete, "left to write(?s).*grant the caller"},
		{"audit.json --scc SOURCE", model.ExitNoScan, "cannot list the findings"},
	} {
		args := strings.Fields("publish --endpoint " + server.URL + " " + strings.ReplaceAll(test.args, "SOURCE", sccSource))
		r := runScan(t, dir, nil, args...).expect(t, test.code)
		if !regexp.MustCompile(test.want).MatchString(r.stdout + r.stderr) {
			t.Errorf("%s: want %q\n%s%s", test.args, test.want, r.stdout, r.stderr)
		}
	}
}

func TestAWatcherDoesNotCloseWhatANewSnapshotLeavesOut(t *testing.T) {
	t.Parallel()
	dir, cloud, server := t.TempDir(), startCloud(t, fakecloud.Sample+leakyBucket, fakecloud.Options{}), startSCC(t, fakescc.Options{})
	run := func(command string) ran {
		return runScan(t, dir, nil, strings.Fields(command+" --endpoint "+cloud.URL+" --endpoint securitycenter="+server.URL)...)
	}
	run("cloud organizations/1000 --boundary eu --save whole.ndjson -o audit.json")
	run("publish audit.json --scc "+sccSource).expect(t, model.ExitClean)
	for name, narrowing := range map[string]string{"filter": "organizations/1000 --exclude projects/3004", "scope": "folders/2001"} {
		run("cloud "+narrowing+" --boundary eu --collect-only --save part.ndjson").expect(t, model.ExitClean)
		flags := " --boundary eu --changes " + os.DevNull + " --save " + name + ".ndjson --scc " + sccSource
		run("watch whole.ndjson" + flags)
		r := run("watch part.ndjson" + flags)
		if !strings.Contains(r.stdout, `"unverified":true`) || !leaks(server) {
			t.Errorf("with a new %s, want unverified events and an active finding:\n%s%s", name, r.stdout, r.stderr)
		}
	}
}
