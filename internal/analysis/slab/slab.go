// Package slab allocates many small things in a few large blocks. The garbage collector marks a block far
// more quickly than its contents one by one, but frees it only as a whole, so this is for things that live equally long.
package slab

import "strings"

// Blocks start small, and double up to these numbers of items and bytes.
const (
	minItems, maxItems = 16, 4 << 10
	minBytes, maxBytes = 1 << 10, 256 << 10
)

// Of allocates items of one type. A nil one allocates each by itself. It is not safe for concurrent use.
type Of[T any] struct {
	free []T
	size int
}

// Make returns n zero items.
func (s *Of[T]) Make(n int) []T {
	if s == nil || n > maxItems/4 {
		return make([]T, n)
	}
	if n > len(s.free) {
		s.size = min(max(2*s.size, minItems, n), maxItems)
		s.free = make([]T, s.size)
	}
	items := s.free[:n:n]
	s.free = s.free[n:]
	return items
}

// Clone returns a copy of the items.
func (s *Of[T]) Clone(items []T) []T { return append(s.Make(len(items))[:0], items...) }

// New returns a pointer to a copy of the item.
func (s *Of[T]) New(item T) *T {
	made := &s.Make(1)[0]
	*made = item
	return made
}

// Text allocates strings. A nil one allocates each by itself. It is not safe for concurrent use.
type Text struct{ block strings.Builder }

// New returns the bytes as a string.
func (t *Text) New(text []byte) string {
	if t == nil || len(text) > maxBytes/8 {
		return string(text)
	}
	if len(text) > t.block.Cap()-t.block.Len() {
		size := min(max(2*t.block.Cap(), minBytes, len(text)), maxBytes)
		t.block.Reset()
		t.block.Grow(size)
	}
	start := t.block.Len()
	t.block.Write(text)
	return t.block.String()[start:]
}
