package terraform

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// listOf is one list of one resource.
type listOf struct {
	parent *model.Resource
	// iam is set for a list in the IAM policy rather than the data.
	iam       bool
	path, key string
}

func (l listOf) identity() [3]string { return [3]string{l.parent.Type, l.parent.Name, l.path} }

func (a *assembly) adopt(parent *model.Resource, c *conversion, grant bool) {
	c.resource.Terraform.Grant = grant
	if c.role == model.Managed {
		parent.Terraform.Parts = append(parent.Terraform.Parts, c.resource.Terraform)
	}
}

func (a *assembly) append(list listOf, items ...*model.Value) {
	if _, known := a.additions[list]; !known {
		a.lists = append(a.lists, list)
	}
	a.additions[list] = append(a.additions[list], items...)
}

// join adds a part to its parent's data.
func (a *assembly) join(c *conversion) {
	how := c.mapping.part
	types := c.mapping.fields[how.parent].link
	target, name := mappings()[types[0]], c.resource.Terraform.Attributes.Get(how.parent)
	if !name.Is(model.KindString) {
		// It may belong to any resource of that type here, so none of them is known in full.
		unknown := model.Unknown(model.Undecided, c.Address+" may add to it, since what that belongs to is not known")
		for _, r := range a.estate.Resources {
			if r.Type == target.asset && r.Role == model.Managed && !how.grant {
				a.append(listOf{parent: r, path: how.into, key: how.key}, unknown)
			}
		}
		name = model.String(model.Placeholder(c.Address + "." + how.parent))
	}
	c.resource.Sensitive = c.resource.Sensitive || name.Sensitive
	parent := a.parent(c.resource, target.asset, target.fullName(name.Text))
	a.adopt(parent, c, how.grant)
	items := []*model.Value{c.resource.Data}
	if how.from != "" {
		items = c.get(how.from).Members()
	}
	if c.ExistenceUnknown != nil && !how.grant {
		// A part that may not exist must not count for its parent.
		items = []*model.Value{c.ExistenceUnknown}
	}
	for _, item := range items {
		if item.Origin == nil {
			item = item.From(c.origin())
		}
		a.append(listOf{parent: parent, path: how.into, key: how.key}, item)
	}
}

// dropDeleted handles a parent whose planned list is its old state, with copies of what its parts
// were: those go, whether the parts are changed or deleted.
func (a *assembly) dropDeleted(before *assembly) {
	if before == nil {
		return
	}
	for _, old := range before.lists {
		parent := a.parents[a.key(old.parent.Type, old.parent.Name)]
		if old.iam || old.key == "" || parent == nil {
			continue
		}
		if list := parent.Data.Get(strings.Split(old.path, ".")...); list.Is(model.KindList) && list.String() == before.inline[old.identity()].String() {
			parent.Data = parent.Data.With(old.path, inPlaceOf(list, model.List(without(list.Items, old.key, before.additions[old])...)))
		}
	}
}

// without returns the items whose key none of the others has.
func without(items []*model.Value, key string, others []*model.Value) []*model.Value {
	taken := map[string]bool{}
	for _, other := range others {
		taken[other.Get(key).Str()] = true
	}
	return slices.DeleteFunc(slices.Clone(items), func(item *model.Value) bool { return item.Get(key).Str() != "" && taken[item.Get(key).Str()] })
}

func (a *assembly) fillLists() {
	for _, list := range a.lists {
		holder := &list.parent.Data
		if list.iam {
			holder = &list.parent.IAM
		}
		own := (*holder).Get(strings.Split(list.path, ".")...)
		a.inline[list.identity()] = own
		added, kept := a.additions[list], own.Members()
		if list.key != "" {
			kept = without(kept, list.key, added)
		}
		// What is not known comes last, so that a rule looks at it only if it has to.
		filled := slices.Concat(kept, added)
		slices.SortStableFunc(filled, func(x, y *model.Value) int { return cmp.Compare(x.Kind/model.KindUnknown, y.Kind/model.KindUnknown) })
		*holder = (*holder).With(list.path, model.List(filled...))
	}
}
