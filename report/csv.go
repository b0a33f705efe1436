package report

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// A csvRow has a cell for each column of csvHeader.
type csvRow [22]string

var csvHeader = csvRow{
	"rule", "resource", "verdict", "severity", "message", "blocks", "change", "root", "project", "type", "file", "line",
	"waiver_reason", "waiver_owner", "waiver_expires", "environment", "id", "command", "source", "folder", "owner", "first_seen",
}

// writeCSV puts the remarks first, where they cannot fall beyond a spreadsheet's last row.
func writeCSV(out stream, r *model.Report, _ Options) error {
	errs := []error{
		writeCSVRows(out, []csvRow{csvHeader}, func(row *csvRow) csvRow { return *row }),
		writeCSVRows(out, remarksOf(r), remarkRow),
		writeCSVRows(out, r.Results, resultRow),
	}
	c := r.Comparison
	if c != nil {
		errs = append(errs, writeCSVRows(out, c.Unverified, earlierRow(changeUnverified)), writeCSVRows(out, c.Fixed, earlierRow(changeFixed)))
	}
	return cmp.Or(errs...)
}

func writeCSVRows[T any](out stream, items []T, convert func(*T) csvRow) error {
	return writeInBatches(out, items, 0, func(text *bytes.Buffer, share []T) error {
		table := csv.NewWriter(text)
		table.UseCRLF = true
		for i := range share {
			row := convert(&share[i])
			for j, cell := range row {
				row[j] = csvCell(cell)
			}
			_ = table.Write(row[:]) // The writer keeps its first error.
		}
		table.Flush()
		return table.Error()
	})
}

func remarkRow(r *remark) csvRow {
	return csvRow{
		r.rule, r.name, r.kind, "", r.message, strconv.FormatBool(r.blocks), "", r.Root, r.Project, "", r.file, lineCell(r.line),
		r.excuse.Reason, r.excuse.Owner, r.excuse.Expires, r.Environment,
	}
}

func resultRow(r *model.Result) csvRow {
	return findingRow(r, string(r.Verdict), changeNames[r.Change], csvCommand(r))
}

// earlierRow gives an earlier finding its state for a verdict, so that nobody counts it among today's failures.
func earlierRow(state string) func(*model.Result) csvRow {
	return func(r *model.Result) csvRow { return findingRow(r, state, state, "") }
}

func findingRow(r *model.Result, verdict, change, command string) csvRow {
	place, _ := r.Place()
	var waiver model.Waiver
	if r.Waiver != nil {
		waiver = *r.Waiver
	}
	return csvRow{
		r.Rule.ID, r.Subject.ID(), verdict, r.Severity.String(), r.Message, strconv.FormatBool(r.Blocks), change,
		r.Subject.Root(), r.Subject.Project(), r.Subject.Type, place.File, lineCell(place.Line),
		waiver.Reason, waiver.Owner, waiver.Expires, r.Subject.Environment(), r.ID(), command, csvSource(r),
		r.Subject.Folder(), r.Subject.Owner(), r.FirstSeen.String(),
	}
}

// csvCell keeps text from being anything else to a spreadsheet or a terminal.
func csvCell(text string) string { return withoutFormulas(visible(text)) }

func lineCell(line int) string {
	if line <= 0 {
		return ""
	}
	return strconv.Itoa(line)
}

// withoutFormulas puts an apostrophe before what a spreadsheet would run. It does so after a semicolon
// too, because many locales split cells there.
func withoutFormulas(cell string) string {
	if !strings.Contains(cell, ";") && !startsFormula(cell) {
		return cell
	}
	pieces := strings.Split(cell, ";")
	for i, piece := range pieces {
		if startsFormula(piece) {
			pieces[i] = "'" + piece
		}
	}
	return strings.Join(pieces, ";")
}

func startsFormula(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, func(r rune) bool { return r == '"' || unicode.IsSpace(r) }))
	return strings.ContainsRune("=+-@＝＋－＠", first)
}
