package access

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// end is the last power of a route.
type end struct {
	holding
	power  model.Power
	target *node
	truth  Truth
	// through is the container that gives the power by being administered, if one does.
	through *node
	// deploy is the grant by which the actor runs code as the target, at through.
	deploy *grant
}

// endAt returns the step as the power to become one account.
func (s *step) endAt(account *actor) end {
	e := end{holding: s.holding, power: model.PowerBecome, target: account.node, truth: s.truth.And(account.enabled)}
	switch s.how {
	case byDeploying:
		e.through, e.deploy = s.at, s.deploy
	case byAdministering:
		e.through = s.to
	case byProjects:
		e.through = account.node.project()
	}
	return e
}

// direct reports whether the grant is on the store, the key or what holds it, and names the actor itself.
func (e *end) direct(a *actor) bool {
	return !e.on.isContainer() && e.basic == nil && len(a.memberships) > 0 && e.holder == a.memberships[0].holder && e.holder.ID == a.ID
}

// walker finds the ends that an actor holds with no step, as far as they are no less sure than a rank.
type walker struct {
	*Graph
	*targets
	actor *actor
	level rank
	// found returns false once it has had enough.
	found func(end) bool
	// skipped is set if it left out an end that is less sure.
	skipped bool
}

// walk calls found for the ends of each holding in the order of their targets.
// A container that the actor administers stands for those beneath it.
func (w *walker) walk() {
	if !w.actor.enabled.Possible() {
		return
	}
	for h := range w.holdings(w.actor, w.targets.kinds&w.Graph.kinds.stores != 0) {
		if !w.visit(h, h.on, No, nil) {
			return
		}
	}
	if slices.Contains(w.powers, model.PowerBecome) {
		steps := w.stepsFrom(w.actor)
		for i := range steps {
			if !w.visitAccounts(&steps[i], steps[i].to) {
				return
			}
		}
	}
}

// visitAccounts goes through the targets among the accounts that a step leads to.
func (w *walker) visitAccounts(s *step, n *node) (more bool) {
	if w.beneath[n.id]&w.Graph.kinds.accounts == 0 {
		return true
	}
	if n.account != nil {
		_, more = w.offer(s.endAt(n.account))
		return more
	}
	return !slices.ContainsFunc(n.children, func(child *node) bool { return !w.visitAccounts(s, child) })
}

// offer passes an end on if it is sure enough.
func (w *walker) offer(e end) (taken, more bool) {
	e.truth = e.truth.And(w.accepts(e.target))
	if e.truth.rank() > w.level {
		w.skipped = w.skipped || e.truth.Possible()
		return false, true
	}
	return true, w.found(e)
}

// visit goes through the targets at or beneath a node. administers says whether the holding gives the container through.
func (w *walker) visit(h holding, n *node, administers Truth, through *node) (more bool) {
	wanted := w.beneath[n.id] &^ w.Graph.kinds.accounts
	mayAdminister := n.isContainer() && h.role.kinds&w.Graph.kinds.containers&n.beneath != 0
	if wanted == 0 || wanted&h.role.kinds == 0 && !mayAdminister && !administers.Possible() {
		return true
	}
	if n.isContainer() {
		if here := w.permits(w.actor, h, n.kind.administer, n); here.rank() < administers.rank() {
			administers, through = here, n
		}
	}
	if n.account == nil && w.accepted[n.id] {
		for _, power := range w.powers {
			if len(n.kind.uses[power]) == 0 {
				continue
			}
			e := end{holding: h, power: power, target: n, truth: w.permits(w.actor, h, n.kind.uses[power], n)}
			if administers.rank() < e.truth.rank() {
				e.truth, e.through = administers, through
			}
			taken, more := w.offer(e)
			if !more || taken && w.Powers == string(model.PowerAdminister) {
				return more
			}
		}
	}
	for _, child := range n.children {
		if !w.visit(h, child, administers, through) {
			return false
		}
	}
	return true
}
