package engine

import (
	"slices"
	"sync"
)

// queue hands out batches from both ends. Batches of one type are neighbours and need the same indexes, so
// workers at one end would all wait while one of them builds those. The batches that need no access graph
// are at the far end, to be judged while it is built.
type queue struct {
	sync.Mutex
	batches []int
	ends    int
}

// newQueue takes the plans of each batch.
func newQueue(plans [][]*typePlan) *queue {
	var with, without []int
	for i := range plans {
		if slices.ContainsFunc(plans[i], func(plan *typePlan) bool { return plan.usesGraph }) {
			with = append(with, i)
		} else {
			without = append(without, i)
		}
	}
	return &queue{batches: append(with, without...)}
}

// newEnd returns the function by which one worker takes its next batch. There must be one left.
func (q *queue) newEnd() func() int {
	q.Lock()
	defer q.Unlock()
	q.ends++
	front := q.ends%2 == 1
	return func() (next int) {
		q.Lock()
		defer q.Unlock()
		if last := len(q.batches) - 1; front {
			next, q.batches = q.batches[0], q.batches[1:]
		} else {
			next, q.batches = q.batches[last], q.batches[:last]
		}
		return next
	}
}
