// Package logfilter judges Cloud Logging filters by what they match. It parses
// the Logging query language, runs filters against specimen audit entries, and
// works out which log-based metrics a Monitoring condition names.
//
// Answers have three values, and a part that cannot be decided matters only
// where it could change the answer. Any text may hold a placeholder, ⟨like
// this⟩, for a value that is generated at apply; it equals only itself.
// Every function is safe for concurrent use.
package logfilter

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
)

// Event is something that should raise an alert. It holds all of its specimen entries, merged field
// by field, and serves every project.
type Event struct {
	Name string
	// Filter matches every variant, in any project.
	Filter string
	// SeriesType is the resource type under which Monitoring files its count on a project's metric, or "" if that is not documented.
	SeriesType string
	Variants   []Variant
	// Entries counts those of all variants.
	Entries int

	index int // in events
	root  column
	all   mask
}

// Variant is one way in which an event happens.
type Variant struct {
	Label string
	// Extra is set if cover does not need it.
	Extra bool
	// Entries has a bit for each entry that it leaves. A long-running operation leaves two.
	Entries uint64
}

// Events names the events that have specimens.
func Events() []string {
	names := make([]string, len(events))
	for i, e := range events {
		names[i] = e.name
	}
	return names
}

// Labels lists the variants that cover needs, or else the extra ones.
func (e *Event) Labels(extra bool) (labels []string) {
	for _, v := range e.Variants {
		if v.Extra == extra {
			labels = append(labels, v.Label)
		}
	}
	return labels
}

// Filters are what an entry meets on its way. An empty filter matches everything.
type Filters struct {
	Required, Excluded []string
	// Generous lets an entry through wherever sample() may. Otherwise chance counts against it.
	Generous bool
}

// Passage has a bit for each entry that gets through some filters.
type Passage struct {
	Sure, Possible uint64
	// Problem says why some are possible but not sure. For a filter that does not parse it gives the line and column.
	Problem string
	// Particular is set if the answer may differ in another project.
	Particular bool
}

// Pass runs filters against the entries that the event leaves in a project, given by its id.
func (e *Event) Pass(filters Filters, project string) Passage {
	r := e.pass(filters, anyProject)
	particular := r.needsProject
	if particular {
		r = e.pass(filters, withStandIns(project))
	}
	return Passage{r.yes, r.possible, r.reason, particular}
}

// Outcome is a Passage by variant, in the event's order.
type Outcome struct {
	Matched, Undecided []string
	Problem            string
}

// Follow says which variants get through the filters with at least one of their entries.
func (e *Event) Follow(filters Filters, project string) (out Outcome) {
	passage := e.Pass(filters, project)
	for _, v := range e.Variants {
		switch {
		case passage.Sure&v.Entries != 0:
			out.Matched = append(out.Matched, v.Label)
		case passage.Possible&v.Entries != 0:
			out.Undecided, out.Problem = append(out.Undecided, v.Label), passage.Problem
		}
	}
	return out
}

// MayMatch names the events of which a filter may match some variant in some project.
func MayMatch(filter string) []string {
	return matchable.Get(filter, func(string) (names []string) {
		for _, event := range events {
			if EventNamed(event.name).run(filter, anyProject, false).possible != 0 {
				names = append(names, event.name)
			}
		}
		return slices.Clip(names)
	})
}

var matchable = memo.Cache[string, []string]{Limit: cacheLimit}

// anyProject leaves undecided whatever depends on the project.
const anyProject = "\x00"

func (e *Event) pass(filters Filters, project string) result {
	r := certain(e.all)
	for _, filter := range filters.Required {
		r = r.and(e.run(filter, project, filters.Generous))
	}
	for _, exclusion := range filters.Excluded {
		r = r.and(e.run(exclusion, project, !filters.Generous).not(e.all))
	}
	return r
}

func (e *Event) run(filter, project string, generous bool) result {
	root, err := memo.Try(&filters, filter, parseFilter)
	if err != nil {
		return undecided(e.all, err.Error())
	}
	return root.eval(e.all, generous, func(leaf term, generous bool) result {
		return leaf.eval(e, project, generous)
	})
}
