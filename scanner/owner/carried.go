package owner

import (
	"cmp"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Update gives the fixed and unverified findings of a report the groups that their resources or projects
// are in now, as far as the estates show those. An earlier report may name no owner, or one who has left.
// The estates must have been through Assign.
func (l Labels) Update(report *model.Report, estates []*model.Estate) {
	comparison := report.Comparison
	if comparison == nil || len(comparison.Fixed)+len(comparison.Unverified) == 0 {
		return
	}
	type stack struct{ root, environment string }
	earlier := map[stack]map[string][]*model.Resource{}
	for _, results := range [][]model.Result{comparison.Fixed, comparison.Unverified} {
		for _, result := range results {
			r := result.Subject
			key := stack{r.Root(), r.Environment()}
			if earlier[key] == nil {
				earlier[key] = map[string][]*model.Resource{}
			}
			earlier[key][r.ID()] = append(earlier[key][r.ID()], r)
		}
	}
	for _, estate := range estates {
		byID := earlier[stack{estate.Root, estate.Environment}]
		if len(byID) > 0 {
			own := l.survey(estate)
			newGrouper(l, estate, own, own).update(byID)
		}
	}
	listed := map[*model.Group]bool{}
	for _, results := range [][]model.Result{comparison.Fixed, comparison.Unverified} {
		for _, result := range results {
			group := result.Subject.Group
			if group != nil && !listed[group] {
				listed[group] = true
				report.Groups = append(report.Groups, model.GroupSize{Group: group})
			}
		}
	}
	report.Groups = model.MergeGroups(report.Groups)
}

// update regroups the earlier sightings of resources, which are given by id.
func (g *grouper) update(byID map[string][]*model.Resource) {
	for _, sightings := range byID {
		for _, was := range sightings {
			// An address may have named a resource of another project, so there the project is part of its identity.
			if was.Terraform == nil {
				was.Scope = model.RelativeName(was.Scope, g.estate.ProjectIDs)
			}
			if !was.Sensitive && (was.Group == nil || g.estate.Parents[was.Scope] != "" || g.ownerOf(was.Scope) != "") {
				was.Group = g.group(was.Scope, cmp.Or(was.Owner(), g.ownerOf(was.Scope)))
			}
		}
	}
	for _, now := range g.estate.Resources {
		for _, was := range byID[now.ID()] {
			if was.Scope == now.Scope && now.Owner() != "" && !now.Data.Is(model.KindUnknown) {
				was.Group = now.Group
			}
		}
	}
}
