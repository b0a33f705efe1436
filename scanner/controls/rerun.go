package controls

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
)

// Judge judges a scan's input once more, on other terms.
type Judge func(*config.Terms) (*model.Report, error)

// A rerun is one more run of some rules, for the checks whose question the scan's own run did not answer.
type rerun struct {
	terms *config.Terms
	// refs are the checks, by the id of their rule.
	refs model.ControlIndex
}

// reruns are as few as the checks allow.
type reruns []rerun

// planReruns finds the checks of a framework that only scopes choose, and those that ask for less than the scan did.
func planReruns(report *model.Report, selector *config.Selector, applied config.Applied) reruns {
	var all reruns
	for i, framework := range selector.Frameworks {
		described := &report.Frameworks[i]
		for j, control := range framework.Controls {
			for k, asked := range control.Checks {
				if described.Scoped || applied.Exceeded(framework, asked) {
					ref := model.ControlRef{Framework: described, Control: &described.Controls[j], Check: &described.Controls[j].Checks[k]}
					all = all.with(selector, framework, asked, ref)
				}
			}
		}
	}
	return all
}

func (all reruns) with(selector *config.Selector, framework *config.Framework, asked config.Check, ref model.ControlRef) reruns {
	for _, run := range all {
		if run.terms.Add(framework, asked) {
			run.refs[ref.Check.Rule] = append(run.refs[ref.Check.Rule], ref)
			return all
		}
	}
	return append(all, rerun{selector.NewTerms(framework), model.ControlIndex{}}).with(selector, framework, asked, ref)
}

// apply gives the checks their own counts of passes, and marks the report's findings that do not arise on their terms.
func (run rerun) apply(report *model.Report, judge Judge) error {
	again, err := judge(run.terms)
	if err != nil {
		return err
	}
	countPasses(run.refs, again.Passes)
	for _, refs := range run.refs {
		for _, ref := range refs {
			ref.Check.Apart = true
		}
	}
	type variant struct {
		outcome      *model.Outcome
		resourceType string
	}
	marked := map[variant]*model.Outcome{}
	for i := range report.Results {
		r := &report.Results[i]
		if r.Verdict == model.VerdictPass || run.refs[r.Rule.ID] == nil || hasFinding(again, r) {
			continue
		}
		key := variant{r.Outcome, r.Subject.Type}
		if marked[key] == nil {
			marked[key] = notFor(r.Outcome, run.refs.Of(r.Class()))
		}
		r.Outcome = marked[key]
	}
	return nil
}

// hasFinding reports whether a report has a finding with the identity of another's.
func hasFinding(report *model.Report, finding *model.Result) bool {
	at, _ := slices.BinarySearchFunc(report.Results, *finding, model.CompareResults)
	for _, r := range report.Results[at:] {
		if model.CompareResults(r, *finding) != 0 {
			break
		}
		if r.Verdict != model.VerdictPass {
			return true
		}
	}
	return false
}

// notFor returns a copy of an outcome that does not count for some controls.
func notFor(outcome *model.Outcome, refs []model.ControlRef) *model.Outcome {
	marked := *outcome
	marked.NotFor = slices.Clone(outcome.NotFor)
	for _, ref := range refs {
		marked.NotFor = append(marked.NotFor, ref.Key())
	}
	slices.Sort(marked.NotFor)
	return &marked
}
