// Package spans holds sets of whole numbers that mostly lie in runs, such as ports.
package spans

import (
	"cmp"
	"slices"
)

// Set is a set of numbers, as sorted ranges that do not touch. A set is never changed once it is made.
type Set []Span

// Span holds the numbers from start up to, but not including, end.
type Span struct{ Start, End int32 }

// Of sorts the numbers, and returns their set.
func Of(numbers []int32) Set {
	slices.Sort(numbers)
	var set Set
	for _, n := range numbers {
		set = set.Extended(Span{Start: n, End: n + 1})
	}
	return set
}

// Extended adds a range that starts no earlier than any other, to a set that is being made.
func (s Set) Extended(next Span) Set {
	if last := len(s) - 1; last >= 0 && next.Start <= s[last].End {
		s[last].End = max(s[last].End, next.End)
		return s
	}
	return append(s, next)
}

// Has reports whether the number is in the set.
func (s Set) Has(n int32) bool {
	at, _ := slices.BinarySearchFunc(s, n+1, func(r Span, end int32) int { return cmp.Compare(r.End, end) })
	return at < len(s) && s[at].Start <= n
}

// All yields the numbers in order.
func (s Set) All(yield func(int32) bool) {
	for _, r := range s {
		for n := r.Start; n < r.End; n++ {
			if !yield(n) {
				return
			}
		}
	}
}

func (s Set) covers(other Set) bool {
	if len(s) > 0 && len(s) == len(other) && &s[0] == &other[0] {
		return true
	}
	return !slices.ContainsFunc(other, func(part Span) bool {
		at, _ := slices.BinarySearchFunc(s, part.End, func(r Span, end int32) int { return cmp.Compare(r.End, end) })
		return at == len(s) || s[at].Start > part.Start
	})
}

// Union returns one of the sets itself if that holds all the others.
func Union(sets ...Set) Set {
	switch len(sets) {
	case 0:
		return nil
	case 1:
		return sets[0]
	}
	a, b := Union(sets[:len(sets)/2]...), Union(sets[len(sets)/2:]...)
	switch {
	case a.covers(b):
		return a
	case b.covers(a):
		return b
	}
	both := make(Set, 0, len(a)+len(b))
	for len(a)+len(b) > 0 {
		if len(a) == 0 || len(b) > 0 && b[0].Start < a[0].Start {
			a, b = b, a
		}
		both, a = both.Extended(a[0]), a[1:]
	}
	return both
}

// Without returns the numbers that are not in other.
func (s Set) Without(other Set) Set {
	if len(other) == 0 {
		return s
	}
	var rest Set
	for _, r := range s {
		for len(other) > 0 && other[0].Start < r.End {
			if r.Start < other[0].Start {
				rest = append(rest, Span{r.Start, other[0].Start})
			}
			r.Start = max(r.Start, other[0].End)
			if r.Start > r.End {
				break
			}
			other = other[1:]
		}
		if r.Start < r.End {
			rest = append(rest, r)
		}
	}
	return rest
}
