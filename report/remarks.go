package report

import "github.com/bailiwick-scan/bailiwick/internal/model"

// A remark is an entry that is no result, for the formats that are one flat list.
type remark struct {
	// kind is one of the constants below.
	kind, rule, name, message string
	model.Where
	file string
	line int
	// blocks is set for a gap that is not accepted. excuse has the waiver, or the reason why a gap is accepted.
	blocks bool
	excuse model.Waiver
}

const (
	remarkExpired = "expired_waiver"
	remarkGap     = "gap"
	remarkLeftOut = "left_out"
)

var remarkTitles = map[string]string{remarkExpired: "Expired waiver", remarkGap: "Not read", remarkLeftOut: "Left out"}

// The states of earlier findings in those formats.
const (
	changeFixed      = "fixed"
	changeUnverified = "unverified"
)

// remarksOf returns the expired waivers, the gaps and what was left out.
func remarksOf(r *model.Report) []remark {
	var remarks []remark
	for _, w := range expiredWaivers(r) {
		remarks = append(remarks, remark{kind: remarkExpired, rule: w.Rule, name: w.Resource, message: describeExpiry(w), Where: w.Where, excuse: *w})
	}
	for _, gap := range r.Gaps {
		remarks = append(remarks, remark{
			kind: remarkGap, name: gap.Scope, message: describeGap(gap), Where: gap.Where, file: gap.File, line: gap.Line,
			blocks: gap.Accepted == "", excuse: model.Waiver{Reason: gap.Accepted},
		})
	}
	for _, omission := range r.LeftOut {
		remarks = append(remarks, remark{kind: remarkLeftOut, name: omission.Name, message: describeOmission(omission)})
	}
	return remarks
}
