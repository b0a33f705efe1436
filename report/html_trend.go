package report

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// A trend is a chart of the open findings in each scan of the history. Its measures are in per cent of the chart.
type trend struct {
	Columns []trendColumn
	// Top is the count at the top of the chart.
	Top         int
	First, Last model.Counts
	// Newest is the history from its end, for the table.
	Newest     []model.Counts
	Incomplete bool
}

// A trendColumn is one scan.
type trendColumn struct {
	model.Counts
	X, Width string
	Parts    []trendPart
}

type trendPart struct{ State, Y, Height string }

// trendOf returns nil for a single scan, and for a shard, whose history is that of the whole audit.
func trendOf(r *model.Report) *trend {
	history := r.History
	if len(history) < 2 || r.Shard != nil {
		return nil
	}
	t := &trend{First: history[0], Last: history[len(history)-1], Newest: slices.Clone(history)}
	slices.Reverse(t.Newest)
	for _, scan := range history {
		t.Top = max(t.Top, scan.Fail+scan.Unknown)
		t.Incomplete = t.Incomplete || scan.Incomplete
	}
	t.Top = roundUp(t.Top)
	step := 100 / float64(len(history))
	width := min(0.75*step, 7)
	for i, scan := range history {
		column := trendColumn{Counts: scan, X: percent((float64(i)+0.5)*step - width/2), Width: percent(width)}
		y := 100.0
		for _, part := range []tallyPart{{"critical", scan.Critical}, {"high", scan.High}, {"medium", scan.Medium}, {"low", scan.Low}, {"undecided", scan.Unknown}} {
			height := 100 * float64(part.count) / float64(t.Top)
			y -= height
			if part.count > 0 {
				column.Parts = append(column.Parts, trendPart{part.state, percent(y), percent(height)})
			}
		}
		t.Columns = append(t.Columns, column)
	}
	return t
}

// roundUp returns a round, even number that is at least n, so that the middle of the scale is a whole number.
func roundUp(n int) int {
	unit := 2
	for 10*unit < n {
		unit *= 10
	}
	return max((n+unit-1)/unit, 1) * unit
}

// Middle is the count half way up the chart.
func (t *trend) Middle() int { return t.Top / 2 }

// Change says in words how the open findings went from the first scan to this one.
func (t *trend) Change() string {
	was, now := t.First.Fail+t.First.Unknown, t.Last.Fail+t.Last.Unknown
	switch {
	case now < was:
		return "down from " + number(was)
	case now > was:
		return "up from " + number(was)
	default:
		return "as many as"
	}
}
