package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// markdownPriorityBytes is the most that is shown of each part of an entry, so that ten leave room for the findings.
const markdownPriorityBytes = 400

// A priority is an entry of "Fix first", in words.
type priority struct {
	*model.Priority
	Rank int
	// Clears counts what the change clears.
	Clears string
	// Rules are those of its findings, the worst one's first.
	Rules []string
}

// FixFirst returns the list that an audit leads with. A gate leads with what blocks.
func (s *summary) FixFirst() []priority {
	if s.fixFirst == nil {
		s.fixFirst = leadingPriorities(s.Report)
	}
	return s.fixFirst
}

func leadingPriorities(r *model.Report) []priority {
	if r.Kind.Terraform {
		return nil
	}
	list := make([]priority, len(r.Priorities))
	for i := range list {
		p := &r.Priorities[i]
		list[i] = priority{Priority: p, Rank: i + 1, Clears: count(len(p.Findings), "finding"), Rules: rulesCleared(p)}
		projects := map[string]bool{}
		for _, finding := range p.Findings {
			projects[finding.Subject.Project()] = true
		}
		delete(projects, "")
		if len(projects) > 1 {
			list[i].Clears += " in " + count(len(projects), "project")
		}
		routes := p.Routes()
		if routes > 0 {
			list[i].Clears += ", " + count(routes, "route")
		}
	}
	return list
}

func rulesCleared(p *model.Priority) []string {
	rules := []string{p.Worst.Rule.ID}
	for i, finding := range p.Findings {
		if (i == 0 || finding.Rule != p.Findings[i-1].Rule) && !slices.Contains(rules, finding.Rule.ID) {
			rules = append(rules, finding.Rule.ID)
		}
	}
	return rules
}

// priorities writes each entry with its worst finding and the cure for that. The rest of the report gives the fixes.
func (t textWriter) priorities(list []priority) {
	if len(list) == 0 {
		return
	}
	t.line(t.paint(bold, "Fix first"))
	t.line()
	for _, p := range list {
		rank := strconv.Itoa(p.Rank) + "."
		t.line(margin[:4-len(rank)], rank, " ", t.paint(bold, p.Title))
		t.line(margin[:5], t.paint(severityStyles[p.Worst.Severity], p.Worst.Severity.String()),
			t.paint(plain, "; clears "+p.Clears+" ("+strings.Join(p.Rules, ", ")+")"))
		t.line(margin[:5], t.paint(dim, shorten(withProject(model.ShortName(p.Worst.Subject.ID()), p.Worst.Subject)+": "+p.Worst.Message, 4*textWidth)))
		t.cure(margin[:5], p.Worst)
	}
	t.line()
}

func markdownPriorities(list []priority) string {
	if len(list) == 0 {
		return ""
	}
	short := func(text string) string { return markdownShort(shorten(text, markdownPriorityBytes)) }
	var text strings.Builder
	text.WriteString("### Fix first\n\n")
	for _, p := range list {
		text.WriteString(strconv.Itoa(p.Rank) + ". **" + capitalized(p.Worst.Severity.String()) + ":** " + short(p.Title) + "\n")
		text.WriteString("    - Clears " + p.Clears + ", such as " + short(withProject(p.Worst.Subject.ID(), p.Worst.Subject)+": "+p.Worst.Message) + "\n")
		text.WriteString(markdownCommand("      ", p.Worst))
		if p.Fix != "" {
			text.WriteString("    - Fix: " + short(prose(p.Fix)) + "\n")
		}
	}
	return text.String() + "\n"
}

type jsonPriority struct {
	model.SharedFix
	Severity model.Severity `json:"severity"`
	Rules    []string       `json:"rules"`
	Grant    model.Grant    `json:"grant,omitzero"`
	Routes   int            `json:"routes"`
	Worst    string         `json:"worst"`
	Findings findingIDs     `json:"findings"`
}

func newJSONPriority(p *model.Priority) jsonPriority {
	return jsonPriority{
		SharedFix: p.SharedFix, Severity: p.Worst.Severity, Rules: rulesCleared(p), Grant: p.Grant, Routes: p.Routes(),
		Worst: p.Worst.ID(), Findings: p.Findings,
	}
}

// findingIDs are written one at a time, since there may be a million.
type findingIDs []*model.Result

func (ids findingIDs) MarshalJSONTo(enc *jsontext.Encoder) error {
	err := enc.WriteToken(jsontext.BeginArray)
	for i := 0; i < len(ids) && err == nil; i++ {
		err = enc.WriteValue(append(ids[i].AppendID(append(enc.AvailableBuffer(), '"')), '"'))
	}
	return cmp.Or(err, enc.WriteToken(jsontext.EndArray))
}
