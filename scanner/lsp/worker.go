package lsp

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/bailiwick-scan/bailiwick/collectors/source"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

const (
	// pause is how long the user must stop typing before a change is followed into the roots that only look it up.
	pause = 300 * time.Millisecond
	// The disk is looked at every lookEvery, or less often if that would take more than one part in lookShare of the time.
	lookEvery, lookShare = time.Second, 50
)

// worker scans, and tells the editor what it finds. Only its own goroutine touches its state.
type worker struct {
	abilities
	conn  jsonrpc2.Conn
	inbox *inbox
	open  func() (Setup, error)
	jobs  chan func()

	seen    editorState
	buffers map[uri.URI]*buffer
	// workspaces are by their folders, with symbolic links resolved.
	workspaces map[string]*workspace
	shown      map[uri.URI]shown
	// told holds the messages that the editor has had, for as long as they are true.
	told map[string]bool
	// unpublished is set while the editor has yet to hear of a scan.
	unpublished bool
}

// buffer is a document as the scans see it.
type buffer struct {
	*document
	// path has symbolic links resolved. It is empty for a document that is no file.
	path string
	// parsed is its last text that parsed, or nil. problem says why the newest does not.
	parsed  []byte
	problem error
}

func newWorker(conn jsonrpc2.Conn, inbox *inbox, open func() (Setup, error), can abilities) *worker {
	return &worker{
		abilities: can, conn: conn, inbox: inbox, open: open, jobs: make(chan func()),
		buffers: map[uri.URI]*buffer{}, workspaces: map[string]*workspace{},
	}
}

func (w *worker) run(ctx context.Context) {
	timer := time.NewTimer(lookEvery)
	defer timer.Stop()
	for {
		edits := w.seen.edits
		select {
		case <-ctx.Done():
			return
		case <-w.inbox.wake:
			w.catchUp(ctx)
		case job := <-w.jobs:
			w.catchUp(ctx)
			job()
		case <-timer.C:
			start := time.Now()
			w.lookAtDisk()
			wait := max(lookEvery, lookShare*time.Since(start))
			for _, space := range w.workspaces {
				space.whole = space.whole || space.owed
			}
			w.scan(ctx)
			timer.Reset(wait)
		}
		if w.seen.edits != edits && w.anyWorkspace(func(space *workspace) bool { return space.owed }) {
			timer.Reset(pause)
		}
	}
}

// do runs a job once the worker has caught up, and waits for it. It returns false if the job was cut short, or
// the editor's count of edits has gone on, so that the job's positions are those of an old text.
func (w *worker) do(ctx context.Context, edits int, job func(context.Context)) bool {
	current := make(chan bool, 1)
	run := func() {
		ctx, cancel := w.inbox.untilEdit(ctx, edits)
		defer cancel()
		if ctx.Err() == nil {
			job(ctx)
		}
		current <- ctx.Err() == nil
	}
	select {
	case w.jobs <- run:
		return <-current
	case <-ctx.Done():
		return false
	}
}

// catchUp takes in what the editor has said, and scans if there is anything new.
func (w *worker) catchUp(ctx context.Context) {
	state := w.inbox.read()
	if state.edits == w.seen.edits && state.saves == w.seen.saves {
		return
	}
	if state.saves != w.seen.saves {
		w.lookAtDisk()
	}
	w.seen, w.unpublished = state, true
	maps.DeleteFunc(w.buffers, func(at uri.URI, _ *buffer) bool { return state.documents[at] == nil })
	for at, newest := range state.documents {
		if w.buffers[at] == nil {
			w.buffers[at] = newBuffer(at)
		}
		w.take(w.buffers[at], newest)
	}
	w.scan(ctx)
}

func newBuffer(at uri.URI) *buffer {
	if !at.IsFile() {
		return &buffer{}
	}
	return &buffer{path: repo.Resolve(at.FsPath())}
}

// take gives a buffer its newest text. The scans go on with an earlier one while that does not parse.
func (w *worker) take(b *buffer, newest *document) {
	if b.document == newest {
		return
	}
	var kept *source.Kept
	name := b.path
	for _, space := range w.workspaces {
		if repo.Holds(space.dir, b.path) {
			kept, name = space.kept, repo.Relative(space.top, b.path)
		}
	}
	b.document, b.problem = newest, kept.Check(name, newest.text)
	if b.problem == nil {
		b.parsed = newest.text
	}
}

func (w *worker) lookAtDisk() {
	for _, space := range w.workspaces {
		space.lookAtDisk()
	}
}

// scan brings each workspace up to date, and publishes the outcome unless it is stale already.
func (w *worker) scan(ctx context.Context) {
	replaced := map[string][]byte{}
	for _, b := range slices.SortedFunc(maps.Values(w.buffers), func(a, b *buffer) int { return cmp.Compare(a.order, b.order) }) {
		if b.path != "" && b.parsed != nil {
			replaced[b.path] = b.parsed
		}
	}
	earlier := w.workspaces
	w.workspaces = map[string]*workspace{}
	update := func(spelt string) {
		dir := repo.Resolve(spelt)
		if w.workspaces[dir] != nil {
			return
		}
		space := earlier[dir]
		if space == nil {
			space = newWorkspace(dir, spelt, w.open)
		}
		w.workspaces[dir] = space
		w.unpublished = space.update(ctx, replaced) || w.unpublished
	}
	for _, folder := range w.seen.folders {
		update(folder)
	}
	for _, folder := range w.strayFolders() {
		update(folder)
	}
	if w.unpublished && ctx.Err() == nil && w.inbox.edits() == w.seen.edits {
		w.unpublished = false
		w.publish(ctx)
	}
}

// strayFolders returns the folders of the open Terraform files that no workspace holds or uses.
func (w *worker) strayFolders() []string {
	var folders []string
	for _, b := range w.buffers {
		covers := func(space *workspace) bool { return repo.Holds(space.dir, b.path) || space.judges(b.path) }
		if b.isInput() && !w.anyWorkspace(covers) {
			folders = append(folders, filepath.Dir(b.path))
		}
	}
	return folders
}

func (b *buffer) isInput() bool { return b.path != "" && source.IsInput(filepath.Base(b.path)) }

func (w *worker) anyWorkspace(test func(*workspace) bool) bool {
	return slices.ContainsFunc(w.sortedWorkspaces(), test)
}

func (w *worker) sortedWorkspaces() []*workspace {
	return slices.SortedFunc(maps.Values(w.workspaces), func(a, b *workspace) int { return cmp.Compare(a.dir, b.dir) })
}

// tell shows the user a message. It is safe for concurrent use.
func (w *worker) tell(ctx context.Context, kind protocol.MessageType, message string) {
	// A write that fails ends the connection, and so the server.
	_ = w.conn.Notify(ctx, protocol.MethodWindowShowMessage, &protocol.ShowMessageParams{Type: kind, Message: "Bailiwick: " + message})
}
