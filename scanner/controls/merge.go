package controls

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Alike reports whether two reports have the same controls, made of the same checks.
func Alike(a, b *model.Report) bool {
	sameCheck := func(a, b model.Check) bool { return a.Rule == b.Rule && slices.Equal(a.Types, b.Types) }
	sameControl := func(a, b model.Control) bool { return a.ID == b.ID && slices.EqualFunc(a.Checks, b.Checks, sameCheck) }
	return slices.EqualFunc(a.Frameworks, b.Frameworks, func(a, b model.Framework) bool {
		return a.ID == b.ID && slices.EqualFunc(a.Controls, b.Controls, sameControl)
	})
}

// Merge completes the controls of a report that was joined from shards. It has the passes and controls of its
// first shard so far, and the controls of the others must be Alike.
func Merge(merged *model.Report, others []*model.Report) {
	passes := map[model.RuleType]int{}
	for _, report := range append([]*model.Report{merged}, others...) {
		for key, n := range report.Passes {
			passes[key] += n
		}
	}
	if len(passes) > 0 {
		merged.Passes = passes
	}
	for i := range merged.Frameworks {
		framework := &merged.Frameworks[i]
		for _, other := range others {
			add(framework, &other.Frameworks[i])
		}
		framework.Limits = slices.DeleteFunc(framework.Limits, func(limit string) bool { return limit == limitShard })
		if merged.Unfinished() {
			framework.Limits = joined(framework.Limits, []string{limitGap})
		}
	}
	settle(merged)
}

func add(sum, framework *model.Framework) {
	sum.Limits = joined(sum.Limits, framework.Limits)
	for i, control := range framework.Controls {
		for j, check := range control.Checks {
			into := &sum.Controls[i].Checks[j]
			into.Limits, into.Pass = joined(into.Limits, check.Limits), into.Pass+check.Pass
		}
	}
}

// joined returns the limits of two lists in order, once each, so that shards give what one run would.
func joined(a, b []string) []string {
	limits := slices.Concat(a, b)
	slices.Sort(limits)
	return slices.Compact(limits)
}
