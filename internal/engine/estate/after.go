package estate

import (
	"iter"
	"maps"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// After returns a view of an inventory that differs from this view's only in some resources, which are in the order of
// model.CompareAssets. It shares the indexes of the other types, and nothing else that Once has made.
func (v *View) After(estate *model.Estate, changes []model.ResourceChange) *View {
	next := &View{Estate: estate, byType: maps.Clone(v.byType), listings: v.listings}
	changed := ByType(changes)
	for resourceType, ofType := range changed {
		next.byType[resourceType] = model.WithChanges(v.byType[resourceType], ofType)
		if len(next.byType[resourceType]) == 0 {
			delete(next.byType, resourceType)
		}
	}
	for key, made := range v.made.Range {
		// How a resource is filed may rest on those of other types.
		if index, isIndex := key.(indexKey); isIndex && index.by != byKey && changed[index.resourceType] == nil {
			next.made.Store(key, made)
		}
	}
	return next
}

// Made yields what Once has made for the keys of one type.
func Made[K comparable, V any](v *View) iter.Seq2[K, V] { return memo.Each[K, V](&v.made) }

// ByType deals changes out by the type of their resource.
func ByType(changes []model.ResourceChange) map[string][]model.ResourceChange {
	byType := map[string][]model.ResourceChange{}
	for _, change := range changes {
		resourceType := change.Resource().Type
		byType[resourceType] = append(byType[resourceType], change)
	}
	return byType
}
