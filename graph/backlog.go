package graph

// pageStates is the number of states in a page of a backlog.
const pageStates = 4096

// backlog holds the states that a count has yet to expand. Its pages are used
// again once they are read, so it takes about the memory of the widest layer.
type backlog struct {
	pages [][]uint64 // all full but the last
	spare [][]uint64
	first int // the number of the first state in pages
}

// push appends the states at the positions.
func (b *backlog) push(budget *Budget, words []uint64, width int, positions []int32) error {
	for len(positions) > 0 {
		last := len(b.pages) - 1
		if last < 0 || len(b.pages[last]) == cap(b.pages[last]) {
			if err := b.addPage(budget, width); err != nil {
				return err
			}
			last++
		}
		n := min(len(positions), pageStates-len(b.pages[last])/width)
		b.pages[last] = gather(b.pages[last], words, width, positions[:n])
		positions = positions[n:]
	}
	return nil
}

func (b *backlog) addPage(budget *Budget, width int) (err error) {
	var page []uint64
	if n := len(b.spare); n > 0 {
		page, b.spare = b.spare[n-1], b.spare[:n-1]
	} else if page, err = Allocate[uint64](budget, pageStates*width); err != nil {
		return err
	}
	b.pages = append(b.pages, page[:0])
	return nil
}

// span returns the words of the states from number first up to end, or to the end of first's page.
func (b *backlog) span(first, end, width int) []uint64 {
	page, at := (first-b.first)/pageStates, (first-b.first)%pageStates
	return b.pages[page][at*width : min(at+end-first, pageStates)*width]
}

// forget frees the pages that hold only states before number n.
func (b *backlog) forget(n int) {
	for ; len(b.pages) > 0 && b.first+pageStates <= n; b.first += pageStates {
		b.spare, b.pages = append(b.spare, b.pages[0]), b.pages[1:]
	}
}
