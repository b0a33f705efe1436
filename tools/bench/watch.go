package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"log"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// watching is scan watch, beside a whole scan of the same export. It has a row for each of its figures.
var watching = workload{name: "watch", unit: "assets", sizes: []int{100_000}}

const singleChanges, burst, bursts = 300, 10_000, 10

// watcher is a running scan watch.
type watcher struct {
	*exec.Cmd
	messages io.WriteCloser
	stderr   *bufio.Scanner
}

// timeWatch times changes one by one, and then in bursts. Events are written, and discarded.
func (b *bench) timeWatch() (string, error) {
	export := b.watched
	if export == "" {
		export = b.export(estate{assets: watching.sizes[0], distinct: true})
	}
	settings := b.text(filepath.Join(b.scratch, "watch.yaml"), `accepted_gaps: [{scope: "*", reason: it is timed, expires: 2999-01-01}]`)
	if b.err != nil {
		return "", b.err
	}
	c, err := newChanger(export, b.random())
	if err != nil {
		return "", err
	}
	whole, err := b.measure([][]string{slices.Concat([]string{b.scan}, everyRule("inventory", export), []string{"--config", settings})})
	if err != nil {
		return "", err
	}
	command := slices.Concat(everyRule("watch", export), []string{"--config", settings, "--changes=-", "--soft-fail"})
	singles, _, err := b.timeChanges(command, c, singleChanges, 1)
	if err != nil {
		return "", err
	}
	_, afterOne, err := b.timeChanges(command, c, 1, burst)
	if err != nil {
		return "", err
	}
	inBursts, afterAll, err := b.timeChanges(command, c, bursts, burst)
	if err != nil {
		return "", err
	}
	wall := func(t timing) time.Duration { return t.wall }
	slowest := slices.MaxFunc(singles, func(a, b timing) int { return cmp.Compare(a.wall, b.wall) })
	rowOf := func(name string, ours timing, peer string, theirs timing) string {
		return row(workload{name: name, unit: watching.unit, sizes: watching.sizes}, peer, []timing{ours, theirs})
	}
	return rowOf("watch: median change", timing{wall: median(singles, wall)}, "scan inventory", whole[0]) +
		rowOf("watch: slowest change", slowest, "scan inventory", whole[0]) +
		rowOf("watch: 10,000 at once", timing{wall: median(inBursts, wall)}, "scan inventory", whole[0]) +
		rowOf("watch: 100,000 changes", afterAll, "10,000 changes", afterOne), nil
}

// timeChanges starts a watcher, and gives it some changes at a time. It returns the wait for each lot, and the cost of the whole run.
func (b *bench) timeChanges(args []string, c *changer, times, atOnce int) (waits []timing, all timing, err error) {
	w := &watcher{Cmd: exec.CommandContext(b.ctx, b.scan, args...)} //nolint:gosec // The user names the program.
	w.messages, _ = w.StdinPipe()                                   // These fail only if they are called twice, or late.
	stderr, _ := w.StderrPipe()
	w.stderr = bufio.NewScanner(stderr)
	started := time.Now()
	if err := w.Start(); err != nil {
		return nil, all, err
	}
	err = w.send("")
	byKind := map[string][]timing{}
	for i := 0; i < times && err == nil; i++ {
		var messages strings.Builder
		var message, kind string
		for range atOnce {
			message, kind = c.next()
			messages.WriteString(message)
		}
		sent := time.Now()
		err = w.send(messages.String())
		waits = append(waits, timing{wall: time.Since(sent)})
		byKind[kind] = append(byKind[kind], waits[i])
	}
	for _, change := range changes {
		if of := byKind[change.name]; b.verbose && atOnce == 1 && len(of) > 0 {
			log.Printf("%s: %d changes, median %s", change.name, len(of), duration(median(of, func(t timing) time.Duration { return t.wall })))
		}
	}
	if err := errors.Join(err, w.messages.Close(), w.Wait()); err != nil {
		return nil, all, err
	}
	state := w.ProcessState
	return waits, timing{wall: time.Since(started), cpu: state.UserTime() + state.SystemTime(), peak: peakMemory(state)}, nil
}

// send returns once the messages are judged. It follows them with one that is not JSON, whose gap is reported after their events.
func (w *watcher) send(messages string) error {
	if _, err := io.WriteString(w.messages, messages+"{done\n"); err != nil {
		return err
	}
	for w.stderr.Scan() {
		switch line := w.stderr.Text(); {
		case strings.Contains(line, "is not valid JSON"):
			return nil
		case strings.Contains(line, "cannot be read"):
			return errors.New(line)
		}
	}
	return fmt.Errorf("scan watch has ended: %s", w.stderr.Text())
}
