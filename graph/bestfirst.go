package graph

import (
	"iter"
	"strings"
)

// Ties says which of two nodes with the same f a BestFirst takes first. If the
// rule does not part them, the older goes first.
type Ties string

// The rules for ties.
const (
	TiesOldest Ties = "oldest"
	TiesNewest Ties = "newest"
	TiesName   Ties = "name" // by the state's text: alphabetically, and numbers by value
	TiesLowH   Ties = "low-h"
)

// BestFirst is the Frontier of uniform-cost, greedy and A* search. It gives back
// the node with the least [Run.F].
type BestFirst struct {
	Ties Ties

	heap  []candidate
	shelf []candidate // a second heap, of the nodes that firstLive has passed
	names []string    // by node, under TiesName
}

type candidate struct {
	f, tie Cost
	node   NodeID
	place  int32 // in Waiting: where it stands in the heap
}

// Add puts each child in its place.
func (b *BestFirst) Add(r *Run, children []NodeID) {
	for _, n := range children {
		c := candidate{f: r.F(n), node: n}
		switch b.Ties {
		case TiesNewest:
			c.tie = -Cost(n)
		case TiesLowH:
			c.tie = r.H(n)
		case TiesName:
			b.names = append(b.names, make([]string, max(0, int(n)+1-len(b.names)))...)
			b.names[n] = sortKey(r.Text(n))
		}
		b.push(&b.heap, c)
	}
}

// Take removes the best node.
func (b *BestFirst) Take() NodeID {
	switch {
	case len(b.shelf) > 0 && (len(b.heap) == 0 || b.before(&b.shelf[0], &b.heap[0])):
		return b.pop(&b.shelf).node
	case len(b.heap) > 0:
		return b.pop(&b.heap).node
	}
	return NoNode
}

// firstLive returns the best node that is not stale, or NoNode. A stale node must
// stay so: it keeps its turn, but is set aside so that no later call passes it again.
func (b *BestFirst) firstLive(stale func(NodeID) bool) NodeID {
	for len(b.heap) > 0 {
		if n := b.heap[0].node; !stale(n) {
			return n
		}
		b.push(&b.shelf, b.pop(&b.heap))
	}
	return NoNode
}

// Waiting yields the best node first. It sorts no more nodes than it yields.
func (b *BestFirst) Waiting() iter.Seq[NodeID] {
	return func(yield func(NodeID) bool) {
		for len(b.shelf) > 0 {
			b.push(&b.heap, b.pop(&b.shelf))
		}
		var next []candidate
		for from, end := 0, 1; ; {
			for place := from; place < min(end, len(b.heap)); place++ {
				c := b.heap[place]
				c.place = int32(place)
				b.push(&next, c)
			}
			if len(next) == 0 {
				return
			}
			c := b.pop(&next)
			if !yield(c.node) {
				return
			}
			from, end = 2*int(c.place)+1, 2*int(c.place)+3
		}
	}
}

func (b *BestFirst) before(x, y *candidate) bool {
	switch {
	case x.f != y.f:
		return x.f < y.f
	case x.tie != y.tie:
		return x.tie < y.tie
	case b.names != nil && b.names[x.node] != b.names[y.node]:
		return b.names[x.node] < b.names[y.node]
	}
	return x.node < y.node
}

func (b *BestFirst) push(heap *[]candidate, c candidate) {
	*heap = append(*heap, c)
	b.rise(*heap, len(*heap)-1, c)
}

// pop sinks the hole at the top to a leaf and lets the last candidate rise from
// there, which takes half the comparisons of sinking that candidate.
func (b *BestFirst) pop(from *[]candidate) candidate {
	heap := *from
	best, size := heap[0], len(heap)-1
	hole := 0
	for child := 1; child < size; hole, child = child, 2*child+1 {
		if child+1 < size && b.before(&heap[child+1], &heap[child]) {
			child++
		}
		heap[hole] = heap[child]
	}
	b.rise(heap, hole, heap[size])
	*from = heap[:size]
	return best
}

func (b *BestFirst) rise(heap []candidate, hole int, c candidate) {
	for ; hole > 0 && b.before(&c, &heap[(hole-1)/2]); hole = (hole - 1) / 2 {
		heap[hole] = heap[(hole-1)/2]
	}
	heap[hole] = c
}

// sortKey returns bytes that sort as people sort names: letter case counts last,
// and each number, which gets its length in front, sorts by value.
func sortKey(name string) string {
	var key []byte
	for rest := strings.ToLower(name); rest != ""; {
		after := strings.TrimLeft(rest, "0123456789")
		if len(after) == len(rest) {
			key, rest = append(key, rest[0]), rest[1:]
			continue
		}
		digits := strings.TrimLeft(rest[:len(rest)-len(after)], "0")
		key, rest = append(append(key, '0', byte(min(len(digits), 255))), digits...), after
	}
	return string(key) + "\x00" + name
}
