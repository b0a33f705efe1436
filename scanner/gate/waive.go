package gate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// waive applies the waivers, and records what became of each.
func (g *Gate) waive(report *model.Report, c *comparer) error {
	report.Waivers = g.Waivers
	finders := map[string]*finder{}
	// short holds, for each waiver, the findings that it names and cannot excuse by itself.
	short := map[*model.Waiver][]*model.Result{}
	for _, waiver := range g.Waivers {
		if finders[waiver.Rule] == nil {
			finders[waiver.Rule] = newFinder(report.Results, waiver.Rule, c.projects)
		}
		matched := finders[waiver.Rule].matches(waiver)
		if err := checkAmbiguity(waiver.Where, stacksOf(matched)); err != nil {
			return fmt.Errorf("the waiver of %s for %s %w", waiver.Rule, waiver.Resource, err)
		}
		waiver.Status = model.WaiverUnused
		if g.expired(waiver.Expires) {
			waiver.Status = model.WaiverExpired
		}
		for _, r := range matched {
			if excuses(waiver, r, c) {
				excuse(report, waiver, r)
			} else {
				short[waiver] = append(short[waiver], r)
			}
		}
	}
	g.waiveTogether(report, short)
	for waiver, findings := range short {
		refuse(waiver, findings)
	}
	for _, waiver := range g.Waivers {
		slices.Sort(waiver.AlsoMatches)
	}
	return nil
}

func stacksOf(findings []*model.Result) []model.Where {
	var stacks []model.Where
	for _, r := range findings {
		if r.Subject.Terraform != nil {
			stacks = append(stacks, r.Subject.Where())
		}
	}
	return stacks
}

func excuses(waiver *model.Waiver, r *model.Result, c *comparer) bool {
	if len(waiver.Faults) == 0 {
		return len(r.Faults) <= 1 && r.Change != model.New && !c.refusedBefore(waiver, r)
	}
	return !waiver.Literal && slices.Contains(waiver.Faults, model.AllFaults) || len(without(r.FaultNames(), waiver.Faults)) == 0
}

func excuse(report *model.Report, waiver *model.Waiver, r *model.Result) {
	waiver.Matches++
	if waiver.Status == model.WaiverExpired || r.Waiver != nil {
		waiver.AlsoMatches = append(waiver.AlsoMatches, r.ID())
	}
	if waiver.Status == model.WaiverExpired {
		return
	}
	waiver.Status = model.WaiverUsed
	if r.Waiver == nil {
		tally := report.Tallies[waiver.Rule]
		tally.Count(r.Verdict, -1)
		tally.Waived++
		report.Tallies[waiver.Rule], r.Waiver = tally, waiver
	}
}

// waiveTogether excuses the findings whose faults are all listed, but by several waivers. The finding
// shows the one that expires first.
func (g *Gate) waiveTogether(report *model.Report, short map[*model.Waiver][]*model.Result) {
	left, helpers := map[*model.Result][]string{}, map[*model.Result][]*model.Waiver{}
	byExpiry := slices.SortedStableFunc(slices.Values(g.Waivers), func(a, b *model.Waiver) int { return cmp.Compare(a.Expires, b.Expires) })
	for _, waiver := range byExpiry {
		if waiver.Status == model.WaiverExpired || len(waiver.Faults) == 0 {
			continue
		}
		for _, r := range short[waiver] {
			faults, begun := left[r]
			if !begun {
				faults = r.FaultNames()
			}
			left[r] = without(faults, waiver.Faults)
			if len(left[r]) < len(faults) {
				helpers[r] = append(helpers[r], waiver)
			}
		}
	}
	for r, waivers := range helpers {
		if len(left[r]) == 0 {
			for _, waiver := range waivers {
				excuse(report, waiver, r)
			}
		}
	}
}

// refuse notes the findings that a waiver names in vain, and the faults that it would have to list.
func refuse(waiver *model.Waiver, findings []*model.Result) {
	var lists [][]string
	var ids []string
	for _, r := range findings {
		if r.Waiver == nil {
			lists, ids = append(lists, r.FaultNames()), append(ids, r.ID())
		}
	}
	slices.Sort(ids)
	waiver.RefusedIDs = ids
	if len(lists) > 0 {
		waiver.Refused, waiver.FaultsFound = len(lists), covering(append(lists, waiver.Faults)...)
	}
}

// covering returns the shortest sorted list that holds each of the lists of faults.
func covering(lists ...[]string) []string {
	most := map[string]int{}
	for _, faults := range lists {
		for fault, n := range counted(faults) {
			most[fault] = max(most[fault], n)
		}
	}
	var all []string
	for _, fault := range slices.Sorted(maps.Keys(most)) {
		all = append(all, slices.Repeat([]string{fault}, most[fault])...)
	}
	return all
}

// without returns the faults that are left when each of the others has taken away one of its name.
func without(faults, others []string) []string {
	if slices.Equal(faults, others) {
		return nil
	}
	var left []string
	spare := counted(others)
	for _, fault := range faults {
		if spare[fault] == 0 {
			left = append(left, fault)
		} else {
			spare[fault]--
		}
	}
	return left
}

func counted(faults []string) map[string]int {
	counts := make(map[string]int, len(faults))
	for _, fault := range faults {
		counts[fault]++
	}
	return counts
}
