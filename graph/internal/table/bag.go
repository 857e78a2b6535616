package table

import "github.com/stategraph/stategraph/graph/internal/budget"

// Bag counts distinct states that are never looked up, in little more than their own words.
// It appends each to one of many shards, and removes a shard's repeats whenever that has
// doubled, with a table small enough to stay in the cache.
type Bag struct {
	memory  *budget.Memory
	width   int
	shards  [256]shard
	scratch *Index
}

type shard struct {
	pages            [][]uint64
	length, distinct int // in states; the first so many are distinct
}

const bagPageStates = 256

// NewBag returns an empty Bag for states of so many words.
func NewBag(width int, memory *budget.Memory) *Bag {
	return &Bag{memory: memory, width: width, scratch: NewIndex(width, new(budget.Memory))}
}

func (h *shard) state(i, width int) []uint64 {
	return At(h.pages[i/bagPageStates], width, i%bagPageStates)
}

// Add adds the states that lie end to end in words.
func (b *Bag) Add(words []uint64) error {
	for ; len(words) > 0; words = words[b.width:] {
		s := words[:b.width]
		h := &b.shards[uint8(Hash(s)>>24)] // bits that the scratch table does not use
		if h.length == len(h.pages)*bagPageStates && h.length >= 2*h.distinct {
			b.compact(h)
		}
		if h.length == len(h.pages)*bagPageStates {
			page, err := budget.Allocate[uint64](b.memory, bagPageStates*b.width)
			if err != nil {
				return err
			}
			h.pages = append(h.pages, page)
		}
		copy(h.state(h.length, b.width), s)
		h.length++
	}
	return nil
}

func (b *Bag) compact(h *shard) {
	x := b.scratch
	clear(x.slots)
	x.count, x.words = 0, x.words[:0]
	for i := range h.length {
		s := h.state(i, b.width)
		if n, fresh, _ := x.Add(s); fresh && int(n) != i { // it has no limit, so no error
			copy(h.state(int(n), b.width), s)
		}
	}
	h.length, h.distinct = x.count, x.count
}

// Len returns the number of distinct states.
func (b *Bag) Len() (n int64) {
	for i := range b.shards {
		if h := &b.shards[i]; h.length > h.distinct {
			b.compact(h)
		}
		n += int64(b.shards[i].distinct)
	}
	return n
}
