package report

import (
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// describeFrameworks counts the controls of each framework that was asked for by name, and names up to
// limit of those that fail.
func describeFrameworks(r *model.Report, limit int) []string {
	var lines []string
	for i := range r.Frameworks {
		framework := &r.Frameworks[i]
		if framework.Default {
			continue
		}
		var counts, failing []string
		for _, state := range model.ControlStates {
			n := framework.Count(state)
			if n > 0 {
				counts = append(counts, number(n)+" "+state.Words())
			}
		}
		for _, control := range framework.Controls {
			if control.State == model.ControlFail {
				failing = append(failing, control.ID)
			}
		}
		line := framework.Name + ": " + strings.Join(counts, ", ") + "."
		if len(failing) > 0 {
			line += " Failing: " + strings.Join(capped(failing, len(failing), limit), ", ") + "."
		}
		lines = append(lines, line)
	}
	return lines
}

// writeControls writes a CSV with a row for each control.
func writeControls(out stream, r *model.Report, _ Options) error {
	table := csv.NewWriter(out)
	table.UseCRLF = true
	write := func(row ...string) {
		for i, cell := range row {
			row[i] = csvCell(cell)
		}
		_ = table.Write(row) // The writer keeps its first error.
	}
	write("framework", "control", "title", "state", "pass", "fail", "unknown", "waived", "rules", "reasons", "manual", "remark", "about_framework")
	for _, framework := range r.Frameworks {
		for _, c := range framework.Controls {
			var rules []string
			remarks := []string{c.Remark}
			for _, check := range c.Checks {
				rules = append(rules, check.String())
				if check.Note != "" {
					remarks = append(remarks, "The rule "+check.Rule+" "+check.Note+".")
				}
			}
			write(
				framework.ID, c.ID, c.Title, string(c.State),
				strconv.Itoa(c.Pass), strconv.Itoa(c.Fail), strconv.Itoa(c.Unknown), strconv.Itoa(c.Waived),
				strings.Join(rules, ", "), strings.Join(c.Reasons, " "), c.Manual, strings.TrimSpace(strings.Join(remarks, " ")),
				strings.TrimSpace(framework.Name+". "+framework.Remark),
			)
		}
	}
	table.Flush()
	return table.Error()
}
