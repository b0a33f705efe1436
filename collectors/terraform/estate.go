package terraform

import (
	"cmp"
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
