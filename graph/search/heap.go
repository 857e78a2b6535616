package search

// heap is a binary heap whose first item is the least under compare.
type heap[T any] struct {
	items   []T
	compare func(a, b T) int
}

func (h *heap[T]) push(item T) {
	h.items = append(h.items, item)
	i := len(h.items) - 1
	for ; i > 0 && h.compare(item, h.items[(i-1)/2]) < 0; i = (i - 1) / 2 {
		h.items[i] = h.items[(i-1)/2]
	}
	h.items[i] = item
}

func (h *heap[T]) pop() T {
	least, last := h.items[0], len(h.items)-1
	h.items[0] = h.items[last]
	if h.items = h.items[:last]; last > 0 {
		h.sink(0)
	}
	return least
}

// arrange makes a heap of items in any order.
func (h *heap[T]) arrange() {
	for i := len(h.items)/2 - 1; i >= 0; i-- {
		h.sink(i)
	}
}

func (h *heap[T]) sink(i int) {
	item := h.items[i]
	for child := 2*i + 1; child < len(h.items); i, child = child, 2*child+1 {
		if child+1 < len(h.items) && h.compare(h.items[child+1], h.items[child]) < 0 {
			child++
		}
		if h.compare(h.items[child], item) >= 0 {
			break
		}
		h.items[i] = h.items[child]
	}
	h.items[i] = item
}
