package scc

import (
	"cmp"
	"errors"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Event says that a finding was seen to be open, or seen to be fixed, at a time.
type Event struct {
	Result model.Result
	// Closed is set where the finding was seen to be fixed. Result is then the finding as it was.
	Closed bool
	Time   time.Time
	// Controls are those for which the result counts, if they are known.
	Controls []model.ControlRef
}

func (e *Event) closes() bool { return e.Closed || e.Result.Verdict == model.VerdictPass }

// Batch holds the latest event of each finding. The zero value is empty.
type Batch struct {
	events []Event
	// index is where each finding's event is, by its id.
	index map[string]int
}

// Add keeps the event unless the batch has a later one for its finding.
func (b *Batch) Add(event Event) {
	id := event.Result.ID()
	at, known := b.index[id]
	switch {
	case !known:
		if b.index == nil {
			b.index = map[string]int{}
		}
		b.index[id] = len(b.events)
		b.events = append(b.events, event)
	case !event.Time.Before(b.events[at].Time):
		b.events[at] = event
	}
}

// AddReport adds what a scan saw: its results, and what it found fixed. A finding that the scan could not
// verify, or does not mention, gives no event.
func (b *Batch) AddReport(report *model.Report) error {
	if report.Snapshot != nil {
		return errors.New("it lays Terraform over an estate, so it shows what would be and not what is; publish an audit")
	}
	if report.Time.IsZero() {
		return errors.New("it has no time, so it cannot be told from a later report")
	}
	// A scan that is made today of an old snapshot is old news.
	seen := cmp.Or(report.ReadTime, report.Time)
	controls := model.IndexControls(report.Frameworks)
	shared := map[model.ResultClass][]model.ControlRef{}
	add := func(results []model.Result, closed bool) {
		for _, result := range results {
			key := result.Class()
			if _, known := shared[key]; !known {
				shared[key] = controls.Of(key)
			}
			b.Add(Event{Result: result, Closed: closed, Time: seen, Controls: shared[key]})
		}
	}
	if report.Comparison != nil {
		add(report.Comparison.Fixed, true)
	}
	add(report.Results, false)
	return nil
}

// Action is what publishing an event does to its finding.
type Action uint8

// The actions. Those before Unchanged write, and are done in this order, so that the most urgent come first.
const (
	Opened Action = iota
	Closed
	Updated
	// Recorded writes a fixed finding that was never published, so that an older report cannot open it.
	Recorded
	// Confirmed only moves the finding's time on, so that an older report cannot change its state.
	Confirmed
	Unchanged
	// Outdated events are older than what Security Command Center has.
	Outdated
	// Waived findings are not opened.
	Waived
	// ignored is for the passes of resources that have no active finding.
	ignored
	actions
)

// decide returns what to do about an event, given the finding that is there, which may be nil.
func decide(e *Event, there *stored) Action {
	active := there != nil && there.active
	// A report's time is in whole seconds, so two reports can have the same one.
	tie := there != nil && e.Time.Equal(there.time)
	switch {
	case e.Result.Verdict == model.VerdictPass && !e.Closed && !active:
		return ignored
	case there != nil && e.Time.Before(there.time):
		return Outdated
	case e.closes() && active:
		return Closed
	case e.closes() && there == nil:
		return Recorded
	case !e.closes() && !active && e.Result.Waiver != nil:
		return Waived
	case !e.closes() && !active && tie && e.Result.Change != model.New:
		return Outdated
	case !e.closes() && !active:
		return Opened
	case active && there.content != contentOf(e.finding()):
		return Updated
	case tie:
		return Unchanged
	default:
		return Confirmed
	}
}
