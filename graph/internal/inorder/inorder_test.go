package inorder_test

import (
	"errors"
	"testing"

	"github.com/stategraph/stategraph/graph/internal/inorder"
)

func TestJobsAreCommittedInOrderUntilAnError(t *testing.T) {
	stop := errors.New("stop")
	for workers := range 6 {
		for _, jobs := range []int{0, 1, 3, 500, 1000} {
			slots, next := make([]int, inorder.Slots(workers)), 0
			err := inorder.Run(workers, jobs, func(_, slot, job int) { slots[slot] = job * job }, func(slot, job int) error {
				if job != next || slots[slot] != job*job {
					t.Errorf("%d workers: job %d with %d, want job %d", workers, job, slots[slot], next)
				}
				next++
				if next == 700 {
					return stop
				}
				return nil
			})
			if next != min(jobs, 700) || errors.Is(err, stop) != (jobs > 700) {
				t.Errorf("%d workers: %d of %d jobs and %v", workers, next, jobs, err)
			}
		}
	}
}
