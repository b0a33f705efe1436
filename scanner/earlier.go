package scanner

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/report"
	"github.com/bailiwick-scan/bailiwick/scanner/gate"
)

// ReadReport reads a JSON report.
func ReadReport(path string) (*model.Report, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the report: %w", err)
	}
	defer file.Close()
	read, err := report.ReadJSON(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, results := range read.AllResults() {
		dateFindings(results, read.Time)
	}
	return read, nil
}

// dateFindings gives the report's time to the findings that have none, as in a report of the first release.
func dateFindings(results []model.Result, reported time.Time) {
	for i := range results {
		if results[i].FirstSeen == 0 && results[i].Verdict != model.VerdictPass {
			results[i].FirstSeen = model.UnixTimeOf(reported)
		}
	}
}

// readSince reads the earlier report, and keeps what concerns this scan.
func (s *scan) readSince() (*model.Report, error) {
	since, err := ReadReport(s.Since)
	if err != nil {
		return nil, err
	}
	if since.Kind.Terraform != s.Kind.Terraform {
		return nil, fmt.Errorf("%s is a report of scan %s, which names resources differently from scan %s", s.Since, since.Kind, s.Kind)
	}
	// A report that began no history is the first entry of one. A shard or an excerpt has only a share of the counts.
	if len(since.History) == 0 && since.Shard == nil && !since.IsExcerpt() {
		since.ExtendHistory()
	}
	// What the earlier scan could not look at again was never shown to be fixed, so it is still known.
	if since.Comparison != nil && len(since.Comparison.Unverified) > 0 {
		since.Results = append(since.Results, since.Comparison.Unverified...)
		slices.SortStableFunc(since.Results, model.CompareResults)
	}
	if since.FirstRelease {
		since.Guardrails = inferGuardrails(since)
	}
	if s.Shard != nil {
		since.Results = slices.DeleteFunc(since.Results, func(r model.Result) bool { return !gate.InShard(s.Shard, r.Subject) })
		since.Guardrails = slices.DeleteFunc(since.Guardrails, func(g model.Guardrail) bool { return !gate.InShard(s.Shard, g.Subject()) })
	}
	return since, nil
}

// earlierState returns what to compare with, or nil.
func (s *scan) earlierState(ctx context.Context, now time.Time, collected *Collected, held []model.Held) (*gate.Earlier, error) {
	if s.OnlyChanges && s.Estate == "" {
		return s.judgePriorState(ctx, now, collected.Estates)
	}
	if s.since == nil {
		return nil, nil
	}
	if s.since.FirstRelease {
		nameAsToday(s.since, collected, s.Kind)
	}
	return &gate.Earlier{
		Name:    "the report of " + s.since.Time.UTC().Format("2006-01-02 15:04 UTC"),
		Results: s.since.Results, Guardrails: s.since.Guardrails, Waivers: s.since.Waivers,
		Regraded: s.regraded(), FirstRelease: s.since.FirstRelease,
		Unseen: s.unseen(collected, held),
	}, nil
}

// regraded returns, if the rules have changed since the earlier report, those whose severity is not the user's to set.
func (s *scan) regraded() map[string]bool {
	if s.since.RulesDigest == s.catalog.Digest() {
		return nil
	}
	regraded := map[string]bool{}
	for _, rule := range s.catalog.Rules() {
		regraded[rule.ID] = !rule.Own() && !s.File.SetsSeverity(rule.ID)
	}
	return regraded
}

func (s *scan) judgePriorState(ctx context.Context, now time.Time, estates []*model.Estate) (*gate.Earlier, error) {
	var before []*model.Estate
	for _, estate := range estates {
		if estate.Before != nil {
			before = append(before, estate.Before)
		}
	}
	judged, err := s.engine.Judge(ctx, now, before...)
	if err != nil {
		return nil, err
	}
	return &gate.Earlier{Name: "the plan's prior state", Results: judged.Results}, nil
}
