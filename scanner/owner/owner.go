// Package owner says who answers for each resource, and which folders it lies in.
package owner

import (
	"cmp"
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

// Assign gives a group to each resource of a scan's estates that has none yet, and to those of their prior states.
func (l Labels) Assign(estates ...*model.Estate) {
	all := l.survey(estates...)
	for _, estate := range estates {
		own := all
		if len(estates) > 1 {
			own = l.survey(estate)
		}
		newGrouper(l, estate, own, all).assign()
		if estate.Before != nil {
			newGrouper(l, estate.Before, l.survey(estate.Before), all).assign()
		}
	}
}

// containers is what some estates say of their projects and folders, by scope.
type containers struct {
	// owners holds "" for a project that stacks give different owners.
	owners map[string]string
	// secretParent is set where the parent was given by a sensitive value.
	secretParent map[string]bool
}

func (l Labels) survey(estates ...*model.Estate) containers {
	c := containers{owners: map[string]string{}, secretParent: map[string]bool{}}
	for _, estate := range estates {
		for _, r := range estate.Resources {
			if r.Scope == "" || !model.IsContainer(r.Type) {
				continue
			}
			if r.Data.Get("parent").HasSensitive() {
				c.secretParent[r.Scope] = true
			}
			owner, _ := l.of(r)
			known, seen := c.owners[r.Scope]
			switch {
			case owner == "":
			case seen && known != owner:
				c.owners[r.Scope] = ""
			default:
				c.owners[r.Scope] = owner
			}
		}
	}
	return c
}

// A grouper makes each group of one estate once.
type grouper struct {
	labels Labels
	estate *model.Estate
	// own is what the estate says, and all what the whole scan does: a project is often declared in a root of its own.
	own, all containers
	// numbers are those of the projects, by scope.
	numbers map[string]string
	// usual holds, for each scope, the group of the resources that have no owner of their own.
	usual  map[string]*model.Group
	groups map[groupKey]*model.Group
}

type groupKey struct{ scope, owner string }

func newGrouper(labels Labels, estate *model.Estate, own, all containers) *grouper {
	g := &grouper{
		labels: labels, estate: estate, own: own, all: all,
		numbers: map[string]string{}, usual: map[string]*model.Group{}, groups: map[groupKey]*model.Group{},
	}
	for number, id := range estate.ProjectIDs {
		if !model.HasPlaceholder(number) {
			g.numbers["projects/"+id] = number
		}
	}
	return g
}

func (g *grouper) assign() {
	for _, resources := range [][]*model.Resource{g.estate.Resources, g.estate.Calls} {
		for _, r := range resources {
			if r.Group == nil {
				r.Group = g.groupOf(r)
			}
			for _, made := range r.Makes() {
				made.Group = r.Group
			}
		}
	}
}

// ownerOf returns a project's owner. A placeholder means something only within its own stack.
func (g *grouper) ownerOf(scope string) string {
	if model.HasPlaceholder(scope) {
		return g.own.owners[scope]
	}
	return cmp.Or(g.own.owners[scope], g.all.owners[scope])
}

func (g *grouper) groupOf(r *model.Resource) *model.Group {
	owner, settled := g.labels.of(r)
	switch {
	case r.Sensitive && settled:
		return g.group("", owner)
	case r.Sensitive:
		return g.group("", g.ownerOf(r.Scope))
	case settled:
		return g.group(r.Scope, owner)
	}
	usual := g.usual[r.Scope]
	if usual == nil {
		usual = g.group(r.Scope, g.ownerOf(r.Scope))
		g.usual[r.Scope] = usual
	}
	return usual
}

func (g *grouper) group(scope, owner string) *model.Group {
	key := groupKey{scope, owner}
	group := g.groups[key]
	if group == nil {
		group = &model.Group{Scope: scope, ProjectNumber: g.numbers[scope], Folders: g.folders(scope), Owner: owner}
		g.groups[key] = group
	}
	return group
}

// folders returns those that hold a container or are it, as far up as they are known and may be shown.
func (g *grouper) folders(scope string) []string {
	var folders []string
	for _, container := range g.estate.Lineage(scope) {
		if strings.HasPrefix(container, "folders/") && !model.HasPlaceholder(container) {
			folders = append(folders, container)
		}
		if g.own.secretParent[container] || g.all.secretParent[container] {
			break
		}
	}
	return folders
}
