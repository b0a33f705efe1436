package armor

import (
	"fmt"
	"slices"
)

// Google's quotas allow a few hundred rules in a policy.
const (
	maxRules  = 2000
	maxTests  = 5000
	maxRanges = 20000
)

// Analyze answers every question about a policy. It is safe for concurrent use.
func Analyze(p Policy) Analysis {
	if len(p.Rules) > maxRules {
		return tooLarge()
	}
	rules := readRules(&p)
	tests, ranges, usesUserIP := 0, 0, false
	for _, r := range rules {
		r.formula.walk(func(f *formula) {
			if f.op == opTest {
				tests++
				ranges += len(f.test.ranges) + len(f.test.spans)
				usesUserIP = usesUserIP || f.test.subject == userIP
			}
		})
	}
	if tests > maxTests || ranges > maxRanges {
		return tooLarge()
	}
	forgeable := len(p.UserIPRequestHeaders) > 0
	analysis := analyze(rules, forgeable)
	if usesUserIP && !forgeable && p.UserIPRequestHeadersUnknown {
		analysis.keepAgreed(analyze(rules, true), Answer{
			Verdict: Unknown,
			Reason:  "whether a client can set origin.user_ip through a header " + notKnown,
			Field:   FieldUserIPRequestHeaders,
		})
	}
	return analysis
}

type analyzer struct {
	solver

	rules []*rule
	sets  []boundSet
	// exact says that nothing is unknown, so one search settles a question.
	exact bool
	goals []goal
}

func analyze(rules []*rule, forgeable bool) Analysis {
	a := &analyzer{rules: rules, goals: make([]goal, 0, len(rules))}
	a.exact = !slices.ContainsFunc(rules, func(r *rule) bool { return len(r.unknowns) > 0 })
	a.domains, a.sets = compile(rules, forgeable)
	a.openInternet, a.steps = true, stepsPerPhase

	out := Analysis{Blocked: make(map[string]Answer, len(categories)), Open: a.open(), WAF: a.waf()}
	out.RateLimited = a.rate(out.Open)
	for _, category := range &categories {
		if out.Open.Verdict == No {
			out.Blocked[category] = Answer{Verdict: Yes, Reason: out.Open.Reason}
		} else {
			out.Blocked[category] = a.blocked(category)
		}
	}
	out.Shadowed, out.AnyShadowed = a.shadows()
	return out
}

func (a *analyzer) open() Answer {
	r, answer := a.reach(admits)
	if r != nil {
		return r.answer(Yes, r.matchField, a.letsIn(r))
	}
	if answer.Verdict == No {
		answer.Reason = "no request from the open internet is let in"
	}
	return answer
}

func (a *analyzer) rate(open Answer) Answer {
	r, found := a.reach(limits)
	if r != nil {
		found = r.answer(Yes, FieldAction, r.name()+" limits the rate of "+a.describe(r.match, true))
	} else if found.Verdict == No {
		found = a.whyNoRateRule()
	}
	switch {
	case found.Verdict == Yes:
		return found
	case open.Verdict == No:
		return Answer{Verdict: Yes, Reason: open.Reason}
	case found.Verdict == No && open.Verdict == Unknown:
		return open
	case found.Verdict == Unknown:
		if _, unlimited := a.reach(allows | passesOn); unlimited.Verdict == No {
			return Answer{Verdict: Yes, Reason: "only rate rules let the open internet in"}
		}
	}
	return found
}

func (a *analyzer) blocked(category string) Answer {
	var attack []*condition
	for _, s := range a.sets {
		if s.test.set.countsFor(category) {
			attack = append(attack, s.condition)
		}
	}
	r, answer := a.reach(admits, attack...)
	if r != nil {
		return a.whyNotBlocked(category, r)
	}
	if answer.Verdict == Unknown {
		return answer
	}
	r = a.first(func(r *rule) bool { return r.may(blocks) && r.tests(category) })
	if r != nil {
		return r.answer(Yes, FieldExpression, r.name()+" blocks "+category)
	}
	return Answer{Verdict: Yes, Reason: "no request that matches " + category + " is let in"}
}

func (a *analyzer) waf() Answer {
	answer := Answer{Verdict: No, Reason: "no enforced rule blocks with a preconfigured set"}
	for _, r := range a.rules {
		runs := slices.ContainsFunc(r.sets, func(s *wafSet) bool { return s.running != 0 })
		if runs && r.must(blocks) {
			return r.answer(Yes, FieldExpression, r.name()+" blocks with a preconfigured set")
		}
		if answer.Verdict == Unknown || !r.may(blocks) || len(r.unknowns) == 0 {
			continue
		}
		// An unknown about the match comes first.
		if field := r.unknowns[0].Field; runs || field == FieldExpression || field == FieldRules {
			answer = r.unknowns[0]
		}
	}
	return answer
}

// reach asks whether some request that passes the assumed tests ends at a rule
// with one of the effects. If one surely does, it returns a rule that takes it
// and leaves the request in the solver. Otherwise the answer is No or Unknown.
func (a *analyzer) reach(e effect, assumed ...*condition) (*rule, Answer) {
	answer := Answer{Verdict: No}
	for _, r := range a.rules {
		if !r.may(e) {
			continue
		}
		possible := a.find(a.past(r, goal{node: r.match, want: true, hopeful: true}, surelyStops(r, anyEffect)), assumed...)
		if possible == failed {
			continue
		}
		if possible == met && a.exact {
			return r, Answer{Verdict: Yes}
		}
		// An earlier rule with a wanted effect does no harm by taking the request.
		stops := mayStop(r, anyEffect&^e)
		unknown := tooTangled()
		if possible == met {
			unknown = a.blame(r, stops)
		}
		if r.must(e) && a.find(a.past(r, goal{node: r.match, want: true}, stops), assumed...) == met {
			return r, Answer{Verdict: Yes}
		}
		if answer.Verdict == No {
			answer = unknown
		}
	}
	return nil, answer
}

func surelyStops(r *rule, e effect) func(*rule) bool {
	return func(earlier *rule) bool { return earlier.surelyBefore(r) && earlier.must(e) }
}

func mayStop(r *rule, e effect) func(*rule) bool {
	return func(earlier *rule) bool { return earlier.maybeBefore(r) && earlier.may(e) }
}

// past returns the goals for a request that meets target and gets past the
// rules that could stop it on its way to r. The slice is reused.
func (a *analyzer) past(r *rule, target goal, stops func(*rule) bool) []goal {
	a.goals = append(a.goals[:0], target)
	if a.steps <= 0 {
		return a.goals // the search gives up before it looks at them
	}
	for _, earlier := range a.rules {
		if earlier.first > r.last {
			break
		}
		if stops(earlier) {
			a.goals = append(a.goals, goal{node: earlier.match, hopeful: target.hopeful, anyAddress: target.anyAddress})
		}
	}
	return a.goals
}

// blame names the missing value that decides whether the request in the solver gets to r.
func (a *analyzer) blame(r *rule, stops func(*rule) bool, harmless ...Field) Answer {
	if unknown, ok := r.unknownBesides(append(harmless, FieldPriority)...); ok {
		return unknown
	}
	for _, earlier := range a.rules {
		if len(earlier.unknowns) > 0 && stops(earlier) && a.check(goal{node: earlier.match}) != met {
			if unknown, ok := earlier.unknownBesides(harmless...); ok {
				return unknown
			}
		}
	}
	if unknown, ok := r.unknownBesides(harmless...); ok {
		return unknown
	}
	return tooTangled()
}

func (a *analyzer) first(wanted func(*rule) bool) *rule {
	if i := slices.IndexFunc(a.rules, wanted); i >= 0 {
		return a.rules[i]
	}
	return nil
}

func (s *wafSet) countsFor(category string) bool { return s.category == category && s.weakness == "" }

func (r *rule) tests(category string) bool {
	return slices.ContainsFunc(r.sets, func(s *wafSet) bool { return s.countsFor(category) })
}

func tooTangled() Answer {
	return Answer{Verdict: Unknown, Reason: "the rules are too tangled to work through", Field: FieldRules}
}

func tooLarge() Analysis {
	u := Answer{
		Verdict: Unknown,
		Reason:  fmt.Sprintf("the policy has more than %d rules, %d tests or %d ranges", maxRules, maxTests, maxRanges),
		Field:   FieldRules,
	}
	out := Analysis{Blocked: map[string]Answer{}, Open: u, RateLimited: u, WAF: u, AnyShadowed: u, Shadowed: []Shadow{}}
	for _, category := range &categories {
		out.Blocked[category] = u
	}
	return out
}

// keepAgreed puts unknown in place of each answer that other does not share.
func (out *Analysis) keepAgreed(other Analysis, unknown Answer) {
	agreed := func(a, b Answer) Answer {
		if a.Verdict == b.Verdict {
			return a
		}
		return unknown
	}
	for category, answer := range out.Blocked {
		out.Blocked[category] = agreed(answer, other.Blocked[category])
	}
	out.Open = agreed(out.Open, other.Open)
	out.RateLimited = agreed(out.RateLimited, other.RateLimited)
	out.AnyShadowed = agreed(out.AnyShadowed, other.AnyShadowed)

	for i, s := range out.Shadowed {
		if !slices.ContainsFunc(other.Shadowed, func(o Shadow) bool { return o.Index == s.Index && o.Verdict == s.Verdict }) {
			out.Shadowed[i] = Shadow{Answer: unknown, Index: s.Index}
		}
	}
	for _, o := range other.Shadowed {
		if !slices.ContainsFunc(out.Shadowed, func(s Shadow) bool { return s.Index == o.Index }) {
			out.Shadowed = append(out.Shadowed, Shadow{Answer: unknown, Index: o.Index})
		}
	}
}
