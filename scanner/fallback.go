package scanner

import (
	"context"
	"slices"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/engine"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// judgeWithFallbacks judges the estates, and then the roots that have environments once more, as they would be applied without any.
func judgeWithFallbacks(ctx context.Context, rules *engine.Engine, asOf time.Time, collected *Collected) (*model.Report, error) {
	report, err := rules.Judge(ctx, asOf, collected.Estates...)
	if err != nil || len(collected.Fallbacks) == 0 {
		return report, err
	}
	for _, estate := range collected.Fallbacks {
		describeGaps(estate)
	}
	bare, err := rules.Judge(ctx, asOf, collected.Fallbacks...)
	if err != nil {
		return nil, err
	}
	collected.Repeated = addFallbacks(report, bare)
	return report, nil
}

// addFallbacks adds the failures and gaps of the bare roots that none of their environments has. It returns the other failures.
func addFallbacks(report, bare *model.Report) (repeated []model.Result) {
	type finding struct{ rule, root, resource string }
	rules, reported := map[string]*model.Rule{}, map[finding]bool{}
	for _, rule := range report.Rules {
		rules[rule.ID] = rule
	}
	identity := func(r model.Result) finding { return finding{r.Rule.ID, r.Subject.Root(), r.Subject.ID()} }
	for _, result := range report.Results {
		reported[identity(result)] = reported[identity(result)] || result.Verdict == model.VerdictFail
	}
	for _, result := range bare.Results {
		if result.Verdict == model.VerdictFail && !reported[identity(result)] {
			result.Rule = rules[result.Rule.ID]
			report.Results = append(report.Results, result)
			report.Tallies[result.Rule.ID] = report.Tallies[result.Rule.ID].Plus(model.Tally{Fail: 1})
		} else if result.Verdict == model.VerdictFail {
			repeated = append(repeated, result)
		}
	}
	slices.SortStableFunc(report.Results, model.CompareResults)
	type place struct{ root, scope string }
	unread := map[place]bool{}
	for _, gap := range report.Gaps {
		unread[place{gap.Root, gap.Scope}] = true
	}
	for _, gap := range bare.Gaps {
		if !unread[place{gap.Root, gap.Scope}] {
			report.Gaps = append(report.Gaps, gap)
		}
	}
	return repeated
}
