package access

import (
	"cmp"
	"slices"
)

// spans is a set of numbers, as sorted ranges that do not touch. Targets are numbered in the order of the hierarchy, so
// all that lies beneath a container is one range. A set is never changed once it is made.
type spans []span

// span holds the numbers from start up to, but not including, end.
type span struct{ start, end int32 }

// spansOf sorts the numbers, and returns their set.
func spansOf(numbers []int32) spans {
	slices.Sort(numbers)
	var set spans
	for _, n := range numbers {
		set = set.extended(span{n, n + 1})
	}
	return set
}

// extended adds a range that starts no earlier than any other, to a set that is being made.
func (s spans) extended(next span) spans {
	if last := len(s) - 1; last >= 0 && next.start <= s[last].end {
		s[last].end = max(s[last].end, next.end)
		return s
	}
	return append(s, next)
}

func (s spans) has(n int32) bool {
	at, _ := slices.BinarySearchFunc(s, n+1, func(r span, end int32) int { return cmp.Compare(r.end, end) })
	return at < len(s) && s[at].start <= n
}

// all yields the numbers in order.
func (s spans) all(yield func(int32) bool) {
	for _, r := range s {
		for n := r.start; n < r.end; n++ {
			if !yield(n) {
				return
			}
		}
	}
}

func (s spans) covers(other spans) bool {
	if len(s) > 0 && len(s) == len(other) && &s[0] == &other[0] {
		return true
	}
	return !slices.ContainsFunc(other, func(part span) bool {
		at, _ := slices.BinarySearchFunc(s, part.end, func(r span, end int32) int { return cmp.Compare(r.end, end) })
		return at == len(s) || s[at].start > part.start
	})
}

// union returns one of the sets itself if that holds all the others.
func union(sets ...spans) spans {
	switch len(sets) {
	case 0:
		return nil
	case 1:
		return sets[0]
	}
	a, b := union(sets[:len(sets)/2]...), union(sets[len(sets)/2:]...)
	switch {
	case a.covers(b):
		return a
	case b.covers(a):
		return b
	}
	both := make(spans, 0, len(a)+len(b))
	for len(a)+len(b) > 0 {
		if len(a) == 0 || len(b) > 0 && b[0].start < a[0].start {
			a, b = b, a
		}
		both, a = both.extended(a[0]), a[1:]
	}
	return both
}

func (s spans) without(other spans) spans {
	if len(other) == 0 {
		return s
	}
	var rest spans
	for _, r := range s {
		for len(other) > 0 && other[0].start < r.end {
			if r.start < other[0].start {
				rest = append(rest, span{r.start, other[0].start})
			}
			r.start = max(r.start, other[0].end)
			if r.start > r.end {
				break
			}
			other = other[1:]
		}
		if r.start < r.end {
			rest = append(rest, r)
		}
	}
	return rest
}
