// Package heap is a binary heap that, unlike container/heap, boxes no item.
package heap

// Heap keeps its least item under Compare first in Items.
type Heap[T any] struct {
	Items   []T
	Compare func(a, b T) int
}

// Push adds an item.
func (h *Heap[T]) Push(item T) {
	h.Items = append(h.Items, item)
	i := len(h.Items) - 1
	for ; i > 0 && h.Compare(item, h.Items[(i-1)/2]) < 0; i = (i - 1) / 2 {
		h.Items[i] = h.Items[(i-1)/2]
	}
	h.Items[i] = item
}

// Pop removes the least item, of which there must be one.
func (h *Heap[T]) Pop() T {
	least, last := h.Items[0], len(h.Items)-1
	h.Items[0] = h.Items[last]
	if h.Items = h.Items[:last]; last > 0 {
		h.sink(0)
	}
	return least
}

// Arrange makes a heap of Items in any order.
func (h *Heap[T]) Arrange() {
	for i := len(h.Items)/2 - 1; i >= 0; i-- {
		h.sink(i)
	}
}

func (h *Heap[T]) sink(i int) {
	item := h.Items[i]
	for child := 2*i + 1; child < len(h.Items); i, child = child, 2*child+1 {
		if child+1 < len(h.Items) && h.Compare(h.Items[child+1], h.Items[child]) < 0 {
			child++
		}
		if h.Compare(h.Items[child], item) >= 0 {
			break
		}
		h.Items[i] = h.Items[child]
	}
	h.Items[i] = item
}
