package access

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Question asks for a route from a workload, a service account or a workload identity provider.
type Question struct {
	Goal
	// Name is the subject's full name.
	Name string
	// FromInternet makes the route start with how the internet reaches the subject. The caller answers for a provider's admitting strangers.
	FromInternet bool
	// Gain wants a route of one step or more, to a container that the subject does not administer with none.
	Gain bool
	// OpenParts are the members, among the parts of a provider's pool, that a stranger may be in.
	OpenParts []string
}

// Answer is the answer to a Question.
type Answer struct {
	// Truth says whether there is a route. It is unknown with no Route where the input may hide one.
	Truth Truth
	// Route is the shortest of the surest routes, and Words says the same in a sentence.
	Route []model.Step
	Words string
	// Remove names, in words, the first grant that the subject uses.
	Remove string
	// Targets are the first MaxCounted of those that it reaches as surely, and All is set if there are others.
	Targets []string
	All     *Reach
	// Sensitive is set if any of this is drawn from a sensitive value.
	Sensitive bool
}

// Ask answers a question. It returns nil if there is nothing to say: the subject is no entry or holds nothing
// because it is disabled, or a route could only run through other Terraform stacks.
func (g *Graph) Ask(question Question) *Answer {
	n := g.byName[question.Name]
	var start *actor
	var subject *model.Resource
	var unknown *model.Value
	reached := entry{}
	switch {
	case n == nil:
		subject, _ = g.estate.Get(typeProvider, question.Name)
		if subject == nil {
			return nil
		}
		var pool string
		pool, reached.truth = g.poolOf(subject)
		start = g.poolActor(pool, question.OpenParts)
	case n.account != nil:
		subject, start = n.resource, n.account
		reached.truth = Known(start.enabled.Possible())
	case n.kind.alter == nil:
		return nil
	default:
		if question.FromInternet {
			reached = g.entryOf(n)
		}
		if reached.truth.Possible() {
			subject = n.resource
			start, unknown = g.workloadActor(n)
		}
	}
	if !reached.truth.Possible() {
		return nil
	}
	answer := g.answer(start, unknown, question)
	answer.Truth = answer.Truth.And(reached.truth)
	if answer.Route == nil {
		if g.input.Terraform && !answer.Truth.Shown(g.input).Possible() {
			return nil
		}
		return answer
	}
	if n != nil && n.account == nil {
		answer.Words = "it runs as " + short(start.member) + ", which " + answer.Words
		answer.Sensitive = answer.Sensitive || slices.ContainsFunc(n.data().AllAt(n.kind.account), (*model.Value).HasSensitive)
	} else if n != nil {
		answer.Words = "it " + answer.Words
	} else {
		answer.Words = "whoever it admits " + answer.Words
	}
	if question.FromInternet {
		reached.prepend(answer, subject)
	}
	return answer
}

func (g *Graph) answer(start *actor, unknown *model.Value, question Question) *Answer {
	hidden := g.targetsOf(question.Goal).hidden
	switch {
	case unknown != nil && len(g.searchFor(question.Goal, rankUnseen).ways) > 0:
		return &Answer{Truth: Truth{Unknown: model.Unknown(unknown.Cause, "the account that it runs as is not known: "+unknown.Text)}}
	case unknown != nil:
		return &Answer{Truth: hidden}
	case start == nil || !start.enabled.Possible():
		return &Answer{Truth: No}
	}
	p, all := g.find(start, question.Goal, question.Gain)
	if p == nil {
		return &Answer{Truth: hidden}
	}
	answer := g.describe(start, p)
	if question.Gain && answer.Truth == Yes && g.administeredBy(start, rankYes)(p.end.target) {
		answer.Truth = undecided("it may administer " + p.end.target.name + " with no step")
	}
	if all.Count > MaxCounted {
		answer.All = all
	}
	for _, target := range all.first() {
		answer.Targets = append(answer.Targets, target.label())
		answer.Sensitive = answer.Sensitive || target.isSensitive()
	}
	return answer
}

func (n *node) isSensitive() bool { return n != nil && n.resource != nil && n.resource.Sensitive }

// maxSpeltOut is how many steps a sentence spells out. The route has them all.
const maxSpeltOut = 4

// describe puts a chain into steps and words. The words lack their subject.
func (g *Graph) describe(start *actor, p *chain) *Answer {
	answer := &Answer{Truth: start.enabled, Sensitive: start.node.isSensitive()}
	var clauses []string
	add := func(from *actor, e end) {
		h, power, target, truth, via := e.holding, e.power, e.target, e.truth, e.through
		var how string
		if e.deploy != nil {
			how = ", and " + e.deploy.describe().Role + " on " + e.deploy.on.label() + " to run code"
			answer.Sensitive = answer.Sensitive || e.deploy.sensitive || e.deploy.on.isSensitive()
		}
		step := model.Step{Principal: from.member, Power: power, Resource: target.title(), Grant: h.describe()}
		if h.basic != nil {
			via, how = h.basic.on, ", and "+h.basic.roleName.Text+" on "+h.basic.on.label()
		}
		if via != nil {
			step.Via = via.title()
		}
		if truth.Unknown != nil {
			step.Unknown = truth.Unknown.Text
		}
		on := "it"
		if h.on != target {
			on = h.on.label()
		}
		if h.holder.ID != from.ID {
			on += " for " + step.Grant.Member
		}
		clauses = append(clauses, "can "+verbs[power]+" "+target.label()+" ("+step.Grant.Role+" on "+on+how+")")
		if len(answer.Route) == 0 {
			answer.Remove = inWords(step.Grant, h.on)
		}
		answer.Route = append(answer.Route, step)
		answer.Truth = answer.Truth.And(truth)
		answer.Sensitive = answer.Sensitive || h.sensitive || h.basic != nil && h.basic.sensitive || h.on.isSensitive() || target.isSensitive() || via.isSensitive()
	}
	from := start
	for _, h := range p.hops {
		add(from, h.endAt(h.account))
		from = h.account
	}
	add(from, p.end)
	if left := len(clauses) - maxSpeltOut; left > 0 {
		clauses = slices.Replace(clauses, maxSpeltOut-2, len(clauses)-1, fmt.Sprintf("in %d more steps can become %s", left+1, short(answer.Route[len(clauses)-1].Principal)))
	}
	answer.Words = strings.Join(clauses, ", which ")
	return answer
}

var verbs = map[model.Power]string{
	model.PowerAdminister: "administer", model.PowerBecome: "become", model.PowerRead: "read", model.PowerWrite: "write to", model.PowerDecrypt: "decrypt with",
}

func short(member string) string { return strings.TrimPrefix(member, accountPrefix) }

func inWords(grant model.Grant, on *node) string {
	words := grant.Role + " from " + short(grant.Member) + " on " + on.label()
	switch {
	case grant.Line > 0:
		return fmt.Sprintf("%s (%s, %s:%d)", words, grant.Address, grant.File, grant.Line)
	case grant.Address != "":
		return words + " (" + grant.Address + ")"
	default:
		return words
	}
}

// prepend starts an answer with the step from the internet.
func (e entry) prepend(answer *Answer, subject *model.Resource) {
	step := model.Step{Principal: model.Internet, Power: model.PowerReach, Resource: subject.ID()}
	words := "anyone can invoke it"
	switch subject.Type {
	case typeProvider:
		words = "it admits strangers"
	case TypeVM:
		words = "the internet reaches it"
	}
	if e.grant != nil {
		step.Grant = e.grant.describe()
		answer.Sensitive = answer.Sensitive || e.grant.sensitive || e.grant.on.isSensitive()
	}
	if e.via != nil {
		step.Via = e.via.ID()
		words += " through " + strings.TrimPrefix(model.TrimHost(step.Via), subject.Scope+"/")
	}
	if e.truth.Unknown != nil {
		step.Unknown = e.truth.Unknown.Text
	}
	answer.Route = slices.Insert(answer.Route, 0, step)
	answer.Words = words + ", and " + answer.Words
}
