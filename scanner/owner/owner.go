// Package owner says who answers for each resource, and which folders it lies in.
package owner

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Labels are the names of the labels that give an owner, the preferred one first. None means owner, then team.
type Labels []string

var defaultLabels = Labels{"owner", "team"}

func (l Labels) names() []string {
	if len(l) == 0 {
		return defaultLabels
	}
	return l
}

// Keep adds the labels to what is read of every type.
func (l Labels) Keep(needs *model.Needs) {
	var labels *model.Shape
	for _, name := range l.names() {
		labels = labels.Union(model.LabelShape(name))
	}
	needs.Other = needs.Other.Union(labels)
	for assetType, shape := range needs.Types {
		needs.Types[assetType] = shape.Union(labels)
	}
}

// of returns the owner that a resource's own labels give, and whether they settle it. A label that is
// sensitive or not yet known settles it as nobody, since the project's owner would be the wrong one.
func (l Labels) of(r *model.Resource) (owner string, settled bool) {
	// Without the resource's own settings, as for an IAM policy alone, its project is the best guide.
	if r.Role == model.Stub || r.Data.Is(model.KindUnknown) {
		return "", false
	}
	for _, name := range l.names() {
		label := r.Label(name)
		switch {
		case label == nil, label == model.Rest:
		case label.Is(model.KindUnknown), label.Sensitive, model.HasPlaceholder(label.Text):
			return "", true
		case label.Text != "":
			return label.Text, true
		}
	}
	return "", false
}

// Assign gives a group to each resource of an estate that has none yet, and to those of its prior state.
func (l Labels) Assign(estate *model.Estate) {
	g := newGrouper(l, estate)
	for _, resources := range [][]*model.Resource{estate.Resources, estate.Calls} {
		for _, r := range resources {
			if r.Group == nil {
				r.Group = g.groupOf(r)
			}
			for _, made := range r.Makes {
				made.Group = r.Group
			}
		}
	}
	if estate.Before != nil {
		l.Assign(estate.Before)
	}
}

// A grouper makes each group of one estate once.
type grouper struct {
	labels Labels
	estate *model.Estate
	// owners and numbers are those of the projects, by scope.
	owners, numbers map[string]string
	// usual holds, for each scope, the group of the resources that have no owner of their own.
	usual  map[string]*model.Group
	groups map[groupKey]*model.Group
}

type groupKey struct{ scope, owner string }

func newGrouper(labels Labels, estate *model.Estate) *grouper {
	g := &grouper{
		labels: labels, estate: estate, owners: map[string]string{}, numbers: map[string]string{},
		usual: map[string]*model.Group{}, groups: map[groupKey]*model.Group{},
	}
	for number, id := range estate.ProjectIDs {
		if !model.HasPlaceholder(number) {
			g.numbers["projects/"+id] = number
		}
	}
	for _, r := range estate.Resources {
		if r.Type == model.TypeProject && r.Scope != "" && g.owners[r.Scope] == "" {
			g.owners[r.Scope], _ = labels.of(r)
		}
	}
	return g
}

func (g *grouper) groupOf(r *model.Resource) *model.Group {
	owner, settled := g.labels.of(r)
	if !settled {
		owner = g.owners[r.Scope]
	}
	switch {
	case r.Sensitive:
		return g.group("", owner)
	case settled:
		return g.group(r.Scope, owner)
	}
	usual := g.usual[r.Scope]
	if usual == nil {
		usual = g.group(r.Scope, owner)
		g.usual[r.Scope] = usual
	}
	return usual
}

func (g *grouper) group(scope, owner string) *model.Group {
	key := groupKey{scope, owner}
	group := g.groups[key]
	if group == nil {
		folders := slices.DeleteFunc(g.estate.Lineage(scope), func(container string) bool {
			return !strings.HasPrefix(container, "folders/") || model.HasPlaceholder(container)
		})
		group = &model.Group{Scope: scope, ProjectNumber: g.numbers[scope], Folders: folders, Owner: owner}
		g.groups[key] = group
	}
	return group
}
