package access

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/location"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Goal says where a route must end. It is comparable, and what is worked out for one is kept.
type Goal struct {
	// Powers are those that will do, with commas between them.
	Powers string
	// Labelled is set if the target, or what it lies in up to its project, must carry one of the Labels.
	Labelled bool
	// Labels are KEY=VALUE, or KEY for any value, with commas between them.
	Labels string
	// Inside is a boundary that the target must lie wholly inside, if it is not empty.
	Inside string
	// ExceptDirect leaves out the grants on a store or key that name the account which the route starts from.
	ExceptDirect bool
	// target is the only one that will do, if it is set.
	target *node
}

// targets are the nodes that a goal accepts.
type targets struct {
	Goal
	powers []model.Power
	kinds  kindSet
	// accepted and beneath are by node. beneath holds the kinds of the accepted nodes at or beneath it.
	accepted []bool
	beneath  []kindSet
	// unsure holds those that may only perhaps be accepted.
	unsure map[*node]Truth
	// hidden is unknown if the input may hide a route to one of them, and otherwise No.
	hidden Truth
	// test says whether the goal accepts a node. It is not safe for concurrent use.
	test func(*node) Truth
}

func (t *targets) accepts(n *node) Truth { return Known(t.accepted[n.id]).And(t.unsure[n]) }

func (t *targets) set(n *node, accepts Truth) {
	t.accepted[n.id] = accepts.Possible()
	if accepts.Possible() {
		t.beneath[n.id] |= n.kind.bit
	}
	if accepts.Unknown != nil {
		t.unsure[n] = accepts
	} else if len(t.unsure) > 0 {
		delete(t.unsure, n)
	}
}

func (g *Graph) targetsOf(goal Goal) *targets {
	return memo.Once(&g.shared, goal, func() *targets {
		t := &targets{Goal: goal, accepted: make([]bool, len(g.nodes)), unsure: map[*node]Truth{}, beneath: make([]kindSet, len(g.nodes))}
		for power := range strings.SplitSeq(goal.Powers, ",") {
			t.powers = append(t.powers, model.Power(power))
		}
		for _, k := range g.kinds.all {
			if slices.ContainsFunc(t.powers, func(power model.Power) bool { return len(k.uses[power]) > 0 }) {
				t.kinds |= k.bit
			}
		}
		t.hidden = g.unlessMissing(t.kinds)
		labels := strings.Split(goal.Labels, ",")
		inside := g.insideTest(goal.Inside)
		t.test = func(n *node) Truth {
			accepts := Known(n.kind.bit&t.kinds != 0 && !n.removed && (goal.target == nil || goal.target == n))
			if accepts.Possible() && goal.Labelled {
				accepts = n.carries(labels).Shown(g.input)
			}
			if accepts.Possible() && goal.Inside != "" {
				accepts = accepts.And(inside(n).Shown(g.input))
			}
			return accepts
		}
		for _, n := range slices.Backward(g.nodes) {
			t.set(n, t.test(n))
			if t.accepted[n.id] {
				if unlisted := cmp.Or(g.unlisted[n], g.unlisted[n.parent]); unlisted != nil && (!t.hidden.Possible() || t.hidden.Unknown.Cause == model.Stripped) {
					t.hidden = Unless(unlisted)
				}
			}
			if n.parent != nil {
				t.beneath[n.parent.id] |= t.beneath[n.id]
			}
		}
		return t
	})
}

// carries says whether a node, or one that it lies in, has one of the labels.
func (n *node) carries(labels []string) Truth {
	some := No
	for ; n != nil && some != Yes; n = n.parent {
		if n.kind.labels == "" {
			continue
		}
		own := n.data().At(n.kind.labels)
		for _, label := range labels {
			key, wanted, hasValue := strings.Cut(label, "=")
			if value := own.Get(key); value != nil {
				some = some.Or(Test(value, func(text string) bool { return !hasValue || strings.EqualFold(text, wanted) }))
			}
		}
	}
	return some
}

// insideTest returns the test whether a store lies wholly inside a boundary, which the caller has checked.
func (g *Graph) insideTest(name string) func(*node) Truth {
	if name == "" {
		return nil
	}
	boundary, _ := location.ParseBoundary([]string{name})
	judged := map[[2]string]Truth{}
	clusters := map[string][]*model.Value{}
	for _, cluster := range g.estate.OfType(typeBigtableCluster) {
		instance := parentName(g.estate.Canonical(cluster.Name))
		clusters[instance] = append(clusters[instance], cluster.Data.Get("location"))
	}
	return func(n *node) Truth {
		if n.kind.within != "" {
			n = n.parent
		}
		places := g.placesOf(n)
		if n.kind.assetType == typeBigtable {
			places = append(places, clusters[n.name]...)
		}
		all := Known(len(places) > 0)
		for _, place := range places {
			if place.Is(model.KindUnknown) {
				all = all.And(Unless(place))
				continue
			}
			key := [2]string{model.Service(n.kind.assetType), place.Text}
			if _, done := judged[key]; !done {
				switch j := boundary.Judge(key[0], key[1]); j.Standing {
				case location.Unknown:
					judged[key] = undecided("whether " + j.Name + " lies inside the boundary is not known")
				default:
					judged[key] = Known(j.Standing == location.Inside)
				}
			}
			all = all.And(judged[key])
		}
		return all
	}
}

// placesOf returns every place where a store keeps data, as the rule residency.location finds them.
func (g *Graph) placesOf(n *node) []*model.Value {
	data := n.data()
	places := data.AllAt(n.kind.places...)
	switch n.kind.assetType {
	case typeBucket:
		if len(places) == 0 {
			places = data.AllAt("location")
		}
	case typeSpanner:
		if len(places) == 1 && strings.Contains(places[0].Str(), "/custom-") {
			if config, missing := g.estate.Get(typeSpannerConfig, places[0].Text); config != nil || missing != nil {
				places = cmp.Or(missing, dataOf(config)).AllAt("baseConfig", "replicas.*.location")
			}
		}
	case typeSQL:
		backups := data.Get("settings", "backupConfiguration")
		if backups.Get("enabled").True() && backups.Get("location") == nil && data.Get("region").Is(model.KindString) {
			places = append(places, model.String(location.NearestMultiRegion("sqladmin", data.Get("region").Text)))
		}
	case typeBigtable:
		return places
	}
	if len(places) == 0 && n.kind.places != nil && n.resource != nil && n.resource.Location != nil {
		places = append(places, n.resource.Location)
	}
	return places
}

func dataOf(r *model.Resource) *model.Value {
	if r == nil {
		return nil
	}
	return r.Data
}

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
