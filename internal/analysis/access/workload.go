package access

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// ComputeDefault follows a project's number in the address of its default account for Compute Engine.
const ComputeDefault = "-compute@developer.gserviceaccount.com"

// runsAs returns the address of a workload's account, or an unknown, or neither if it has none.
func (g *Graph) runsAs(n *node) (address string, unknown *model.Value) {
	named := n.data().AllAt(n.kind.account)
	switch {
	case len(named) > 0 && named[0].Is(model.KindUnknown):
		return "", named[0]
	case len(named) > 0 && named[0].Text != "default" && named[0].Text != "":
		return model.LastSegment(named[0].Text), nil
	case len(named) == 0 && n.kind.assetType == TypeVM:
		return "", nil
	case n.project() == nil:
		return "", model.Unknown(model.Unseen, "it runs as the default account of a project that is not known")
	case n.isFirstGeneration():
		return model.LastSegment(n.project().name) + "@appspot.gserviceaccount.com", nil
	}
	number := g.numberOf(n.project())
	if number == "" {
		number = model.Placeholder("the number of " + model.LastSegment(n.project().name))
	}
	return number + ComputeDefault, nil
}

// workloadActor returns whom a workload acts as, or an unknown, or neither if it has no account.
func (g *Graph) workloadActor(n *node) (*actor, *model.Value) {
	address, unknown := g.runsAs(n)
	if address == "" {
		return nil, unknown
	}
	a := g.actorOf(accountPrefix + address)
	if model.HasPlaceholder(address) && strings.HasSuffix(address, ComputeDefault) {
		// Without the project's number, any default account that cannot be placed may be this one.
		a = a.variant()
		for _, h := range g.inOrder {
			if h.ID != a.ID && strings.HasSuffix(h.ID, ComputeDefault) && g.containers[h.Scope] == nil {
				a.memberships = append(a.memberships, membership{h, undecided("the input does not show whether " + h.written.Text + " is the default account of its project")})
			}
		}
	}
	if n.kind.assetType == TypeVM {
		scopes := n.data().Get("serviceAccounts", "0", "scopes")
		if Any(scopes, func(scope string) bool { return strings.TrimPrefix(scope, scopePrefix) == "cloud-platform" }) != Yes {
			a = a.variant()
			a.scopes = model.List(scopes.Members()...)
		}
	}
	return a, nil
}

// variant returns a copy to change. It leaves out the steps, which another goroutine may be finding, and which a copy finds for itself.
func (a *actor) variant() *actor {
	return &actor{
		Principal: a.Principal, member: a.member, node: a.node, enabled: a.enabled,
		memberships: slices.Clip(a.memberships), scopes: a.scopes, workloads: a.workloads,
	}
}

// poolOf returns the canonical name of a provider's pool, and whether that is in use.
func (g *Graph) poolOf(provider *model.Resource) (string, Truth) {
	name := parentName(g.estate.Canonical(provider.Name))
	pool, _ := g.estate.Get(typePool, name)
	off := Equals(dataOf(pool).Get("disabled"), "true").Or(Equals(dataOf(pool).Get("state"), "DELETED"))
	return name, off.Shown(g.input).Not()
}

// poolHolders returns the members that are a pool, or a part of it.
func (g *Graph) poolHolders(pool string) []*holder {
	type poolsKey struct{}
	byID := memo.Once(&g.shared, poolsKey{}, func() map[string][]*holder {
		byID := map[string][]*holder{}
		for _, h := range g.inOrder {
			if h.Kinds&(Pool|Federated) != 0 {
				id := model.LastSegment(strings.TrimSuffix(wholePool(h.ID), "/*"))
				byID[id] = append(byID[id], h)
			}
		}
		return byID
	})
	var found []*holder
	for _, h := range byID[model.LastSegment(pool)] {
		// Members name the project by its number, which a stack seldom shows.
		unplaced := g.input.Terraform && g.containers[h.Scope] == nil && strings.Contains(h.ID, "/workloadIdentityPools/")
		if h.Scope == model.ScopeOf(pool) || unplaced {
			found = append(found, h)
		}
	}
	return found
}

// PoolPart is a member that is a part of a pool: those of its identities that have an attribute.
type PoolPart struct {
	// Attribute is as a provider's mapping names it, such as attribute.repository or google.subject.
	Member, Attribute, Value string
}

// PoolParts returns the parts of a provider's pool that hold any power.
func (g *Graph) PoolParts(providerName string) []PoolPart {
	pool := parentName(g.estate.Canonical(providerName))
	var parts []PoolPart
	for _, h := range g.poolHolders(pool) {
		if h.Kinds == Federated {
			_, rest, _ := strings.Cut(h.ID, "/workloadIdentityPools/"+model.LastSegment(pool)+"/")
			attribute, value, _ := strings.Cut(rest, "/")
			if renamed, found := map[string]string{"subject": "google.subject", "group": "google.groups"}[attribute]; found {
				attribute = renamed
			}
			parts = append(parts, PoolPart{Member: h.ID, Attribute: attribute, Value: value})
		}
	}
	return parts
}

// poolActor returns a stranger whom a provider admits to its pool, and who may be in the parts that are open.
func (g *Graph) poolActor(pool string, open []string) *actor {
	a := g.actorOf("principalSet:" + identityPools + pool + "/*")
	for _, h := range g.poolHolders(pool) {
		switch {
		case h.Kinds == Pool && h.ID != a.ID:
			a.memberships = append(a.memberships, membership{holder: h})
		case slices.Contains(open, h.ID):
			a.memberships = append(a.memberships, membership{h, undecided("a grant is for a part of the pool that names no tenant")})
		}
	}
	return a
}
