package memo

import (
	"iter"
	"sync"
)

// cell holds what Once has made for one key.
type cell[V any] struct {
	once  sync.Once
	value V
}

// Once returns what build makes, and calls it only once for each key of the map. Callers that come meanwhile wait for it.
func Once[K comparable, V any](made *sync.Map, key K, build func() V) V {
	held, started := made.Load(key)
	if !started {
		held, _ = made.LoadOrStore(key, &cell[V]{})
	}
	c := held.(*cell[V])
	c.once.Do(func() { c.value = build() })
	return c.value
}

// Each yields what Once has made for the keys of one type. No call of Once may be under way.
func Each[K comparable, V any](made *sync.Map) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for key, held := range made.Range {
			if typed, fits := key.(K); fits && !yield(typed, held.(*cell[V]).value) {
				return
			}
		}
	}
}

// Carry gives the next map what Once has made for the keys of one type.
func Carry[K comparable](old, next *sync.Map) {
	for key, made := range old.Range {
		if _, fits := key.(K); fits {
			next.Store(key, made)
		}
	}
}
