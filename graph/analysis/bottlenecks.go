package analysis

import (
	"github.com/stategraph/stategraph/graph"
)

// findBottlenecks brackets the truth in a cut graph. At worst every open node is
// one move from a goal; at best the moves that were left out lead nowhere.
func (a *analyst) findBottlenecks() error {
	if a.Solvable != Yes {
		return nil
	}
	route := a.RouteTo(a.Goals.Nodes[0])
	nodes, err := a.unavoidable(route, a.toCut != nil)
	atMost := nodes
	if err == nil && a.toCut != nil {
		atMost, err = a.unavoidable(route, false)
	}
	if err != nil {
		return err
	}
	a.Bottlenecks = a.finding(nodes, len(nodes) == len(atMost))
	return nil
}

// unavoidable returns the inner nodes of a solution that no other gets round.
//
// It walks the solution, and floods from each node through what is off it. A node
// is a bottleneck if nothing flooded before it touches the solution beyond it:
//
//	start ─ a ─ b ─ c ─ goal     x gets round b, but nothing gets round a or c
//	         ╲─ x ─╱
//
// Each node is flooded once at most, so this is linear.
func (o *outlook) unavoidable(route []graph.EdgeID, openEndsAtGoal bool) ([]graph.NodeID, error) {
	const flooded = -1
	// place is 0 for a node that is off the solution and not yet flooded.
	place, err := graph.Allocate[int32](o.scratch(), o.Len())
	if err != nil {
		return nil, err
	}
	place[0] = flooded
	for i, e := range route {
		place[o.Target(e)] = int32(i + 1)
	}
	var nodes []graph.NodeID
	last, touched := int32(len(route)), int32(0)
	for i, from := int32(0), graph.NodeID(0); touched < last; i, from = i+1, o.Target(route[i]) {
		if i > 0 && touched == i {
			nodes = append(nodes, from)
		}
		queue := append(o.queue[:0], from)
		for j := 0; j < len(queue) && touched < last; j++ {
			n := queue[j]
			if o.isGoal(n) || openEndsAtGoal && o.Cut(n) {
				touched = last
			}
			for _, next := range o.Targets(n) {
				if touched = max(touched, place[next]); place[next] == 0 {
					place[next], queue = flooded, append(queue, next)
				}
			}
		}
	}
	return nodes, nil
}
