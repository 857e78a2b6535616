package table

import "github.com/stategraph/stategraph/graph/internal/budget"

// pageStates is the number of states in a page of a queue.
const pageStates = 4096

// queue holds the states that a count has yet to expand. Its pages are used
// again once they are read, so it takes about the memory of the widest layer.
type queue struct {
	pages [][]uint64 // all full but the last
	spare [][]uint64
	first int // the number of the first state in pages
}

// push appends the states at the positions.
func (q *queue) push(memory *budget.Memory, words []uint64, width int, positions []int32) error {
	for len(positions) > 0 {
		last := len(q.pages) - 1
		if last < 0 || len(q.pages[last]) == cap(q.pages[last]) {
			if err := q.addPage(memory, width); err != nil {
				return err
			}
			last++
		}
		n := min(len(positions), pageStates-len(q.pages[last])/width)
		q.pages[last] = gather(q.pages[last], words, width, positions[:n])
		positions = positions[n:]
	}
	return nil
}

func (q *queue) addPage(memory *budget.Memory, width int) error {
	if n := len(q.spare); n > 0 {
		q.pages, q.spare = append(q.pages, q.spare[n-1][:0]), q.spare[:n-1]
		return nil
	}
	page, err := budget.Allocate[uint64](memory, pageStates*width)
	if err == nil {
		q.pages = append(q.pages, page[:0])
	}
	return err
}

// span returns the words of the states from number first up to end, or to the end of first's page.
func (q *queue) span(first, end, width int) []uint64 {
	page, at := (first-q.first)/pageStates, (first-q.first)%pageStates
	return q.pages[page][at*width : min(at+end-first, pageStates)*width]
}

// forget frees the pages that hold only states before number n.
func (q *queue) forget(n int) {
	for ; len(q.pages) > 0 && q.first+pageStates <= n; q.first += pageStates {
		q.spare, q.pages = append(q.spare, q.pages[0]), q.pages[1:]
	}
}
