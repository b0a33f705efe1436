package main

import (
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"cel.dev/cel-go/cel"
	"cloud.google.com/go/asset/apiv1/assetpb"
	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"cloud.google.com/go/pubsub/v2/pstest"
	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakescc"
)

// TestTheDeployedWatcher runs the planned arguments of the job and of the service. The folder stands for the mounted buckets.
func TestTheDeployedWatcher(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	t.Parallel()
	pubsub, scc := pstest.NewServerWithAddress("127.0.0.1:0"), startSCC(t, fakescc.Options{Location: "eu"})
	defer pubsub.Close()
	args := argsOf(deployed(t, `watch.google_cloud_run_v2_service.watch["bailiwick-watch"]`), "template")
	const topic = "projects/example-audit/topics/bailiwick-watch"
	_, topicErr := pubsub.GServer.CreateTopic(t.Context(), &pubsubpb.Topic{Name: topic})
	subscription := &pubsubpb.Subscription{Name: args[slices.Index(args, "--subscription")+1], Topic: topic, AckDeadlineSeconds: 60}
	_, subscriptionErr := pubsub.GServer.CreateSubscription(t.Context(), subscription)
	if err := errors.Join(topicErr, subscriptionErr); err != nil {
		t.Fatal(err)
	}
	port := sparePort(t)
	args[slices.Index(args, "--health-port")+1] = port

	settings := deployed(t, `audit.google_storage_bucket_object.settings["bailiwick.yaml"]`).Get("content").Str() +
		"endpoint: [" + startCloud(t, fakecloud.Sample, fakecloud.Options{}).URL + ", pubsub=http://" + pubsub.Addr + ", securitycenter=" + scc.URL + "]\n"
	dir := writeTree(t, t.TempDir(), map[string]string{"settings/bailiwick.yaml": settings, "reports/.keep": "", "state/.keep": "", "events/.keep": ""})
	runScan(t, dir, nil, argsOf(deployed(t, "audit.google_cloud_run_v2_job.audit"), "template", "template")...).expect(t, model.ExitClean)
	if err := os.Rename(filepath.Join(dir, "reports"), filepath.Join(dir, "snapshots")); err != nil {
		t.Fatal(err)
	}

	// change starts the watcher, waits until it has acknowledged a message, stops it, and returns its log.
	change := func(fields string) string {
		t.Helper()
		id := pubsub.Publish(topic, []byte(`{`+fields+`"asset":`+leakyBucket+`,"window":{"startTime":"`+time.Now().Format(time.RFC3339Nano)+`"}}`), nil)
		var log strings.Builder
		watcher := exec.CommandContext(t.Context(), "scan", args...)
		watcher.Dir, watcher.Stdout, watcher.Stderr, watcher.Env = dir, &log, &log, append(os.Environ(), "PUBSUB_EMULATOR_HOST=")
		if err := watcher.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(time.Minute); pubsub.Message(id).Acks == 0 && time.Now().Before(deadline); {
			time.Sleep(20 * time.Millisecond)
		}
		health, healthErr := http.Get("http://127.0.0.1:" + port + "/healthz")
		if err := errors.Join(healthErr, watcher.Process.Signal(syscall.SIGTERM), watcher.Wait()); err != nil {
			t.Fatalf("%v\n%s", err, &log)
		}
		defer health.Body.Close()
		if health.StatusCode != http.StatusOK || strings.Contains(log.String(), leakyName) {
			t.Fatalf("its health is %s, and its log is:\n%s", health.Status, &log)
		}
		return log.String()
	}
	alert := alertText(t, "watch.google_monitoring_alert_policy.findings")
	if log := change(""); !strings.Contains(log, alert) || !leaks(scc) {
		t.Fatalf("want an alert and an active finding:\n%s", log)
	}
	if log := change(`"deleted":true,`); strings.Contains(log, alert) || leaks(scc) {
		t.Fatalf("after a restart, want the finding closed with no alert:\n%s", log)
	}
	events, _ := filepath.Glob(filepath.Join(dir, "events", "*.ndjson"))
	if len(events) != 2 || mayReplace(t, "events", filepath.Base(events[0])) || !mayReplace(t, "events", ".bailiwick-A1") {
		t.Errorf("want two files of events that can be written and not replaced, and got %v", events)
	}
}

func TestFeedsReachTheRightWatchers(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(fromRoot(t, "deploy"))); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(dir, "terraform.tfvars"), `folders = ["2001", "2002"]`)
	runScan(t, dir, nil, "source", "--boundary", "eu", "--baseline", "owasp,data-residency,cis", "--fail-on", "low", "--unknown", "block").expect(t, model.ExitClean)
	feeds, err := model.ParseJSON([]byte(runScan(t, dir, nil, "policy", "input", "source", ".", "google_cloud_asset_organization_feed").stdout))
	if err != nil {
		t.Fatal(err)
	}
	for ancestors, watchers := range map[string][]string{
		"projects/1 folders/9 folders/2001 organizations/1000": {"-2001"},
		"folders/2002 organizations/1000":                      {"-2002"},
		"projects/1 folders/2003 organizations/1000":           {""},
		"projects/1 organizations/1000":                        {""},
		"organizations/1000":                                   {"", "-2001", "-2002"},
	} {
		want, got := map[string]bool{}, map[string]bool{}
		for _, watcher := range watchers {
			for _, content := range []model.Content{model.ContentResource, model.ContentIAMPolicy, model.ContentOrgPolicy, model.ContentAccessPolicy} {
				want["projects/example-audit/topics/bailiwick-watch"+watcher+" "+string(content)] = true
			}
		}
		change := &assetpb.TemporalAsset{Asset: &assetpb.Asset{Ancestors: strings.Fields(ancestors)}}
		declared := cel.Variable("temporal_asset", cel.ObjectType("google.cloud.asset.v1.TemporalAsset"))
		for _, resource := range feeds.Elements() {
			feed := resource.Get("terraform")
			if holds(t, only(feed, "condition").Get("expression").Str(), "temporal_asset", change, cel.Types(change), declared) {
				got[only(feed, "feed_output_config", "pubsub_destination").Get("topic").Str()+" "+feed.Get("content_type").Str()] = true
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", ancestors, diff)
		}
	}
}
