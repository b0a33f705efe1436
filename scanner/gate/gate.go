// Package gate decides which findings block: it applies waivers, compares with an earlier state,
// and joins the reports of shards.
package gate

import (
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Gate is what, beside the report's settings, decides which of its findings block.
type Gate struct {
	// Estates are those that were judged.
	Estates     []*model.Estate
	Waivers     []*model.Waiver
	Acceptances []model.Acceptance
	Now         time.Time
	// Seen is when the estates were as they were read, if that is earlier than Now.
	Seen time.Time
	// Earlier, if set, is the state to compare with.
	Earlier *Earlier
	// Chosen, if set, gives the test of whether the settings choose a rule for a resource of an estate.
	Chosen func(*model.Estate) func(rule string, r *model.Resource) bool
}

// Apply completes a report. That must hold the passes of the rules about guardrails, and of every
// resource that had a finding earlier. An error is a waiver or an accepted gap that is ambiguous.
func (g *Gate) Apply(report *model.Report) error {
	projects := projectsOf(g.Estates)
	if err := g.accept(report, projects); err != nil {
		return err
	}
	seen := earliest(model.UnixTimeOf(g.Now), model.UnixTimeOf(g.Seen))
	for i := range report.Results {
		if report.Results[i].Verdict != model.VerdictPass {
			report.Results[i].FirstSeen = seen
		}
	}
	c := &comparer{report: report, projects: projects}
	if g.Earlier != nil {
		c.earlier, c.coverage = g.Earlier, newCoverage(g, report, projects)
		c.compare()
	}
	c.recordGuardrails()
	if err := g.waive(report, c); err != nil {
		return err
	}
	c.markLostWaivers()
	Decide(report)
	return nil
}

// Decide marks the results that block under the report's settings.
func Decide(report *model.Report) {
	settings := report.Settings
	for i := range report.Results {
		r := &report.Results[i]
		counts := r.Verdict == model.VerdictFail || r.Verdict == model.VerdictUnknown && settings.Unknown == "block" && !r.Elsewhere
		r.Blocks = counts && settings.FailOn != 0 && r.Severity >= settings.FailOn && r.Waiver == nil && r.Change != model.Unchanged
	}
}

func (g *Gate) expired(date string) bool { return date < g.Now.UTC().Format(time.DateOnly) }
