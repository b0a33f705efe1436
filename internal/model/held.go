package model

import "maps"

// Holding is one kind of content of one type of resource: its data, or its IAM policies.
type Holding struct {
	Type    string  `json:"type"`
	Content Content `json:"content"`
}

// Held says how much of a holding an export had.
type Held struct {
	Holding
	Count int `json:"count"`
	// Gone is set where the count is that of an earlier export, and none since has had any.
	Gone bool `json:"gone,omitzero"`
}

// CountHoldings counts the data and the IAM policies of the estates' own resources, by type.
func CountHoldings(estates ...*Estate) map[Holding]int {
	counts := map[Holding]int{}
	var resourceType string
	var data, policies int
	flush := func() {
		counts[Holding{resourceType, ContentResource}] += data
		counts[Holding{resourceType, ContentIAMPolicy}] += policies
		data, policies = 0, 0
	}
	for _, estate := range estates {
		for _, r := range estate.Resources {
			// Resources come in runs of one type.
			if r.Type != resourceType {
				flush()
				resourceType = r.Type
			}
			if r.Role == Managed && !r.Data.Is(KindUnknown) {
				data++
			}
			if r.Role == Managed && r.IAM != nil {
				policies++
			}
		}
	}
	flush()
	maps.DeleteFunc(counts, func(_ Holding, n int) bool { return n == 0 })
	return counts
}
