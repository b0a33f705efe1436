package model

import (
	"math"
	"time"
)

// UnixTime is a time in seconds since 1970, which fits in room that a Result has to spare. Zero is no time.
type UnixTime uint32

// UnixTimeOf returns the nearest UnixTime.
func UnixTimeOf(t time.Time) UnixTime { return UnixTime(min(max(t.Unix(), 0), math.MaxUint32)) }

// Time returns it in UTC.
func (u UnixTime) Time() time.Time { return time.Unix(int64(u), 0).UTC() }

// String returns it as RFC 3339 has it, or "" for no time.
func (u UnixTime) String() string {
	if u == 0 {
		return ""
	}
	return u.Time().Format(time.RFC3339)
}

// DaysBefore returns how many days of the UTC calendar it lies before a later time, and 0 for no time. So the
// minute at which a nightly audit starts does not change an age.
func (u UnixTime) DaysBefore(later time.Time) int {
	if u == 0 {
		return 0
	}
	const day = 24 * 60 * 60
	return max(0, int(later.Unix()/day-int64(u)/day))
}

// MaxHistory is how many scans a report's history holds.
const MaxHistory = 90

// Counts are the totals of one scan, as a history keeps them.
type Counts struct {
	Time time.Time `json:"time"`
	Tally
	// Critical, High, Medium and Low count the failures that are not waived.
	Critical int `json:"critical"`
	High     int `json:"high"`
	Medium   int `json:"medium"`
	Low      int `json:"low"`
	// New, Fixed and Unverified are zero for a scan that was compared with nothing.
	New        int `json:"new"`
	Fixed      int `json:"fixed"`
	Unverified int `json:"unverified"`
	// Incomplete is set where a gap may have made the counts too low.
	Incomplete bool `json:"incomplete,omitzero"`
}

// Counts returns the report's totals.
func (r *Report) Counts() Counts {
	counts := Counts{Time: r.Time.UTC(), Incomplete: r.ExitCode() == ExitIncomplete}
	for _, tally := range r.Tallies {
		counts.Tally = counts.Plus(tally)
	}
	var failures [Critical + 1]int
	for i := range r.Results {
		result := &r.Results[i]
		if result.Waiver == nil && result.Verdict == VerdictFail {
			failures[result.Severity]++
		}
		if result.Waiver == nil && result.Change == New {
			counts.New++
		}
	}
	counts.Critical, counts.High, counts.Medium, counts.Low = failures[Critical], failures[High], failures[Medium], failures[Low]
	if r.Comparison != nil {
		counts.Fixed, counts.Unverified = len(r.Comparison.Fixed), len(r.Comparison.Unverified)
	}
	return counts
}

// ExtendHistory ends the report's history with its own counts, and drops the oldest beyond MaxHistory.
func (r *Report) ExtendHistory() {
	r.History = append(r.History, r.Counts())
	r.History = r.History[max(0, len(r.History)-MaxHistory):]
}
