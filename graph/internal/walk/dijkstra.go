package walk

import (
	"cmp"
	"math"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/heap"
)

// Length is how long a route is: its cost, and then its moves. Every move adds to it, even
// a free one, so no least route has a cycle.
type Length struct {
	Cost  graph.Cost
	Moves int32
}

// NoRoute returns the length of a route that does not exist.
func NoRoute() Length { return Length{graph.Infinite, math.MaxInt32} }

// Plus returns the length of one route followed by another.
func (a Length) Plus(b Length) Length { return Length{a.Cost.Plus(b.Cost), a.Moves + b.Moves} }

// Compare orders lengths by cost, and then by moves.
func (a Length) Compare(b Length) int {
	if a.Cost != b.Cost {
		return cmp.Compare(a.Cost, b.Cost)
	}
	return cmp.Compare(a.Moves, b.Moves)
}

// Dijkstra settles nodes in the order of their least Length from the sources, in
// O(m log m) time for m offers. With a consistent estimate of the rest it is A*.
type Dijkstra struct {
	labels []label
	open   heap.Heap[entry]
	round  uint32 // even; labels of earlier rounds count as unreached
}

type label struct {
	cost  graph.Cost
	moves int32
	round uint32 // plus 1 once the node is settled
}

type entry struct {
	cost  graph.Cost
	moves int32
	node  graph.NodeID
}

func (e entry) length() Length { return Length{e.cost, e.moves} }

// NewDijkstra returns a search of so many nodes, none of them reached.
func NewDijkstra(nodes int, memory *budget.Memory) (*Dijkstra, error) {
	labels, err := budget.Allocate[label](memory, nodes)
	d := &Dijkstra{labels: labels, round: 2}
	d.open.Compare = func(a, b entry) int { return a.length().Compare(b.length()) }
	return d, err
}

// Reset makes every node unreached again, in constant time.
func (d *Dijkstra) Reset() {
	d.round += 2
	d.open.Items = d.open.Items[:0]
}

// Offer notes a route to n, unless one as short is known. Rest is zero, or a consistent
// estimate of the length from n to a goal.
func (d *Dijkstra) Offer(n graph.NodeID, route, rest Length) {
	if l := &d.labels[n]; l.round < d.round || route.Compare(Length{l.cost, l.moves}) < 0 {
		*l = label{route.Cost, route.Moves, d.round}
		total := route.Plus(rest)
		d.open.Push(entry{total.Cost, total.Moves, n})
	}
}

// Settle returns the next node, or graph.NoNode if none is left whose route and rest
// together are no longer than most.
func (d *Dijkstra) Settle(most Length) graph.NodeID {
	for len(d.open.Items) > 0 && d.open.Items[0].length().Compare(most) <= 0 {
		if n := d.open.Pop().node; d.labels[n].round == d.round {
			d.labels[n].round++
			return n
		}
	}
	return graph.NoNode
}

// Length returns the least length to n if n is settled, and else NoRoute.
func (d *Dijkstra) Length(n graph.NodeID) Length {
	if l := d.labels[n]; l.round > d.round {
		return Length{l.cost, l.moves}
	}
	return NoRoute()
}

// Forget makes n unreached again.
func (d *Dijkstra) Forget(n graph.NodeID) { d.labels[n].round = 0 }
