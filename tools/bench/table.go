package main

import (
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// The headings of the table of workloads at one size, and of that at two.
var headings = map[int][]string{
	1: {"workload", "input", "wall", "CPU", "memory", "beside", "its wall", "its CPU", "its memory", "its wall ÷ ours"},
	2: {"workload", "input", "wall", "CPU", "memory", "wall at a tenth", "CPU at a tenth", "wall ratio", "CPU ratio"},
}

func heading(w workload) string {
	names := headings[len(w.sizes)]
	return "\n" + line(names) + strings.Repeat("|---", len(names)) + "|\n"
}

// row takes a timing for each of the workload's sizes, and then the peer's if it ran.
func row(w workload, peer string, timings []timing) string {
	last := len(w.sizes) - 1
	ours, input := timings[last], ""
	if w.unit != "" {
		input = message.NewPrinter(language.English).Sprintf("%d %s", w.sizes[last], w.unit)
	}
	cells := append([]string{w.name, input}, ours.cells()...)
	switch {
	case last > 0:
		small := timings[0]
		cells = append(cells, duration(small.wall), duration(small.cpu), ratio(ours.wall, small.wall), ratio(ours.cpu, small.cpu))
	case peer != "":
		cells = append(append(append(cells, peer), timings[1].cells()...), ratio(timings[1].wall, ours.wall))
	}
	return line(append(cells, make([]string, len(headings[len(w.sizes)])-len(cells))...))
}

func (t timing) cells() []string {
	if t.cpu == 0 {
		return []string{duration(t.wall), "", ""}
	}
	if t.peak == 0 {
		return []string{duration(t.wall), duration(t.cpu), ""}
	}
	return []string{duration(t.wall), duration(t.cpu), fmt.Sprintf("%d MiB", t.peak>>20)}
}

func line(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func duration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%d ms", d.Milliseconds())
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

func ratio(a, b time.Duration) string { return fmt.Sprintf("%.1f", a.Seconds()/b.Seconds()) }
