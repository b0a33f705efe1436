// Package excerpt cuts a report down to what concerns some owners, folders or projects, so that it can be
// handed to a team. What cannot be told apart by team is left out, and the excerpt says so.
package excerpt

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner/controls"
	"github.com/bailiwick-scan/bailiwick/scanner/gate"
)

// A cutter knows which parts of one report belong in its excerpt.
type cutter struct {
	Choice
	report *model.Report
	// kept says of each group whether it was chosen.
	kept map[*model.Group]bool
	// scopes and stacks say whose resources lie in each container and in each Terraform stack.
	scopes map[string]holders
	stacks map[stack]holders
	// found are the resources that have a result in the excerpt.
	found map[resource]bool
}

// holders says whether a place holds resources that were chosen, and resources that were not.
type holders struct{ chosen, others bool }

func (h holders) with(chosen bool) holders {
	return holders{chosen: h.chosen || chosen, others: h.others || !chosen}
}

func (h holders) allChosen() bool { return h.chosen && !h.others }

type stack struct{ root, environment string }

type resource struct {
	stack
	id string
}

// Cut reduces a report that was read from a file to an excerpt. Its priorities are to be worked out again.
func Cut(report *model.Report, choice Choice) error {
	c := &cutter{
		Choice: choice, report: report, kept: map[*model.Group]bool{},
		scopes: map[string]holders{}, stacks: map[stack]holders{}, found: map[resource]bool{},
	}
	if len(report.Groups) == 0 {
		report.Groups = groupsOfResults(report.Results)
	}
	c.survey()
	err := choice.check(slices.Collect(maps.Keys(c.kept)))
	if err != nil {
		return err
	}
	c.cutGaps()
	c.cutLeftOut()
	c.cutResults()
	c.cutEvidence()
	c.cutInputs()
	gate.RecountWaivers(report)
	controls.Recount(report)
	report.History, report.Held, report.Notes, report.Unchecked = nil, nil, nil, nil
	for i, skipped := range report.Skipped {
		report.Skipped[i].Reason = strings.Replace(skipped.Reason, fmt.Sprintf(" (%d)", skipped.Count), "", 1)
		report.Skipped[i].Count = 0
	}
	return nil
}

// groupsOfResults is for a report of the first release, which shows only the resources that have results.
func groupsOfResults(results []model.Result) []model.GroupSize {
	var groups []model.GroupSize
	seen := map[*model.Resource]bool{}
	for _, result := range results {
		if !seen[result.Subject] {
			seen[result.Subject] = true
			groups = append(groups, model.GroupSize{Group: result.Subject.Group, Size: model.Size{Resources: 1, Judged: 1}})
		}
	}
	return model.MergeGroups(groups)
}

// survey decides each group, and notes where the chosen ones lie.
func (c *cutter) survey() {
	decide := func(group *model.Group) bool {
		kept, decided := c.kept[group]
		if !decided {
			kept = c.keeps(group)
			c.kept[group] = kept
			for _, container := range lineageOf(group) {
				c.scopes[container.Name] = c.scopes[container.Name].with(kept)
			}
		}
		return kept
	}
	for _, listed := range c.report.Groups {
		decide(listed.Group)
	}
	for _, results := range c.report.AllResults() {
		for i := range results {
			r := results[i].Subject
			kept := decide(r.Group)
			if r.Terraform != nil {
				c.stacks[stackOf(r.Where())] = c.stacks[stackOf(r.Where())].with(kept)
			}
		}
	}
}

func stackOf(where model.Where) stack { return stack{where.Root, where.Environment} }

// cutResults keeps the chosen results and groups, and counts them again.
func (c *cutter) cutResults() {
	report := c.report
	other := func(r model.Result) bool { return !c.kept[r.Subject.Group] }
	report.Results = slices.DeleteFunc(report.Results, other)
	if report.Comparison != nil {
		report.Comparison.Fixed = slices.DeleteFunc(report.Comparison.Fixed, other)
		report.Comparison.Unverified = slices.DeleteFunc(report.Comparison.Unverified, other)
	}
	for id := range report.Tallies {
		report.Tallies[id] = model.Tally{}
	}
	for i := range report.Results {
		result := &report.Results[i]
		tally := report.Tallies[result.Rule.ID]
		tally.CountResult(result)
		report.Tallies[result.Rule.ID] = tally
		c.found[resource{stackOf(result.Subject.Where()), result.Subject.ID()}] = true
	}
	report.Groups = slices.DeleteFunc(report.Groups, func(listed model.GroupSize) bool { return !c.kept[listed.Group] })
	var size model.Size
	for _, listed := range report.Groups {
		size = size.Plus(listed.Size)
	}
	report.Resources, report.Judged = size.Resources, size.Judged
}

// cutEvidence keeps the exhibits and guardrails of resources that are known to be among the chosen. An exhibit
// that only counts resources does not say whose they are.
func (c *cutter) cutEvidence() {
	chosen := func(id string, where model.Where) bool {
		return c.found[resource{stackOf(where), id}] || id != "" && c.scopes["projects/"+where.Project].allChosen()
	}
	c.report.Exhibits = slices.DeleteFunc(c.report.Exhibits, func(e model.Exhibit) bool {
		return !chosen(e.Resource, model.Where{Root: e.Root, Environment: e.Environment, Project: e.Project})
	})
	c.report.Guardrails = slices.DeleteFunc(c.report.Guardrails, func(g model.Guardrail) bool { return !chosen(g.Resource, g.Where) })
}

// cutInputs keeps the name of an input that all teams share. Each of several may be named after one of them.
func (c *cutter) cutInputs() {
	shared := func(inputs []model.Input) []model.Input {
		if len(inputs) != 1 || strings.Contains(inputs[0].Name, " ") {
			return nil
		}
		return inputs
	}
	c.report.Inputs = shared(c.report.Inputs)
	if c.report.Snapshot != nil {
		c.report.Snapshot.Inputs = shared(c.report.Snapshot.Inputs)
	}
}
