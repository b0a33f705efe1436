package model

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
)

// Tally counts verdicts. A waived finding counts only as waived.
type Tally struct {
	Pass    int `json:"pass"`
	Fail    int `json:"fail"`
	Unknown int `json:"unknown"`
	Waived  int `json:"waived"`
}

// Exhibit keeps the evidence behind the report's pictures, passes included. Rules about many small
// things count equal evidence; the others list it by resource.
type Exhibit struct {
	Rule        string  `json:"rule"`
	Type        string  `json:"type"`
	Resource    string  `json:"resource,omitzero"`
	Root        string  `json:"root,omitzero"`
	Environment string  `json:"environment,omitzero"`
	Project     string  `json:"project,omitzero"`
	Verdict     Verdict `json:"verdict"`
	Evidence    *Value  `json:"evidence,omitzero"`
	Count       int     `json:"count"`
}

// Unchecked counts the resources of a type that no chosen rule covers.
type Unchecked struct {
	Type  string `json:"type"`
	Count int    `json:"count"`
}

// Skipped is a chosen rule that this kind of input cannot decide: at all, or for some resources of one type.
type Skipped struct {
	Rule   string `json:"rule"`
	Reason string `json:"reason"`
	Type   string `json:"type,omitzero"`
	Count  int    `json:"count,omitzero"`
}

// Comparison says what went away since the state that the scan was compared with.
type Comparison struct {
	// With names that state: "the plan's prior state", or a report's file and time.
	With string `json:"with"`
	// Fixed are earlier findings that are gone, as they were then.
	Fixed []Result `json:"fixed"`
	// Unverified are earlier findings that this scan could not look at again.
	Unverified []Result `json:"unverified"`
}

// Shard is one part of an audit that was split by project.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// Settings are the choices that shaped a scan's verdicts and exit code.
type Settings struct {
	Boundary  string   `json:"boundary,omitzero"`
	Baselines []string `json:"baselines"`
	// FailOn is the least severity that blocks; with "none", nothing does.
	FailOn Severity `json:"fail_on"`
	// Unknown is "block" or "warn".
	Unknown string `json:"unknown"`
}

// Report is everything that one scan found, and all that a report format needs.
type Report struct {
	Version string
	// RulesDigest identifies the text of the rules that ran.
	RulesDigest string
	Kind        InputKind
	Time        time.Time
	// ReadTime is when the input was read from Google, if it says.
	ReadTime time.Time
	Inputs   []Input
	Settings Settings
	Shard    *Shard
	// Resources counts what was read, and Judged those with at least one verdict.
	Resources, Judged int
	// Groups share those out by container and owner. One that only earlier findings lie in is empty.
	Groups []GroupSize
	// Rules are the chosen rules, by id, each with the severity that the settings give it.
	Rules []*Rule
	// Tallies counts every verdict by rule id, passes too.
	Tallies map[string]Tally
	// Passes counts the passes by rule and type, so that a control can take only those that it means.
	Passes map[RuleType]int
	// Frameworks are those that the baselines choose. A report of the first release has none.
	Frameworks []Framework
	// Results are in the order of CompareResults. Passes are among them only if they were asked for.
	Results []Result
	// Priorities are the changes to make first. They point into Results, and are not read back from a file.
	Priorities []Priority
	Exhibits   []Exhibit
	Unchecked  []Unchecked
	Skipped    []Skipped
	Gaps       []Gap
	LeftOut    []Omission
	Waivers    []*Waiver
	// Notes are remarks that change no verdict, such as an acceptance of a gap having expired.
	Notes      []string
	Comparison *Comparison
	// History has the counts of the scans that led to this one, oldest first, and last its own unless it is a shard's.
	History []Counts
	// Snapshot is set where Terraform was laid over an inventory.
	Snapshot *Snapshot
	// Held is set for an export, so that a later scan can tell what its own export no longer holds.
	Held []Held
	// Guardrails are sorted by resource.
	Guardrails []Guardrail
	// Edits are those of scan fix, for source, where a format shows them. No file keeps them or Fixable.
	Edits   []Edit
	Fixable Fixable
	// FirstRelease is set where the report was read from a file of the first release, which recorded no
	// environments or guardrails, and no root for a plan alone.
	FirstRelease bool
}

// CompareResults orders results by rule, root, environment and resource.
func CompareResults(a, b Result) int {
	if a.Rule != b.Rule {
		if order := cmp.Compare(a.Rule.ID, b.Rule.ID); order != 0 {
			return order
		}
	}
	return CompareResources(a.Subject, b.Subject)
}

// CompareResources orders resources by root and environment, then by the name that results give them.
func CompareResources(a, b *Resource) int {
	if order := cmp.Compare(a.Root(), b.Root()); order != 0 {
		return order
	}
	if order := cmp.Compare(a.Environment(), b.Environment()); order != 0 {
		return order
	}
	return cmp.Compare(a.ID(), b.ID())
}

// The exit codes of a scan.
const (
	ExitClean      = 0
	ExitBlocked    = 1
	ExitNoScan     = 2
	ExitIncomplete = 3
)

// ExitCode returns the scan's verdict as a whole.
func (r *Report) ExitCode() int {
	switch {
	case OpenGaps(r.Gaps) > 0:
		return ExitIncomplete
	case slices.ContainsFunc(r.Results, func(result Result) bool { return result.Blocks }):
		return ExitBlocked
	default:
		return ExitClean
	}
}

// IsExcerpt reports whether the report was cut down to some owners, folders or projects.
func (r *Report) IsExcerpt() bool {
	return slices.ContainsFunc(r.LeftOut, func(o Omission) bool { return o.Kind == OmitExcerpt })
}

// AllResults returns the results and, if the scan was compared, the fixed and the unverified findings.
func (r *Report) AllResults() [][]Result {
	if r.Comparison == nil {
		return [][]Result{r.Results}
	}
	return [][]Result{r.Results, r.Comparison.Fixed, r.Comparison.Unverified}
}

// Unfinished reports whether the audit was stopped, or read nothing.
func (r *Report) Unfinished() bool {
	return slices.ContainsFunc(r.Gaps, func(gap Gap) bool { return gap.Unfinished })
}

// Count adds n results with the verdict.
func (t *Tally) Count(verdict Verdict, n int) {
	switch verdict {
	case VerdictPass:
		t.Pass += n
	case VerdictFail:
		t.Fail += n
	case VerdictUnknown:
		t.Unknown += n
	}
}

// CountResult adds a result, as waived if it is.
func (t *Tally) CountResult(r *Result) {
	if r.Waiver != nil && r.Verdict != VerdictPass {
		t.Waived++
	} else {
		t.Count(r.Verdict, 1)
	}
}

// Plus returns the sum of two tallies.
func (t Tally) Plus(other Tally) Tally {
	return Tally{Pass: t.Pass + other.Pass, Fail: t.Fail + other.Fail, Unknown: t.Unknown + other.Unknown, Waived: t.Waived + other.Waived}
}

// MergeExhibits sorts exhibits, and adds up those that are the same.
func MergeExhibits(exhibits []Exhibit) []Exhibit {
	byKey := map[string]Exhibit{}
	for _, e := range exhibits {
		key := strings.Join([]string{e.Rule, e.Root, e.Environment, e.Resource, e.Type, string(e.Verdict), e.Evidence.String()}, "\x00")
		e.Count += byKey[key].Count
		byKey[key] = e
	}
	var merged []Exhibit
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		merged = append(merged, byKey[key])
	}
	return merged
}
