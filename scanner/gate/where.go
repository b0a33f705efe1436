package gate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/pattern"
)

// projects maps each project's number to its id, and its id to its number.
type projects map[string]string

func projectsOf(estates []*model.Estate) projects {
	p := projects{}
	for _, estate := range estates {
		for number, id := range estate.ProjectIDs {
			p[number], p[id] = id, number
		}
	}
	return p
}

// spellings returns a name and, if it holds a project's id or number, the same with the other.
func (p projects) spellings(name string) []string {
	before, rest, found := strings.Cut(name, "projects/")
	project, _, _ := strings.Cut(rest, "/")
	other, known := p[project]
	if !found || !known {
		return []string{name}
	}
	return []string{name, before + "projects/" + other + rest[len(project):]}
}

// differ reports whether two sightings of one name lie in different projects.
func (p projects) differ(a, b *model.Resource) bool {
	one, other := a.Project(), b.Project()
	if one == other || one == "" || other == "" || p[one] == other {
		return false
	}
	// An asset's name is unique, so a number that the input does not explain is that of the same project.
	_, oneKnown := p[one]
	_, otherKnown := p[other]
	return a.Terraform != nil || oneKnown || otherKnown || model.IsNumber(one) == model.IsNumber(other)
}

// fit reports whether something that lies at a place is within what a waiver or an acceptance names.
func (p projects) fit(wanted, at model.Where) bool {
	fits := func(wanted, name string) bool { return wanted == "" || pattern.Match(wanted, name) }
	return fits(wanted.Root, at.Root) && fits(wanted.Environment, at.Environment) &&
		(fits(wanted.Project, at.Project) || wanted.Project == p[at.Project])
}

// checkAmbiguity refuses an entry that matches in several roots, or in several environments of one,
// without saying that it means to.
func checkAmbiguity(wanted model.Where, matched []model.Where) error {
	slices.SortFunc(matched, func(a, b model.Where) int {
		return cmp.Or(cmp.Compare(a.Root, b.Root), cmp.Compare(a.Environment, b.Environment))
	})
	for i := 1; i < len(matched); i++ {
		a, b := matched[i-1], matched[i]
		switch {
		case a.Root != b.Root && wanted.Root == "":
			return fmt.Errorf(`matches in several roots, such as %s and %s; add root: %q for one, or root: "*" for all`, a.Root, b.Root, b.Root)
		case a.Root == b.Root && a.Environment != b.Environment && wanted.Environment == "":
			return fmt.Errorf(`matches in several environments of %s, such as %q and %q; add environment: %q for one, or environment: "*" for all`,
				a.Root, a.Environment, b.Environment, b.Environment)
		}
	}
	return nil
}
