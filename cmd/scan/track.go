package main

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/bailiwick-scan/bailiwick/internal/atomicfile"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/report"
	"github.com/bailiwick-scan/bailiwick/scanner"
)

// advance replaces the tracked report. It comes last, so that a finding counts as known only once it
// has been announced as new. What a gap kept the scan from seeing is carried forward in the report.
func (o *outputFlags) advance(cmd *cobra.Command, r *model.Report) error {
	if o.track == "" || r.Shard != nil {
		return nil
	}
	if r.ExitCode() == model.ExitIncomplete && slices.ContainsFunc(r.Results, func(result model.Result) bool { return result.Blocks }) {
		o.noteBlocked(cmd, r, "3 because the scan is incomplete")
	}
	if r.Unfinished() {
		warn(cmd, o.track+" was left as it was, since this audit did not finish")
		return nil
	}
	ctx, stop := scanner.Interruptible(cmd.Context())
	defer stop()
	return atomicfile.Write(ctx, o.track, 0o666, func(w io.Writer) error { return report.Write(w, "json", r, report.Options{}) })
}
