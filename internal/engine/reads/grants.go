package reads

import (
	"github.com/bailiwick-scan/bailiwick/internal/analysis/access"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// grantLists returns the parts of a resource that access.grants reads, or nil unless its places are spelt out.
func grantLists(resource, places *flow) []*flow {
	paths := places.at(opaque)
	if !paths.constant() {
		return nil
	}
	var parts []*flow
	for _, path := range paths.texts {
		parts = append(parts, resource.along(path))
		if where, found := access.PlaceAt(path); found && where.IsACL() {
			parts = append(parts, resource.along(access.UniformAccess))
		}
	}
	return parts
}

// along returns what may lie at a dotted path.
func (f *flow) along(path string) *flow {
	for _, key := range model.SplitPath(path) {
		f = f.under(key)
	}
	return f
}
