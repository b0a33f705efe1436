package controls

import (
	"fmt"
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// settle counts each check's findings, and then gives each control its state. The checks must have their limits and passes.
func settle(report *model.Report) {
	index := model.IndexControls(report.Frameworks)
	countFindings(index, report.Results)
	unverified := countUnverified(index, report.Comparison)
	for i := range report.Frameworks {
		framework := &report.Frameworks[i]
		for j := range framework.Controls {
			control := &framework.Controls[j]
			control.Tally = model.Tally{}
			for _, check := range control.Checks {
				control.Tally = control.Plus(check.Tally)
			}
			limits := framework.Limits
			if unverified[control] > 0 {
				limits = append(slices.Clip(limits), fmt.Sprintf("This scan could not check %d of its earlier findings again.", unverified[control]))
			}
			control.State, control.Reasons = stateOf(control, limits)
		}
	}
}

// stateOf returns a control's state, and the reasons why it was not checked in full. general are those that concern no single rule.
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
