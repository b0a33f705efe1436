package plan

import (
	"bytes"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// input is the text of a file, with what is needed to decode parts of it and to point into it.
type input struct {
	name string
	text []byte
	// err is the first fault found. Decoding goes on after it, and its results are thrown away.
	err error

	newlines []int
	buffer   bytes.Buffer
	dec      jsontext.Decoder
	// These hold what has been decoded, since most of it is asked for many times over.
	names       map[string]string
	bodies      map[string]body
	expressions map[span]*expression
	markTrees   map[string]*marks
}

func newInput(name string, text []byte) *input {
	return &input{
		name: name, text: text,
		names: map[string]string{}, bodies: map[string]body{}, expressions: map[span]*expression{}, markTrees: map[string]*marks{},
	}
}

func (in *input) fail(err error) {
	if in.err == nil {
		in.err = err
	}
}

func (in *input) damaged(offset int, what string) {
	if in.err == nil {
		in.err = fmt.Errorf("it is not as Terraform writes it: %s, at %s; %s", what, in.position(offset), makePlan)
	}
}

func (in *input) tooDeep(offset int) {
	if in.err == nil {
		in.err = fmt.Errorf("the value at %s is nested more deeply than the limit of %d levels; flatten it", in.position(offset), maxDepth)
	}
}

// open points the one decoder at a span, which the first pass has already found to be valid JSON.
func (in *input) open(s span) {
	in.buffer = *bytes.NewBuffer(in.text[s.start:s.end:s.end])
	in.dec.Reset(&in.buffer, jsontext.AllowDuplicateNames(true))
}

func (in *input) token() jsontext.Token {
	token, err := in.dec.ReadToken()
	if err != nil {
		in.fail(err)
	}
	return token
}

func (in *input) skip() {
	if err := in.dec.SkipValue(); err != nil {
		in.fail(err)
	}
}

// more reports whether the open object or list goes on, and closes it if not.
func (in *input) more() bool {
	if in.err != nil {
		return false
	}
	if kind := in.dec.PeekKind(); kind == '}' || kind == ']' {
		in.token()
		return false
	}
	return true
}

// key reads the name of an object's member, without allocating one that was seen before.
func (in *input) key() string {
	quoted, err := in.dec.ReadValue()
	if err != nil {
		in.fail(err)
		return ""
	}
	name, ok := in.names[string(quoted)]
	if !ok {
		name = scalarText(quoted)
		in.names[string(quoted)] = name
	}
	return name
}

// scalarText returns the text of a JSON string, or any other value as it is written.
func scalarText(value jsontext.Value) string {
	if text, err := jsontext.AppendUnquote(nil, value); err == nil {
		return string(text)
	}
	if value.Kind() == 'n' {
		return ""
	}
	return string(value)
}

func (in *input) unmarshal(s span, target *stateValues) {
	if s.present() && json.Unmarshal(in.text[s.start:s.end], target) != nil {
		in.damaged(s.start, "a value has the wrong type")
	}
}

func (in *input) line(offset int) int {
	if in.newlines == nil {
		in.newlines = []int{-1}
		for at := 0; ; at++ {
			next := bytes.IndexByte(in.text[at:], '\n')
			if next < 0 {
				break
			}
			at += next
			in.newlines = append(in.newlines, at)
		}
	}
	line, _ := slices.BinarySearch(in.newlines, offset)
	return line
}

func (in *input) position(offset int) string {
	before := in.text[:min(offset, len(in.text))]
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte("\n"))+1, column)
}
