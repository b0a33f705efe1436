package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// snippetWidth is the most characters that are shown of a source line.
const snippetWidth = 120

// places shows the line to edit and the chain that leads to it. What needs no editing gets just its position.
func (t textWriter) places(r *model.Result) {
	places := r.Places
	if !isOpen(r) {
		places = []model.Place{{File: places[0].File, Line: places[0].Line}}
	}
	for i, place := range places {
		if i > t.links && i < len(places)-1 {
			t.line(margin, t.paint(dim, "via "+count(len(places)-i, "more place")))
			break
		}
		lead, caret := "at ", styleOfState(stateOf(r))
		if i > 0 {
			lead, caret = "via ", cyan
		}
		where := position(place)
		if place.Line > 0 && place.Column > 0 {
			where += ":" + strconv.Itoa(place.Column)
		}
		heading := margin + t.paint(dim, lead) + t.paint(cyan, where)
		if place.Label != "" {
			heading += "  " + t.paint(dim, place.Label)
		}
		t.line(heading)
		before, marked, after := splitSnippet(place)
		if marked != "" {
			t.line(margin, t.paint(dim, fmt.Sprintf("%5d │ ", place.Line)), t.paint(plain, before+marked+after))
			if i == 0 {
				gutter := strings.Repeat(" ", max(5, len(strconv.Itoa(place.Line)))) + " │ "
				t.line(margin, t.paint(dim, gutter), strings.Repeat(" ", columns(before)), t.paint(caret, strings.Repeat("^", max(columns(marked), 1))))
			}
		}
	}
}

// splitSnippet cuts a source line around the place's span, without its indentation. Of a long line it
// keeps the part around the span's start.
func splitSnippet(p model.Place) (before, marked, after string) {
	line := []rune(strings.ReplaceAll(strings.TrimRightFunc(p.Snippet, unicode.IsSpace), "\t", " "))
	indent := slices.IndexFunc(line, func(r rune) bool { return !unicode.IsSpace(r) })
	if indent < 0 {
		return "", "", ""
	}
	start, end := min(max(p.Column-1, indent), len(line)-1), len(line)
	if p.EndLine <= p.Line && p.EndColumn > start+1 {
		end = min(p.EndColumn-1, end)
	}
	from := indent
	if len(line)-indent > snippetWidth && start-indent > snippetWidth/3 {
		from, before = start-snippetWidth/3, "…"
	}
	to := min(len(line), from+snippetWidth)
	end = min(end, to)
	if to < len(line) {
		after = "…"
	}
	return before + string(line[from:start]), string(line[start:end]), string(line[end:to]) + after
}

// columns is how wide text is on a terminal.
func columns(text string) int {
	n := 0
	for _, r := range visible(text) {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
