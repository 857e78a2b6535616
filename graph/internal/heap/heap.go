// Package heap is a binary heap that, unlike container/heap, boxes no item.
package heap

import "iter"

// Heap keeps its least item under Compare first in Items.
type Heap[T any] struct {
	Items   []T
	Compare func(a, b T) int
}

// Push adds an item.
func (h *Heap[T]) Push(item T) {
	h.Items = append(h.Items, item)
	h.siftUp(len(h.Items)-1, 0, item)
}

// Pop removes the least item, of which there must be one.
func (h *Heap[T]) Pop() T {
	last := len(h.Items) - 1
	least, item := h.Items[0], h.Items[last]
	h.Items = h.Items[:last]
	if last > 0 {
		h.siftDown(0, item)
	}
	return least
}

// Init makes a heap of Items in any order.
func (h *Heap[T]) Init() {
	for i := len(h.Items)/2 - 1; i >= 0; i-- {
		h.siftDown(i, h.Items[i])
	}
}

// Sorted yields the items from the least on, and leaves the heap as it is. The first
// k take O(k log k) time.
func (h *Heap[T]) Sorted() iter.Seq[T] {
	return func(yield func(T) bool) {
		next := Heap[int]{Compare: func(i, j int) int { return h.Compare(h.Items[i], h.Items[j]) }}
		if len(h.Items) > 0 {
			next.Push(0)
		}
		for len(next.Items) > 0 {
			i := next.Pop()
			if !yield(h.Items[i]) {
				return
			}
			for child := 2*i + 1; child < min(2*i+3, len(h.Items)); child++ {
				next.Push(child)
			}
		}
	}
}

// siftDown fills the hole at top with item. It moves the hole to a leaf and lets the item
// rise from there (Floyd), which takes half the comparisons of sinking the item.
func (h *Heap[T]) siftDown(top int, item T) {
	items, hole := h.Items, top
	for child := 2*hole + 1; child < len(items); child = 2*hole + 1 {
		if child+1 < len(items) && h.Compare(items[child+1], items[child]) < 0 {
			child++
		}
		items[hole] = items[child]
		hole = child
	}
	h.siftUp(hole, top, item)
}

// siftUp fills the hole with item, which rises no higher than top.
func (h *Heap[T]) siftUp(hole, top int, item T) {
	for ; hole > top && h.Compare(item, h.Items[(hole-1)/2]) < 0; hole = (hole - 1) / 2 {
		h.Items[hole] = h.Items[(hole-1)/2]
	}
	h.Items[hole] = item
}
