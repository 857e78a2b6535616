package inorder

import "runtime"

// Forks returns p, and a fork of it for each further worker if its method Fork gives any.
// A count of 0 stands for one worker for each processor.
func Forks[P comparable](p P, workers int) []P {
	const mostWorkers = 64
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	var none P
	forks := []P{p}
	original, forkable := any(p).(interface{ Fork() P })
	for forkable && len(forks) < min(workers, mostWorkers) {
		fork := original.Fork()
		if fork == none {
			break
		}
		forks = append(forks, fork)
	}
	return forks
}
