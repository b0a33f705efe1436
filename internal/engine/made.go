package engine

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// judgeMade judges what a Terraform resource makes, by the rules that do not judge the resource itself. Each
// rule gives the maker one result, which is the worst.
func (w *worker) judgeMade(b *batch, maker *model.Resource, profile *Profile, candidates []Candidate, judged *judgedSet) error {
	type result struct {
		task    *task
		subject *model.Resource
		outcome *model.Outcome
	}
	var results []result
	chosen := w.note(profile).chosen
	for _, made := range maker.Makes() {
		for _, t := range w.run.plans[made.Type].tasks {
			if !chosen[t.rank] && len(candidates) == 0 || !t.judgesMade(maker, made) {
				continue
			}
			subject := *made
			subject.Role = model.Managed
			v, err := w.decide(b.target, t, &subject, profile, candidates)
			if err != nil {
				return err
			}
			// What only some settings cannot decide is judged where the others are set.
			if v == nil || !v.applies || made.Role == model.Stub && v.outcome.Elsewhere {
				continue
			}
			i := slices.IndexFunc(results, func(r result) bool { return r.task.rule == t.rule })
			if i < 0 {
				results = append(results, result{t, &subject, v.outcome})
			} else if v.outcome.Weight() > results[i].outcome.Weight() {
				results[i] = result{t, &subject, v.outcome}
			}
		}
	}
	for _, r := range results {
		judged.add(r.subject)
		w.record(r.task, r.subject, r.outcome)
	}
	return nil
}

// judgesMade reports whether the rule has anything to say of what is made that it does not say of its maker.
func (t *task) judgesMade(maker, made *model.Resource) bool {
	if t.rule.Judges(maker.Type) || t.rule.Names(maker.Terraform.Type) {
		return false
	}
	return made.Role != model.Stub || supplies(made.Data, t.given.Field("data"))
}
