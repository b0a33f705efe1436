package builtins

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/access"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

var (
	bindingsRead   = model.ShapeAt([]string{"iam", "bindings"}, model.Everything)
	inheritedReads = map[string]*model.Shape{
		model.TypeProject: bindingsRead, model.TypeFolder: bindingsRead, model.TypeOrganization: bindingsRead,
		access.TypeKeyRing: bindingsRead, access.TypeRole: roleReads[access.TypeRole],
	}
	heldReads = map[string]*model.Shape{
		model.TypeProject: bindingsRead.Union(model.ShapeAt([]string{"data", "projectNumber"}, model.Everything)),
		model.TypeFolder:  bindingsRead, model.TypeOrganization: bindingsRead, access.TypeRole: roleReads[access.TypeRole],
	}
)

// inheritedGrants is access.inherited(name, query, now), for the name of a container or a key ring.
func inheritedGrants(view *estate.View, args []*model.Value) (*model.Value, error) {
	query, err := grantQueryOf(view, args[1], args[2])
	if err != nil {
		return nil, err
	}
	var grants []*model.Value
	add := func(resourceType, name string) {
		parent, missing := view.Get(resourceType, name)
		if parent == nil {
			grants = append(grants, missing)
			return
		}
		grants = append(grants, query.grants(bindingsOf(view, parent), parent)...)
	}
	name := joinedName(args[0])
	scope := model.ScopeOf(name)
	if name != scope {
		add(access.TypeKeyRing, name)
	}
	lineage, rest := view.Above(scope)
	for _, container := range lineage {
		add(model.ContainerType(container), container)
	}
	return model.List(append(grants, rest)...), nil
}

// joinedName reads a name, or the list of its parts.
func joinedName(name *model.Value) string { return cmp.Or(name.Str(), strings.Join(name.Texts(), "/")) }

type bindingsKey struct{ container *model.Resource }

func bindingsOf(view *estate.View, container *model.Resource) []access.Binding {
	return estate.Once(view, bindingsKey{container}, func() []access.Binding {
		return access.Policy.Bindings(view.Part(container, "iam").Get("bindings"))
	})
}

// heldGrants is access.held(account, scope, query, now).
func heldGrants(view *estate.View, args []*model.Value) (*model.Value, error) {
	query, err := grantQueryOf(view, args[2], args[3])
	if err != nil {
		return nil, err
	}
	address := accountAddress(view, args[0].Str(), args[1].Str())
	if address == "" {
		return model.List(model.Unknown(model.Unseen, "it runs as a default account, whose roles are not in this input")), nil
	}
	index := estate.Once(view, holdersKey{}, func() *holders { return indexHolders(view) })
	account := access.ParsePrincipal("serviceAccount:" + address)
	holdings := slices.Concat(index.byID[account.ID], index.public)
	for _, scope := range view.Lineage(view.Canonical(account.Scope)) {
		holdings = append(holdings, index.beneath[scope]...)
	}
	var grants []*model.Value
	for _, h := range holdings {
		unread := query.judge(h.binding).unread
		switch {
		case unread == nil:
			grants = append(grants, query.grants([]access.Binding{h.binding}, h.container)...)
		case h.binding.Sensitive || h.binding.Role.Sensitive:
			grants = append(grants, model.Unknown(unread.Cause, "the permissions of one of its roles cannot be read"))
		default:
			grants = append(grants, unread)
		}
	}
	// One unknown member that may be the account says as much as all of them.
	if at := slices.IndexFunc(index.unknown, func(h holding) bool { return query.judge(h.binding).possible() }); at >= 0 {
		grants = append(grants, index.unknown[at].binding.Members[0])
	}
	if index.missing != nil {
		grants = append(grants, index.missing)
	}
	return listOfGrants(grants), nil
}

// accountAddress returns the address of the account that a workload in a project names, or "" if that cannot be told.
func accountAddress(view *estate.View, account, scope string) string {
	if account != "default" {
		return model.LastSegment(account) // Some services put projects/-/serviceAccounts/ before it.
	}
	project, _ := view.Get(model.TypeProject, scope)
	if project == nil || project.Data.Get("projectNumber").Str() == "" {
		return ""
	}
	return project.Data.Get("projectNumber").Str() + access.ComputeDefault
}

type holdersKey struct{}

// holders indexes the grants on projects, folders and organizations by the service accounts that they reach.
type holders struct {
	byID map[string][]holding
	// beneath holds the grants to all the accounts beneath a container.
	beneath         map[string][]holding
	public, unknown []holding
	// missing is an unknown if the input may not show every container.
	missing *model.Value
}

// holding is a binding cut down to one of its members.
type holding struct {
	container *model.Resource
	binding   access.Binding
}

func indexHolders(view *estate.View) *holders {
	index := &holders{byID: map[string][]holding{}, beneath: map[string][]holding{}}
	for _, containerType := range model.ContainerTypes {
		// A list that could not be read says more than one that was not asked for.
		missing := view.Missing(containerType, "")
		if index.missing == nil || missing != nil && missing.Cause != model.Unseen {
			index.missing = missing
		}
		for _, container := range view.OfType(containerType) {
			for _, b := range bindingsOf(view, container) {
				for _, member := range b.Members {
					h := holding{container, b}
					h.binding.Members = []*model.Value{member}
					index.add(view, h, member)
				}
			}
		}
	}
	return index
}

func (in *holders) add(view *estate.View, h holding, member *model.Value) {
	principal := h.binding.Principal(member)
	switch {
	case principal.Kinds&(access.ServiceAccount|access.Agent|access.AccountSet|access.Public) == 0:
	case member.Is(model.KindUnknown):
		in.unknown = append(in.unknown, h)
	case principal.Kinds == access.Public:
		in.public = append(in.public, h)
	case principal.Kinds == access.AccountSet:
		scope := view.Canonical(principal.Scope)
		in.beneath[scope] = append(in.beneath[scope], h)
	default:
		in.byID[principal.ID] = append(in.byID[principal.ID], h)
	}
}
