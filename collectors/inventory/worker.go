package inventory

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/bailiwick-scan/bailiwick/collectors/snapshot"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// A worker decodes chunks. Its tables last from one chunk to the next.
type worker struct {
	needs    model.Needs
	interner *interner
	types    map[string]*assetType
	// ancestries are keyed by the JSON text that spelt them or, if they had to be worked out, by their containers.
	ancestries map[string]*lineage
	// outer reads records, inner the JSON text inside a field, and early a field that had to wait.
	outer, inner, early textDecoder
	embedded            []byte
	yaml                yamlConverter

	src *source
	out *batch
	// records is reused, so that each batch gets a slice of just the right size.
	records []record
	lines   lineCounter
	// start is the offset in lines.text at which outer began.
	start int
	// undated is set on meeting an asset with no update time.
	undated bool
	// visit, if set, is given the text of each asset and the records that were made of it. Neither lasts beyond the call.
	visit func(text []byte, records []record)
}

func newWorker(needs model.Needs) *worker {
	return &worker{needs: needs, interner: newInterner(), types: map[string]*assetType{}, ancestries: map[string]*lineage{}}
}

func (w *worker) decode(c *chunk) {
	w.src, w.out, w.records = c.src, c.out, w.records[:0]
	if c.yaml {
		w.decodeYAML(c.text, c.line)
	} else {
		w.decodeJSON(c.text, c.line, c.starts)
	}
	c.out.records = slices.Clone(w.records)
	c.src.faultCount.Add(int64(len(c.out.faults)))
	if c.out.refusal != nil {
		c.src.refused.Store(true)
	}
}

// decodeJSON reads values one after another. After a fault it goes on from the next of starts or,
// without those, from the next line that opens an object.
func (w *worker) decodeJSON(text []byte, line int, starts []int) {
	w.lines = lineCounter{text: text, line: line}
	// Broken lines can each run on into all the rest, which must not take quadratic time.
	budget := 8*len(text) + chunkBytes
	for w.start = 0; !w.stopped(); {
		for w.start < len(text) && isSpace(text[w.start]) {
			w.start++
		}
		if w.start == len(text) {
			return
		}
		dec := w.outer.reset(text[w.start:])
		err := w.topLevel(dec, w.lines.at(w.start))
		if err == nil {
			w.start += int(dec.InputOffset())
			continue
		}
		if refused, ok := errors.AsType[refusal](err); ok {
			w.out.refusal = refused
			return
		}
		// In a page, this is the line of the last asset that was begun.
		w.fault(syntaxProblem(err), w.lines.line)
		budget -= wasted(dec, err)
		if budget < 0 {
			w.fault(errAbandoned, w.lines.line)
			return
		}
		w.start = resume(text, w.start, starts)
	}
}

func (w *worker) stopped() bool { return w.out.refusal != nil || len(w.out.faults) > maxFaults }

// fault notes a problem once, although going on inside a broken page can meet it again.
func (w *worker) fault(p *problem, line int) {
	if !slices.Contains(w.out.faults, fault{p, line}) {
		w.out.faults = append(w.out.faults, fault{p, line})
	}
}

// wasted returns how many bytes the decoder read before it failed.
func wasted(dec *jsontext.Decoder, err error) int {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return int(max(syntax.ByteOffset, dec.InputOffset()))
	}
	return int(dec.InputOffset())
}

// resume returns where the first record after the one at failed starts.
func resume(text []byte, failed int, starts []int) int {
	if starts != nil {
		i, _ := slices.BinarySearch(starts, failed+1)
		if i < len(starts) {
			return starts[i]
		}
	} else if next := bytes.Index(text[failed:], []byte("\n{")); next >= 0 {
		return failed + next + 1
	}
	return len(text)
}

// topLevel reads an asset, an array or page of them, or a snapshot's first or last line.
func (w *worker) topLevel(dec *jsontext.Decoder, line int) error {
	if dec.PeekKind() == '[' {
		return w.assetList(dec)
	}
	e := envelope{line: line}
	if err := w.envelope(dec, &e); err != nil {
		return err
	}
	e.text = w.lines.text[w.start : w.start+int(dec.InputOffset())]
	switch {
	case e.typ != nil || e.name != "" && e.marks&(markPlan|markReport) == 0:
		return w.visitAsset(&e)
	case e.watch != nil:
		if json.Unmarshal(e.watch, &w.out.watch) != nil {
			return errMalformed
		}
		return nil
	case e.marks&markHeader != 0:
		return w.header(e.text)
	case e.marks&markTrailer != 0:
		var trailer snapshot.Trailer
		if json.Unmarshal(e.text, &trailer) != nil {
			return errNoTrailer
		}
		w.out.trailers = append(w.out.trailers, trailer)
		return nil
	case e.marks&(markPlan|markReport|markResults|markIAMSearch) != 0:
		return e.marks.refusal()
	case e.marks&markPage != 0:
		w.out.lastPage = &page{line: line, more: e.morePages, readTime: e.readTime}
		w.out.readTime = earliest(w.out.readTime, e.readTime)
		return nil
	default:
		return errNotAsset
	}
}

func (w *worker) assetList(dec *jsontext.Decoder) error {
	if _, err := dec.ReadToken(); err != nil {
		return err
	}
	for dec.PeekKind() != ']' {
		at := w.start + int(dec.InputOffset())
		at += max(0, bytes.IndexByte(w.lines.text[at:], '{'))
		e := envelope{line: w.lines.at(at), nested: true}
		if err := w.envelope(dec, &e); err != nil {
			return err
		}
		e.text = w.lines.text[at : w.start+int(dec.InputOffset())]
		if err := w.visitAsset(&e); err != nil {
			return err
		}
	}
	_, err := dec.ReadToken()
	return err
}

func (w *worker) visitAsset(e *envelope) error {
	before := len(w.records)
	err := w.asset(e)
	if err == nil && w.visit != nil && len(w.records) > before {
		w.visit(e.text, w.records[before:])
	}
	return err
}

func (w *worker) header(text []byte) error {
	// The version is read alone, because a later one may have changed the other fields.
	var versioned struct {
		Version int `json:"bailiwick_snapshot"`
	}
	if json.Unmarshal(text, &versioned) == nil && versioned.Version > snapshot.Version {
		return refusal(fmt.Sprintf("this snapshot has format version %d, and this release reads up to version %d; upgrade scan",
			versioned.Version, snapshot.Version))
	}
	var header snapshot.Header
	if json.Unmarshal(text, &header) != nil || header.Version < 1 {
		return errNoHeader
	}
	w.out.headers = append(w.out.headers, header)
	w.out.readTime = earliest(w.out.readTime, header.ReadTime)
	return nil
}

// A textDecoder is a reusable decoder of bytes in memory. What it returns points into those bytes.
type textDecoder struct {
	buffer bytes.Buffer
	dec    jsontext.Decoder
}

func (t *textDecoder) reset(text []byte) *jsontext.Decoder {
	t.buffer = *bytes.NewBuffer(text)
	// Looking for repeated keys would take a third of the time.
	t.dec.Reset(&t.buffer, jsontext.AllowDuplicateNames(true))
	return &t.dec
}

// A lineCounter turns offsets into lines, quickly for offsets near the last one.
type lineCounter struct {
	text         []byte
	offset, line int
}

func (l *lineCounter) at(offset int) int {
	if offset >= l.offset {
		l.line += bytes.Count(l.text[l.offset:offset], []byte{'\n'})
	} else {
		l.line -= bytes.Count(l.text[offset:l.offset], []byte{'\n'})
	}
	l.offset = offset
	return l.line
}
