package feed

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"cloud.google.com/go/pubsub/v2/pstest"

	"github.com/bailiwick-scan/bailiwick/collectors/cloud/access"
)

const (
	topic        = "projects/audit/topics/changes"
	subscription = "projects/audit/subscriptions/watch"
)

// startPubSub serves a subscription that holds some messages, and returns the options that read it.
func startPubSub(t *testing.T, messages int) (*pstest.Server, Options) {
	t.Helper()
	t.Setenv("GOOGLE_APPLICATION_CREDENTIALS", "")
	t.Setenv("PUBSUB_EMULATOR_HOST", "")
	server := pstest.NewServerWithAddress("127.0.0.1:0")
	t.Cleanup(func() { _ = server.Close() })
	_, topicErr := server.GServer.CreateTopic(t.Context(), &pubsubpb.Topic{Name: topic})
	_, err := server.GServer.CreateSubscription(t.Context(), &pubsubpb.Subscription{Name: subscription, Topic: topic, AckDeadlineSeconds: 60})
	if err := errors.Join(topicErr, err); err != nil {
		t.Fatal(err)
	}
	for i := range messages {
		server.Publish(topic, []byte(strconv.Itoa(i)), nil)
	}
	return server, Options{Subscription: subscription, Access: access.Options{Endpoints: []string{"pubsub=http://" + server.Addr}}}
}

// subscribe returns the messages, and a function that stops them and waits.
func subscribe(t *testing.T, options Options) (<-chan Message, func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	out, ended := make(chan Message, 100), make(chan error)
	go func() { ended <- Subscribe(ctx, options, out) }()
	return out, func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	}
}

func next(t *testing.T, messages <-chan Message) Message {
	t.Helper()
	select {
	case message := <-messages:
		return message
	case <-time.After(30 * time.Second):
		t.Fatal("no message came")
		return Message{}
	}
}

func TestOnlyWhatWasAcknowledgedIsGone(t *testing.T) {
	server, options := startPubSub(t, 0)
	for _, text := range []string{welcome + " organizations/1/feeds/all", "first", "second"} {
		server.Publish(topic, []byte(text), nil)
	}
	messages, stop := subscribe(t, options)
	done, held := next(t, messages), next(t, messages)
	if got := string(done.Data) + string(held.Data); strings.Contains(got, welcome) {
		t.Fatalf("the feed's welcome was passed on: %s", got)
	}
	done.Ack()
	done.Ack()
	stop()
	held.Ack()
	if got, late := server.Message(done.ID).Acks, server.Message(held.ID).Acks; got != 1 || late != 0 {
		t.Fatalf("%d acknowledgements before the stop and %d after it, want 1 and 0", got, late)
	}

	messages, stop = subscribe(t, options)
	defer stop()
	if again := next(t, messages); string(again.Data) != string(held.Data) {
		t.Errorf("after a restart came %s, want %s", again.Data, held.Data)
	}
}

func TestFlowControl(t *testing.T) {
	_, options := startPubSub(t, 10)
	options.MaxMessages = 2
	messages, stop := subscribe(t, options)
	defer stop()
	first := next(t, messages)
	next(t, messages)
	select {
	case <-messages:
		t.Fatal("a third message came while two were unacknowledged")
	case <-time.After(200 * time.Millisecond):
	}
	first.Ack()
	next(t, messages)
}

func TestEmulatorNeedsNoCredentials(t *testing.T) {
	server, _ := startPubSub(t, 1)
	t.Setenv("PUBSUB_EMULATOR_HOST", server.Addr)
	t.Setenv("GOOGLE_APPLICATION_CREDENTIALS", "missing.json")
	messages, stop := subscribe(t, Options{Subscription: subscription})
	defer stop()
	if got := next(t, messages); string(got.Data) != "0" {
		t.Errorf("got %s", got.Data)
	}
}

func TestFailuresEndTheSubscription(t *testing.T) {
	_, options := startPubSub(t, 0)
	expect := func(name, want string) {
		t.Helper()
		options.Subscription = name
		if err := Subscribe(t.Context(), options, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	expect("watch", "write projects/ID/subscriptions/NAME")
	expect(subscription+"-missing", "check the name")
	closed := pstest.NewServerWithAddress("127.0.0.1:0")
	_ = closed.Close()
	options.Access = access.Options{Endpoints: []string{"http://" + closed.Addr}, Timeout: time.Nanosecond}
	expect(subscription, "connection refused")
}

func TestHealth(t *testing.T) {
	var ready atomic.Bool
	address, err := ServeHealth(t.Context(), "127.0.0.1:0", func() error {
		if !ready.Load() {
			return errors.New("starting")
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"503 starting\n", "200 ok\n"} {
		response, err := http.Get("http://" + address.String() + "/healthz")
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if got := strconv.Itoa(response.StatusCode) + " " + string(body); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		ready.Store(true)
	}
	if _, err := ServeHealth(t.Context(), address.String(), nil); err == nil {
		t.Error("a port that is in use was accepted")
	}
}
