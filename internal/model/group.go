package model

import (
	"cmp"
	"slices"
	"strings"
)

// Group is the resources that one owner has in one container. They share it, so that owners and
// folders cost a large audit one pointer for each resource.
type Group struct {
	// Scope is the container, as Resource.Scope names it. It is empty where that is not known or is sensitive.
	Scope string `json:"scope,omitzero"`
	// ProjectNumber is set where Scope names a project by its id, and the input shows its number.
	ProjectNumber string `json:"project_number,omitzero"`
	// Folders are those that hold the container, or are it, nearest first.
	Folders []string `json:"folders,omitempty"`
	Owner   string   `json:"owner,omitzero"`
}

// Folder returns the nearest folder, as folders/NUMBER, or "". g may be nil.
func (g *Group) Folder() string {
	if g == nil || len(g.Folders) == 0 {
		return ""
	}
	return g.Folders[0]
}

// Owner returns who answers for the resource, by its label or its project's, or "".
func (r *Resource) Owner() string {
	if r.Group == nil {
		return ""
	}
	return r.Group.Owner
}

// Folder returns the nearest folder that holds the resource, as folders/NUMBER, or "".
func (r *Resource) Folder() string { return r.Group.Folder() }

// Size counts the resources that were read, and those among them that have a verdict.
type Size struct {
	Resources int `json:"resources"`
	Judged    int `json:"judged"`
}

// Plus returns the sum of two sizes.
func (s Size) Plus(other Size) Size {
	return Size{Resources: s.Resources + other.Resources, Judged: s.Judged + other.Judged}
}

// GroupSize is a group with its size.
type GroupSize struct {
	*Group
	Size
}

// MergeGroups sorts groups, and adds up those that are the same. It reuses the list.
func MergeGroups(groups []GroupSize) []GroupSize {
	compare := func(a, b GroupSize) int {
		return cmp.Or(strings.Compare(a.Scope, b.Scope), strings.Compare(a.Owner, b.Owner), strings.Compare(a.Folder(), b.Folder()))
	}
	slices.SortStableFunc(groups, compare)
	merged := groups[:0]
	for _, group := range groups {
		last := len(merged) - 1
		if last >= 0 && compare(merged[last], group) == 0 {
			merged[last].Size = merged[last].Plus(group.Size)
		} else {
			merged = append(merged, group)
		}
	}
	return merged
}

// labelPaths are where Google's APIs keep a resource's labels.
var labelPaths = [][]string{{"labels"}, {"resourceLabels"}, {"userLabels"}, {"settings", "userLabels"}, {"metadata", "labels"}}

// Label returns one of the resource's own labels, an unknown, or nil.
func (r *Resource) Label(name string) *Value {
	for _, path := range labelPaths {
		// A notification channel's "labels" are its settings, and the user's are in "userLabels".
		if path[0] == "labels" && r.Type == "monitoring.googleapis.com/NotificationChannel" {
			continue
		}
		labels := r.Data.Get(path...)
		value := labels.Get(name)
		if value != nil && labels.Sensitive {
			return value.AsSensitive()
		}
		if value != nil {
			return value
		}
	}
	return nil
}

// LabelShape returns what Label reads, in the form of Needs.
func LabelShape(name string) *Shape {
	var shape *Shape
	for _, path := range labelPaths {
		shape = shape.Union(ShapeAt(slices.Concat([]string{"data"}, path, []string{name}), Everything))
	}
	return shape
}
