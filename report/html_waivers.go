package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// A waiverRow is a waiver as the page lists it.
type waiverRow struct {
	*model.Waiver
	// number is its place in the list, by which the filter knows the findings that it matches. Those that it
	// does not excuse go by refusedNumber.
	number, refusedNumber string
	// State gives Label its colour.
	State, Label string
	// Link and RefusedLink are empty where the report does not say which the findings are.
	Link, RefusedLink link
}

// waiverLabels are in the order of the list, which begins with what needs attention.
var waiverLabels = []string{"Expired", "Not holding", "In force", "Unused"}

func waiverRows(r *model.Report) []waiverRow {
	rows := make([]waiverRow, len(r.Waivers))
	for i, w := range r.Waivers {
		rows[i] = waiverRow{Waiver: w}
		rows[i].State, rows[i].Label = waiverStanding(w)
	}
	slices.SortStableFunc(rows, func(a, b waiverRow) int {
		return cmp.Or(cmp.Compare(slices.Index(waiverLabels, a.Label), slices.Index(waiverLabels, b.Label)), cmp.Compare(a.Expires, b.Expires))
	})
	carried := map[*model.Waiver]int{}
	for i := range r.Results {
		if w := r.Results[i].Waiver; w != nil {
			carried[w]++
		}
	}
	for i := range rows {
		row := &rows[i]
		row.number, row.refusedNumber = strconv.Itoa(i+1), strconv.Itoa(len(rows)+i+1)
		if row.Matches > 0 && row.Matches == carried[row.Waiver]+len(row.AlsoMatches) {
			row.Link = findingsWhere("waiver", row.number)
		}
		if row.Refused == len(row.RefusedIDs) {
			row.RefusedLink = findingsWhere("waiver", row.refusedNumber)
		}
	}
	return rows
}

func waiverStanding(w *model.Waiver) (state, label string) {
	switch {
	case w.Status == model.WaiverExpired:
		return "fail", "Expired"
	case w.Status == model.WaiverUsed:
		return "waived", "In force"
	case w.Refused > 0:
		return "fail", "Not holding"
	default:
		return "none", "Unused"
	}
}

// waiverTexts returns what a finding says of a waiver, in the order of their numbers.
func waiverTexts(rows []waiverRow) []string {
	texts := make([]string, 2*len(rows))
	for i, w := range rows {
		matched := describeWaiver(w.Waiver)
		if w.Status == model.WaiverExpired {
			matched = fmt.Sprintf("expired on %s, and was given by %s: %s", w.Expires, w.Owner, w.Reason)
		}
		texts[i], texts[len(rows)+i] = visible(matched), visible(fmt.Sprintf("named but not excused by the waiver of %s: %s", w.Owner, w.Reason))
	}
	return texts
}
