//go:build unix

package main

import (
	"bufio"
	"errors"
	"net/http"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"cloud.google.com/go/pubsub/v2/pstest"

	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
)

// TestWatchingASubscription kills a watcher between two changes that together open a route, and then stops one cleanly.
func TestWatchingASubscription(t *testing.T) {
	t.Parallel()
	const topic, subscription = "projects/audit/topics/changes", "projects/audit/subscriptions/watch"
	server := pstest.NewServerWithAddress("127.0.0.1:0")
	defer server.Close()
	_, topicErr := server.GServer.CreateTopic(t.Context(), &pubsubpb.Topic{Name: topic})
	_, err := server.GServer.CreateSubscription(t.Context(), &pubsubpb.Subscription{Name: subscription, Topic: topic, AckDeadlineSeconds: 60})
	if err := errors.Join(topicErr, err); err != nil {
		t.Fatal(err)
	}
	port := sparePort(t)
	dir := writeTree(t, t.TempDir(), map[string]string{"export.ndjson": fakecloud.Sample})

	// start returns a watcher, and a function that waits for an event with all of some words.
	start := func() (*exec.Cmd, func(words ...string)) {
		cmd := exec.CommandContext(t.Context(), "scan", "watch", "export.ndjson", "--subscription", subscription,
			"--endpoint", "pubsub=http://"+server.Addr, "--health-port", port)
		var stderr strings.Builder
		cmd.Dir, cmd.Stderr = dir, &stderr
		stdout, _ := cmd.StdoutPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		events := bufio.NewScanner(stdout)
		return cmd, func(words ...string) {
			t.Helper()
			for events.Scan() {
				if strings.Contains(events.Text(), words[0]) && strings.Contains(events.Text(), words[1]) {
					return
				}
			}
			t.Fatalf("no event has %q: %v\n%s", words, cmd.Wait(), &stderr)
		}
	}
	changes := fakecloud.Changes(time.Now())

	killed, await := start()
	first := server.Publish(topic, []byte(changes[0].Message), nil)
	await(`"opened"`, "run.public")
	for server.Message(first).Acks == 0 {
		time.Sleep(10 * time.Millisecond)
	}
	_ = killed.Process.Kill()
	_ = killed.Wait()

	stopped, await := start()
	second := server.Publish(topic, []byte(changes[1].Message), nil)
	await(`"opened"`, "paths.internet_admin")
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://127.0.0.1:"+port+"/healthz", nil)
	response, err := new(http.Transport).RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("the health check gave %v, %v", response, err)
	}
	_ = response.Body.Close()
	if err := errors.Join(stopped.Process.Signal(syscall.SIGTERM), stopped.Wait()); err != nil || server.Message(second).Acks == 0 {
		t.Errorf("it stopped with %v, and acknowledged the last message %d times", err, server.Message(second).Acks)
	}
	if r := runScan(t, dir, nil, "inventory", ".watch-watch.ndjson.gz", "--format=json"); !strings.Contains(r.stdout, "anyone can invoke it") {
		t.Errorf("a scan of the saved estate lacks the route: %s", r.stderr)
	}
}
