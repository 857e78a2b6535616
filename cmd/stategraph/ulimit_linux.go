package main

import (
	"fmt"
	"math"
	"os"
	"syscall"
)

// ulimitMemory returns the memory limit that is safe under ulimit -v and -d, if
// either is set. Both count address space, of which the runtime reserves much at
// its start and never returns any. A table that grows by doubling leaves holes that
// no later copy fits, so the heap can span three times what it holds.
func ulimitMemory() (bytes int64, limited bool) {
	const (
		arena = 64 << 20 // the step by which the runtime reserves address space
		least = 1 << 20
	)
	bytes = math.MaxInt64
	for _, resource := range []int{syscall.RLIMIT_AS, syscall.RLIMIT_DATA} {
		var limit syscall.Rlimit
		if syscall.Getrlimit(resource, &limit) != nil || limit.Cur > math.MaxInt64 {
			continue
		}
		free := int64(limit.Cur) - mappedBytes(resource) - arena
		bytes, limited = min(bytes, max(free/3/least*least, least)), true
	}
	return bytes, limited
}

// mappedBytes returns how much of the resource is in use, rounded up to hide
// small differences between runs.
func mappedBytes(resource int) int64 {
	const step = 128 << 20
	var pages, data, other int64
	statm, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(statm), &pages, &other, &other, &other, &other, &data)
	if resource == syscall.RLIMIT_DATA {
		pages = data
	}
	return (pages*int64(os.Getpagesize())/step + 1) * step
}
