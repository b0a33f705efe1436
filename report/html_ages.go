package report

import (
	"cmp"
	"math"
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// An ageRange is a choice of the filter by age. Value is its days, as the address has them.
type ageRange struct {
	Value string `json:"value"`
	Label string `json:"label"`
	last  int
}

var ageRanges = []ageRange{
	{"0-7", "Up to 7 days", 7},
	{"8-30", "8 to 30 days", 30},
	{"31-90", "31 to 90 days", 90},
	{"91-", "Over 90 days", math.MaxInt},
}

// An openCount is some of the open findings, by severity.
type openCount struct {
	Name string
	Link link
	// Oldest is the age in days of the oldest.
	Total, Oldest int
	bySeverity    [model.Critical + 1]int
}

func (c *openCount) add(severity model.Severity, days int) {
	c.Total++
	c.bySeverity[severity]++
	c.Oldest = max(c.Oldest, days)
}

// Severities has a count for each severity, worst first.
func (c *openCount) Severities() []linkedCount {
	var counts []linkedCount
	for severity := model.Critical; severity >= model.Low; severity-- {
		name := severity.String()
		counts = append(counts, linkedCount{c.bySeverity[severity], name, name, c.Link.And("severity", name)})
	}
	return counts
}

// Sum is the count of all severities.
func (c *openCount) Sum() linkedCount { return linkedCount{Count: c.Total, Link: c.Link} }

// openFindings counts what is open as a whole, by age and by owner.
type openFindings struct {
	All *openCount
	// Ages is empty where no finding has an age, and Owners where none has an owner.
	Ages, Owners []*openCount
}

func openFindingsOf(r *model.Report) openFindings {
	all := &openCount{Link: findingsWhere("state", "open")}
	ages, owners := make([]*openCount, len(ageRanges)), map[string]*openCount{}
	for i, age := range ageRanges {
		ages[i] = &openCount{Name: age.Label, Link: all.Link.And("age", age.Value)}
	}
	open := openFindings{All: all}
	for i := range r.Results {
		result := &r.Results[i]
		if !isOpen(result) {
			continue
		}
		days, owner := result.FirstSeen.DaysBefore(r.Time), result.Subject.Owner()
		all.add(result.Severity, days)
		if owners[owner] == nil {
			owners[owner] = &openCount{Name: owner, Link: all.Link.And("owner", owner)}
			open.Owners = append(open.Owners, owners[owner])
		}
		owners[owner].add(result.Severity, days)
		if result.FirstSeen != 0 {
			open.Ages = ages
			ages[slices.IndexFunc(ageRanges, func(age ageRange) bool { return days <= age.last })].add(result.Severity, days)
		}
	}
	if len(owners) == 1 && owners[""] != nil {
		open.Owners = nil
	}
	slices.SortFunc(open.Owners, worstOpenFirst)
	return open
}

func worstOpenFirst(a, b *openCount) int {
	for severity := model.Critical; severity >= model.Low; severity-- {
		if a.bySeverity[severity] != b.bySeverity[severity] {
			return cmp.Compare(b.bySeverity[severity], a.bySeverity[severity])
		}
	}
	return cmp.Compare(a.Name, b.Name)
}
