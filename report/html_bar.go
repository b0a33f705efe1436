package report

import (
	"fmt"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// A segment is one state's part of a bar, in per cent. Bars are SVG, as the policy forbids style attributes.
type segment struct {
	State    string
	X, Width string
}

func barOf(t model.Tally) []segment { return segmentsOf(tallyParts(t)) }

func segmentsOf(parts []tallyPart) []segment {
	// Even one fail among a million passes keeps a visible sliver.
	const sliver = 0.02
	total := 0
	for _, part := range parts {
		total += part.count
	}
	shares, sum := make([]float64, len(parts)), 0.0
	for i, part := range parts {
		shares[i] = max(float64(part.count)/float64(total), sliver)
		sum += shares[i]
	}
	bar, x := make([]segment, len(parts)), 0.0
	for i, part := range parts {
		bar[i] = segment{part.state, percent(x), percent(100 * shares[i] / sum)}
		x += 100 * shares[i] / sum
	}
	return bar
}

func percent(share float64) string { return fmt.Sprintf("%.2f%%", share) }
