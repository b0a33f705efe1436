package inventory

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

var disputed = model.Unknown(model.Undecided, "the export holds two versions of it with the same update time")

// unifyNames gives one name to the records of a project or an organization policy, which lines may
// name by project id or by number. The name of a line with resource data is preferred.
func unifyNames(records []record) {
	type identity struct{ assetType, scope, constraint string }
	groups := map[identity][]record{}
	for _, r := range records {
		switch resource := r.resource; {
		case resource.Scope == "":
		case resource.Type == model.TypeProject:
			id := identity{resource.Type, resource.Scope, ""}
			groups[id] = append(groups[id], r)
		case resource.Type == model.TypeOrgPolicy:
			id := identity{resource.Type, resource.Scope, path.Base(resource.Name)}
			groups[id] = append(groups[id], r)
		}
	}
	rank := func(r record) int {
		if r.part == partAsset && r.resource.Data != noData {
			return 0
		}
		return 1
	}
	for _, group := range groups {
		best := slices.MinFunc(group, func(a, b record) int {
			return cmp.Or(rank(a)-rank(b), cmp.Compare(a.resource.Name, b.resource.Name))
		})
		for _, r := range group {
			r.resource.Name = best.resource.Name
		}
	}
}

// nameKey is a record's name and its place. Sorting these spares each comparison the way to its resource.
type nameKey struct {
	name  string
	index int
}

func sortedByName(records []record) []nameKey {
	keys := make([]nameKey, len(records))
	for i, r := range records {
		keys[i] = nameKey{r.resource.Name, i}
	}
	slices.SortFunc(keys, func(a, b nameKey) int { return cmp.Or(strings.Compare(a.name, b.name), a.index-b.index) })
	return keys
}

// mergeRecords returns one resource for each name and type, in the order of model.CompareResources.
func mergeRecords(records []record, keys []nameKey) []*model.Resource {
	resources := make([]*model.Resource, 0, len(records))
	var group []record
	for ; len(keys) > 0; keys = keys[len(group):] {
		group = append(group[:0], records[keys[0].index])
		for len(group) < len(keys) && keys[len(group)].name == keys[0].name {
			group = append(group, records[keys[len(group)].index])
		}
		if len(group) == 1 {
			resources = append(resources, group[0].resource)
		} else {
			resources = append(resources, mergeName(group)...)
		}
	}
	return resources
}

// mergeName merges the records of one name into a resource for each type.
func mergeName(group []record) []*model.Resource {
	slices.SortStableFunc(group, func(a, b record) int { return cmp.Compare(a.resource.Type, b.resource.Type) })
	var resources []*model.Resource
	for len(group) > 0 {
		n := 1
		for n < len(group) && group[n].resource.Type == group[0].resource.Type {
			n++
		}
		resources, group = append(resources, mergeAsset(group[:n])), group[n:]
	}
	return oneFunction(resources)
}

// oneFunction keeps one of the two types under which a first-generation function is listed.
func oneFunction(resources []*model.Resource) []*model.Resource {
	keep := slices.IndexFunc(resources, func(r *model.Resource) bool { return r.Type == typeFunction })
	drop := slices.IndexFunc(resources, func(r *model.Resource) bool { return r.Type == typeCloudFunction })
	if keep < 0 || drop < 0 {
		return resources
	}
	if resources[keep].Data == noData && resources[drop].Data != noData {
		keep, drop = drop, keep
	}
	resources[keep].IAM = cmp.Or(resources[keep].IAM, resources[drop].IAM)
	return slices.Delete(resources, drop, drop+1)
}

// mergeAsset merges the records of one name and type. The result is placed at the line of its data.
func mergeAsset(group []record) *model.Resource {
	var data, iam, v1, osInventory latest
	var location *model.Value
	for _, r := range group {
		switch {
		case r.part == partV1Policy:
			v1.offer(r, r.resource.Data)
		case r.part == partOSInventory:
			osInventory.offer(r, r.resource.Data)
		case r.resource.Data != noData:
			data.offer(r, r.resource.Data)
		}
		if r.resource.IAM != nil {
			iam.offer(r, r.resource.IAM)
		}
		location = cmp.Or(location, r.resource.Location)
	}
	merged := cmp.Or(data.from, v1.from, iam.from, group[0].resource)
	switch {
	case v1.from != nil && (data.from == nil || data.value == truncated):
		merged.Data = v1.value
	case v1.from != nil && data.value.Get("spec") == nil:
		// The v2 asset holds only a dry run.
		merged.Data = data.value.With("spec", v1.value.Get("spec"))
	case data.from == nil:
		merged.Data = noData
	case osInventory.from != nil:
		merged.Data = data.value.With(osInventoryKey, osInventory.value)
	default:
		merged.Data = data.value
	}
	merged.IAM, merged.Location = iam.value, cmp.Or(merged.Location, location)
	return merged
}

// latest keeps the newest of several versions of a value.
type latest struct {
	from    *model.Resource
	value   *model.Value
	updated int64
}

func (l *latest) offer(r record, value *model.Value) {
	switch {
	case l.from == nil || r.updated > l.updated:
		*l = latest{r.resource, value, r.updated}
	case r.updated == l.updated:
		l.value = agreed(l.value, value)
	}
}

// agreed returns what two versions have in common, and is unknown where they differ: choosing one
// could hide a finding in the other.
func agreed(a, b *model.Value) *model.Value {
	switch {
	case equal(a, b):
		return a
	case a == truncated || b == truncated:
		return truncated
	case !a.Is(model.KindObject) || !b.Is(model.KindObject):
		return disputed
	}
	fields := model.Fields{}
	for _, key := range slices.Concat(a.Keys, b.Keys) {
		if fields[key] == nil {
			fields[key] = agreed(a.Get(key), b.Get(key))
		}
	}
	return model.Object(fields)
}

func equal(a, b *model.Value) bool {
	return a == b || a != nil && b != nil && a.Kind == b.Kind && a.Text == b.Text && a.Prefix() == b.Prefix() &&
		slices.Equal(a.Keys, b.Keys) && slices.EqualFunc(a.Items, b.Items, equal)
}
