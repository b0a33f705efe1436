package main

import (
	"fmt"
	"os"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
)

// feed writes changes to the sample organization as a feed's messages, with a pause before each, and says what each is.
func feed(pause time.Duration) error {
	for _, change := range fakecloud.Changes(time.Now()) {
		time.Sleep(pause)
		fmt.Fprintln(os.Stderr, "\n#", change.Words)
		if _, err := fmt.Println(change.Message); err != nil {
			return err
		}
	}
	return nil
}
