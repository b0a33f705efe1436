package scc

import (
	"fmt"
	"strings"
)

// Outcome says what Publish did.
type Outcome struct {
	// Counts are by Action.
	Counts [actions]int
	// Rejected has a sentence for each finding that Google found invalid. Trying those again will not help.
	Rejected []string
	// Left counts the writes that an error kept from being made.
	Left int
}

// String gives the counts in one line.
func (o Outcome) String() string {
	parts := []string{fmt.Sprintf("%d opened, %d updated, %d closed, %d unchanged",
		o.Counts[Opened], o.Counts[Updated], o.Counts[Closed], o.Counts[Confirmed]+o.Counts[Unchanged])}
	mention := func(count int, words string) {
		if count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, words))
		}
	}
	mention(o.Counts[Recorded], "recorded as fixed")
	mention(o.Counts[Waived], "waived and not opened")
	mention(o.Counts[Outdated], "skipped for a later state")
	mention(len(o.Rejected), "rejected")
	mention(o.Left, "left to write")
	return strings.Join(parts, ", ")
}
