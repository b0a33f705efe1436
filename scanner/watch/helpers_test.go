package watch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
	"github.com/bailiwick-scan/bailiwick/scanner/feed"
)

var (
	today     = time.Date(2026, 12, 2, 9, 0, 0, 0, time.UTC)
	errKilled = errors.New("killed")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func request(settings string, baselines ...string) scanner.Request {
	return scanner.Request{
		Kind: model.FromInventory, File: must(config.Parse([]byte(settings), nil)), FailOn: model.High, Boundary: []string{"eu"}, Baselines: baselines,
	}
}

// findings are open ones, by rule and resource.
type findings map[string]string

func (f findings) put(r model.Result) {
	f[r.Rule.ID+" "+r.Subject.Name] = fmt.Sprintln(r.Subject.Scope, r.Verdict, r.Severity, r.Message, r.Path, r.Faults, r.Route, r.Evidence, r.Elsewhere)
}

// harness runs a watcher, and follows its events as their reader would.
type harness struct {
	t       *testing.T
	options Options
	// clock is how far the watcher's time is past today.
	clock atomic.Int64
	// killIn, if it is above zero, counts down the events until the watcher dies.
	killIn atomic.Int64

	mu     sync.Mutex
	open   findings
	events []model.Event
	gaps   []model.Gap
	// repeats is set once events may repeat.
	repeats bool

	queue chan feed.Message
	stop  context.CancelFunc
	ended chan struct{}
	code  int
	err   error
}

func newHarness(t *testing.T, rules *scanner.Rules, snapshot string) *harness {
	h := &harness{t: t, open: findings{}}
	h.options = Options{
		Rules: rules, Snapshot: filepath.Join(t.TempDir(), "snapshot.ndjson"), Source: "feed", Emit: h.emit, Note: func(string) {},
		Now: func() time.Time { return today.Add(time.Duration(h.clock.Load())) },
		Gap: func(gap model.Gap) {
			h.mu.Lock()
			defer h.mu.Unlock()
			h.gaps = append(h.gaps, gap)
		},
	}
	h.writeSnapshot(snapshot)
	return h
}

func (h *harness) writeSnapshot(text string) {
	if err := os.WriteFile(h.options.Snapshot, []byte(text), 0o600); err != nil {
		h.t.Fatal(err)
	}
}

func (h *harness) saving() *harness {
	h.options.Save = filepath.Join(h.t.TempDir(), "saved.ndjson")
	return h
}

func (h *harness) start() *harness {
	ctx, stop := context.WithCancel(context.Background())
	h.queue, h.stop, h.ended = NewQueue(), stop, make(chan struct{})
	options, ended := h.options, h.ended
	options.Messages = h.queue
	go func() {
		h.code, h.err = Run(ctx, options)
		close(ended)
	}()
	h.t.Cleanup(func() {
		stop()
		<-ended
	})
	return h
}

func (h *harness) emit(_ context.Context, events []model.Event) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, event := range events {
		if h.killIn.Add(-1) == 0 {
			h.repeats = true
			return errKilled
		}
		key := event.Rule.ID + " " + event.Subject.Name
		if _, isOpen := h.open[key]; isOpen && event.Kind == model.Opened && !h.repeats {
			h.t.Errorf("%s was opened twice", key)
		}
		h.events = append(h.events, event)
		h.open.put(event.Result)
		if event.Kind == model.Closed {
			delete(h.open, key)
		}
	}
	return nil
}

// send returns once the messages are acknowledged or, with those that are not, once the watcher has ended.
func (h *harness) send(messages ...string) (left []string) {
	acks := make([]chan struct{}, len(messages))
	for i, message := range messages {
		acks[i] = make(chan struct{})
		h.queue <- feed.Message{ID: fmt.Sprint(i + 1), Data: []byte(message), Ack: func() { close(acks[i]) }}
	}
	for i, ack := range acks {
		select {
		case <-ack:
		case <-h.ended:
			if !errors.Is(h.err, errKilled) {
				h.t.Fatalf("the watcher ended with %v", h.err)
			}
			left = append(left, messages[i])
		}
	}
	return left
}

func (h *harness) finish() int {
	close(h.queue)
	<-h.ended
	if h.err != nil {
		h.t.Fatal(h.err)
	}
	return h.code
}

// take returns the events of a rule since the last call, in short.
func (h *harness) take(rule string) string {
	h.mu.Lock()
	defer h.mu.Unlock()
	var short []string
	for _, event := range h.events {
		if event.Rule.ID == rule {
			short = append(short, string(event.Kind)+" "+model.LastSegment(event.Subject.Name))
		}
	}
	h.events = nil
	return strings.Join(short, ", ")
}

// await waits for what the watcher does in its own time.
func (h *harness) await(done func() bool) {
	h.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		h.mu.Lock()
		isDone := done()
		h.mu.Unlock()
		if isDone {
			return
		}
	}
	h.t.Fatal("it never happened")
}
