package scanner

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// describeGaps says where each of an estate's gaps lies, and marks those of an audit that read nothing.
func describeGaps(estate *model.Estate) {
	if len(estate.Gaps) == 0 {
		return
	}
	var project string
	if estate.Overlay != nil {
		project = soleProject(estate.Overlay.Stack)
	} else if estate.Terraform {
		project = soleProject(estate)
	}
	unfinished := !estate.HasTerraform() && readNothing(estate)
	for i := range estate.Gaps {
		gap := &estate.Gaps[i]
		if gap.Root == "" || gap.Root == estate.Root {
			gap.Root, gap.Environment, gap.Project = estate.Root, estate.Environment, cmp.Or(gap.Project, project)
		}
		id, isProject := strings.CutPrefix(gap.Scope, "projects/")
		if isProject && !estate.Terraform {
			gap.Project = id
		}
		gap.Unfinished = gap.Unfinished || unfinished && gap.Accepted == ""
	}
}

// soleProject returns the project that a stack manages resources in, if there is just one.
func soleProject(estate *model.Estate) string {
	var projects []string
	for _, r := range estate.Resources {
		if r.Role == model.Managed && r.Project() != "" && !slices.Contains(projects, r.Project()) {
			projects = append(projects, r.Project())
		}
		if len(projects) > 1 {
			return ""
		}
	}
	return cmp.Or(projects...) // It holds one or none.
}

// readNothing reports whether an inventory shows nothing in its scope, or a live audit learnt only the
// names of its containers.
func readNothing(estate *model.Estate) bool {
	return !slices.ContainsFunc(estate.Resources, func(r *model.Resource) bool {
		return r.Role == model.Managed && (len(estate.Listings) == 0 || !model.IsContainer(r.Type) || r.IAM.Is(model.KindObject))
	})
}

// Unfinished reports whether the audit that gave an inventory was stopped, or read nothing.
func Unfinished(inventory *model.Estate) bool {
	return readNothing(inventory) || slices.ContainsFunc(inventory.Gaps, func(gap model.Gap) bool { return gap.Unfinished })
}
