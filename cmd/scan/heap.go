package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// firstCollection is the memory at which garbage is first collected. Most scans of Terraform never get there.
const firstCollection = 176 << 20

// runtimeShare is how much of that is not heap.
const runtimeShare = 16 << 20

// largerLimit fits a container of 1 GiB.
const largerLimit = 940 << 20

// leastLimit is raised by a scan that would spend half of its time collecting within the smaller container.
var leastLimit atomic.Int64

// paceCollection spares a short run the collections that Go would make while its heap is small, and
// keeps a large one within memoryLimit. GOGC and GOMEMLIMIT, if set, are left in charge.
func paceCollection() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	usual := debug.SetGCPercent(-1)
	useHugePages(firstCollection - runtimeShare)
	debug.SetMemoryLimit(firstCollection)
	afterEachCollection(func() {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetMemoryLimit(max(leastLimit.Load(), memoryLimit(int64(live[0].Value.Uint64()))))
		debug.SetGCPercent(usual)
	})
}

// memoryLimit keeps a scan within a container of 384 MiB, 512 MiB or 1 GiB, for as long as that leaves the
// collector room to work in. The program's own code takes the rest of the container.
func memoryLimit(live int64) int64 {
	least := live / 10 * 14
	switch {
	case live <= 200<<20:
		return 325 << 20
	case least <= 445<<20:
		return 445 << 20
	case least <= largerLimit:
		return largerLimit
	default:
		return live / 10 * 16
	}
}

func afterEachCollection(do func()) {
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		do()
		afterEachCollection(do)
	}, struct{}{})
}
