package builtins

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/access"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/alerts"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/firewall"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Narrowed says which of a built-in's answers may differ after some changes to an inventory. It errs on the side of more.
type Narrowed struct {
	// Subjects, if set, are the full names, by type, of the only resources about which an answer may differ.
	Subjects map[string][]string
	// Bears, if set, reports whether the answer to some arguments may differ.
	Bears func(args []*model.Value) bool
}

// sides returns the resources of some changes, as they were and as they are, unless one is of another type than those given.
func sides(changes []model.ResourceChange, types ...string) (resources []*model.Resource, only bool) {
	for _, change := range changes {
		if !slices.Contains(types, change.Resource().Type) {
			return nil, false
		}
		resources = append(resources, change.Before, change.After)
	}
	return slices.DeleteFunc(resources, func(r *model.Resource) bool { return r == nil }), true
}

// renewGraph updates the graph in place, where it can.
func renewGraph(old, next *estate.View, changes []model.ResourceChange) *Narrowed {
	var rules, others []model.ResourceChange
	for _, change := range changes {
		if change.Resource().Type == firewall.TypeRule {
			rules = append(rules, change)
		} else {
			others = append(others, change)
		}
	}
	changedRules, _ := sides(rules, firewall.TypeRule)
	affected := firewallsIn(next).MachinesOn(changedRules)
	for key, graph := range estate.Made[graphKey, *access.Graph](old) {
		more, updated := graph.Update(next.Estate, next, firewallsIn(next).Opening, others)
		if !updated {
			return nil
		}
		affected = append(affected, more...)
		estate.Once(next, key, func() *access.Graph { return graph })
	}
	if len(rules) == 0 {
		firewallsIn(next).KeepRules(firewallsIn(old))
	}
	narrowed := &Narrowed{Subjects: map[string][]string{}}
	for _, r := range affected {
		narrowed.Subjects[r.Type] = append(narrowed.Subjects[r.Type], r.Name)
	}
	return narrowed
}

// renewExposure goes by the project whose deny rules a question is about.
func renewExposure(_, next *estate.View, changes []model.ResourceChange) *Narrowed {
	rules, _ := sides(changes, firewall.TypeRule)
	projects := map[string]bool{}
	for _, rule := range rules {
		projects[rule.Scope] = projects[rule.Scope] || rule.Data.Get("denied") != nil
	}
	return &Narrowed{Bears: func(args []*model.Value) bool { return projects[next.Canonical(args[1].Str())] }}
}

// renewReach goes by the project of a VPC rule's network, where only VPC rules and VMs have changed.
func renewReach(old, next *estate.View, changes []model.ResourceChange) *Narrowed {
	resources, only := sides(changes, firewall.TypeRule, access.TypeVM)
	if !only {
		return nil
	}
	projects, machinesDiffer := map[string]bool{}, false
	for _, r := range resources {
		if r.Type == firewall.TypeRule {
			projects[r.Scope] = true
			continue
		}
		machinesDiffer = true
		for _, network := range firewallsIn(next).NetworksOf(r) {
			projects[model.ScopeOf(network)] = true
		}
	}
	if projects[""] {
		return nil
	}
	if !machinesDiffer {
		firewallsIn(next).KeepMachines(firewallsIn(old))
	}
	return &Narrowed{Bears: func(args []*model.Value) bool {
		project := model.ScopeOf(next.Canonical(args[0].Get("network").Str()))
		return project == "" || projects[project]
	}}
}

// renewInherited goes by the container or key ring that a question is about, unless a role has changed.
func renewInherited(_, next *estate.View, changes []model.ResourceChange) *Narrowed {
	resources, only := sides(changes, append([]string{access.TypeKeyRing}, model.ContainerTypes...)...)
	if !only {
		return nil
	}
	changed := map[string]bool{}
	for _, r := range resources {
		changed[next.Canonical(r.Name)] = true
		changed[r.Scope] = changed[r.Scope] || model.IsContainer(r.Type)
	}
	return &Narrowed{Bears: func(args []*model.Value) bool {
		name := next.Canonical(joinedName(args[0]))
		return changed[name] || slices.ContainsFunc(next.Lineage(model.ScopeOf(name)), func(scope string) bool { return changed[scope] })
	}}
}

// regranted returns, in lower case, the members whose grants on containers differ, if that is all that does.
func regranted(view *estate.View, changes []model.ResourceChange) (members []string, only bool) {
	if _, only := sides(changes, model.ContainerTypes...); !only {
		return nil, false
	}
	for _, change := range changes {
		if view.Part(change.Before, "iam").HasUnknown() || view.Part(change.After, "iam").HasUnknown() ||
			change.Before.Data.Get("projectNumber").Str() != change.After.Data.Get("projectNumber").Str() {
			return nil, false
		}
		// An answer gives the place of a grant in its policy, so one that has only moved differs too.
		was, now := change.Before.IAM.Get("bindings").Elements(), change.After.IAM.Get("bindings").Elements()
		for len(was) > 0 && len(now) > 0 && was[0].String() == now[0].String() {
			was, now = was[1:], now[1:]
		}
		for _, binding := range slices.Concat(was, now) {
			for _, member := range binding.Get("members").Elements() {
				members = append(members, strings.ToLower(member.Str()))
			}
		}
	}
	return members, true
}

// renewHeld goes by the account that a question is about.
func renewHeld(_, next *estate.View, changes []model.ResourceChange) *Narrowed {
	members, only := regranted(next, changes)
	if !only {
		return nil
	}
	addresses := map[string]bool{}
	for _, member := range members {
		principal := access.ParsePrincipal(member)
		if principal.Kinds&(access.Public|access.AccountSet|access.Other) != 0 {
			return nil
		}
		addresses[strings.TrimPrefix(principal.ID, "serviceAccount:")] = true
	}
	return &Narrowed{Bears: func(args []*model.Value) bool {
		return addresses[strings.ToLower(accountAddress(next, args[0].Str(), args[1].Str()))]
	}}
}

// renewCover finds that no answer differs where only grants to others than the writers of sinks do.
func renewCover(_, next *estate.View, changes []model.ResourceChange) *Narrowed {
	members, only := regranted(next, changes)
	_, belowOrganization := sides(changes, model.TypeProject, model.TypeFolder)
	writes := func(sink *model.Resource) bool {
		return slices.Contains(members, strings.ToLower(sink.Data.Get("writerIdentity").Str()))
	}
	if !only || !belowOrganization || slices.ContainsFunc(next.OfType(alerts.TypeSink), writes) {
		return nil
	}
	return &Narrowed{Subjects: map[string][]string{}, Bears: func([]*model.Value) bool { return false }}
}
