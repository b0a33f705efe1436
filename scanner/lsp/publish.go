package lsp

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/bailiwick-scan/bailiwick/collectors/source"
	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
	"github.com/bailiwick-scan/bailiwick/report"
)

// shown is what the editor has been told of one file.
type shown struct {
	// document is nil for a file that is not open.
	document    *document
	marks       []*mark
	diagnostics []protocol.Diagnostic
}

// publication gathers what is to be shown.
type publication struct {
	*worker
	// opened holds the buffers of each path. Symbolic links can make that several.
	opened map[string][]*buffer
	uris   map[string]uri.URI
	marks  map[uri.URI][]*mark
	byKey  map[markKey]*mark
	// messages are for what has no place in any file.
	messages map[string]bool
}

// publish sends the diagnostics of each file for which they have changed, or whose text has.
func (w *worker) publish(ctx context.Context) {
	s := &publication{
		worker: w, opened: map[string][]*buffer{}, uris: map[string]uri.URI{},
		marks: map[uri.URI][]*mark{}, byKey: map[markKey]*mark{}, messages: map[string]bool{},
	}
	for at, b := range w.buffers {
		s.opened[b.path], s.marks[at] = append(s.opened[b.path], b), nil
	}
	for _, space := range w.sortedWorkspaces() {
		s.addWorkspace(space)
	}
	for _, b := range w.buffers {
		s.addBuffer(b)
	}
	now := map[uri.URI]shown{}
	for at, marks := range s.marks {
		now[at] = s.show(at, marks)
	}
	for at, before := range w.shown {
		_, stays := now[at]
		if !stays && len(before.marks) > 0 {
			w.send(ctx, at, shown{diagnostics: []protocol.Diagnostic{}})
		}
	}
	for _, at := range slices.Sorted(maps.Keys(now)) {
		if now[at].document != w.shown[at].document || !reflect.DeepEqual(now[at].diagnostics, w.shown[at].diagnostics) {
			w.send(ctx, at, now[at])
		}
	}
	for _, message := range slices.Sorted(maps.Keys(s.messages)) {
		if !w.told[message] {
			w.tell(ctx, protocol.MessageTypeError, message)
		}
	}
	w.shown, w.told = now, s.messages
}

func (w *worker) send(ctx context.Context, at uri.URI, file shown) {
	params := &protocol.PublishDiagnosticsParams{URI: at, Diagnostics: file.diagnostics}
	if file.document != nil {
		params.Version = protocol.NewOptional(file.document.version)
	}
	_ = w.conn.Notify(ctx, protocol.MethodTextDocumentPublishDiagnostics, params) // As in tell.
}

func (s *publication) show(at uri.URI, marks []*mark) shown {
	slices.SortStableFunc(marks, func(a, b *mark) int { return comparePositions(a.span.Start, b.span.Start) })
	file := shown{marks: marks, diagnostics: make([]protocol.Diagnostic, len(marks))}
	if b := s.buffers[at]; b != nil {
		file.document = b.document
	}
	for i, m := range marks {
		file.diagnostics[i] = m.diagnostic(s.uriOf)
	}
	return file
}

func comparePositions(a, b protocol.Position) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Character, b.Character))
}

func (s *publication) addWorkspace(space *workspace) {
	if space.err != nil && !errors.Is(space.err, source.ErrNoTerraform) {
		message := report.Terminal(space.spelt + " was not scanned: " + space.err.Error())
		s.addUnplaced(space, space.dir, &finding{message: message, level: protocol.DiagnosticSeverityError})
	}
	shifts := map[*buffer]shift{}
	for _, root := range slices.Sorted(maps.Keys(space.findings)) {
		for i := range space.findings[root] {
			switch f := &space.findings[root][i]; {
			case f.waived:
			case len(f.places) == 0:
				s.addUnplaced(space, filepath.Join(space.top, root), f)
			default:
				s.addPlaced(space, f, shifts)
			}
		}
	}
}

// addUnplaced shows a finding on the first line of each open Terraform file in a folder, and an error as a message too.
func (s *publication) addUnplaced(space *workspace, dir string, f *finding) {
	if f.level == protocol.DiagnosticSeverityError {
		s.messages[f.message] = true
	}
	for at, b := range s.buffers {
		if b.isInput() && repo.Holds(dir, b.path) {
			s.add(at, splitLines(b.text).span(model.Place{}), space, f)
		}
	}
}

// addPlaced shows a finding at its place. In a buffer whose text is not the one scanned, it moves with its line.
func (s *publication) addPlaced(space *workspace, f *finding, shifts map[*buffer]shift) {
	at := f.places[0]
	if len(s.opened[at.path]) == 0 {
		s.add(s.uriOf(at.path), at.span, space, f)
	}
	for _, b := range s.opened[at.path] {
		if _, known := shifts[b]; !known {
			shifts[b] = newShift(space.lines(at.path, space.contents[at.path]), splitLines(b.text))
		}
		span, stays := shifts[b].move(at.span)
		// While a buffer does not parse, that is the one gap in it.
		if stays && (f.rule != nil || b.problem == nil) {
			s.add(b.uri, span, space, f)
		}
	}
}

// addBuffer says why an open file was not judged, if it was not, so that it does not look clean.
func (s *publication) addBuffer(b *buffer) {
	judged := s.anyWorkspace(func(space *workspace) bool { return space.judges(b.path) })
	f, at := &finding{level: protocol.DiagnosticSeverityInformation}, model.Place{}
	switch {
	case b.uri.Scheme() == "untitled":
		f.message = "This text was not scanned, since it is in no folder yet."
	case b.problem != nil && (judged || b.isInput()):
		f.level, f.message = protocol.DiagnosticSeverityError, "This text was not scanned: "+b.problem.Error()+". The findings shown are from before it."
		if syntax, ok := errors.AsType[*config.SyntaxError](b.problem); ok {
			at.Line = syntax.Line
		}
	case !judged && b.isInput() && len(s.marks[b.uri]) == 0:
		f.message = "This file was not scanned: it is skipped, or no root module uses it."
	default:
		return
	}
	f.message = report.TerminalLine(f.message)
	s.add(b.uri, splitLines(b.text).span(at), nil, f)
}

func (s *publication) add(at uri.URI, span protocol.Range, space *workspace, f *finding) {
	key := markKey{at, span, f.message}
	if f.rule != nil {
		key.what = f.rule.ID
	}
	m := s.byKey[key]
	if m == nil {
		m = &mark{span: span}
		s.byKey[key], s.marks[at] = m, append(s.marks[at], m)
	}
	m.findings = append(m.findings, f)
	if !slices.Contains(m.workspaces, space) {
		m.workspaces = append(m.workspaces, space)
	}
}

func (s *publication) uriOf(path string) uri.URI {
	if s.uris[path] == "" {
		s.uris[path] = s.worker.uriOf(path)
	}
	return s.uris[path]
}

// uriOf names a file as the editor would, which may reach it through a symbolic link.
func (w *worker) uriOf(path string) uri.URI {
	for _, at := range slices.Sorted(maps.Keys(w.buffers)) {
		if w.buffers[at].path == path {
			return at
		}
	}
	for _, space := range w.sortedWorkspaces() {
		if repo.Holds(space.dir, path) {
			return uri.File(filepath.Join(space.spelt, strings.TrimPrefix(path, space.dir)))
		}
	}
	return uri.File(path)
}
