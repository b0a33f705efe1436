package drift

import (
	"maps"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner/overlay"
)

// A declaration is a resource of one stack, with the results on it and its parts by rule.
type declaration struct {
	*model.Resource
	estate  *model.Estate
	results map[string][]*model.Result
	// id has an empty Type where that of the asset is not known.
	id overlay.Identity
	// project is "" where it is not known.
	project string
	// derived is set where the name is that of the provider, which Cloud Asset may spell in another way.
	derived bool
	// unsure says why the stack may never be applied, if so.
	unsure string
}

// isWhole reports whether it declares an asset, and not only parts of one.
func (d *declaration) isWhole() bool { return d.Role == model.Managed }

// A key lists the declarations of a type: under the last segment of their names if that is known, and always
// under their project. In the second kind of key, open is set for those whose last segment is not known.
type key struct {
	assetType, last, project string
	open                     bool
}

type index struct {
	projectIDs map[string]string
	// projects are those that declarations are listed under.
	projects []string
	byKey    map[key][]*declaration
	// makers are the declarations of each Terraform type that has Google create other assets.
	makers  map[string][]*declaration
	matches map[*model.Resource]*match
	// unread says which part of the source was not read, if any.
	unread string
}

func newIndex(source Source, inventory *model.Estate) *index {
	x := &index{
		projectIDs: map[string]string{}, byKey: map[key][]*declaration{}, makers: map[string][]*declaration{},
		matches: map[*model.Resource]*match{}, unread: unread(source),
	}
	for _, estate := range source.Estates {
		maps.Copy(x.projectIDs, estate.ProjectIDs)
	}
	maps.Copy(x.projectIDs, inventory.ProjectIDs)
	owners := map[*model.Declaration]*declaration{}
	for i, estate := range source.Estates {
		instances := map[string]*terraform.Instance{}
		for _, instance := range source.Stacks[i].Instances {
			instances[instance.Address] = instance
		}
		for _, r := range estate.Resources {
			if r.Role == model.Context {
				continue
			}
			d := &declaration{Resource: r, estate: estate, results: map[string][]*model.Result{}, unsure: whyUnsure(source.Stacks[i])}
			x.add(d, instances[r.ID()])
			owners[r.Terraform] = d
			for _, part := range r.Terraform.Parts {
				owners[part] = d
			}
		}
	}
	for i := range source.Results {
		result := &source.Results[i]
		if d := owners[result.Subject.Terraform]; d != nil {
			d.results[result.Rule.ID] = append(d.results[result.Rule.ID], result)
		}
	}
	return x
}

func (x *index) add(d *declaration, instance *terraform.Instance) {
	d.id, d.project = overlay.Identify(d.Resource, x.projectIDs), x.projectOf(d.Resource)
	if model.Service(d.Type) == "" {
		d.id.Type, d.derived = d.Terraform.UnmappedAsset, true
		if instance != nil {
			d.id.Name = model.RelativeName(terraform.Predict(instance, "id").Str(), x.projectIDs)
		}
		if d.id.Name == "" {
			d.id.Name = model.Placeholder(d.ID())
		}
	}
	keys := []key{{assetType: d.id.Type, project: d.project, open: true}}
	if last := model.LastSegment(d.id.Name); !model.HasPlaceholder(last) {
		keys = []key{{assetType: d.id.Type, last: last}, {assetType: d.id.Type, project: d.project}}
	}
	if !slices.Contains(x.projects, d.project) {
		x.projects = append(x.projects, d.project)
	}
	for _, k := range keys {
		x.byKey[k] = append(x.byKey[k], d)
	}
	if d.isWhole() {
		for _, assetType := range typesMadeBy(d) {
			x.makers[assetType] = append(x.makers[assetType], d)
		}
	}
}

// projectOf returns the id of a resource's project, or "" if it has none or that is not known.
func (x *index) projectOf(r *model.Resource) string {
	id, isProject := strings.CutPrefix(model.RelativeName(r.Scope, x.projectIDs), "projects/")
	if !isProject || model.HasPlaceholder(id) || model.IsNumber(id) {
		return ""
	}
	return id
}

func whyUnsure(stack *terraform.Stack) string {
	switch {
	case stack.Sample:
		return "it is in an example, or in a module that nothing calls"
	case stack.Fallback:
		return "it has this name only without any of its root's environments"
	default:
		return ""
	}
}

// unread names the first part of the source that may declare anything.
func unread(source Source) string {
	for i, estate := range source.Estates {
		if len(estate.Gaps) > 0 && !source.Stacks[i].Fallback {
			return estate.Gaps[0].Scope + " could not be read"
		}
	}
	hiding := []model.OmissionKind{model.OmitSkip, model.OmitRoot, model.OmitEnvironment, model.OmitValues}
	for _, omission := range source.LeftOut {
		if slices.Contains(hiding, omission.Kind) && !omission.Unmatched {
			return omission.Name + " was left out"
		}
	}
	return ""
}
