package model_test

import (
	"testing"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func TestHistoryKeepsTheLatest(t *testing.T) {
	var r model.Report
	for night := range model.MaxHistory + 5 {
		r.Tallies = map[string]model.Tally{"rule": {Fail: night}}
		r.ExtendHistory()
	}
	if len(r.History) != model.MaxHistory || r.History[0].Fail != 5 {
		t.Errorf("%d entries, from night %d", len(r.History), r.History[0].Fail)
	}
}

func TestAgesGoByTheCalendar(t *testing.T) {
	seen := time.Date(2027, 1, 1, 2, 15, 30, 0, time.UTC)
	days := model.UnixTimeOf(seen).DaysBefore(seen.AddDate(0, 0, 7).Add(-time.Minute))
	if days != 7 {
		t.Errorf("%d days", days)
	}
}
