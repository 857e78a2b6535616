// Package inorder prepares jobs in parallel and commits them in order, so that
// the result does not depend on the number of workers.
package inorder

import "sync"

// Slots returns the number of buffers that Run uses with so many workers.
func Slots(workers int) int {
	if workers <= 1 {
		return 1
	}
	return 4 * workers
}

// Run calls prepare and then commit for the jobs 0 to jobs-1, and stops at
// commit's first error. A job has its slot, below Slots(workers), to itself from
// the start of prepare to the end of commit. Commit runs on the caller's
// goroutine, which is also worker 0.
func Run(workers, jobs int, prepare func(worker, slot, job int), commit func(slot, job int) error) error {
	if workers <= 1 || jobs <= 1 {
		for job := range jobs {
			prepare(0, 0, job)
			if err := commit(0, job); err != nil {
				return err
			}
		}
		return nil
	}

	slots := Slots(workers)
	todo := make(chan int, slots)
	ready := make([]chan struct{}, slots)
	for slot := range ready {
		ready[slot] = make(chan struct{}, 1)
		if slot < jobs {
			todo <- slot
		}
	}
	work := func(worker, job int) {
		prepare(worker, job%slots, job)
		ready[job%slots] <- struct{}{}
	}
	var others sync.WaitGroup
	for worker := 1; worker < min(workers, jobs); worker++ {
		others.Go(func() {
			for job := range todo {
				work(worker, job)
			}
		})
	}
	defer others.Wait()
	defer close(todo)

	for job := range jobs {
		slot := job % slots
		// Committing comes first: it is the part that no one else can do.
		for len(ready[slot]) == 0 && len(todo) > 0 {
			select {
			case other := <-todo:
				work(0, other)
			default:
			}
		}
		<-ready[slot]
		if err := commit(slot, job); err != nil {
			return err
		}
		if job+slots < jobs {
			todo <- job + slots
		}
	}
	return nil
}
