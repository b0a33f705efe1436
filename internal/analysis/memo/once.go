package memo

import (
	"iter"
	"sync"
)

// Once returns what build makes, and calls it only once for each key of the map. Callers that come meanwhile wait for it.
func Once[K comparable, V any](made *sync.Map, key K, build func() V) V {
	get, started := made.Load(key)
	if !started {
		get, _ = made.LoadOrStore(key, sync.OnceValue(build))
	}
	return get.(func() V)()
}

// Each yields what Once has made for the keys of one type.
func Each[K comparable, V any](made *sync.Map) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for key, get := range made.Range {
			if typed, fits := key.(K); fits && !yield(typed, get.(func() V)()) {
				return
			}
		}
	}
}
