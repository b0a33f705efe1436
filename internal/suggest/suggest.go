// Package suggest finds what a mistyped name was meant to be.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agext/levenshtein"
)

// Hint returns ` (did you mean "NAME"?)` for the nearest of the names, or "" if none is near.
func Hint(typed string, names []string) string {
	best, least := "", 2+len(typed)/5
	for _, name := range names {
		distance := levenshtein.Distance(strings.ToLower(typed), strings.ToLower(name), nil)
		if strings.HasPrefix(name, typed+"-") {
			distance = 1 // It is the name's first word, as pci is of pci-dss.
		}
		if distance <= least && (best == "" || distance < least) {
			best, least = name, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", best)
}
