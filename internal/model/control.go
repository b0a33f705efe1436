package model

import (
	"slices"
	"strings"
)

// Framework is a standard or law that a scan was asked for, with the state of each of its controls.
type Framework struct {
	// ID is its name as a baseline. Name heads its section, and Label goes before a control's id.
	ID     string `json:"id"`
	Name   string `json:"name"`
	Label  string `json:"label"`
	Remark string `json:"remark,omitzero"`
	// Default is set where no baseline was named, so that it is there by default.
	Default bool `json:"default,omitzero"`
	// Scoped is set where only scopes of the settings choose it, so that only what lies in them counts.
	Scoped bool `json:"scoped,omitzero"`
	// Limits say why none of its controls was checked in full, such as a gap.
	Limits   []string  `json:"limits,omitempty"`
	Controls []Control `json:"controls"`
}

// Control is one requirement of a framework.
type Control struct {
	ID    string       `json:"id"`
	Title string       `json:"title"`
	State ControlState `json:"state"`
	// Tally is the sum over its checks.
	Tally
	Remark string `json:"remark,omitzero"`
	// Manual says what a person has to show, since configuration cannot.
	Manual string `json:"manual,omitzero"`
	// IfPresent is set where that is needed only if the input holds something that the checks judge.
	IfPresent bool `json:"manual_if_present,omitzero"`
	// Reasons are whole sentences. They say why the control is partial or was not run, or, if it fails or is
	// unknown, why its counts may be short.
	Reasons []string `json:"reasons,omitempty"`
	Checks  []Check  `json:"rules,omitempty"`
}

// Check is one rule as a control uses it. The rule may be missing from the report's rules, if it was not chosen.
type Check struct {
	Rule string `json:"rule"`
	// Types, if any, are the only types of resource whose results count.
	Types []string `json:"types,omitempty"`
	// Tally counts those results, with the passes that the report does not list.
	Tally
	// Apart is set where the rule ran once more, on the control's terms. The passes are then those of that run.
	Apart bool `json:"apart,omitzero"`
	// Limits say why the rule did not check all that the control asks. Each follows the rule's id in a sentence.
	Limits []string `json:"limits,omitempty"`
	// Note is a remark of the same form that does not keep the control from passing.
	Note string `json:"note,omitzero"`
}

// Covers reports whether the rule's results on a type of resource count for the control.
func (c *Check) Covers(resourceType string) bool {
	return len(c.Types) == 0 || slices.Contains(c.Types, resourceType)
}

// String names the rule, and any types that it is narrowed to.
func (c *Check) String() string {
	if len(c.Types) == 0 {
		return c.Rule
	}
	return c.Rule + " (" + ShortType(JoinWords(c.Types)) + ")"
}

// ControlState is what a scan shows of a control.
type ControlState string

// The states of a control.
const (
	// ControlFail and ControlUnknown have a finding with that verdict which is not waived.
	ControlFail    ControlState = "fail"
	ControlUnknown ControlState = "unknown"
	// ControlPass was checked in full, and all passed.
	ControlPass ControlState = "pass"
	// ControlPartial has no open finding, but was not checked in full, or has a waived one.
	ControlPartial ControlState = "partial"
	// ControlNotRun has rules, which gave no result and could not look everywhere.
	ControlNotRun ControlState = "not_run"
	// ControlNotApplicable was checked in full, and the input holds nothing that it is about.
	ControlNotApplicable ControlState = "not_applicable"
	// ControlManual has no rule.
	ControlManual ControlState = "manual"
)

// ControlStates lists the states in the order in which reports count them.
var ControlStates = []ControlState{ControlFail, ControlUnknown, ControlPartial, ControlNotRun, ControlPass, ControlNotApplicable, ControlManual}

// Words returns the state as it is written in a sentence.
func (s ControlState) Words() string { return strings.ReplaceAll(string(s), "_", " ") }

// Count returns how many of the framework's controls are in a state.
func (f *Framework) Count(state ControlState) int {
	n := 0
	for i := range f.Controls {
		if f.Controls[i].State == state {
			n++
		}
	}
	return n
}

// ControlRef points at one check of a control.
type ControlRef struct {
	Framework *Framework
	Control   *Control
	Check     *Check
}

// Key names the control as FRAMEWORK/ID.
func (r ControlRef) Key() string { return r.Framework.ID + "/" + r.Control.ID }

// ControlIndex holds, by rule id, the checks that use the rule.
type ControlIndex map[string][]ControlRef

// IndexControls returns an index that points into the frameworks.
func IndexControls(frameworks []Framework) ControlIndex {
	index := ControlIndex{}
	for i := range frameworks {
		framework := &frameworks[i]
		for j := range framework.Controls {
			control := &framework.Controls[j]
			for k := range control.Checks {
				check := &control.Checks[k]
				index[check.Rule] = append(index[check.Rule], ControlRef{framework, control, check})
			}
		}
	}
	return index
}

// ResultClass is all that decides which controls a result counts for.
type ResultClass struct {
	RuleType
	Pass bool
	// notFor is Outcome.NotFor, with a zero byte between its items.
	notFor string
}

// Class returns the result's class.
func (r *Result) Class() ResultClass {
	return ResultClass{RuleType{r.Rule.ID, r.Subject.Type}, r.Verdict == VerdictPass, strings.Join(r.NotFor, "\x00")}
}

// TallyFindings counts the results that are no passes, by class.
func TallyFindings(results []Result) map[ResultClass]*Tally {
	tallies := map[ResultClass]*Tally{}
	var last ResultClass
	var tally *Tally
	for i := range results {
		r := &results[i]
		if r.Verdict == VerdictPass {
			continue
		}
		// Results come in runs of one class.
		class := r.Class()
		if tally == nil || class != last {
			if tallies[class] == nil {
				tallies[class] = &Tally{}
			}
			last, tally = class, tallies[class]
		}
		tally.CountResult(r)
	}
	return tallies
}

// Of returns the controls for which the results of a class count. Nothing else decides that.
func (x ControlIndex) Of(class ResultClass) []ControlRef {
	notFor := strings.Split(class.notFor, "\x00")
	return slices.DeleteFunc(slices.Clone(x[class.Rule]), func(ref ControlRef) bool {
		excluded := ref.Check.Apart && (class.Pass || slices.Contains(notFor, ref.Key()))
		return excluded || !ref.Check.Covers(class.Type)
	})
}

// RuleType is a rule's id and a type of resource.
type RuleType struct{ Rule, Type string }
