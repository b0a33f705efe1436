package scanner

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/engine"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner/drift"
	"github.com/bailiwick-scan/bailiwick/scanner/gcloud"
)

// afterDeclared returns a Collector that first reads the source of an audit, so that a wrong folder does not
// show only after it.
func (s *scan) afterDeclared(audit Collector) Collector {
	return func(ctx context.Context, needs func() (model.Needs, error)) (*Collected, error) {
		source, err := s.Declared.Collect(ctx, needs)
		if err != nil {
			return nil, fmt.Errorf("--source: %w", err)
		}
		s.declared = &drift.Source{Estates: slices.Concat(source.Estates, source.Fallbacks), LeftOut: source.LeftOut}
		for _, fallback := range []bool{false, true} {
			for _, stack := range source.Tree.Stacks {
				if stack.Fallback == fallback {
					s.declared.Stacks = append(s.declared.Stacks, stack)
				}
			}
		}
		return audit(ctx, needs)
	}
}

// addCures gives the findings of an audit their commands, and their places in the source if there is one.
func (s *scan) addCures(ctx context.Context, asOf time.Time, report *model.Report, inventory *model.Estate) error {
	profileOf := s.selector.For(inventory)
	err := gcloud.Attach(report, s.catalog, func(rule string, r *model.Resource) *model.Value {
		profile, _ := profileOf(r)
		return profile.Rules[rule].Params
	})
	if err != nil || s.declared == nil {
		return err
	}
	ofSource, err := engine.New(s.catalog, engine.Options{Selector: s.selector, Kind: model.FromSource, KeepPasses: func(*model.Resource) bool { return true }})
	if err != nil {
		return err
	}
	judged, err := ofSource.Judge(ctx, asOf, s.declared.Estates...)
	if err != nil {
		return fmt.Errorf("--source: %w", err)
	}
	s.declared.Results = judged.Results
	drift.Mark(report, inventory, *s.declared)
	return nil
}
