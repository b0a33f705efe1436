// Package memo remembers what pure functions gave.
package memo

import "sync"

// A Cache holds at most Limit answers. When it is full it starts again. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	Limit  int
	mu     sync.RWMutex
	values map[K]V
}

// Get returns the answer for a key, and computes it if it is not held.
func (c *Cache[K, V]) Get(key K, compute func(K) V) V {
	c.mu.RLock()
	v, ok := c.values[key]
	c.mu.RUnlock()
	if ok {
		return v
	}
	v = compute(key)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.values == nil || len(c.values) >= c.Limit {
		c.values = map[K]V{}
	}
	c.values[key] = v
	return v
}

// Result is what a function that may fail gave, so that a Cache can hold it.
type Result[V any] struct {
	value V
	err   error
}

// Try is Get for a function that may fail. A failure is remembered too.
func Try[K comparable, V any](c *Cache[K, Result[V]], key K, compute func(K) (V, error)) (V, error) {
	r := c.Get(key, func(key K) (r Result[V]) {
		r.value, r.err = compute(key)
		return r
	})
	return r.value, r.err
}
