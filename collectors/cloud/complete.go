package cloud

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/cloud/access"
	"github.com/bailiwick-scan/bailiwick/collectors/stripped"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/secret"
)

// complete puts in the fields that Cloud Asset leaves out, from the assets' own services, where a rule
// reads one. An asset that still lacks some is marked, so that they are unknown.
func (a *audit) complete(ctx context.Context, assets []*asset) {
	hides := func(found *asset, fields []stripped.Field) bool {
		return found.Resource != nil && slices.ContainsFunc(fields, func(f stripped.Field) bool { return f.Hidden(found.Resource.Data) })
	}
	var wanted []*asset
	for _, found := range assets {
		t := stripped.Of(found.Type)
		found.Stripped = hides(found, t.Fields)
		if hides(found, a.Want.Stripped[found.Type]) && len(found.Ancestors) > 0 && (t.AskIf == nil || t.AskIf.Hold(found.Resource.Data)) {
			wanted = append(wanted, found)
		}
	}
	each(wanted, func(found *asset) {
		fields := a.askService(ctx, found)
		if fields == nil {
			return
		}
		for _, f := range stripped.Of(found.Type).Fields {
			found.Resource.Data = found.Resource.Data.With(f.Root(), stripped.At(fields, f.Root()))
		}
		found.Stripped = false
	})
}

// askService returns the stripped fields of an asset, or nil if its service does not give them.
func (a *audit) askService(ctx context.Context, of *asset) *model.Value {
	n := cmp.Or(a.tree.home(of.Ancestors), &node{name: of.Ancestors[0]})
	if n.shutDown() {
		return nil
	}
	t := stripped.Of(of.Type)
	service, path, _ := strings.Cut(t.Call, " ")
	call, field := plain(service, path), t.List
	if t.Call == "" {
		list := directLists()[slices.IndexFunc(directLists(), func(list directList) bool { return list.assetType == of.Type })]
		call, field = list.list, list.field
	}
	if field == "" {
		answer, problem := a.fetch(ctx, call, model.RelativeName(of.Name, nil), "")
		// Cloud Asset lags: the resource may be gone, or changed so that the call no longer fits it.
		if problem != nil && problem.Kind != access.NotFound && problem.Kind != access.Invalid {
			a.completionGap(n, of.Type, problem)
		}
		return strippedFields(of.Type, answer)
	}
	// Only projects that turn out to have such assets are asked, each once.
	byID := memo.Once(&a.completions, parentKey{n.name, of.Type}, func() map[string]*model.Value {
		items, problem := a.pages(ctx, call, n.String(), field)
		if problem != nil {
			a.completionGap(n, of.Type, problem)
		}
		byID := map[string]*model.Value{}
		for _, item := range items {
			for _, path := range t.Names {
				byID[idInProject(stripped.At(item, path).Str())] = strippedFields(of.Type, item)
			}
		}
		return byID
	})
	return byID[idInProject(of.Name)]
}

func (a *audit) completionGap(n *node, assetType string, problem *access.Problem) {
	if !n.lacksService(assetType, problem) {
		a.gap(n, "what Cloud Asset leaves out of "+assetType, problem, stripped.Of(assetType).Role)
	}
}

// strippedFields takes them from a service's answer, if there is one. They are masked at once, so that
// a whole organization's startup scripts are never held together.
func strippedFields(assetType string, answer *model.Value) *model.Value {
	if answer == nil {
		return nil
	}
	fields := model.Object(nil)
	for _, f := range stripped.Of(assetType).Fields {
		fields = fields.With(f.Root(), stripped.At(answer, cmp.Or(f.From, f.Root())))
	}
	return secret.Mask(assetType, fields)
}

// idInProject tells a resource from the others of its type in a project, however the project is named.
func idInProject(name string) string {
	// An account goes by its address or by its number, in the names of its keys too.
	if !strings.Contains(name, "/") || strings.Contains(name, "/serviceAccounts/") {
		return model.LastSegment(name)
	}
	name = model.RelativeName(name, nil)
	return strings.TrimPrefix(name, model.ScopeOf(name))
}
