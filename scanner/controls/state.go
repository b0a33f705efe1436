package controls

import (
	"fmt"
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// settle counts each check's results, and then gives each control its state. The checks must have their limits.
func settle(report *model.Report) {
	counted := countResults(report)
	for i := range report.Frameworks {
		framework := &report.Frameworks[i]
		for j := range framework.Controls {
			control := &framework.Controls[j]
			control.Tally = model.Tally{}
			for k := range control.Checks {
				check := &control.Checks[k]
				check.Tally = counted.of(check)
				control.Tally = control.Plus(check.Tally)
			}
			control.State, control.Reasons = stateOf(control, framework.Limits)
		}
	}
}

// counts are the tallies by rule and then by type.
type counts map[string]map[string]*model.Tally

func countResults(report *model.Report) counts {
	counted := counts{}
	for key, n := range report.Passes {
		counted.entry(key.Rule, key.Type).Pass = n
	}
	var rule *model.Rule
	var resourceType string
	var tally *model.Tally
	for i := range report.Results {
		r := &report.Results[i]
		// Results come in runs of one rule and type.
		if r.Rule != rule || r.Subject.Type != resourceType {
			rule, resourceType = r.Rule, r.Subject.Type
			tally = counted.entry(rule.ID, resourceType)
		}
		switch {
		case r.Verdict == model.VerdictPass:
		case r.Waiver != nil:
			tally.Waived++
		default:
			tally.Count(r.Verdict, 1)
		}
	}
	return counted
}

func (c counts) entry(rule, resourceType string) *model.Tally {
	if c[rule] == nil {
		c[rule] = map[string]*model.Tally{}
	}
	if c[rule][resourceType] == nil {
		c[rule][resourceType] = &model.Tally{}
	}
	return c[rule][resourceType]
}

func (c counts) of(check *model.Check) model.Tally {
	var sum model.Tally
	for resourceType, tally := range c[check.Rule] {
		if check.Covers(resourceType) {
			sum = sum.Plus(*tally)
		}
	}
	return sum
}

// stateOf returns a control's state, and the reasons why it was not checked in full. general are those of every control.
func stateOf(control *model.Control, general []string) (model.ControlState, []string) {
	if len(control.Checks) == 0 {
		return model.ControlManual, nil
	}
	reasons := append(checkLimits(control.Checks), general...)
	limited, empty := len(reasons) > 0, control.Tally == model.Tally{}
	if control.Waived > 0 {
		reasons = append(reasons, fmt.Sprintf("Waivers excuse %d of its findings.", control.Waived))
	}
	if control.Manual != "" && (!empty || !control.IfPresent) {
		reasons = append(reasons, "Configuration shows only part of it.")
	}
	switch {
	case control.Fail > 0:
		return model.ControlFail, reasons
	case control.Unknown > 0:
		return model.ControlUnknown, reasons
	case limited && empty:
		return model.ControlNotRun, reasons
	case len(reasons) > 0:
		return model.ControlPartial, reasons
	case control.Pass > 0:
		return model.ControlPass, nil
	default:
		return model.ControlNotApplicable, nil
	}
}

// checkLimits puts the limits of the checks in sentences, one for all the rules that have the same.
func checkLimits(checks []model.Check) []string {
	var limits []string
	rules := map[string][]string{}
	for _, check := range checks {
		for _, limit := range check.Limits {
			if !slices.Contains(limits, limit) {
				limits = append(limits, limit)
			}
			rules[limit] = append(rules[limit], check.Rule)
		}
	}
	for i, limit := range limits {
		subject := "The rule "
		if len(rules[limit]) > 1 {
			subject = "Each of "
		}
		limits[i] = subject + model.JoinWords(rules[limit]) + " " + limit + "."
	}
	return limits
}
