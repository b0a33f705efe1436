package source

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/reconcile"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// longestLine bounds the search for the start of a line, since a .tf.json file may have only one.
const longestLine = 1024

// Locate implements model.Locator. It only reads what evaluation left behind, so it is safe for concurrent use.
func (i *instance) Locate(path []string) []model.Place {
	b, rest := i.body.value.descend(path)
	var written *config.Attribute
	var nested *config.Block
	if len(rest) > 0 {
		written, nested = b.block.Attribute(rest[0]), b.block.Block(rest[0])
	}
	t := trail{secret: namesSecret(path) || holdsSensitive(b.value, rest), value: scalarAt(b.value, rest), used: map[string]bool{}}
	var first model.Place
	shared := i.frame.call != nil
	switch {
	case written != nil:
		at := spotOf(written).narrow(rest[1:])
		first, t.attribute = t.place(at, ""), written.Name
		if _, isList := at.value.(*hclsyntax.TupleConsExpr); isList && t.quotes(at) {
			shared = false // The module writes this member itself, whatever else it is given.
		}
		t.follow(i.frame, b.scope, at, true)
	case nested != nil:
		first = headerPlace(nested, "")
		if from := nested.Attribute("for_each"); from != nil && nested.Dynamic() {
			t.follow(i.frame, b.scope, spotOf(from), false)
		}
	default:
		first = headerPlace(b.header, "")
		if b == i.body.value && len(rest) > 0 {
			t.followProvider(i.provider, i.block.Labels[0], rest[0])
		}
	}
	t.addEntry(i)
	places := i.frame.places(first, t)
	if shared {
		places = t.supplierFirst(places)
	}
	return i.frame.root.inUnit(places, t.input)
}

// descend follows a path through nested blocks, and returns the last one with the rest of the path.
func (b *body) descend(path []string) (*body, []string) {
	if len(path) < 2 {
		return b, path
	}
	name, rest := path[0], path[2:]
	index, err := strconv.Atoi(path[1])
	if err != nil {
		return b, path
	}
	for _, inner := range b.inner {
		if inner.header.Makes() == name {
			index--
			if index < 0 {
				return inner.descend(rest)
			}
		}
	}
	return b, path
}

// holdsSensitive reports whether the attribute at the head of the path holds anything sensitive.
func holdsSensitive(block *model.Value, path []string) bool {
	return len(path) > 0 && block.Get(path[0]).HasSensitive()
}

// places puts the line to edit first, then the calls above it, then what supplied its value. Nothing can be
// edited in a foreign module, so there the line is the argument that reaches it, or else the call.
func (f *frame) places(first model.Place, t trail) []model.Place {
	if f.foreign() {
		for f.call.caller.foreign() {
			f = f.call.caller
		}
		first = headerPlace(f.call.block, "")
		if at := slices.IndexFunc(t.steps, func(s step) bool { return s.argumentOf == f.call }); at >= 0 {
			first = t.steps[at].Place
			first.Label, t.steps = "", slices.Delete(slices.Clone(t.steps), at, at+1)
		} else {
			f = f.call.caller
		}
	}
	places := append(make([]model.Place, 0, len(t.steps)+2), first)
	for ; f.call != nil; f = f.call.caller {
		places = append(places, headerPlace(f.call.block, "called here as "+strings.TrimSuffix(f.prefix, ".")))
	}
	for _, s := range t.steps {
		places = append(places, s.Place)
	}
	return places
}

// Locate implements model.Locator for the resources of a module that was not read.
func (c *call) Locate([]string) []model.Place {
	return c.caller.root.inUnit((&frame{call: &call{caller: c.caller, block: c.block, foreign: true}}).places(model.Place{}, trail{}), nil)
}

func headerPlace(block *config.Block, label string) model.Place {
	place, line, start := placeOf(block.File, block.Header, label)
	if end := block.Header.End.Byte - start; line != nil && end <= len(line) && isBlank(line[:block.Header.Start.Byte-start]) {
		// Whatever follows the opening brace is left out.
		place.Snippet = string(line[:end])
		if bytes.HasPrefix(line[end:], []byte(" {")) {
			place.Snippet += " {"
		}
	}
	return place
}

// placeOf returns the place of a span and, unless it is very long, its first line and that line's offset.
func placeOf(file *config.File, span hcl.Range, label string) (place model.Place, line []byte, start int) {
	if maker := file.Maker; maker != nil && span.End.Line > maker.Range.End.Line {
		// Generated text that is not written out where it is generated has no lines of its own.
		place, _, _ = placeOf(maker.File, maker.Range, label)
		return place, nil, 0
	}
	place = model.Place{
		File: file.Name, Label: label,
		Line: span.Start.Line, Column: column(file.Text, span.Start), EndLine: span.End.Line, EndColumn: column(file.Text, span.End),
	}
	start, ok := lineStart(file.Text, span.Start.Byte)
	if !ok {
		return place, nil, 0
	}
	line, _, ended := bytes.Cut(file.Text[start:min(start+longestLine, len(file.Text))], []byte("\n"))
	if !ended && len(line) == longestLine {
		return place, nil, 0
	}
	return place, line, start
}

func lineStart(text []byte, offset int) (int, bool) {
	if offset > len(text) {
		return 0, false
	}
	from := max(offset-longestLine, 0)
	newline := bytes.LastIndexByte(text[from:offset], '\n')
	return from + newline + 1, newline >= 0 || from == 0
}

// column counts code points, where hcl counts characters as they are seen.
func column(text []byte, position hcl.Pos) int {
	if start, ok := lineStart(text, position.Byte); ok {
		return utf8.RuneCount(text[start:position.Byte]) + 1
	}
	return position.Column
}

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }

// plannedLocator locates paths into a plan's attributes, whose sets are not in the order of the source.
type plannedLocator struct {
	source     *instance
	attributes *model.Value
}

// Locate implements model.Locator.
func (l plannedLocator) Locate(path []string) []model.Place {
	path = slices.Clone(path)
	planned, written, shape := l.attributes, l.source.result.Attributes, l.source.schema
	secret := false
	for depth, step := range path {
		if index, err := strconv.Atoi(step); err == nil && planned.Is(model.KindList) && written.Is(model.KindList) {
			partner := reconcile.PartnerOf(planned, written, shape, index)
			if partner < 0 {
				path = path[:depth]
				break
			}
			path[depth] = strconv.Itoa(partner)
		} else {
			shape = shape.Get(step)
		}
		planned, written = planned.Get(step), written.Get(path[depth])
		secret = secret || planned != nil && planned.Sensitive
	}
	places := l.source.Locate(path)
	if secret || planned.HasSensitive() {
		for i := range places {
			places[i].Snippet = ""
		}
	}
	return places
}
