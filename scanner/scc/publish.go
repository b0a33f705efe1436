// Package scc publishes findings to Security Command Center. A finding's id there is its id here, and its
// event time is when it was last seen. Only a later event changes it, so publishing can be repeated in any order.
package scc

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/bailiwick-scan/bailiwick/collectors/cloud/access"
)

// DefaultQuota is Google's default for a project: this many reads in a minute, and as many writes.
const DefaultQuota = 1000

// writers is how many writes are under way at once.
const writers = 8

var sourceName = regexp.MustCompile(`^organizations/[0-9]+/sources/[0-9]+(?:/locations/([a-z][a-z0-9-]*))?$`)

// Options say where to publish.
type Options struct {
	// Source is organizations/N/sources/S. With /locations/L after it, calls go to that location's endpoint.
	Source string
	Access access.Options
	// Quota is the most writes in a minute. Zero stands for DefaultQuota.
	Quota int
	// Warn, if set, is told when the quota will make publishing slow.
	Warn func(message string)
}

// Check refuses options that cannot work, and calls nothing.
func (o Options) Check() error {
	if !sourceName.MatchString(o.Source) {
		return fmt.Errorf("--scc is %q; write organizations/NUMBER/sources/NUMBER, and after it /locations/LOCATION for data residency", o.Source)
	}
	if o.Quota < 0 {
		return fmt.Errorf("--scc-quota is %d; give the number of writes allowed in a minute", o.Quota)
	}
	return nil
}

// Publisher writes to one source.
type Publisher struct {
	options       Options
	session       *access.Session
	location      string
	reads, writes *access.Quota
}

// Open signs in.
func Open(ctx context.Context, options Options) (*Publisher, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	session, err := access.OpenService(ctx, options.Access, service)
	if err != nil {
		return nil, err
	}
	options.Quota = cmp.Or(options.Quota, DefaultQuota)
	return &Publisher{
		options: options, session: session, location: sourceName.FindStringSubmatch(options.Source)[1],
		reads: access.NewQuota(DefaultQuota, time.Minute), writes: access.NewQuota(options.Quota, time.Minute),
	}, nil
}

// Close releases the publisher's connections.
func (p *Publisher) Close() { p.session.Close() }

// write is an event that changes a finding.
type write struct {
	event  *Event
	action Action
	exists bool
}

// Publish brings the findings up to date with the events. After an error, the outcome says what was done, and
// publishing the same events again does the rest.
func (p *Publisher) Publish(ctx context.Context, events []Event) (Outcome, error) {
	if len(events) == 0 {
		return Outcome{}, nil
	}
	var batch Batch
	for _, event := range events {
		batch.Add(event)
	}
	return p.PublishBatch(ctx, &batch)
}

// PublishBatch is Publish for a batch, whose times it may change.
func (p *Publisher) PublishBatch(ctx context.Context, batch *Batch) (outcome Outcome, err error) {
	there, err := p.lookUp(ctx, batch.events)
	if err != nil {
		return outcome, err
	}
	var writes []write
	now := time.Now()
	for i := range batch.events {
		event := &batch.events[i]
		// Google refuses a time in the future, and its filters count in milliseconds.
		if event.Time.After(now) {
			event.Time = now
		}
		event.Time = event.Time.Truncate(time.Millisecond)
		finding := there[event.Result.ID()]
		action := decide(event, finding)
		if action < Unchanged {
			writes = append(writes, write{event: event, action: action, exists: finding != nil})
		} else {
			outcome.Counts[action]++
		}
	}
	slices.SortStableFunc(writes, func(a, b write) int {
		return cmp.Or(cmp.Compare(a.action, b.action), cmp.Compare(b.event.Result.Severity, a.event.Result.Severity))
	})
	if len(writes) > p.options.Quota && p.options.Warn != nil {
		wait := time.Duration((len(writes)-1)/p.options.Quota) * time.Minute
		p.options.Warn(fmt.Sprintf("%d writes at %d a minute take at least %s", len(writes), p.options.Quota, wait))
	}
	err = p.writeAll(ctx, writes, &outcome)
	slices.Sort(outcome.Rejected)
	return outcome, err
}

// writeAll stops at the first problem that is not about one finding alone.
func (p *Publisher) writeAll(ctx context.Context, writes []write, outcome *Outcome) error {
	outcome.Left = len(writes)
	var mutex sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(writers)
	for _, w := range writes {
		group.Go(func() error {
			action, problem := p.write(ctx, w)
			if problem != nil && problem.Kind != access.Invalid {
				return problem.Failure("write to "+p.options.Source, role)
			}
			mutex.Lock()
			defer mutex.Unlock()
			outcome.Left--
			if problem != nil {
				// The id leads to the finding in the report, and tells the readers of a log nothing.
				outcome.Rejected = append(outcome.Rejected, fmt.Sprintf("Google rejected the finding %s: %s", w.event.Result.ID(), problem.Cause))
			} else {
				outcome.Counts[action]++
			}
			return nil
		})
	}
	return group.Wait()
}

// write returns what it did, which differs from what was planned if somebody else has just made the finding.
func (p *Publisher) write(ctx context.Context, w write) (Action, *access.Problem) {
	if w.exists {
		return w.action, p.update(ctx, w.event, w.action)
	}
	exists, problem := p.create(ctx, w.event)
	if !exists {
		return w.action, problem
	}
	there := map[string]*stored{}
	if problem := p.list(ctx, filterOf([]Event{*w.event}), there); problem != nil {
		return w.action, problem
	}
	action := decide(w.event, there[w.event.Result.ID()])
	if action >= Unchanged {
		return action, nil
	}
	return action, p.update(ctx, w.event, action)
}
