package access

import (
	"context"
	"time"

	"github.com/googleapis/gax-go/v2"
)

// attempts is how often a call is tried for each kind of problem that may pass. Quota refills by the
// minute, and its pauses add up to several.
var attempts = [kinds]int{Transient: 10, Throttled: 14, Stalled: 5, Unreachable: 5}

// Call runs one call, again if its problem may pass, and returns nil once it has succeeded. The
// quota may be nil.
func (s *Session) Call(ctx context.Context, quota *Quota, call func(context.Context) error) *Problem {
	first := s.options.Backoff
	short := gax.Backoff{Initial: first, Max: 50 * first, Multiplier: 2}
	long := gax.Backoff{Initial: 10 * first, Max: 300 * first, Multiplier: 2}
	var failures [kinds]int
	for ctx.Err() == nil && quota.take(ctx) {
		limited, cancel := context.WithTimeout(ctx, s.options.Timeout)
		err := call(limited)
		stalled := limited.Err() != nil
		cancel()
		quota.giveBack()
		if err == nil {
			return nil
		}
		if ctx.Err() != nil {
			break
		}
		problem := Classify(err)
		if stalled {
			problem = &Problem{Kind: Stalled, Cause: "no answer came within " + s.options.Timeout.String(), cure: "run again, or raise --call-timeout"}
		}
		failures[problem.Kind]++
		if failures[problem.Kind] >= attempts[problem.Kind] {
			return problem
		}
		pause := &short
		if problem.Kind == Throttled {
			pause = &long
		}
		if gax.Sleep(ctx, pause.Pause()) != nil {
			break
		}
	}
	return &Problem{Kind: Cancelled, Cause: "the run was stopped", cure: "run again, and let it finish"}
}

// NoRetry turns off a client's own retries, which would bypass the quota and miss quota errors.
func NoRetry() gax.CallOption { return gax.WithRetry(func() gax.Retryer { return nil }) }

// Quota keeps calls within a limit for every window of time. Unlike a token bucket, it lets a small
// audit spend the whole allowance at once, and a large one lose none of it.
type Quota struct {
	spent  chan struct{}
	window time.Duration
}

// NewQuota allows the number of calls in any window.
func NewQuota(calls int, window time.Duration) *Quota {
	return &Quota{spent: make(chan struct{}, calls), window: window}
}

// Exhausted reports whether the next call must wait.
func (q *Quota) Exhausted() bool { return len(q.spent) == cap(q.spent) }

func (q *Quota) take(ctx context.Context) bool {
	if q == nil {
		return true
	}
	select {
	case q.spent <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

// giveBack starts the window when the call has ended, since the server counted it at some time before.
func (q *Quota) giveBack() {
	if q != nil {
		time.AfterFunc(q.window, func() { <-q.spent })
	}
}
