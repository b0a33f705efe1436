package report

import "testing"

// LimitHTML gives the page less room until the test ends, so that a small report is cut.
func LimitHTML(tb testing.TB, listed, leastListed, counted int) {
	before := htmlRoom
	htmlRoom = room{listed, leastListed, counted}
	tb.Cleanup(func() { htmlRoom = before })
}
