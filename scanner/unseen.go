package scanner

import (
	"cmp"
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// heldBy lists what an export holds, and what earlier ones held and it does not. Other inputs say what they
// were asked for, so they have no such list.
func (s *scan) heldBy(collected *Collected) []model.Held {
	if s.Kind.Terraform || len(collected.Estates[0].Listings) > 0 {
		return nil
	}
	counts := model.CountHoldings(collected.Estates...)
	var held []model.Held
	for holding, n := range counts {
		held = append(held, model.Held{Holding: holding, Count: n})
	}
	for _, earlier := range cmp.Or(s.since, &model.Report{}).Held {
		// The last of a kind may well be deleted. Several at once suggest that the export was limited with --asset-types.
		if counts[earlier.Holding] == 0 && earlier.Count > 1 {
			earlier.Gone = true
			held = append(held, earlier)
		}
	}
	slices.SortFunc(held, func(a, b model.Held) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Content, b.Content))
	})
	return held
}

// unseen returns the test of whether an earlier finding may be gone only because this input shows less. That is so
// if the input is older, or if the finding went together with all of something that its rule reads.
func (s *scan) unseen(collected *Collected, held []model.Held) func(*model.Result) bool {
	if !collected.Time.IsZero() && collected.Time.Before(s.since.ReadTime) {
		return func(*model.Result) bool { return true }
	}
	gone := slices.DeleteFunc(slices.Clone(held), func(h model.Held) bool { return !h.Gone })
	carried := map[string]bool{}
	if len(gone) > 0 && s.since.Comparison != nil {
		for i := range s.since.Comparison.Unverified {
			carried[s.since.Comparison.Unverified[i].ID()] = true
		}
	}
	return func(finding *model.Result) bool {
		return slices.ContainsFunc(gone, func(h model.Held) bool {
			if !s.engine.Reads(finding.Rule.ID, finding.Subject.Type, h.Holding) {
				return false
			}
			goneBefore := slices.Contains(s.since.Held, h)
			return !goneBefore || carried[finding.ID()]
		})
	}
}
