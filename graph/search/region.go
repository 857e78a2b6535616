package search

import (
	"github.com/stategraph/stategraph/graph"
)

// region is the part of a space that a listing or a count walks: the moves on the
// way to a goal or, if cheapest, only those that keep to the least cost.
type region struct {
	*guide
	cheapest bool
}

// has reports whether the edge e, which leaves from, is in the region.
func (r region) has(from graph.NodeID, e graph.EdgeID) bool {
	return r.live(r.Target(e)) && !r.isGoal(from) && (!r.cheapest || r.via(e).cost == r.left(from).cost)
}

// members returns the nodes that the start reaches in the region, breadth-first,
// and how many of the region's edges enter each node.
func (r region) members() (nodes []graph.NodeID, entering []int32) {
	nodes, entering = []graph.NodeID{0}, make([]int32, r.Len())
	for i := 0; i < len(nodes); i++ {
		for e, end := r.Out(nodes[i]); e < end; e++ {
			if to := r.Target(e); r.has(nodes[i], e) {
				if entering[to]++; entering[to] == 1 && to != 0 {
					nodes = append(nodes, to)
				}
			}
		}
	}
	return nodes, entering
}
