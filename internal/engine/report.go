package engine

import (
	"cmp"
	"runtime"
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func (r *run) report() *model.Report {
	report := &model.Report{Tallies: map[string]model.Tally{}, Passes: r.passes(), Notes: r.idleRules()}
	for _, rule := range r.rules {
		described := rule.Rule
		report.Rules = append(report.Rules, &described)
		report.Tallies[rule.ID] = model.Tally{}
	}
	unchecked := map[string]int{}
	for _, w := range r.workers {
		for group, size := range w.sizes {
			report.Resources += size.Resources
			report.Judged += size.Judged
			if group != nil {
				report.Groups = append(report.Groups, model.GroupSize{Group: group, Size: size})
			}
		}
		for resourceType, n := range w.unchecked {
			unchecked[resourceType] += n
		}
		for rank, tally := range w.tallies {
			report.Tallies[r.rules[rank].ID] = report.Tallies[r.rules[rank].ID].Plus(tally)
		}
		report.Exhibits = append(report.Exhibits, w.allExhibits()...)
		report.Gaps = append(report.Gaps, w.gaps...)
	}
	for _, s := range r.estates {
		for resourceType, n := range s.Foreign {
			report.Resources, unchecked[resourceType] = report.Resources+n, unchecked[resourceType]+n
		}
	}
	for resourceType, n := range unchecked {
		report.Unchecked = append(report.Unchecked, model.Unchecked{Type: resourceType, Count: n})
	}
	report.Groups = model.MergeGroups(report.Groups)
	slices.SortFunc(report.Gaps, func(a, b model.Gap) int { return cmp.Compare(a.Reason, b.Reason) })
	report.Gaps = slices.Compact(report.Gaps)
	for _, s := range r.estates {
		report.Gaps = slices.Concat(report.Gaps, s.Gaps, r.missingContent(s))
	}
	return report
}

// passes counts the passes by rule and type.
func (r *run) passes() map[model.RuleType]int {
	passes := map[model.RuleType]int{}
	for resourceType, plan := range r.plans {
		for _, t := range plan.tasks {
			for _, w := range r.workers {
				if n := w.passes[t.number]; n > 0 {
					passes[model.RuleType{Rule: t.rule.ID, Type: resourceType}] += n
				}
			}
		}
	}
	return passes
}

// manyResults is the number above which the results wait for the room that the estate's indexes took.
const manyResults = 1 << 20

// results ends the run, and puts the batches' findings in order. An inventory's resources come sorted, so that dealing
// them out by rule is enough.
func (r *run) results(rules []*model.Rule) []model.Result {
	for _, w := range r.workers {
		*w.evaluator = evaluator{} // OPA's pools still point to it.
	}
	r.estates, r.workers, r.plans = nil, nil, nil
	starts := make([]int, len(rules)+1)
	for _, b := range r.batches {
		b.target = nil
		for _, rank := range b.ranks {
			starts[rank+1]++
		}
	}
	for i := range rules {
		starts[i+1] += starts[i]
	}
	if starts[len(rules)] > manyResults {
		runtime.GC()
	}
	results := make([]model.Result, starts[len(rules)])
	for _, b := range r.batches {
		for i, rank := range b.ranks {
			results[starts[rank]] = model.Result{Rule: rules[rank], Subject: b.found[i].subject, Outcome: b.found[i].outcome}
			starts[rank]++
		}
	}
	if r.Kind.Terraform {
		slices.SortStableFunc(results, model.CompareResults)
	}
	return results
}

// missingContent returns a gap for each kind of content that rules needed and an export lacks altogether.
func (r *run) missingContent(s *target) []model.Gap {
	needed := map[model.Content]bool{model.ContentResource: true}
	for resourceType := range s.Types() {
		for _, t := range r.plans[resourceType].tasks {
			names := t.rule.Names(resourceType)
			if t.reads.Input.Field("iam") != nil && (names || !t.rule.Own()) {
				needed[model.ContentIAMPolicy] = true
			}
			for relatedType, shape := range t.reads.Estate {
				needed[model.ContentIAMPolicy] = needed[model.ContentIAMPolicy] || shape.Field("iam") != nil
				needed[model.ContentOrgPolicy] = needed[model.ContentOrgPolicy] || relatedType == model.TypeOrgPolicy
			}
		}
	}
	var gaps []model.Gap
	for _, content := range s.Estate.Missing {
		if needed[content] {
			gaps = append(gaps, estate.ContentGap(content, "chosen rules need them"))
		}
	}
	return gaps
}
