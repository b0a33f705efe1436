package report

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// A shownEdit is an edit as the HTML page draws it.
type shownEdit struct {
	*model.Edit
	At    string
	Link  link
	Lines []diffLine
}

// A diffLine has the state whose colour it takes.
type diffLine struct{ State, Text string }

var diffStates = map[string]string{"+": "added", "-": "removed"}

// ShownEdits returns the edits for the page.
func (p page) ShownEdits() []shownEdit {
	var shown []shownEdit
	for _, edit := range safeEditsFirst(p.Report) {
		entry := shownEdit{Edit: &edit, At: position(edit.Place), Link: findingsWhere("id", edit.Findings...)}
		for _, line := range diffLines(edit) {
			entry.Lines = append(entry.Lines, diffLine{diffStates[line[:min(len(line), 1)]], line})
		}
		shown = append(shown, entry)
	}
	return shown
}

// EditCount says how many findings the edits clear.
func (p page) EditCount() string {
	return strings.ReplaceAll(strings.Join(describeEdits(p.Report), ""), "`", "")
}
