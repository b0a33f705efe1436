package report

import (
	"cmp"
	"maps"
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// jsonPasses counts the passes of one rule on one type.
type jsonPasses struct {
	Rule  string `json:"rule"`
	Type  string `json:"type,omitzero"`
	Count int    `json:"count"`
}

func listPasses(passes map[model.RuleType]int) []jsonPasses {
	byRule := func(a, b model.RuleType) int { return cmp.Or(cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Type, b.Type)) }
	var list []jsonPasses
	for _, key := range slices.SortedFunc(maps.Keys(passes), byRule) {
		list = append(list, jsonPasses{key.Rule, key.Type, passes[key]})
	}
	return list
}

func readPasses(list []jsonPasses) map[model.RuleType]int {
	if len(list) == 0 {
		return nil
	}
	passes := map[model.RuleType]int{}
	for _, entry := range list {
		passes[model.RuleType{Rule: entry.Rule, Type: entry.Type}] += entry.Count
	}
	return passes
}
