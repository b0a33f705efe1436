package model

import (
	"cmp"
	"slices"
	"strings"
)

// CompareAssets orders the resources of an inventory, by name and then by type.
func CompareAssets(a, b *Resource) int {
	return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.Type, b.Type))
}

// Resource returns the resource as it is after the change or, if it was deleted, as it was.
func (c ResourceChange) Resource() *Resource { return cmp.Or(c.After, c.Before) }

// WithChanges returns a copy of some assets with the changes made. Both must be in the order of CompareAssets.
func WithChanges(assets []*Resource, changes []ResourceChange) []*Resource {
	changed := make([]*Resource, 0, len(assets)+len(changes))
	for _, change := range changes {
		at, found := slices.BinarySearchFunc(assets, change.Resource(), CompareAssets)
		changed, assets = append(changed, assets[:at]...), assets[at:]
		if found {
			assets = assets[1:]
		}
		if change.After != nil {
			changed = append(changed, change.After)
		}
	}
	return append(changed, assets...)
}
