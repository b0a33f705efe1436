package engine

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/access"
	"github.com/bailiwick-scan/bailiwick/internal/engine/builtins"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// overlaid is what it takes to judge a stack that was laid over an inventory. The stack's own resources are
// judged by every rule. The assets are judged only where a rule can find something which the stack changes,
// and only what is new about them is reported.
type overlaid struct {
	*model.Overlay
	// whole is the estate with the stack laid over it, and alone the stack without it. partial is the first
	// again, but with no claim that what it lacks does not exist.
	whole, alone, partial *target
	profileBefore         func(*model.Resource) (*Profile, []Candidate)
	// earlier gives the resources that were replaced as they were, and made what the prior state had Google make.
	earlier map[*model.Resource]*model.Resource
	made    map[[2]string]*model.Resource
	effects map[*program]*effect
	// nearby holds the assets that can find a change which does not carry far.
	nearby func() *estate.Nearby
	// onRoute reports whether a change can bear on where the routes of an asset lead, given its name.
	onRoute func(string) bool
	// moved are the containers that get another parent, which any rule may notice.
	moved []*model.Resource
}

func (r *run) newOverlaid(whole target) *overlaid {
	estate := whole.Estate
	o := &overlaid{
		Overlay: estate.Overlay, whole: &whole, profileBefore: r.Selector.For(estate.Before),
		earlier: map[*model.Resource]*model.Resource{}, made: map[[2]string]*model.Resource{},
	}
	if len(o.Uncovered) > 0 {
		partial := *estate
		partial.Complete, partial.Listings, partial.Before = false, nil, nil
		o.alone, o.partial = r.newTarget(o.Stack), r.newTarget(&partial)
	}
	for _, change := range o.Changes {
		if change.After != nil {
			o.earlier[change.After] = change.Before
		}
		if change.Before == nil {
			continue
		}
		for _, made := range change.Before.Makes() {
			o.made[[2]string{made.Type, made.Name}] = made
		}
		scope := change.Before.Scope
		if change.After != nil && model.IsContainer(change.After.Type) && estate.Parents[scope] != estate.Before.Parents[scope] {
			o.moved = append(o.moved, change.After)
		}
	}
	return o
}

// was returns a resource as it was before the plan, or nil.
func (o *overlaid) was(r *model.Resource) *model.Resource {
	earlier, changed := o.earlier[r]
	switch {
	case changed:
		return earlier
	case r.Terraform == nil:
		return r
	default:
		return o.made[[2]string{r.Type, r.Name}]
	}
}

// decides reports whether a rule is one for this kind of resource.
func (t *task) decides(r *model.Resource) bool {
	return model.InputKind{Terraform: !r.IsAsset()}.Decides(&t.rule.Rule)
}

// decideOverlaid is decide, and marks the findings that the estate already had.
func (w *worker) decideOverlaid(o *overlaid, t *task, r *model.Resource, profile *Profile, candidates []Candidate) (*verdict, error) {
	if !t.decides(r) {
		return nil, nil
	}
	if o.Uncovered[r.Scope] && !r.IsAsset() {
		return w.decideUncovered(o, t, r, profile, candidates)
	}
	now, err := w.decide(o.whole, t, r, profile, candidates)
	earlier := o.was(r)
	if err != nil || !now.found() || earlier == nil {
		return now, err
	}
	profileBefore, _ := o.profileBefore(earlier)
	was, err := w.verdict(o.whole.before, t, earlier, profileBefore)
	if err != nil || !was.found() {
		return now, err
	}
	had := map[string][]finding{}
	for _, f := range was.findings {
		for _, name := range f.faults() {
			had[name] = append(had[name], f)
		}
	}
	return reworded(t.rule, now, func(f *finding) {
		f.existing = true
		for _, name := range o.faultsToMatch(f.faults(), was.findings) {
			at := slices.IndexFunc(had[name], f.continues)
			if at < 0 {
				f.existing = false
			} else {
				had[name] = slices.Delete(had[name], at, at+1)
			}
		}
	}), nil
}

// faultsToMatch returns the faults that must all have been there before, if a finding is not to be new. One that
// reaches only targets which an earlier one reached has that one's faults, though other targets may be named now.
func (o *overlaid) faultsToMatch(faults []string, earlier []finding) []string {
	for _, f := range earlier {
		was := builtins.ReachBehind(o.whole.before.View, f.faults())
		if was != nil && o.reachesNoMore(faults, was) {
			return f.faults()
		}
	}
	return faults
}

func (o *overlaid) reachesNoMore(faults []string, was *access.Reach) bool {
	type comparison struct {
		was    *access.Reach
		faults string
	}
	return estate.Once(o.whole.View, comparison{was, strings.Join(faults, "\x00")}, func() bool {
		if now := builtins.ReachBehind(o.whole.View, faults); now != nil {
			faults = now.Targets()
		}
		had := was.Targets()
		slices.Sort(had)
		return !slices.ContainsFunc(faults, func(target string) bool {
			_, found := slices.BinarySearch(had, target)
			return !found
		})
	})
}

// decideUncovered judges what lies in a container that the inventory does not cover as the stack alone shows it,
// unless it fails on what the inventory does show.
func (w *worker) decideUncovered(o *overlaid, t *task, r *model.Resource, profile *Profile, candidates []Candidate) (*verdict, error) {
	shown, err := w.decide(o.partial, t, r, profile, candidates)
	if err != nil || shown.found() && shown.outcome.Verdict == model.VerdictFail && t.rule.LostCover == 0 {
		return shown, err
	}
	return w.decide(o.alone, t, r, profile, candidates)
}

// continues reports whether a finding is no worse than an earlier one of its name. An unknown that has another
// reason is another unknown.
func (f finding) continues(was finding) bool {
	if f.verdict == model.VerdictUnknown && was.verdict == model.VerdictUnknown && f.message != was.message {
		return false
	}
	return f.weight() <= was.weight() && f.severity <= was.severity && !model.Grew(was.exposes, f.exposes)
}

// judgeAsset reports what the stack makes worse about an asset, and the verdicts on the parts that it adds to it.
func (w *worker) judgeAsset(b *batch, r *model.Resource) error {
	s, o := b.target, b.target.overlaid
	profile, candidates := s.profile(r)
	profileBefore, _ := o.profileBefore(r)
	touched := o.was(r) != r || profile != profileBefore
	plan := w.run.plans[r.Type]
	var asked, isNear bool
	near := func() bool {
		if !asked {
			asked, isNear = true, o.nearby().Holds(r)
		}
		return isNear
	}
	var judged judgedSet
	for _, t := range plan.tasks {
		e := o.effects[t.program]
		affected := touched || e.far || e.lookedUp && near() || e.routed && (o.onRoute(r.Name) || near()) && !w.keepsRoute(s, t, r, profile)
		if !affected {
			continue
		}
		v, err := w.decide(s, t, r, profile, candidates)
		if err != nil {
			return err
		}
		if v == nil || !v.applies || v.neverExported() || !v.found() && r.Terraform == nil {
			continue
		}
		own, byPart := splitByPart(t, r, v.findings)
		for part, findings := range byPart {
			subject := *r
			subject.Terraform = part
			judged.add(&subject)
			w.record(t, &subject, v.summarize(t.rule, findings))
		}
		if outcome := v.summarize(t.rule, own); len(own) > 0 && !outcome.Existing && !outcome.Elsewhere {
			w.recordAsset(t, s.asSubject(r, e.causes, outcome.Route), outcome)
		}
	}
	if r.Terraform != nil {
		w.count(r, plan, judged)
	}
	return nil
}

// splitByPart deals an asset's findings to the stack's parts that are at fault, and returns the rest first.
func splitByPart(t *task, r *model.Resource, findings []finding) (own []finding, byPart map[*model.Declaration][]finding) {
	if r.Terraform == nil {
		return findings, nil
	}
	byPart = map[*model.Declaration][]finding{}
	for _, part := range r.Terraform.Parts {
		if part.Grant && t.rule.Grants {
			byPart[part] = nil
		}
	}
	for _, f := range findings {
		if part := originOf(r, f.path).Owner; part.Type != "" && (!part.Grant || t.rule.Grants) {
			byPart[part] = append(byPart[part], f)
		} else {
			own = append(own, f)
		}
	}
	return own, byPart
}

// recordAsset is record for an asset, which is not among the exhibits of the stack.
func (w *worker) recordAsset(t *task, subject *model.Resource, outcome *model.Outcome) {
	w.tallies[t.rank].Count(outcome.Verdict, 1)
	w.keep(t, subject, located(subject, outcome))
}

// asSubject returns an asset as a finding of the stack. Its place is that of a grant or a resource of the stack on
// its route, or else of a change which the rule reads, in the asset's own project if there is one.
func (s *target) asSubject(asset *model.Resource, causes []*model.Resource, route []model.Step) *model.Resource {
	if asset.Terraform != nil {
		return asset
	}
	subject := *asset
	subject.File, subject.Line = "", 0
	subject.Terraform = &model.Declaration{Address: asset.Name, Root: s.Root, Environment: s.Environment}
	closest := -1
	for _, cause := range causes {
		closeness := 0
		if cause.Scope == asset.Scope {
			closeness = 1
		}
		if slices.ContainsFunc(route, func(step model.Step) bool { return step.Via == cause.ID() || step.Resource == cause.ID() }) {
			closeness = 2
		}
		if cause.Terraform != nil && closeness > closest {
			subject.Terraform.Locator, closest = cause.Terraform.Locator, closeness
		}
	}
	for _, step := range route {
		if step.Grant.File != "" {
			subject.Terraform.Locator = model.Place{File: step.Grant.File, Line: step.Grant.Line}
		}
	}
	return &subject
}
