package access

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
)

// search holds, for one goal, the way there from every account. It is made by one search backwards from the
// ends, so that its cost does not depend on how many subjects ask.
type search struct {
	*Graph
	targets *targets
	// level is the least sure rank that it follows. skipped is set if it met any that is less sure.
	level   rank
	skipped bool
	// ways is by account or container.
	ways map[*node]*way
}

// way is how to reach the goal from an account, or from the nearest of the accounts beneath a container.
type way struct {
	account *actor
	steps   int
	// next is the account's first step, or nil if it holds an end itself.
	next *step
}

type searchKey struct {
	goal  Goal
	level rank
}

func (g *Graph) searchFor(goal Goal, level rank) *search {
	if level > rankYes {
		if surer := g.searchFor(goal, level-1); !surer.skipped {
			return surer
		}
	}
	return memo.Once(&g.shared, searchKey{goal, level}, func() *search {
		s := &search{Graph: g, targets: g.targetsOf(goal), level: level}
		s.run(s.holdsEnd)
		return s
	})
}

// follows reports whether the search goes by something of this truth.
func (s *search) follows(t Truth) bool {
	s.skipped = s.skipped || t.Possible() && t.rank() > s.level
	return t.rank() <= s.level
}

// holdsEnd reports whether an account reaches the goal with no step.
func (s *search) holdsEnd(a *actor) (holds bool) {
	if !s.follows(a.enabled) {
		return false
	}
	w := walker{Graph: s.Graph, targets: s.targets, actor: a, level: s.level}
	w.found = func(end) bool {
		holds = true
		return false
	}
	w.walk()
	s.skipped = s.skipped || w.skipped
	return holds
}

// run finds the ways to the accounts that hold an end.
func (s *search) run(holdsEnd func(*actor) bool) {
	var queue []*way
	for _, a := range s.accounts {
		if holdsEnd(a) {
			queue = append(queue, &way{account: a})
		}
	}
	s.ways = make(map[*node]*way, max(len(s.ways), len(queue)))
	for _, w := range queue {
		s.ways[w.account.node] = w
	}
	for ; len(queue) > 0; queue = queue[1:] {
		w := queue[0]
		for n := w.account.node; n != nil; n = n.parent {
			if n.account == nil {
				if s.ways[n] != nil {
					break
				}
				s.ways[n] = &way{account: w.account, steps: w.steps}
			}
			for _, next := range s.incoming()[n] {
				from := next.from.node
				if !s.follows(next.truth.And(next.from.enabled)) {
					continue
				}
				if s.ways[from] == nil {
					s.ways[from] = &way{account: next.from, steps: w.steps + 1, next: next}
					queue = append(queue, s.ways[from])
				}
			}
		}
	}
}

// chain is a route in the graph's own terms.
type chain struct {
	hops []hop
	// holder holds the end.
	holder *actor
	end    end
	// level is the rank of the search that found it.
	level rank
}

// hop is a step, and the account that it is taken to.
type hop struct {
	*step
	account *actor
}

// quest is one subject's question to a search.
type quest struct {
	*search
	start *actor
	steps []step
	// level is the least sure rank that the subject's own grants may have.
	level rank
	// administers, if set, says whether the start administers a container with no step, so that it is no gain.
	administers func(*node) bool
}

// counts reports whether an end that an actor holds will do.
func (q *quest) counts(a *actor, e end) bool {
	own := a.ID == q.start.ID
	if q.administers != nil {
		return !own && !q.administers(e.target)
	}
	return !own || !q.targets.ExceptDirect || a.Kinds&accounts == 0 || !e.direct(a)
}

// firstEnd returns the first end that an actor holds and that will do.
func (q *quest) firstEnd(a *actor) (first end, found bool) {
	w := walker{Graph: q.Graph, targets: q.targets, actor: a, level: q.level}
	w.found = func(e end) bool {
		first, found = e, q.counts(a, e)
		return !found
	}
	w.walk()
	return first, found
}

// mayReach reports whether the start holds an end that will do, or has a step that leads to any end.
func (q *quest) mayReach() bool {
	if slices.ContainsFunc(q.steps, func(s step) bool { return q.ways[s.to] != nil && s.truth.rank() <= q.level }) {
		return true
	}
	_, found := q.firstEnd(q.start)
	return found
}

// shortest returns the shortest route, or nil.
func (q *quest) shortest() *chain {
	if e, found := q.firstEnd(q.start); found {
		return &chain{holder: q.start, end: e}
	}
	var first *step
	for i, s := range q.steps {
		if w := q.ways[s.to]; w != nil && s.truth.rank() <= q.level && (first == nil || w.steps < q.ways[first.to].steps) {
			first = &q.steps[i]
		}
	}
	if first == nil {
		return nil
	}
	p := &chain{}
	for next := first; next != nil; next = q.ways[p.holder.node].next {
		p.holder = q.ways[next.to].account
		p.hops = append(p.hops, hop{next, p.holder})
	}
	if e, found := q.firstEnd(p.holder); found {
		p.end = e
		return p
	}
	// The nearest end does not count for this subject, so it takes a search of its own.
	p = nil
	q.spread(q.start, q.steps, q.level, func(n *node) bool { return q.ways[n] != nil }, func(at *arrival) bool {
		e, found := q.firstEnd(at.account)
		if found {
			p = &chain{hops: at.hops(), holder: at.account, end: e}
		}
		return !found
	})
	return p
}

// arrival is an account that a search forwards has come to.
type arrival struct {
	hop
	previous *arrival
	steps    int
}

// hops returns the way there. A nil arrival is the start.
func (at *arrival) hops() []hop {
	var hops []hop
	for ; at != nil; at = at.previous {
		hops = append(hops, at.hop)
	}
	slices.Reverse(hops)
	return hops
}

// spread visits the accounts that an actor with these steps can become, nearest first, until visit returns false.
// It goes only through the nodes that enter accepts.
func (g *Graph) spread(start *actor, steps []step, level rank, enter func(*node) bool, visit func(*arrival) bool) {
	g.incoming()
	// A VM gains by becoming its own account, which sheds its scopes.
	seen := map[*node]bool{start.node: start.scopes == nil}
	var queue []*arrival
	var descend func(n *node, by arrival) bool
	descend = func(n *node, by arrival) (more bool) {
		if n.beneath&g.kinds.accounts == 0 || seen[n] || !enter(n) {
			return true
		}
		seen[n] = true
		if n.account != nil && n.account.enabled.rank() <= level {
			by.account = n.account
			queue = append(queue, new(by))
			return visit(queue[len(queue)-1])
		}
		for _, child := range n.children {
			if !descend(child, by) {
				return false
			}
		}
		return true
	}
	next := arrival{steps: 1}
	for {
		for i := range steps {
			next.step = &steps[i]
			if next.truth.rank() <= level && !descend(next.to, next) {
				return
			}
		}
		if len(queue) == 0 {
			return
		}
		next = arrival{previous: queue[0], steps: queue[0].steps + 1}
		steps, queue = queue[0].account.steps, queue[1:]
	}
}

// stepsFrom returns an actor's steps. Those of the accounts are already known.
func (g *Graph) stepsFrom(a *actor) []step {
	if a.node == nil || a.node.account != a {
		return g.stepsOf(a)
	}
	g.incoming()
	return a.steps
}

// find returns the surest and then shortest route from an actor to a goal, and the targets that are reached as surely.
// With gain, only a container that it does not administer with no step will do.
func (g *Graph) find(start *actor, goal Goal, gain bool) (*chain, *Reach) {
	steps := g.stepsFrom(start)
	if gain && len(steps) == 0 {
		return nil, nil
	}
	for level := range rankNo {
		q := &quest{search: g.searchFor(goal, level), start: start, steps: steps, level: level}
		if gain {
			q.administers = g.administeredBy(start, level)
		}
		if !q.mayReach() {
			continue
		}
		all := g.tallyFor(goal, level).reachOf(q)
		if all.Count == 0 {
			continue
		}
		if p := q.shortest(); p != nil {
			p.level = level
			return p, all
		}
	}
	return nil, nil
}

// administeredBy returns the test whether an actor administers a container with no step. A gain is certain only
// if the actor surely does not.
func (g *Graph) administeredBy(a *actor, level rank) func(*node) bool {
	own := g.overContainers(a)
	return func(container *node) bool {
		for _, h := range own {
			for n := container; n.within(h.on); n = n.parent {
				if t := g.permits(a, h, n.kind.administer, n); t == Yes || level == rankYes && t.Possible() {
					return true
				}
			}
		}
		return false
	}
}

// overContainers returns the holdings of an actor that may give a power over a container.
func (g *Graph) overContainers(a *actor) []holding {
	var own []holding
	for h := range g.holdings(a, false) {
		if h.on.isContainer() && h.role.kinds&g.kinds.containers != 0 {
			own = append(own, h)
		}
	}
	return own
}
