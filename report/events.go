package report

import (
	"bufio"
	"io"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// WriteEvents writes each event as one line of JSON. It hands w only whole lines, so that a process which is killed leaves no half of one.
func WriteEvents(w io.Writer, events []model.Event) error {
	out, encoder := bufio.NewWriter(w), newResultEncoder(false)
	for i := range events {
		event := &events[i]
		line := appendString(nil, `{"event":`, string(event.Kind))
		line = appendString(line, `,"time":`, event.Time.UTC().Format(time.RFC3339Nano))
		if event.Unverified {
			line = append(line, `,"unverified":true`...)
		}
		line, err := encoder.appendMembers(append(line, ','), &event.Result)
		if err != nil {
			return err
		}
		line = append(line, "}\n"...)
		if len(line) > out.Available() {
			_ = out.Flush() // The last Flush returns the error.
		}
		_, _ = out.Write(line)
	}
	return out.Flush()
}
