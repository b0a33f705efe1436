package config

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/pattern"
)

// matcher finds the scopes that the resources of one estate lie in.
type matcher struct {
	estate *model.Estate
	scopes []Scope
	// labels are the names of each scope's labels, sorted.
	labels   [][]string
	projects map[string]*model.Resource
	// fits are the scopes that each container may lie in, labels aside.
	fits map[string][]fit
}

// fit is a scope, by number, that a resource may lie in, with an unknown if that is not certain.
type fit struct {
	scope   int
	unknown *model.Value
}

func newMatcher(estate *model.Estate, scopes []Scope) *matcher {
	m := &matcher{estate: estate, scopes: scopes, projects: map[string]*model.Resource{}, fits: map[string][]fit{}}
	for _, scope := range scopes {
		m.labels = append(m.labels, slices.Sorted(maps.Keys(scope.Labels)))
	}
	for _, r := range estate.Resources {
		if r.Type == model.TypeProject {
			m.projects[r.Scope] = r
		}
		if _, placed := m.fits[r.Scope]; !placed {
			m.fits[r.Scope] = m.place(r.Scope)
		}
	}
	return m
}

// place returns the scopes whose projects and folders may include a container.
func (m *matcher) place(container string) []fit {
	var fits []fit
	lineage := m.estate.Lineage(container)
	named := func(project string) bool {
		return pattern.Match(model.RelativeName(project, m.estate.ProjectIDs), container)
	}
	for i, scope := range m.scopes {
		var unknown *model.Value
		if len(scope.Projects) > 0 && !slices.ContainsFunc(scope.Projects, named) {
			if container != "" && (!strings.HasPrefix(container, "projects/") || !model.HasPlaceholder(container)) {
				continue
			}
			unknown = model.Unknown(model.Undecided, "its project is not known; pass --project")
		}
		if len(scope.Folders) > 0 && !slices.ContainsFunc(scope.Folders, func(folder string) bool { return slices.Contains(lineage, folder) }) {
			if len(lineage) > 0 && strings.HasPrefix(lineage[len(lineage)-1], "organizations/") {
				continue
			}
			unknown = cmp.Or(unknown, model.Unknown(model.Unseen, "the folders above it are not in this input"))
		}
		fits = append(fits, fit{i, unknown})
	}
	return fits
}

// each visits the scopes that one of the estate's resources may lie in, in order.
func (m *matcher) each(r *model.Resource, visit func(fit)) {
	// Scopes mostly go by the same label, which is then looked up once.
	var lastName string
	var value *model.Value
scopes:
	for _, f := range m.fits[r.Scope] {
		for _, name := range m.labels[f.scope] {
			if name != lastName {
				lastName, value = name, m.label(r, name)
			}
			if value.Is(model.KindUnknown) {
				f.unknown = cmp.Or(f.unknown, value)
			} else if value == nil || !pattern.Match(m.scopes[f.scope].Labels[name], value.Str()) {
				continue scopes
			}
		}
		visit(f)
	}
}

// label returns a label of the resource or, failing that, of its project.
func (m *matcher) label(r *model.Resource, name string) *model.Value {
	own := r.Label(name)
	if own != nil {
		return own
	}
	project, shown := m.projects[r.Scope]
	if !shown && strings.HasPrefix(r.Scope, "projects/") && !m.estate.Complete {
		return model.Unknown(model.Unseen, "its project's labels are not in this input")
	} else if !shown {
		return nil
	}
	return project.Data.Get("labels", name)
}
