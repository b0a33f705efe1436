package report

import (
	"github.com/go-json-experiment/json"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// jsonLine is a scan's totals for a log. Cloud Logging shows its message, and an alert can read its fields.
type jsonLine struct {
	Message string `json:"message"`
	jsonSummary
	// New counts the findings that are new and not waived. With nothing to compare with, all are new.
	New        int      `json:"new"`
	Fixed      int      `json:"fixed"`
	Unverified int      `json:"unverified"`
	Gaps       int      `json:"gaps"`
	Reports    []string `json:"reports"`
}

// SummaryLine returns one line of JSON with the report's totals and the files that hold it. It names no finding.
func SummaryLine(r *model.Report, files []string) string {
	s := summarize(r)
	line := jsonLine{
		Message: s.Headline() + ". " + s.Reason(), jsonSummary: *newJSONSummary(s),
		New: s.Total.Fail + s.Total.Unknown, Gaps: s.OpenGaps, Reports: files,
	}
	if r.Comparison != nil {
		line.New, line.Fixed, line.Unverified = s.New, len(r.Comparison.Fixed), len(r.Comparison.Unverified)
	}
	text, _ := json.Marshal(line, jsonOptions()) // It holds only numbers and text.
	return string(text)
}
