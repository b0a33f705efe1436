package model

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
)

// Verdict is a rule's answer for one resource.
type Verdict string

// The three verdicts.
const (
	VerdictPass    Verdict = "pass"
	VerdictFail    Verdict = "fail"
	VerdictUnknown Verdict = "unknown"
)

// Outcome is what a rule said. Resources that look the same to the rule share one, so it is never changed.
type Outcome struct {
	Verdict  Verdict
	Severity Severity
	Message  string
	// Path is the field at fault, in the API's terms: data.settings.tier.
	Path string
	// Faults name each thing that is wrong, sorted, so that a finding which has grown can be told from
	// one that is only worded differently. It is empty where the only fault is the one at Path.
	Faults []string
	// Evidence is structured detail that some rules keep, such as a policy's coverage by category.
	Evidence *Value
	// Exposes counts the machines that its faults lay open, each once for each fault. It is nil where the rule does not say.
	Exposes *int
	// SharedFix, if set, is the one change that deals with this finding and its like.
	SharedFix *SharedFix
	// Route is the shortest route of a finding about access.
	Route []Step
	// Elsewhere marks an unknown that arises only because something may live in another Terraform
	// stack. It never blocks.
	Elsewhere bool
	// IfLost, if set, is the least severity of the finding if the resource passed before.
	IfLost Severity
	// Assumed marks an unknown that is a pass if a part in another stack, such as a sink's bucket, is sound.
	Assumed bool
	// Existing marks a finding that the estate had before a stack was laid over it.
	Existing bool
	// NotFor names controls by their ControlRef.Key. They use the rule, but the finding does not arise on their terms.
	NotFor []string
	// Places are the line to edit, then the places that lead to it. An asset has them only if Source declares it.
	Places []Place
	// Source is set where an audit was given Terraform source.
	Source *Source
	// StoredCommands are those of the results that share the outcome, in a report that was read from a file.
	StoredCommands map[*Resource]string
}

// Grew reports whether a finding exposes more than it did, where both counts are known.
func Grew(was, now *int) bool { return was != nil && now != nil && *now > *was }

// FaultAt names the fault at a path. It leaves out indexes, which shift as a list is edited.
func FaultAt(path string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(path, "."), func(step string) bool { return strings.Trim(step, "0123456789*") == "" }), ".")
}

// FaultNames returns the names of a finding's faults, as a waiver lists them.
func (o *Outcome) FaultNames() []string {
	if len(o.Faults) == 0 {
		return []string{FaultAt(o.Path)}
	}
	return o.Faults
}

// Weight ranks a failure above an unknown, that above one that another stack may settle, and that above a pass.
func (o *Outcome) Weight() int {
	switch {
	case o.Verdict == VerdictFail:
		return 3
	case o.Verdict == VerdictPass:
		return 0
	case o.Elsewhere:
		return 1
	default:
		return 2
	}
}

// Change compares a finding with the state before: a plan's prior state, or an earlier report.
type Change uint8

// The changes. Results are Uncompared unless --only-changes or --since is given.
const (
	Uncompared Change = iota
	// New findings did not exist before, or were less bad.
	New
	Unchanged
)

// Result is one rule's verdict on one resource. Rule, root, environment and resource are its
// identity. A large audit has millions, so it is kept small.
type Result struct {
	Rule    *Rule
	Subject *Resource
	*Outcome
	Waiver *Waiver
	// FirstSeen is when the first scan that had the finding ran or, if its input says, when that was read from Google. A pass has none.
	FirstSeen UnixTime
	Change    Change
	Blocks    bool
}

// ID returns the result's fingerprint. An asset's name says which one it is; an address does not, so
// there the project counts too.
func (r *Result) ID() string { return string(r.AppendID(make([]byte, 0, 2*idBytes))) }

const idBytes = 12

// AppendID appends what ID returns.
func (r *Result) AppendID(b []byte) []byte {
	identity := append(make([]byte, 0, 256), r.Rule.ID...)
	parts := append(make([]string, 0, 4), r.Subject.Root(), r.Subject.ID())
	if r.Subject.Terraform != nil {
		parts = append(parts, r.Subject.Environment(), r.Subject.Project())
	}
	for _, part := range parts {
		identity = append(append(identity, 0), part...)
	}
	sum := sha256.Sum256(identity)
	return hex.AppendEncode(b, sum[:idBytes])
}

// Place returns where to look for the result, if the input has such a place.
func (r *Result) Place() (Place, bool) {
	if len(r.Places) > 0 {
		return r.Places[0], true
	}
	return Place{File: r.Subject.File, Line: int(r.Subject.Line)}, r.Subject.File != ""
}
