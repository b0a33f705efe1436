package report

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// An entry is one result or several alike. The pictures and the list are both made from entries, so that a
// picture's count and the list that it opens agree.
type entry struct {
	*model.Result
	// state is the column of a tally that it counts in, or else "fixed" or "unverified".
	state string
	count int
	known knowledge
}

// knowledge is how much an entry says of the results that it stands for. Each level has all of those below it.
type knowledge uint8

const (
	knowsRule knowledge = iota
	knowsType
	knowsEvidence
	// knowsProject stands for the owner, the folders and the age too.
	knowsProject
	knowsResource
)

// earlier reports whether the entry is a finding of the scan that this one was compared with.
func (e entry) earlier() bool { return e.state == "fixed" || e.state == "unverified" }

// drawable reports whether the entry says enough for its rule's picture. The map has room for what names no place.
func (e entry) drawable() bool {
	return e.known >= knowsEvidence || slices.Contains(placePictures[:], e.Rule.Picture)
}

// entries holds all that a report lists or counts.
type entries struct {
	report *model.Report
	// unlisted are the passes that are not among the report's results.
	unlisted []entry
}

func entriesOf(r *model.Report) entries {
	listed, left := map[string]int{}, map[model.RuleType]int{}
	maps.Copy(left, r.Passes)
	for i := range r.Results {
		result := &r.Results[i]
		if result.Verdict == model.VerdictPass {
			listed[result.Rule.ID]++
			left[model.RuleType{Rule: result.Rule.ID, Type: result.Subject.Type}]--
		}
	}
	byEvidence, byType := exhibitedPasses(r), passesByType(left)
	all := entries{report: r}
	for _, rule := range r.Rules {
		total := r.Tallies[rule.ID].Pass - listed[rule.ID]
		if total == 0 && listed[rule.ID] == 0 && r.IsExcerpt() {
			// An excerpt counts no passes, but keeps the exhibits of its own resources.
			all.addPasses(rule, byEvidence[rule.ID])
		}
		// The passes are taken from the source that says most about them, among those that have them all.
		for _, passes := range [][]entry{byEvidence[rule.ID], byType[rule.ID], {passEntry(&model.Resource{}, total, knowsRule)}} {
			if total > 0 && totalOf(passes) == total {
				all.addPasses(rule, passes)
				break
			}
		}
	}
	return all
}

func (all *entries) addPasses(rule *model.Rule, passes []entry) {
	for _, pass := range passes {
		pass.Rule, pass.Severity, pass.Message = rule, rule.Severity, rule.Title
		all.unlisted = append(all.unlisted, pass)
	}
}

func passEntry(subject *model.Resource, count int, known knowledge) entry {
	result := &model.Result{Subject: subject, Outcome: &model.Outcome{Verdict: model.VerdictPass}}
	return entry{Result: result, state: "pass", count: count, known: known}
}

func totalOf(list []entry) int {
	total := 0
	for _, e := range list {
		total += e.count
	}
	return total
}

// exhibitedPasses returns, by rule, the passes that were kept with their evidence.
func exhibitedPasses(r *model.Report) map[string][]entry {
	passes := map[string][]entry{}
	for _, e := range r.Exhibits {
		if e.Verdict != model.VerdictPass {
			continue
		}
		pass := passEntry(&model.Resource{Type: e.Type, Name: e.Resource}, e.Count, knowsEvidence)
		pass.Evidence = e.Evidence
		if e.Resource != "" {
			pass.known = knowsResource
		}
		if e.Project != "" {
			pass.Subject.Scope = "projects/" + e.Project
		}
		if !strings.HasPrefix(e.Resource, "//") {
			pass.Subject.Terraform = &model.Declaration{Address: e.Resource, Root: e.Root, Environment: e.Environment}
		}
		passes[e.Rule] = append(passes[e.Rule], pass)
	}
	return passes
}

// passesByType returns, by rule, an entry for each type of resource, the commonest first.
func passesByType(counts map[model.RuleType]int) map[string][]entry {
	commonestFirst := func(a, b model.RuleType) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a.Type, b.Type))
	}
	passes := map[string][]entry{}
	for _, key := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		// A report of the first release gives its passes no type.
		if counts[key] > 0 && key.Type != "" {
			passes[key.Rule] = append(passes[key.Rule], passEntry(&model.Resource{Type: key.Type}, counts[key], knowsType))
		}
	}
	return passes
}

func listedEntry(r *model.Result, state string) entry {
	return entry{Result: r, state: state, count: 1, known: knowsResource}
}

// inOrder yields the findings worst first, then the earlier ones that are gone, and last the passes.
func (all entries) inOrder() iter.Seq[entry] {
	comparison := cmp.Or(all.report.Comparison, &model.Comparison{})
	parts := []struct {
		results []model.Result
		state   string
	}{{all.report.Results, ""}, {comparison.Unverified, "unverified"}, {comparison.Fixed, "fixed"}}
	return func(yield func(entry) bool) {
		for _, part := range parts {
			for r := range worstFirst(part.results) {
				if r.Verdict != model.VerdictPass && !yield(listedEntry(r, cmp.Or(part.state, stateOf(r)))) {
					return
				}
			}
		}
		for e := range all.current() {
			if e.Verdict == model.VerdictPass && !yield(e) {
				return
			}
		}
	}
}

// current yields the results of this scan.
func (all entries) current() iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for i := range all.report.Results {
			r := &all.report.Results[i]
			if !yield(listedEntry(r, stateOf(r))) {
				return
			}
		}
		slices.Values(all.unlisted)(yield)
	}
}

// inPicture yields the results of this scan that one of model.Pictures draws.
func (all entries) inPicture(picture string) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for e := range all.current() {
			if e.Rule.Picture == picture && e.drawable() && !yield(e) {
				return
			}
		}
	}
}
