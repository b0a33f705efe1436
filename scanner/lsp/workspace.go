package lsp

import (
	"bytes"
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/bailiwick-scan/bailiwick/collectors/source"
	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
	"github.com/bailiwick-scan/bailiwick/scanner"
)

// workspace is a folder that is scanned as `scan source` would scan it from there.
type workspace struct {
	// dir has symbolic links resolved, and spelt is the editor's path for it. Files are named from top.
	dir, spelt, top string
	open            func() (Setup, error)
	setup           Setup
	// session is nil until the settings have been read.
	session *scanner.Session
	kept    *source.Kept
	disk    diskState

	// whole is set when the next scan must take all the roots, and owed when one must do so soon.
	whole, owed bool
	// changed holds the files that are not as they were scanned.
	changed  map[string]bool
	replaced map[string][]byte

	// err says why there is no scan.
	err error
	scanState
}

// scanState is what the scans since the last whole one have shown.
type scanState struct {
	layout source.Layout
	// contents are the files as they were scanned, by their paths with symbolic links resolved. resolved has
	// those paths by the ones that the scan went by.
	contents map[string][]byte
	resolved map[string]string
	// findings and shared are by root.
	findings map[string][]finding
	shared   map[string]scanner.Shared
}

func newWorkspace(dir, spelt string, open func() (Setup, error)) *workspace {
	top, inRepository := repo.Find(dir)
	if !inRepository {
		top = dir
	}
	return &workspace{dir: dir, spelt: spelt, top: top, open: open, kept: &source.Kept{}, whole: true, changed: map[string]bool{}}
}

// update scans what has changed, and reports whether there was anything.
func (w *workspace) update(ctx context.Context, replaced map[string][]byte) bool {
	w.takeBuffers(replaced)
	if !w.whole && len(w.changed) == 0 {
		return false
	}
	w.err = w.scan(ctx)
	if w.err != nil {
		w.scanState, w.owed = scanState{}, false
	}
	w.whole = false
	clear(w.changed)
	w.watchFilesRead()
	return true
}

func (w *workspace) takeBuffers(replaced map[string][]byte) {
	for path, text := range replaced {
		before, wasOpen := w.replaced[path]
		scanned, read := w.contents[path]
		switch {
		case read && !bytes.Equal(text, scanned):
			w.changed[path] = true
		case read, wasOpen && bytes.Equal(text, before):
		case !wasOpen && w.mayRead(path), w.err != nil && repo.Holds(w.top, path):
			w.whole = true
		}
	}
	for path := range w.replaced {
		_, stillOpen := replaced[path]
		_, read := w.contents[path]
		if !stillOpen && (read || w.err != nil) {
			w.changed[path] = true
		}
	}
	w.replaced = replaced
}

// mayRead reports whether a scan may come to a file that none has read.
func (w *workspace) mayRead(path string) bool {
	return source.IsInput(filepath.Base(path)) && (repo.Holds(w.dir, path) || w.restsOn(path))
}

func (w *workspace) scan(ctx context.Context) error {
	if err := os.Chdir(w.dir); err != nil {
		return err
	}
	if w.session == nil {
		if err := w.readSettings(); err != nil {
			return err
		}
	}
	// What lies in no root, such as a rule that failed, can only be renewed by a whole scan.
	if !w.whole && w.err == nil && w.findings[""] == nil {
		roots := w.reachedBy(slices.Collect(maps.Keys(w.changed)))
		scanned, err := w.scanRoots(ctx, roots)
		if err != nil {
			return err
		}
		if scanned.Tree.Layout.Deployments == w.layout.Deployments {
			w.takeRoots(scanned, roots)
			return nil
		}
	}
	w.watchFolder()
	scanned, err := w.scanRoots(ctx, nil)
	if err != nil {
		return err
	}
	w.takeWhole(scanned)
	return nil
}

func (w *workspace) readSettings() (err error) {
	w.watchFolder()
	w.setup, err = w.open()
	w.watchSettings()
	if err != nil {
		return err
	}
	w.setup.Source.Kept = w.kept
	w.session = scanner.NewSession(w.setup.Request, w.setup.Source)
	return nil
}

// scanRoots scans some roots, or with nil all of them. The working folder must be the workspace's.
func (w *workspace) scanRoots(ctx context.Context, roots map[string]bool) (*scanner.Scanned, error) {
	w.session.Narrow(roots, w.shared)
	return w.session.Scan(ctx, w.replaced)
}

func (w *workspace) takeWhole(scanned *scanner.Scanned) {
	w.scanState = scanState{layout: *scanned.Tree.Layout, contents: map[string][]byte{}, resolved: map[string]string{}, shared: scanned.Shared()}
	w.takeContents(scanned.Tree)
	w.findings, w.owed = w.findingsOf(scanned), false
	w.kept.Forget(func(name string) bool { return w.resolved[filepath.Join(w.top, name)] == "" })
}

// takeRoots renews some roots. If they now mean something else to the others, a whole scan is owed.
func (w *workspace) takeRoots(scanned *scanner.Scanned, roots map[string]bool) {
	maps.DeleteFunc(w.contents, func(path string, _ []byte) bool { return w.changed[path] })
	w.takeContents(scanned.Tree)
	findings, shared := w.findingsOf(scanned), scanned.Shared()
	affectsOthers := findings[""] != nil
	for root := range roots {
		basis := scanned.Tree.Layout.Bases[root]
		affectsOthers = affectsOthers || !slices.Equal(basis.Computed, w.layout.Bases[root].Computed)
		// A waiver that fits findings in several roots is refused.
		affectsOthers = affectsOthers || !slices.Equal(waived(findings[root]), waived(w.findings[root]))
		if !shared[root].Equal(w.shared[root]) {
			w.shared[root], affectsOthers = shared[root], true
		}
		w.layout.Bases[root], w.findings[root] = basis, findings[root]
	}
	w.owed = w.owed || affectsOthers && (len(roots) < len(w.layout.Bases) || findings[""] != nil)
}

func (w *workspace) takeContents(tree *source.Tree) {
	for path, content := range tree.Contents {
		if w.resolved[path] == "" {
			w.resolved[path] = repo.Resolve(path)
		}
		w.contents[w.resolved[path]] = content
	}
}

// reachedBy returns the roots that a change of the files may alter.
func (w *workspace) reachedBy(paths []string) map[string]bool {
	roots, spellings := map[string]bool{}, w.spellings(paths)
	for root, basis := range w.layout.Bases {
		if basis.Untraced || slices.ContainsFunc(spellings, basis.RestsOn) {
			roots[root] = true
		}
	}
	return roots
}

// spellings adds to resolved paths those of the symbolic links through which the files were read.
func (w *workspace) spellings(paths []string) []string {
	all := slices.Clone(paths)
	for spelt, path := range w.resolved {
		if spelt != path && slices.Contains(paths, path) {
			all = append(all, spelt)
		}
	}
	return all
}

func (w *workspace) restsOn(path string) bool {
	spellings := w.spellings([]string{path})
	for _, basis := range w.layout.Bases {
		if slices.ContainsFunc(spellings, basis.RestsOn) {
			return true
		}
	}
	return false
}

// judges reports whether a file was read for some root.
func (w *workspace) judges(path string) bool {
	_, read := w.contents[path]
	return read && !w.layout.Skipped[path] && (filepath.Ext(path) == ".hcl" || w.restsOn(path))
}

// lines returns those of a file as it was scanned, and as an editor shows it.
func (w *workspace) lines(path string, content []byte) lines {
	if _, isBuffer := w.replaced[path]; !isBuffer {
		content, _ = config.Decode(content) // A file that is no text has only a gap, on its first line.
	}
	return splitLines(content)
}
