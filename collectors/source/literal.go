package source

import (
	"bytes"
	"strconv"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// literal is a terraform.LiteralFunc. A text counts as a literal if it stands in quotes on any line that
// supplies it, or if none of it comes from outside the files.
func (i *instance) literal(path []string, text string) *model.Value {
	b, rest := i.body.value.descend(path)
	if len(rest) != 1 || b.block.Attribute(rest[0]) == nil {
		return nil
	}
	at := spotOf(b.block.Attribute(rest[0]))
	t := trail{sought: []byte(strconv.Quote(text)), secret: true}
	if text == "" {
		t.sought = nil
	}
	t.seek(at)
	t.follow(i.frame, b.scope, at, true)
	return model.Bool(t.quoted || !t.outside)
}

// seek notes whether the text that is sought stands at a spot.
func (t *trail) seek(at spot) {
	t.quoted = t.quoted || t.sought != nil && bytes.Contains(at.span.SliceBytes(at.file.Text), t.sought)
}
