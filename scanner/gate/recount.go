package gate

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// RecountWaivers is for a report from which results were taken out. It keeps the waivers that name one of the
// others, and counts only those.
func RecountWaivers(report *model.Report) {
	known := projects{}
	for _, group := range report.Groups {
		if group.ProjectNumber != "" {
			id := strings.TrimPrefix(group.Scope, "projects/")
			known[id], known[group.ProjectNumber] = group.ProjectNumber, id
		}
	}
	finders := map[string]*finder{}
	report.Waivers = slices.DeleteFunc(report.Waivers, func(waiver *model.Waiver) bool {
		if finders[waiver.Rule] == nil {
			finders[waiver.Rule] = newFinder(report.Results, waiver.Rule, known)
		}
		named := finders[waiver.Rule].matches(waiver)
		recount(waiver, named)
		return len(named) == 0
	})
	// An earlier finding keeps the waiver that it had then, whose count is of everybody's findings.
	for _, results := range report.AllResults()[1:] {
		for _, result := range results {
			if result.Waiver != nil && !slices.Contains(report.Waivers, result.Waiver) {
				recount(result.Waiver, nil)
			}
		}
	}
}

func recount(waiver *model.Waiver, named []*model.Result) {
	var short []*model.Result
	waiver.ForgetOtherFindings()
	for _, r := range named {
		if r.Waiver == nil && (waiver.Status != model.WaiverExpired || !excuses(waiver, r, &comparer{})) {
			short = append(short, r)
		} else if r.Waiver != waiver {
			waiver.AlsoMatches = append(waiver.AlsoMatches, r.ID())
		}
	}
	slices.Sort(waiver.AlsoMatches)
	waiver.Matches = len(named) - len(short)
	refuse(waiver, short)
}
