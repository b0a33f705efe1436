package source

// lazy is a value that is computed once, and that notices when it is needed for its own computation.
type lazy[T any] struct {
	started, done bool
	value         T
}

// get returns false on a cycle.
func (m *lazy[T]) get(compute func() T) (T, bool) {
	if !m.started {
		m.started = true
		m.value = compute()
		m.done = true
	}
	return m.value, m.done
}

// cell returns the lazy value at a key, making it and the map as needed.
func cell[K comparable, T any](cells *map[K]*lazy[T], key K) *lazy[T] {
	if *cells == nil {
		*cells = map[K]*lazy[T]{}
	}
	if (*cells)[key] == nil {
		(*cells)[key] = new(lazy[T])
	}
	return (*cells)[key]
}
