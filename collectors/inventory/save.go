package inventory

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/klauspost/compress/gzip"

	"github.com/bailiwick-scan/bailiwick/collectors/snapshot"
	"github.com/bailiwick-scan/bailiwick/internal/atomicfile"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

var errReplaced = errors.New("it changed while it was being read")

// A savedFile is where the text of records is. In memory they have only what the rules need, which would not do for other rules.
type savedFile struct {
	path, digest string
	// split is set if Save wrote it, so that each line is masked and has one content.
	split bool
}

// A slot is one content of one asset.
type slot struct {
	key, assetType string
	content        contentSet
	deleted        bool
}

func (l *Live) slotOf(r record, content contentSet) slot {
	return slot{l.keyOf(r), r.resource.Type, content, r.part == partDeleted}
}

// KeepLines has the text of the changes kept until they are saved. Save needs it to be called before any is applied.
func (l *Live) KeepLines() { l.unsaved = map[slot]update{} }

// Save writes the estate as a file of the kind that it came from, with its secrets masked, and compressed if the
// path ends in .gz. The file must stay as it is until the next Save, which copies from it.
func (l *Live) Save(ctx context.Context, path string) error {
	hash := sha256.New()
	err := atomicfile.Write(ctx, path, 0o600, func(file io.Writer) error {
		file = io.MultiWriter(file, hash)
		if !strings.HasSuffix(path, ".gz") {
			return l.write(ctx, file)
		}
		zipped, _ := gzip.NewWriterLevel(file, gzip.BestSpeed) // The level is valid.
		return errors.Join(l.write(ctx, zipped), zipped.Close())
	})
	if err == nil {
		digest := digestOf([]*source{{digest: fmt.Sprintf("sha256:%x", hash.Sum(nil))}})
		l.files, l.unsaved = []savedFile{{path: path, digest: digest, split: true}}, map[slot]update{}
	}
	return err
}

// A saver writes each slot that the Live holds from the first place that has its text.
type saver struct {
	*Live
	out *bufio.Writer
	// from is the number of the place that is being copied, and written gives that of each slot.
	from    int
	written map[slot]int
	lines   int
	err     error
}

func (l *Live) write(ctx context.Context, file io.Writer) error {
	s := &saver{Live: l, out: bufio.NewWriterSize(file, chunkBytes), written: map[slot]int{}}
	for _, header := range l.summary.headers {
		header.ReadTime = l.Judged
		writeFrame(s, header)
	}
	writeFrame(s, map[string]snapshot.Watch{"bailiwick_watch": l.Watch})
	for _, u := range slices.SortedFunc(maps.Values(l.unsaved), func(a, b update) int { return slices.Compare(a.line, b.line) }) {
		s.put(u.line, u.records[len(u.records)-1], u.content())
	}
	for _, file := range l.files {
		if err := s.copyFile(ctx, file); err != nil {
			return fmt.Errorf("%s: %w", file.path, err)
		}
	}
	for _, trailer := range l.summary.trailers {
		trailer.Assets, s.lines = s.lines, 0
		writeFrame(s, trailer)
	}
	return cmp.Or(s.err, s.out.Flush())
}

func writeFrame[Line snapshot.Header | snapshot.Trailer | map[string]snapshot.Watch](s *saver, line Line) {
	text, err := json.Marshal(line, jsontext.AllowInvalidUTF8(true))
	s.err = cmp.Or(s.err, err)
	_, _ = s.out.Write(append(text, '\n')) // Flush returns the error.
}

func (s *saver) copyFile(ctx context.Context, file savedFile) error {
	s.from++
	sources, err := findSources([]string{file.path}, nil)
	if err != nil {
		return errors.Join(errReplaced, err)
	}
	w, whole := newWorker(model.Needs{}), newWorker(model.Needs{})
	w.visit = func(text []byte, records []record) {
		// An IAM policy has nothing to mask.
		policyLine := len(records) == 1 && records[0].content == hasIAM && !bytes.ContainsAny(text, "\r\n")
		if file.split || policyLine {
			s.put(text, records[len(records)-1], records[0].holds())
		} else {
			s.err = cmp.Or(s.err, s.putEachContent(whole, text, records))
		}
	}
	for _, src := range sources {
		src.split(func(c *chunk) error {
			w.decode(c)
			c.out.records = nil
			recycle(c.text)
			return ctx.Err()
		})
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if file.digest != digestOf(sources) {
		return errReplaced
	}
	return nil
}

// putEachContent writes an asset as users have it, with a line for each content, since messages replace those one by one.
func (s *saver) putEachContent(w *worker, text []byte, records []record) error {
	asset, err := w.fields(text)
	if err != nil {
		return err
	}
	fields := contentsOf(asset)
	if len(fields) == 0 {
		fields = []string{""}
	}
	for _, field := range fields {
		line, err := w.line(asset, field)
		if err != nil {
			return err
		}
		owner, content := records[len(records)-1], cmp.Or(contentFields[field], hasResource)
		if accessType := accessFields[field]; accessType != "" {
			owner, content = records[slices.IndexFunc(records, func(r record) bool { return r.resource.Type == accessType })], hasResource
		}
		s.put([]byte(line.String()), owner, content)
	}
	return nil
}

// put writes a line, unless what it says has been replaced or is written already.
func (s *saver) put(line []byte, owner record, content contentSet) {
	at := s.slotOf(owner, content)
	current := slices.ContainsFunc(s.assets[at.key], func(r record) bool {
		sameType := r.resource.Type == at.assetType || r.part == partV1Policy
		return sameType && r.holds()&content != 0 && r.updated == owner.updated && (r.part == partDeleted) == at.deleted
	})
	if from, written := s.written[at]; !current || written && from != s.from {
		return
	}
	s.written[at] = s.from
	s.lines++
	_, _ = s.out.Write(line) // Flush returns the error.
	_ = s.out.WriteByte('\n')
}
