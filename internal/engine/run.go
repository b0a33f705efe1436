package engine

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/parallel"
)

// batchSize is how many resources a worker takes at a time.
const batchSize = 256

// run is one call of Judge.
type run struct {
	*Engine
	now     time.Time
	estates []*target
	plans   map[string]*typePlan
	batches []*batch
	workers []*worker
	// tasks and views count those, to number them.
	tasks, views int
	profiles     struct {
		sync.Mutex
		notes map[*Profile]*profileNote
	}
}

// target is an estate made ready for judging.
type target struct {
	*numberedView
	profile func(*model.Resource) (*Profile, []Candidate)
	before  *numberedView
	// overlaid is set for a stack that was laid over an inventory.
	overlaid *overlaid
}

// numberedView has a number that tells it from the other views of the run.
type numberedView struct {
	*estate.View
	number int
}

// typePlan is the work for one type of resource.
type typePlan struct {
	tasks []*task
	// checked is set if some rule names the type, or looks it up.
	checked bool
	// usesGraph is set if some task needs the access graph.
	usesGraph bool
	// batches counts those that hold the type and are not yet judged.
	batches atomic.Int32
}

// task is one rule on one type.
type task struct {
	*program
	// number tells the task from all others, and rank is its rule's place among the chosen.
	number, rank int
	// input and field are the probes for a resource, and for each value that the fields lead to.
	input, field *probe
	fields       []catalog.Field
	// given is what the rule reads of this type.
	given *model.Shape
	// needsPolicy is set where a resource without an IAM policy gives the rule nothing to judge: for
	// grants in combination, and for grants on a type that the rule does not name, which may take none.
	needsPolicy bool
	memory      memory
}

// batch is a run of one estate's resources, and what was found in them.
type batch struct {
	target    *target
	resources []*model.Resource
	// unmapped is set for a second look at resources, by the rules that name their other type, and for module calls.
	unmapped bool
	// found are its results, and ranks those of their rules.
	found []found
	ranks []int32
}

// found is a result, in less room.
type found struct {
	subject *model.Resource
	outcome *model.Outcome
}

func (r *run) newTarget(estate *model.Estate) *target {
	s := &target{numberedView: r.newView(estate), profile: r.Selector.For(estate)}
	if estate.Before != nil {
		s.before = r.newView(estate.Before)
	}
	return s
}

func (r *run) add(estate *model.Estate) {
	s := r.newTarget(estate)
	if estate.Overlay != nil {
		s.overlaid = r.newOverlaid(*s)
	}
	r.estates = append(r.estates, s)
	for resourceType := range s.Types() {
		r.plans[resourceType] = &typePlan{}
	}
	for _, maker := range estate.Resources {
		for _, made := range maker.Makes() {
			r.plans[made.Type] = &typePlan{}
		}
	}
	for resources := range slices.Chunk(estate.Resources, batchSize) {
		r.batches = append(r.batches, &batch{target: s, resources: resources})
	}
	r.addUnmapped(s)
	r.addCalls(s, estate.Calls)
}

func (r *run) newView(of *model.Estate) *numberedView {
	r.views++
	return &numberedView{estate.NewView(of), r.views}
}

func (r *run) plan() {
	for rank, rule := range r.rules {
		p := r.programs[rule]
		if p == nil {
			continue
		}
		input, field := p.newProbes()
		for resourceType, plan := range r.plans {
			names := rule.Names(resourceType)
			plan.checked = plan.checked || names || p.reads.Estate[resourceType] != nil
			if rule.Judges(resourceType) {
				plan.tasks = append(plan.tasks, &task{
					program: p, number: r.tasks, rank: rank, input: input, field: field, fields: rule.Fields.Of(resourceType),
					given:       p.shape(resourceType),
					needsPolicy: rule.Grants && (rule.Together || !names) && p.reads.Input.Field("iam") != nil,
				})
				r.tasks++
				plan.usesGraph = plan.usesGraph || p.reads.UsesGraph
			}
		}
	}
}

func (r *run) judge(ctx context.Context) error {
	plans := make([][]*typePlan, len(r.batches))
	for i, b := range r.batches {
		plans[i] = r.plansOf(b)
		for _, plan := range plans[i] {
			plan.batches.Add(1)
		}
	}
	queue := newQueue(plans)
	started := make(chan *worker, len(r.batches))
	err := parallel.Workers(len(r.batches), func() func(int) error {
		w := newWorker(ctx, r)
		started <- w
		next := queue.newEnd()
		return func(int) error {
			i := next()
			defer w.forget(plans[i])
			return cmp.Or(ctx.Err(), w.judgeBatch(r.batches[i]))
		}
	})
	close(started)
	for w := range started {
		r.workers = append(r.workers, w)
	}
	return err
}

// plansOf returns the plans of the types in a batch.
func (r *run) plansOf(b *batch) []*typePlan {
	var plans []*typePlan
	last := ""
	for _, resource := range b.resources {
		if resource.Type == last {
			continue
		}
		last = resource.Type
		if plan := r.plans[last]; plan != nil && !slices.Contains(plans, plan) {
			plans = append(plans, plan)
		}
	}
	return plans
}

func (r *run) report() *model.Report {
	report := &model.Report{Tallies: map[string]model.Tally{}, Passes: r.passes(), Notes: r.idleRules()}
	for _, rule := range r.rules {
		described := rule.Rule
		report.Rules = append(report.Rules, &described)
		report.Tallies[rule.ID] = model.Tally{}
	}
	unchecked := map[string]int{}
	for _, w := range r.workers {
		for group, size := range w.sizes {
			report.Resources += size.Resources
			report.Judged += size.Judged
			if group != nil {
				report.Groups = append(report.Groups, model.GroupSize{Group: group, Size: size})
			}
		}
		for resourceType, n := range w.unchecked {
			unchecked[resourceType] += n
		}
		for rank, tally := range w.tallies {
			report.Tallies[r.rules[rank].ID] = report.Tallies[r.rules[rank].ID].Plus(tally)
		}
		report.Exhibits = append(report.Exhibits, w.allExhibits()...)
		report.Gaps = append(report.Gaps, w.gaps...)
	}
	for _, s := range r.estates {
		for resourceType, n := range s.Foreign {
			report.Resources, unchecked[resourceType] = report.Resources+n, unchecked[resourceType]+n
		}
	}
	for resourceType, n := range unchecked {
		report.Unchecked = append(report.Unchecked, model.Unchecked{Type: resourceType, Count: n})
	}
	report.Groups = model.MergeGroups(report.Groups)
	slices.SortFunc(report.Gaps, func(a, b model.Gap) int { return cmp.Compare(a.Reason, b.Reason) })
	report.Gaps = slices.Compact(report.Gaps)
	for _, s := range r.estates {
		report.Gaps = slices.Concat(report.Gaps, s.Gaps, r.missingContent(s))
	}
	return report
}

// passes counts the passes by rule and type.
func (r *run) passes() map[model.RuleType]int {
	passes := map[model.RuleType]int{}
	for resourceType, plan := range r.plans {
		for _, t := range plan.tasks {
			for _, w := range r.workers {
				if n := w.passes[t.number]; n > 0 {
					passes[model.RuleType{Rule: t.rule.ID, Type: resourceType}] += n
				}
			}
		}
	}
	return passes
}

// manyResults is the number above which the results wait for the room that the estate's indexes took.
const manyResults = 1 << 20

// results ends the run, and puts the batches' findings in order. An inventory's resources come sorted, so that dealing
// them out by rule is enough.
func (r *run) results(rules []*model.Rule) []model.Result {
	for _, w := range r.workers {
		*w.evaluator = evaluator{} // OPA's pools still point to it.
	}
	r.estates, r.workers, r.plans = nil, nil, nil
	starts := make([]int, len(rules)+1)
	for _, b := range r.batches {
		b.target = nil
		for _, rank := range b.ranks {
			starts[rank+1]++
		}
	}
	for i := range rules {
		starts[i+1] += starts[i]
	}
	if starts[len(rules)] > manyResults {
		runtime.GC()
	}
	results := make([]model.Result, starts[len(rules)])
	for _, b := range r.batches {
		for i, rank := range b.ranks {
			results[starts[rank]] = model.Result{Rule: rules[rank], Subject: b.found[i].subject, Outcome: b.found[i].outcome}
			starts[rank]++
		}
	}
	if r.Kind.Terraform {
		slices.SortStableFunc(results, model.CompareResults)
	}
	return results
}

// missingContent returns a gap for each kind of content that rules needed and an export lacks altogether.
func (r *run) missingContent(s *target) []model.Gap {
	needed := map[model.Content]bool{model.ContentResource: true}
	for resourceType := range s.Types() {
		for _, t := range r.plans[resourceType].tasks {
			names := t.rule.Names(resourceType)
			if t.reads.Input.Field("iam") != nil && (names || !t.rule.Own()) {
				needed[model.ContentIAMPolicy] = true
			}
			for relatedType, shape := range t.reads.Estate {
				needed[model.ContentIAMPolicy] = needed[model.ContentIAMPolicy] || shape.Field("iam") != nil
				needed[model.ContentOrgPolicy] = needed[model.ContentOrgPolicy] || relatedType == model.TypeOrgPolicy
			}
		}
	}
	var gaps []model.Gap
	for _, content := range s.Estate.Missing {
		if needed[content] {
			gaps = append(gaps, estate.ContentGap(content, "chosen rules need them"))
		}
	}
	return gaps
}
