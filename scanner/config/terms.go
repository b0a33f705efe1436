package config

import (
	"maps"
	"slices"
	"sync"

	"github.com/bailiwick-scan/bailiwick/internal/engine"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Terms are the settings as some controls ask for them, where that is not how the scan ran: only within the
// scopes that choose their framework, and no stricter than they say. They are an engine.Selector.
type Terms struct {
	*Selector
	// scoped is the framework, if only scopes choose it.
	scoped *Framework
	// checks are by the id of their rule.
	checks map[string]Check
	// narrowed holds, for each profile of the scan, what the terms leave of it.
	narrowed sync.Map
}

// NewTerms returns terms for the checks of a framework. They have none yet.
func (s *Selector) NewTerms(framework *Framework) *Terms {
	return &Terms{Selector: s, scoped: s.ifScoped(framework), checks: map[string]Check{}}
}

// Add takes in a check, and reports whether it could. It cannot if the check asks for other terms.
func (t *Terms) Add(framework *Framework, check Check) bool {
	held, holdsRule := t.checks[check.Rule.ID]
	sameValue := func(a, b *model.Value) bool { return a.String() == b.String() }
	if t.ifScoped(framework) != t.scoped || holdsRule && !maps.EqualFunc(held.Params, check.Params, sameValue) {
		return false
	}
	t.checks[check.Rule.ID] = check
	return true
}

// Rules returns the ids of the checks' rules.
func (t *Terms) Rules() []string { return slices.Sorted(maps.Keys(t.checks)) }

// For returns the function that selects within one estate.
func (t *Terms) For(estate *model.Estate) func(*model.Resource) (*engine.Profile, []engine.Candidate) {
	profileOf := t.Selector.For(estate)
	return func(r *model.Resource) (*engine.Profile, []engine.Candidate) {
		profile, candidates := profileOf(r)
		for i := range candidates {
			candidates[i].Profile = t.narrow(candidates[i].Profile)
		}
		return t.narrow(profile), candidates
	}
}

func (t *Terms) narrow(profile *engine.Profile) *engine.Profile {
	known, isKnown := t.narrowed.Load(profile)
	if isKnown {
		return known.(*engine.Profile)
	}
	narrowed := &engine.Profile{Boundary: profile.Boundary, Rules: map[string]engine.Choice{}}
	for id, check := range t.checks {
		choice, chosen := profile.Rules[id]
		if !chosen || !t.within(t.scoped, profile) {
			continue
		}
		for _, name := range check.exceededIn(choice) {
			choice.Params = choice.Params.With(name, check.Params[name])
		}
		narrowed.Rules[id] = choice
	}
	known, _ = t.narrowed.LoadOrStore(profile, narrowed)
	return known.(*engine.Profile)
}

// exceededIn returns the parameters that the control gives a value for, and that a choice makes stricter.
func (c Check) exceededIn(choice engine.Choice) []string {
	var names []string
	for name, asked := range c.Params {
		param, used := c.Rule.Params[name], choice.Params.Get(name)
		if param.Meets(used, asked) && !param.Meets(asked, used) {
			names = append(names, name)
		}
	}
	return names
}

// Exceeded reports whether a rule ran, anywhere, with a stricter value than the control gives.
func (a Applied) Exceeded(framework *Framework, check Check) bool {
	return len(check.Params) > 0 && slices.ContainsFunc(a.profilesOf(framework, check), func(profile *engine.Profile) bool {
		choice, chosen := profile.Rules[check.Rule.ID]
		return chosen && len(check.exceededIn(choice)) > 0
	})
}

// Scoped reports whether only scopes of the settings choose the framework.
func (s *Selector) Scoped(framework *Framework) bool {
	return slices.Contains(s.Frameworks, framework) && !s.shows(s.Base, framework)
}

func (s *Selector) ifScoped(framework *Framework) *Framework {
	if s.Scoped(framework) {
		return framework
	}
	return nil
}

// within reports whether the resources with a profile count for a framework that only scopes choose. With none, all do.
func (s *Selector) within(scoped *Framework, profile *engine.Profile) bool {
	return scoped == nil || s.shows(profile, scoped)
}

func (s *Selector) shows(profile *engine.Profile, framework *Framework) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Contains(s.shown[profile], framework)
}
