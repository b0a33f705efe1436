package controls

import "github.com/bailiwick-scan/bailiwick/internal/model"

// countPasses gives the checks of an index their counts among some passes.
func countPasses(index model.ControlIndex, passes map[model.RuleType]int) {
	for _, refs := range index {
		for _, ref := range refs {
			ref.Check.Pass = 0
		}
	}
	for key, n := range passes {
		for _, ref := range index[key.Rule] {
			if ref.Check.Covers(key.Type) {
				ref.Check.Pass += n
			}
		}
	}
}

// countFindings gives the checks of an index their counts among some results, and leaves their passes.
func countFindings(index model.ControlIndex, results []model.Result) {
	for _, refs := range index {
		for _, ref := range refs {
			ref.Check.Tally = model.Tally{Pass: ref.Check.Pass}
		}
	}
	for class, tally := range model.TallyFindings(results) {
		for _, ref := range index.Of(class) {
			ref.Check.Tally = ref.Check.Plus(*tally)
		}
	}
}

// countUnverified counts, for each control, the earlier findings that the scan could not check again.
func countUnverified(index model.ControlIndex, comparison *model.Comparison) map[*model.Control]int {
	if comparison == nil {
		return nil
	}
	unverified := map[*model.Control]int{}
	for class, tally := range model.TallyFindings(comparison.Unverified) {
		for _, ref := range index.Of(class) {
			unverified[ref.Control] += tally.Fail + tally.Unknown + tally.Waived
		}
	}
	return unverified
}
