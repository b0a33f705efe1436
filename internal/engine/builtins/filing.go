package builtins

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/alerts"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// FilingReads returns the dotted paths in the data from which estate.filed finds a type's keys, which
// docs/built-ins.md lists. It reports whether the type has any.
func FilingReads(resourceType string) ([]string, bool) {
	if resourceType == model.TypeOrgPolicy {
		return []string{"name"}, true
	}
	reads, ok := alerts.Reads[resourceType]
	return reads, ok && resourceType != alerts.TypeChannel
}

// Filed is estate.filed.
func Filed(view *estate.View, resourceType, scope, key string) estate.Found {
	return view.Filed(resourceType, scope, key, func(r *model.Resource) []string {
		switch name := r.Data.Get("name"); {
		case r.Type != model.TypeOrgPolicy:
			return alerts.Keys(filedView{view}, r)
		case name.Is(model.KindUnknown):
			return []string{estate.AnyKey}
		default:
			return []string{model.LastSegment(name.Str())}
		}
	})
}

// filedView is an alerts.Estate and a firewall.Lookup.
type filedView struct{ *estate.View }

func (v filedView) Under(resourceType, scope, key string) ([]*model.Resource, *model.Value) {
	found := Filed(v.View, resourceType, scope, key)
	others := model.Graver(found.Missing, found.Unplaced)
	sure := slices.DeleteFunc(found.Resources, func(r *model.Resource) bool {
		others = model.Graver(others, r.ExistenceUnknown())
		return r.ExistenceUnknown() != nil
	})
	return sure, others
}
