package scanner

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/engine"
	"github.com/bailiwick-scan/bailiwick/internal/filter"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner/gate"
)

// Rules are the rules and settings of an audit, loaded once for an estate that is judged as it changes.
type Rules struct {
	// Needs are what they read of an asset.
	Needs model.Needs
	scan  *scan
	// dropped is what the filters leave out of an estate that is like shaped, resources aside.
	dropped map[string]bool
	shaped  model.Estate
}

// LoadRules loads and compiles those of a request. Its Collect is not used.
func LoadRules(request Request) (*Rules, error) {
	s := &scan{Request: request}
	if err := s.setUp(); err != nil {
		return nil, err
	}
	needs, err := s.needs()
	return &Rules{Needs: needs, scan: s}, err
}

// Keep judges an inventory, and keeps the findings.
func (r *Rules) Keep(ctx context.Context, now time.Time, inventory *model.Estate) (*engine.Kept, error) {
	if r.scan.Filters.Any() {
		if err := checkIncluded(r.scan.Filters, containersOf(inventory)); err != nil {
			return nil, err
		}
	}
	return r.scan.engine.Keep(ctx, now, inventory)
}

// LeftOut returns the containers of an inventory that the filters leave out, or those of the audit that it came from.
func (r *Rules) LeftOut(inventory *model.Estate) map[string]bool {
	var ofAudit filter.Filters
	for _, omission := range inventory.LeftOut {
		switch omission.Kind {
		case model.OmitInclude:
			ofAudit.Include = append(ofAudit.Include, omission.Name)
		case model.OmitExclude:
			ofAudit.Exclude = append(ofAudit.Exclude, omission.Name)
		}
	}
	if !r.scan.Filters.Any() && !ofAudit.Any() {
		return nil
	}
	shape := *inventory
	shape.Resources = nil
	if r.dropped == nil || !reflect.DeepEqual(r.shaped, shape) {
		containers := containersOf(inventory)
		r.dropped, r.shaped = droppedBy(r.scan.Filters, inventory, containers), shape
		maps.Copy(r.dropped, droppedBy(ofAudit, inventory, containers))
	}
	return r.dropped
}

// HasWaivers reports whether the settings have a waiver for a rule.
func (r *Rules) HasWaivers(rule string) bool {
	return slices.ContainsFunc(r.scan.File.Waivers, func(waiver *model.Waiver) bool { return waiver.Rule == rule })
}

// Complete gives some findings what an audit adds to the rules' verdicts: owners, waivers, commands and whether they block.
// They must be in the order of model.CompareResults. projects are those of the inventory.
func (r *Rules) Complete(ctx context.Context, now time.Time, inventory *model.Estate, projects []*model.Resource, findings []model.Result) error {
	s, part := r.scan, *inventory
	report := &model.Report{Results: findings, Tallies: map[string]model.Tally{}, Settings: s.settings()}
	g := gate.Gate{Estates: []*model.Estate{&part}, Now: now}
	part.Resources = nil
	scopes := map[string]bool{}
	for i := range findings {
		finding := &findings[i]
		if i == 0 || finding.Rule.ID != findings[i-1].Rule.ID {
			report.Rules = append(report.Rules, new(*finding.Rule))
		}
		finding.Rule, finding.Subject = report.Rules[len(report.Rules)-1], new(*finding.Subject)
		tally := report.Tallies[finding.Rule.ID]
		tally.Count(finding.Verdict, 1)
		report.Tallies[finding.Rule.ID] = tally
		part.Resources, scopes[finding.Subject.Scope] = append(part.Resources, finding.Subject), true
	}
	for _, project := range projects {
		if scopes[project.Scope] {
			part.Resources = append(part.Resources, new(*project))
		}
	}
	for _, waiver := range s.File.Waivers {
		if _, found := report.Tallies[waiver.Rule]; found {
			g.Waivers = append(g.Waivers, new(*waiver)) // The gate counts in each what became of it.
		}
	}
	s.OwnerLabels.Assign(&part)
	if err := g.Apply(report); err != nil {
		return fmt.Errorf("%s: %w", s.File.Path, err)
	}
	return s.addCures(ctx, now, report, &part)
}

// Accept returns the gaps that the filters leave in, with the reason of each that the settings accept.
func (r *Rules) Accept(now time.Time, inventory *model.Estate, gaps []model.Gap) ([]model.Gap, error) {
	described := *inventory
	described.Gaps = slices.Clone(gaps)
	describeGaps(&described)
	report := &model.Report{Gaps: described.Gaps}
	(&filtered{estate: &described, dropped: r.LeftOut(inventory)}).record(report)
	g := gate.Gate{Estates: []*model.Estate{inventory}, Acceptances: r.scan.File.AcceptedGaps, Now: now}
	err := g.Apply(report)
	return report.Gaps, err
}
