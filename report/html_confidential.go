package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// A confidentialPicture shows how much of each kind of workload has its memory encrypted.
type confidentialPicture struct {
	Total        workloads
	Types        []workloads
	Technologies []linkedCount
}

type workloads struct {
	Name  string
	Tally model.Tally
	link  link
}

// Count is the number of workloads.
func (w workloads) Count() int { return tallied(w.Tally) }

// Percent rounds down, so that only all of them make 100.
func (w workloads) Percent() int { return 100 * w.Tally.Pass / max(w.Count(), 1) }

// Counts splits the workloads by verdict.
func (w workloads) Counts() []linkedCount {
	return w.link.byVerdict(w.Tally, map[string]string{"fail": "off", "unknown": "unknown", "pass": "on"})
}

func confidentialOf(all entries) *confidentialPicture {
	results := findingsWhere("picture", model.PictureConfidential)
	p := &confidentialPicture{Total: workloads{link: results}}
	byType, technologies := map[string]model.Tally{}, map[string]int{}
	for e := range all.inPicture(model.PictureConfidential) {
		tally := byType[e.Subject.Type]
		tally.Count(e.Verdict, e.count)
		byType[e.Subject.Type] = tally
		p.Total.Tally.Count(e.Verdict, e.count)
		technologies[technologyOf(e)] += e.count
	}
	if len(byType) == 0 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(byType)) {
		p.Types = append(p.Types, workloads{strings.Replace(name, ".googleapis.com/", " ", 1), byType[name], results.And("type", name)})
	}
	slices.SortStableFunc(p.Types, func(a, b workloads) int { return cmp.Compare(b.Count(), a.Count()) })
	delete(technologies, "")
	for _, name := range slices.Sorted(maps.Keys(technologies)) {
		p.Technologies = append(p.Technologies, linkedCount{technologies[name], "none", "with " + name, findingsWhere("technology", name).all()})
	}
	return p
}

func technologyOf(e entry) string {
	if e.Rule.Picture != model.PictureConfidential {
		return ""
	}
	return e.Evidence.Get("technology").Str()
}
