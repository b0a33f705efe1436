package report

import (
	"bufio"
	"io"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

type jsonEvent struct {
	Event  model.EventKind `json:"event"`
	Time   time.Time       `json:"time"`
	Result jsonResult      `json:",inline"`
}

// WriteEvents writes each event as one line of JSON. It hands w only whole lines, so that a process which is killed leaves no half of one.
func WriteEvents(w io.Writer, events []model.Event) error {
	out, options := bufio.NewWriter(w), jsonOptions()
	for i := range events {
		event := &events[i]
		line, err := json.Marshal(jsonEvent{event.Kind, event.Time.UTC(), newJSONResult(&event.Result)}, options)
		if err != nil {
			return err
		}
		if len(line) >= out.Available() {
			_ = out.Flush() // The last Flush returns the error.
		}
		_, _ = out.Write(append(line, '\n'))
	}
	return out.Flush()
}
