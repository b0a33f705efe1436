package watch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"strconv"

	"golang.org/x/sync/semaphore"

	"github.com/bailiwick-scan/bailiwick/collectors/inventory"
	"github.com/bailiwick-scan/bailiwick/internal/textfile"
	"github.com/bailiwick-scan/bailiwick/scanner/feed"
)

// NewQueue returns a channel with room for a round of messages.
func NewQueue() chan feed.Message { return make(chan feed.Message, roundMessages) }

// ReadLines sends each line that is not blank as a message, whose ID is its number, until the text or ctx ends.
// It holds no more unacknowledged bytes than a subscription would.
func ReadLines(ctx context.Context, text io.Reader, out chan<- feed.Message) error {
	lines, held := bufio.NewReader(textfile.NewReader(text)), semaphore.NewWeighted(feed.DefaultMaxBytes)
	for number := 1; ; number++ {
		line, err := readLine(lines)
		if len(bytes.TrimSpace(line)) > 0 {
			size := int64(len(line))
			if held.Acquire(ctx, size) != nil {
				return nil //nolint:nilerr // It fails only when ctx has ended.
			}
			select {
			case out <- feed.Message{ID: strconv.Itoa(number), Data: line, Ack: func() { held.Release(size) }}:
			case <-ctx.Done():
			}
		}
		if errors.Is(err, io.EOF) || ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// readLine keeps of a line that is too long only enough to show that.
func readLine(lines *bufio.Reader) ([]byte, error) {
	var line []byte
	for {
		part, err := lines.ReadSlice('\n')
		if len(line) <= inventory.MaxMessageBytes {
			line = append(line, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
}
