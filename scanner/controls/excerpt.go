package controls

import "github.com/bailiwick-scan/bailiwick/internal/model"

// Recount counts the controls again after a report was cut down to an excerpt. Only the passes that the report
// lists can be told apart by team, so no control of an excerpt passes.
func Recount(report *model.Report) {
	recountPasses(report)
	inWhole := map[*model.Control]model.ControlState{}
	for i := range report.Frameworks {
		framework := &report.Frameworks[i]
		framework.Limits = joined(framework.Limits, []string{limitExcerpt})
		for j := range framework.Controls {
			inWhole[&framework.Controls[j]] = framework.Controls[j].State
		}
	}
	settle(report)
	for control, was := range inWhole {
		switch {
		case was == model.ControlNotApplicable:
			// What the whole input lacks, the excerpt lacks too.
			control.State, control.Reasons = was, nil
		case control.State == model.ControlNotRun && was != model.ControlNotRun:
			// It was run, though it has no result here.
			control.State = model.ControlPartial
		}
	}
}

func recountPasses(report *model.Report) {
	report.Passes = map[model.RuleType]int{}
	for _, r := range report.Results {
		if r.Verdict == model.VerdictPass {
			report.Passes[model.RuleType{Rule: r.Rule.ID, Type: r.Subject.Type}]++
		}
	}
	index := model.IndexControls(report.Frameworks)
	countPasses(index, nil)
	for key, n := range report.Passes {
		for _, ref := range index.Of(model.ResultClass{RuleType: key, Pass: true}) {
			ref.Check.Pass += n
		}
	}
}
