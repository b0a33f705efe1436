// Package cloud reads a live organization, folder or project, and writes what it finds as a snapshot.
//
// Most of it comes from Cloud Asset Inventory, in a few large lists. The services' own APIs supply
// what the inventory lacks, and all that a direct audit reads. Every call only reads.
package cloud

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/bailiwick-scan/bailiwick/collectors/cloud/access"
	"github.com/bailiwick-scan/bailiwick/collectors/snapshot"
	"github.com/bailiwick-scan/bailiwick/internal/filter"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Options say what to read, and how.
type Options struct {
	// Scopes are organizations/N, folders/N or projects/ID.
	Scopes []string
	// Filters choose among the folders and projects below the scopes.
	filter.Filters
	Want Want
	// Direct reads from each service, and never from Cloud Asset.
	Direct bool
	// GRPC reads Cloud Asset over gRPC, which takes less work than REST.
	GRPC bool
	// AssetQuota is the number of Cloud Asset requests to make in a minute, at most.
	AssetQuota int
	Access     access.Options
	// Progress, if set, is told how the audit is going: on one line that changes if it is a
	// Terminal, and otherwise in plain lines.
	Progress io.Writer
	Terminal bool
}

// DefaultAssetQuota is Google's limit on ListAssets for a quota project, by the minute.
const DefaultAssetQuota = 100

const (
	// Cloud Asset's newest answers still change, and it refuses a time that its own clock has not reached.
	// What it knew at that time may itself be hours old.
	readLag = 2 * time.Minute
	// Calls to the services are charged to many projects, so they need not wait for each other.
	directCalls = 16
	assetCalls  = 6
)

// audit is one run of Collect.
type audit struct {
	Options
	session  *access.Session
	readTime time.Time
	tree     *tree
	ledger   *ledger
	stream   *stream
	progress *progress
	assets   *assetClient
	// rejected holds each subject that Cloud Asset does not know, so that it costs one request.
	rejected sync.Map
	// abort ends the audit with an error instead of a gap.
	abort       context.CancelCauseFunc
	directSlots chan struct{}
	unbrowsed   sync.Once
	// completions holds, for each parentKey, what memo.Once has read of the stripped fields of those assets.
	completions sync.Map
}

// Collect writes a snapshot to w. Whatever cannot be read is a gap in its trailer, and that includes
// the rest of the work once ctx is done. It returns an error, and writes no trailer, only for bad
// options, bad credentials or a failure to write.
func Collect(ctx context.Context, options Options, w io.Writer) error {
	hierarchy, err := newTree(options)
	if err != nil {
		return err
	}
	session, err := access.Open(ctx, options.Access)
	if err != nil {
		return err
	}
	defer session.Close()
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	a := &audit{
		Options: options, session: session, readTime: time.Now().Add(-readLag).UTC().Truncate(time.Second),
		tree: hierarchy, ledger: newLedger(), abort: func(err error) { abort(fatalError{err}) },
		directSlots: make(chan struct{}, directCalls),
	}
	a.assets, err = newAssetClient(ctx, session, options)
	if err != nil {
		return err
	}
	defer a.assets.close()
	a.progress = startProgress(options.Progress, options.Terminal, a.assets.quota)
	defer a.progress.stop()
	a.stream = &stream{w: w, progress: a.progress, abort: a.abort, parents: map[parentKey][]string{}}

	a.run(ctx)
	if fatal, ok := errors.AsType[fatalError](context.Cause(ctx)); ok {
		return fatal.error
	}
	frame(a.stream, snapshot.Trailer{Assets: a.stream.lines, Listings: a.ledger.listings(a.tree), Gaps: a.ledger.sortedGaps(), Forgone: a.forgone(), LeftOut: a.tree.filters.Omissions(a.tree.containers())})
	return a.stream.err
}

type fatalError struct{ error }

func (a *audit) run(ctx context.Context) {
	// The containers come first: they say what the filters leave, and where to ask next.
	for _, scope := range a.tree.asked {
		a.readContainers(ctx, scope)
	}
	err := a.tree.settle()
	if err != nil && len(a.ledger.sortedGaps()) == 0 {
		a.abort(err)
		return
	}
	if errors.As(context.Cause(ctx), new(fatalError)) {
		return
	}
	frame(a.stream, snapshot.Header{
		Version: snapshot.Version, Scopes: a.tree.scopeNames(), ReadTime: a.readTime, MarksStripped: true, AskedFor: a.Want.Subjects,
	})
	for _, pattern := range filter.Idle(a.Exclude, a.tree.containers()) {
		a.progress.note(fmt.Sprintf("the exclusion %s matches nothing", pattern))
	}
	for _, n := range a.tree.kept() {
		if n.self != nil {
			a.stream.write(n.self)
			a.ledger.readOwn(n, model.ContentResource, model.ContainerTypes...)
		}
		if n.notTakenIn() {
			a.ledger.gap(model.Gap{
				Scope: n.String(), Reason: "Cloud Asset has not taken it in yet, which can take hours",
				Cure: "run again later; until then, --direct reads a part of it",
			}, "its assets")
		}
	}
	var group sync.WaitGroup
	group.Go(func() { a.readAncestors(ctx) })
	for _, scope := range a.tree.scopes {
		group.Go(func() { a.readScope(ctx, scope) })
	}
	group.Wait()
	a.supplement(ctx)
}

func (a *audit) readScope(ctx context.Context, scope *node) {
	requests := a.Want.requests()
	if a.Direct {
		each(scope.subtree(), func(n *node) { a.readDirect(ctx, n, requests) })
		return
	}
	each(requests, func(r request) {
		// Access policies belong to the organization; for a scope below it they are inherited.
		if r.content != model.ContentAccessPolicy || scope.kind() == organizations {
			a.readTree(ctx, scope, r)
		}
	})
}

// call makes a call, within a quota if there is one.
func (a *audit) call(ctx context.Context, quota *access.Quota, call func(context.Context) error) *access.Problem {
	problem := a.session.Call(ctx, quota, func(ctx context.Context) error {
		a.progress.calls.Add(1)
		return call(ctx)
	})
	if problem != nil && problem.Kind == access.BadCredentials {
		a.abort(fmt.Errorf("the credentials were refused: %s; %s", problem.Cause, problem.Cure("")))
	}
	return problem
}

// gap records that something in a container could not be read, and the role that would allow it.
func (a *audit) gap(n *node, what string, problem *access.Problem, role string) {
	if problem.Kind != access.Cancelled {
		a.ledger.gap(model.Gap{Scope: n.String(), Reason: problem.Cause, Cure: problem.Cure(role)}, what)
		return
	}
	// One gap says it all, where there would be one for every call that was still to come.
	scope := cmp.Or(a.tree.scopeOf(n), n)
	a.ledger.gap(model.Gap{Scope: scope.String(), Reason: problem.Cause, Cure: problem.Cure(role), Unfinished: true}, "everything")
}

// each works on many items at once, since the work is mostly waiting for Google.
func each[T any](items []T, work func(T)) {
	var group errgroup.Group
	group.SetLimit(2 * directCalls)
	for _, item := range items {
		group.Go(func() error {
			work(item)
			return nil
		})
	}
	_ = group.Wait() // No work returns an error.
}
