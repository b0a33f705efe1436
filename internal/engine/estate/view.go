// Package estate finds resources in an estate, and says what the input may have left out.
package estate

import (
	"iter"
	"maps"
	"sync"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// View is an estate with the indexes that rules look things up in, each built on first use. It is
// safe for concurrent use.
type View struct {
	*model.Estate
	byType map[string][]*model.Resource
	// listings are the estate's, by scope.
	listings map[string][]model.Listing
	// made holds what Once has made.
	made sync.Map
}

// NewView returns a view of the estate.
func NewView(estate *model.Estate) *View {
	v := &View{Estate: estate, byType: map[string][]*model.Resource{}, listings: map[string][]model.Listing{}}
	for _, listing := range estate.Listings {
		v.listings[listing.Scope] = append(v.listings[listing.Scope], listing)
	}
	for _, r := range estate.Resources {
		v.byType[r.Type] = append(v.byType[r.Type], r)
	}
	return v
}

// Once returns what build makes, and calls it only once for each view and key. Give each kind of
// work a key type of its own.
func Once[K comparable, V any](v *View, key K, build func() V) V {
	return memo.Once(&v.made, key, build)
}

// Types returns the types of the estate's resources.
func (v *View) Types() iter.Seq[string] { return maps.Keys(v.byType) }

// OfType returns the resources of an asset type, or of a Terraform type.
func (v *View) OfType(resourceType string) []*model.Resource {
	if len(v.byType[resourceType]) > 0 || !v.HasTerraform() || model.Service(resourceType) != "" {
		return v.byType[resourceType]
	}
	return v.Unmapped(resourceType)
}

type unmappedKey struct{}

// Unmapped returns the resources of a Terraform type that has a mapping, as they would be without one.
// So a rule that names a Terraform type sees the same, whether or not a later release maps that type.
// For an asset type it returns the resources that have no mapping to it, with unknown data.
func (v *View) Unmapped(resourceType string) []*model.Resource {
	return Once(v, unmappedKey{}, func() map[string][]*model.Resource {
		byType := map[string][]*model.Resource{}
		add := func(r *model.Resource, declared model.Declaration, role model.Role) {
			unmapped := *r
			declared.Parts, declared.Makes = nil, nil
			unmapped.Type, unmapped.Data, unmapped.Terraform, unmapped.Role = declared.Type, declared.Attributes, &declared, role
			byType[declared.Type] = append(byType[declared.Type], &unmapped)
		}
		for _, r := range v.Resources {
			if r.Terraform == nil {
				continue
			}
			if r.Role != model.Stub && !r.IsAsset() && r.Type != r.Terraform.Type {
				add(r, *r.Terraform, r.Role)
			}
			if assetType := r.Terraform.UnmappedAsset; assetType != "" {
				asset := *r
				asset.Type = assetType
				asset.Data = model.Unknown(model.Undecided, r.Type+" is not mapped to the API's shape; add it to the rule's types, and read its attributes")
				byType[assetType] = append(byType[assetType], &asset)
			}
			for _, part := range r.Terraform.Parts {
				add(r, *part, model.Managed)
			}
		}
		return byType
	})[resourceType]
}

// Canonical returns the one spelling of a name: relative, with the project's id.
func (v *View) Canonical(name string) string { return model.RelativeName(name, v.ProjectIDs) }
