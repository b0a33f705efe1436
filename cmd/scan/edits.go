package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/bailiwick-scan/bailiwick/report"
	"github.com/bailiwick-scan/bailiwick/scanner"
	"github.com/bailiwick-scan/bailiwick/scanner/fix"
)

// judgeSource is judge, with the edits for the formats that show them.
func (s *sourceFlags) judgeSource(cmd *cobra.Command) error {
	s.followTrack(cmd)
	session := scanner.NewSession(s.request, s.tree)
	scanned, err := session.Scan(cmd.Context(), nil)
	if err != nil {
		return err
	}
	// The report is whole without the edits, so a failure to make them is only a warning.
	if err := s.addEdits(cmd, session, scanned); err != nil {
		warn(cmd, "the report has no edits: "+err.Error())
	}
	return s.write(cmd, scanned.Report)
}

// addEdits scans again to check the edits only where a format shows them. Text only counts them.
func (s *sourceFlags) addEdits(cmd *cobra.Command, session *scanner.Session, scanned *scanner.Scanned) error {
	formats := []string{s.format.value}
	for _, path := range s.files {
		format, _ := report.FormatOf(path) // prepare has checked it.
		formats = append(formats, format)
	}
	r := scanned.Report
	switch {
	case s.request.Estate != "":
		// scan fix does not lay the source over an estate, so its edits would be for other findings.
	case slices.ContainsFunc(formats, report.ShowsEdits):
		plan, err := fix.New(cmd.Context(), session, scanned, fix.Options{Unsafe: true})
		if err != nil {
			return err
		}
		r.Edits, r.Fixable = plan.Edits(), plan.Fixable()
	case slices.Contains(formats, "text"):
		var err error
		r.Fixable, err = fix.Estimate(session, scanned)
		return err
	}
	return nil
}
