package inventory

import (
	"slices"
	"time"
)

// mostDeletions is how many deletions a Live remembers, so that late messages do not undo them. Each takes about
// 350 bytes. A new snapshot makes those before it needless.
const mostDeletions = 40_000

// forgetDeletions drops the oldest deletions, so that at most half of mostDeletions are left.
func (l *Live) forgetDeletions() {
	var times []int64
	for _, records := range l.assets {
		for _, r := range records {
			if r.part == partDeleted {
				times = append(times, r.updated)
			}
		}
	}
	slices.Sort(times)
	last := max(times[len(times)-1-mostDeletions/2], l.Forgotten.UnixMicro())
	l.Forgotten = time.UnixMicro(last).UTC()
	for key, records := range l.assets {
		l.assets[key] = slices.DeleteFunc(records, func(r record) bool { return r.part == partDeleted && r.updated <= last })
		if len(l.assets[key]) == 0 {
			delete(l.assets, key)
		}
	}
	left := slices.DeleteFunc(times, func(at int64) bool { return at <= last })
	l.deletions = len(left)
}

// mayBeDeleted reports whether an update sets content that a forgotten deletion may have taken away since.
func (l *Live) mayBeDeleted(u update) bool {
	first := u.records[0]
	if first.part == partDeleted || first.updated > l.Forgotten.UnixMicro() {
		return false
	}
	held := l.assets[l.keyOf(first)]
	return !l.isLate(u, held) && !slices.ContainsFunc(held, u.replaces)
}
