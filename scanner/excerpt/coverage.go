package excerpt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// cutGaps keeps the gaps that concern the chosen resources. One that may concern them, and may also name
// something of another team, is only counted, so that the excerpt is incomplete wherever the scan was for it.
func (c *cutter) cutGaps() {
	var kept []model.Gap
	var open, accepted int
	unfinished := false
	elsewhere := c.scopesElsewhere()
	for _, gap := range c.report.Gaps {
		switch {
		case c.mayName(gap):
			kept = append(kept, gap)
		case !gap.Unfinished && elsewhere[scopeOfGap(gap)]:
		case gap.Accepted != "":
			accepted++
		default:
			open++
			unfinished = unfinished || gap.Unfinished
		}
	}
	if open > 0 {
		kept = append(kept, unnamedGaps(open, unfinished, ""))
	}
	if accepted > 0 {
		kept = append(kept, unnamedGaps(accepted, false, "in the settings of the scan"))
	}
	c.report.Gaps = kept
}

func unnamedGaps(n int, unfinished bool, accepted string) model.Gap {
	return model.Gap{
		Scope: "the rest of the scan", Reason: fmt.Sprintf("its gaps (%d) may hide findings that belong in this excerpt", n),
		Cure: "ask for the whole report, which names them", Unfinished: unfinished, Accepted: accepted,
	}
}

// scopeOfGap returns the container that a gap lies in, or "".
func scopeOfGap(gap model.Gap) string {
	switch {
	case gap.Project != "":
		return "projects/" + gap.Project
	case model.ScopeOf(gap.Scope) == gap.Scope:
		return gap.Scope
	default:
		return ""
	}
}

// scopesElsewhere returns the projects in which nothing was chosen, and that are known to be somebody else's
// or to lie outside the filters. What an unread folder holds is not known.
func (c *cutter) scopesElsewhere() map[string]bool {
	elsewhere := map[string]bool{}
	for group, kept := range c.kept {
		foreign := !kept && (group.Owner != "" || !c.Keeps(lineageOf(group)))
		soFar, seen := elsewhere[group.Scope]
		elsewhere[group.Scope] = foreign && (soFar || !seen) && strings.HasPrefix(group.Scope, "projects/")
	}
	return elsewhere
}

// mayName reports whether a gap is about the chosen resources or the input as a whole, and about no other team's.
func (c *cutter) mayName(gap model.Gap) bool {
	scope := scopeOfGap(gap)
	_, ofRule := c.report.Tallies[gap.Scope]
	switch {
	case ofRule:
		return false
	case c.report.Kind.Terraform:
		return c.stacks[stackOf(gap.Where)].allChosen()
	case scope == gap.Scope:
		return c.scopes[scope].chosen || strings.HasPrefix(scope, "organizations/")
	case scope != "":
		return c.scopes[scope].allChosen()
	default:
		return gap.File == "" && !strings.HasPrefix(gap.Scope, "//")
	}
}

// cutLeftOut keeps the omissions that concern everybody or only the chosen, and adds the excerpt's own.
func (c *cutter) cutLeftOut() {
	report := c.report
	before := len(report.LeftOut)
	report.LeftOut = slices.DeleteFunc(report.LeftOut, func(o model.Omission) bool {
		switch o.Kind {
		case model.OmitRule, model.OmitShard, model.OmitExcerpt:
			return false
		case model.OmitInclude, model.OmitOutside:
			return !c.scopes[o.Name].chosen
		default:
			return !c.stacks[stack{o.Root, o.Environment}].allChosen()
		}
	})
	excerpt := model.Omission{Kind: model.OmitExcerpt, Name: c.String()}
	unnamed := before - len(report.LeftOut)
	if unnamed > 0 {
		excerpt.Detail = fmt.Sprintf("only the whole report names %d more of the scan's filters, scopes or omissions", unnamed)
	}
	report.LeftOut = slices.Insert(report.LeftOut, 0, excerpt)
}
