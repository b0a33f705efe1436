package inventory

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// projectIDs maps a project's number to its id.
type projectIDs map[string]string

// byID names a container as Resource.Scope does.
func (p projectIDs) byID(container string) string {
	number, ok := strings.CutPrefix(container, projects)
	if ok && p[number] != "" {
		return projects + p[number]
	}
	return container
}

// learn notes the id of a project that is not yet known, if it is given a number and an id.
func (p projectIDs) learn(number, id string) bool {
	if !model.IsNumber(number) || id == "" || model.IsNumber(id) {
		return false
	}
	if p[number] == "" {
		p[number] = id
	}
	return true
}

// findProjectIDs asks the Project assets first, and then any name that has an id where its ancestors
// have a number.
func findProjectIDs(records []record) projectIDs {
	ids := projectIDs{}
	for _, r := range records {
		if r.resource.Type != model.TypeProject {
			continue
		}
		data := r.resource.Data
		for _, number := range []string{data.Get("projectNumber").Str(), projectIn(data.Get("name").Str()), projectIn(r.lineage.nearest()), projectIn(r.resource.Name)} {
			if ids.learn(number, data.Get("projectId").Str()) {
				break
			}
		}
	}
	for _, r := range records {
		if !r.lineage.named {
			r.lineage.named = ids.learn(projectIn(r.lineage.nearest()), projectIn(r.resource.Name))
		}
	}
	return ids
}

// projectIn returns the id or number of the project that a name starts with, or "".
func projectIn(name string) string {
	if project, ok := strings.CutPrefix(containerIn(name), projects); ok {
		return project
	}
	return ""
}

// placeRecords sets the scope of every record, and returns the parent of each container. Where the
// lines disagree, as after a move, the latest decides.
func placeRecords(records []record, ids projectIDs) map[string]string {
	var lineages []*lineage
	for _, r := range records {
		l := r.lineage
		if !l.listed {
			l.listed, l.scope = true, ids.byID(l.nearest())
			lineages = append(lineages, l)
		}
		l.updated = max(l.updated, r.updated)
		r.resource.Scope = l.scope
	}
	slices.SortFunc(lineages, func(a, b *lineage) int {
		return cmp.Or(cmp.Compare(a.updated, b.updated), cmp.Compare(len(a.containers), len(b.containers)), slices.Compare(a.containers, b.containers))
	})
	parents := map[string]string{}
	for _, l := range lineages {
		for i := 1; i < len(l.containers); i++ {
			child, parent := ids.byID(l.containers[i-1]), ids.byID(l.containers[i])
			if child != parent && (!l.pieced || parents[child] == "") {
				parents[child] = parent
			}
		}
	}
	return parents
}

// markContext gives the role Context to what lies outside the scopes that a snapshot was asked for.
func markContext(estate *model.Estate, scopes []string) {
	outside := map[string]bool{}
	for _, resource := range estate.Resources {
		isOutside, ok := outside[resource.Scope]
		if !ok {
			lineage := estate.Lineage(resource.Scope)
			isOutside = len(lineage) > 0 && len(scopes) > 0 &&
				!slices.ContainsFunc(scopes, func(scope string) bool { return mayHold(estate, scope, lineage) })
			outside[resource.Scope] = isOutside
		}
		if isOutside {
			resource.Role = model.Context
		}
	}
}

// mayHold reports whether the head of a lineage is inside the scope, or cannot be shown to be outside.
// Then an asset is judged, because leaving it out would hide its findings.
func mayHold(estate *model.Estate, scope string, lineage []string) bool {
	head, top := lineage[0], lineage[len(lineage)-1]
	switch {
	case slices.Contains(lineage, scope):
		return true
	case isProject(scope):
		// One goes by id and the other by a number, and nothing has been seen under the scope's name.
		_, seen := estate.Parents[scope]
		return isProject(head) && !seen && model.IsNumber(projectIn(head)) != model.IsNumber(projectIn(scope))
	default:
		return !strings.HasPrefix(top, "organizations/") && !slices.Contains(estate.Lineage(scope), head)
	}
}
