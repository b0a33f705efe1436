package terraform

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/parallel"
)

// Map returns the stack's Google resources in the shape of Google's APIs.
func Map(stack *Stack) *model.Estate {
	var before *assembly
	if len(stack.Before) > 0 {
		before = assemble(stack.Root, stack.Before, nil, nil)
	}
	after := assemble(stack.Root, stack.Instances, stack.Forgotten, before)
	if before != nil {
		after.estate.Before = before.estate
	}
	after.addGuarded(before)
	after.estate.Gaps, after.estate.Foreign = stack.Gaps, map[string]int{}
	for _, instance := range stack.Instances {
		if !instance.DataSource && !instance.google() {
			after.estate.Foreign[instance.Type]++
		}
	}
	for _, name := range stack.Unchecked {
		after.estate.Foreign[name]++
	}
	after.estate.LeftOut, after.estate.Calls = stack.LeftOut, callsOf(stack)
	for estate := after.estate; estate != nil; estate = estate.Before {
		identify(estate, stack)
	}
	return after.estate
}

// identify marks all that is in an estate as the stack's.
func identify(estate *model.Estate, stack *Stack) {
	estate.Root, estate.Environment = stack.Root, stack.Environment
	for _, r := range estate.Resources {
		r.Terraform.Environment = stack.Environment
		for _, part := range r.Terraform.Parts {
			part.Environment = stack.Environment
		}
	}
}

// assembly joins converted instances into an estate.
type assembly struct {
	estate *model.Estate
	root   string
	// parents are the resources that parts can join, by type and relative name.
	parents map[[2]string]*model.Resource
	// additions are what parts add to each list, and lists the order in which those were first met.
	additions map[listOf][]*model.Value
	lists     []listOf
	// inline is what each list held before any part joined it.
	inline map[[3]string]*model.Value
}

// listOf is one list of one resource.
type listOf struct {
	parent *model.Resource
	// iam is set for a list in the IAM policy rather than the data.
	iam       bool
	path, key string
}

func (l listOf) identity() [3]string { return [3]string{l.parent.Type, l.parent.Name, l.path} }

func assemble(root string, instances, context []*Instance, before *assembly) *assembly {
	g := newGraph(splitPlurals(instances), splitPlurals(context))
	conversions := parallel.Map(g.instances, func(n *typedInstance) *conversion { return n.convert(root) })
	a := &assembly{
		estate: &model.Estate{Terraform: true, Parents: map[string]string{}, ProjectIDs: map[string]string{}}, root: root,
		parents: map[[2]string]*model.Resource{}, additions: map[listOf][]*model.Value{}, inline: map[[3]string]*model.Value{},
	}
	var parts []*conversion
	for _, c := range conversions {
		if _, _, isIAM := iamKind(c.Type); (isIAM || c.mapping.part != nil) && !c.DataSource {
			parts = append(parts, c)
		} else if !c.DataSource || c.mapping.name != "" {
			a.add(c.resource)
		}
	}
	for _, c := range parts {
		if c.mapping.part != nil {
			a.join(c)
		} else {
			a.joinIAM(c)
		}
	}
	a.inherit()
	a.dropDeleted(before)
	a.dropCopiedPools(conversions, before)
	a.dropEchoedAccess(before)
	a.fillLists()
	for _, c := range conversions {
		c.addMade()
	}
	for _, c := range conversions {
		if c.resource.Role == model.Managed {
			a.projectStub(c.resource)
		}
	}
	return a
}

func (a *assembly) key(resourceType, name string) [2]string {
	return [2]string{resourceType, model.RelativeName(name, a.estate.ProjectIDs)}
}

func (a *assembly) add(r *model.Resource) {
	a.estate.Resources = append(a.estate.Resources, r)
	if r.Type == model.TypeProject || r.Type == model.TypeFolder {
		a.noteContainer(r)
	}
	key := a.key(r.Type, r.Name)
	if known := a.parents[key]; known == nil || r.Role < known.Role {
		a.parents[key] = r
	}
}

func (a *assembly) noteContainer(r *model.Resource) {
	parent := r.Data.Get("parent")
	if kind, id := parent.Get("type").Str(), parent.Get("id").Str(); kind != "" && id != "" {
		parent = model.String(kind + "s/" + id)
	}
	if parent.Str() != "" {
		a.estate.Parents[r.Scope] = parent.Str()
	}
	if number := r.Data.Get("projectNumber").Str(); number != "" {
		a.estate.ProjectIDs[number] = strings.TrimPrefix(r.Scope, "projects/")
	}
}

// parent returns the resource that a part names. If that is not managed here, it is a stub.
func (a *assembly) parent(part *model.Resource, resourceType, name string) *model.Resource {
	key := a.key(resourceType, name)
	known := a.parents[key]
	if known != nil && known.Role != model.Context {
		return known
	}
	stub := &model.Resource{
		Type: resourceType, Name: name, Scope: cmp.Or(model.ScopeOf(key[1]), part.Scope), Sensitive: part.Sensitive,
		Location: model.Rest, Data: &model.Value{Kind: model.KindObject, Open: true},
	}
	if known != nil {
		*stub = *known
	}
	address := key[1]
	if stub.Sensitive {
		address = "the parent of " + part.ID()
	}
	stub.Role = model.Stub
	stub.Terraform = &model.Declaration{Address: address, Root: a.root, Attributes: model.Rest, Locator: part.Terraform.Locator}
	a.add(stub)
	return stub
}

// projectStub makes sure that the project that holds a resource is there, for rules that look at what a plan takes from it.
func (a *assembly) projectStub(r *model.Resource) {
	if strings.HasPrefix(r.Scope, "projects/") {
		a.parent(r, model.TypeProject, "//cloudresourcemanager.googleapis.com/"+r.Scope)
	}
}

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
