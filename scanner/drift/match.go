package drift

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/pattern"
	"github.com/bailiwick-scan/bailiwick/scanner/overlay"
)

// A match holds the declarations that are of an asset, and those that may be.
type match struct {
	certain  []*declaration
	possible []candidate
}

type candidate struct {
	*declaration
	// why is a clause that says what keeps it from being certain.
	why string
}

var noMatch = &match{}

func (x *index) match(asset *model.Resource) *match {
	if known := x.matches[asset]; known != nil {
		return known
	}
	id, project := overlay.Identify(asset, x.projectIDs), x.projectOf(asset)
	var m match
	whole := false
	for _, d := range x.near(id, project) {
		if d.id == id && d.unsure == "" {
			m.certain = append(m.certain, d)
			continue
		}
		// One whole resource that may be the asset is enough to name.
		if whole && d.isWhole() {
			continue
		}
		if why := d.mayBe(id, project); why != "" {
			m.possible, whole = append(m.possible, candidate{d, why}), whole || d.isWhole()
		}
	}
	if at := slices.IndexFunc(x.makers[id.Type], func(d *declaration) bool { return d.mayMake(id, project) }); at >= 0 {
		m.possible = append(m.possible, candidate{x.makers[id.Type][at], "it has Google create assets like this one"})
	}
	x.matches[asset] = noMatch
	if m.certain != nil || m.possible != nil {
		x.matches[asset] = new(m)
	}
	return x.matches[asset]
}

// near returns the declarations that are worth comparing with an asset, the likeliest first.
func (x *index) near(id overlay.Identity, project string) []*declaration {
	last := model.LastSegment(id.Name)
	var found []*declaration
	for _, assetType := range []string{id.Type, ""} {
		found = append(found, x.byKey[key{assetType: assetType, last: last}]...)
		for _, in := range x.projectsLike(project) {
			found = append(found, x.byKey[key{assetType: assetType, project: in, open: true}]...)
			if model.IsNumber(last) {
				found = append(found, x.byKey[key{assetType: assetType, project: in}]...)
			}
		}
	}
	return found
}

// projectsLike returns the projects under which a declaration in the given one may be listed.
func (x *index) projectsLike(project string) []string {
	if project == "" {
		return x.projects
	}
	return []string{project, ""}
}

// mayBe says why the declaration may be of the asset, or "" if it cannot be.
func (d *declaration) mayBe(id overlay.Identity, project string) string {
	switch {
	case d.id == id:
		return d.unsure
	case !d.mayLieIn(project):
		return ""
	case d.id.Type == "":
		// Only its name, or else its service, can show that a type is that of the asset.
		named := strings.Contains(d.id.Name, "/") && !strings.HasPrefix(d.id.Name, "⟨")
		ofService := !terraform.IsMapped(id.Type) && strings.HasPrefix(d.Type, "google_"+model.Service(id.Type)+"_")
		if named && sameCollections(d.id.Name, id.Name) && fits(d.id.Name, id.Name) || ofService && fits(model.LastSegment(d.id.Name), model.LastSegment(id.Name)) {
			return "the asset type of " + d.Type + " is not known"
		}
		return ""
	case fits(d.id.Name, id.Name) && d.project == "" && !model.HasPlaceholder(withoutProject(d.id.Name)):
		return "its project is not known"
	case fits(d.id.Name, id.Name):
		return "its full name is not known before it is applied"
	case fitsButForNumbers(d.id.Name, id.Name):
		return "one of the two is named by a number"
	case d.derived && !sameCollections(d.id.Name, id.Name) && fits(model.LastSegment(d.id.Name), model.LastSegment(id.Name)):
		return "Cloud Asset names it in another way"
	default:
		return ""
	}
}

func (d *declaration) mayLieIn(project string) bool {
	return d.project == "" || project == "" || d.project == project
}

// fits reports whether a text with placeholders may come to be the other.
func fits(declared, live string) bool {
	var wild strings.Builder
	for declared != "" {
		literal, rest, found := strings.Cut(declared, "⟨")
		wild.WriteString(literal)
		if found {
			wild.WriteString("*")
		}
		_, declared, _ = strings.Cut(rest, "⟩")
	}
	return pattern.Match(wild.String(), live)
}

// fitsButForNumbers lets a number stand for any name, as it does for a project or a service account.
func fitsButForNumbers(declared, live string) bool {
	return slices.EqualFunc(strings.Split(declared, "/"), strings.Split(live, "/"), func(a, b string) bool {
		return fits(a, b) || model.IsNumber(a) != model.IsNumber(b) || b == "-" || a == "-"
	})
}

// sameCollections reports whether two names differ only in their ids.
func sameCollections(a, b string) bool {
	as, bs := strings.Split(a, "/"), strings.Split(b, "/")
	for i := 0; i < len(as) && len(as) == len(bs); i += 2 {
		if as[i] != bs[i] {
			return false
		}
	}
	return len(as) == len(bs) && len(as) > 1
}

func withoutProject(name string) string { return strings.TrimPrefix(name, model.ScopeOf(name)) }
