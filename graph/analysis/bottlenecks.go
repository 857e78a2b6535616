package analysis

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/walk"
)

// findBottlenecks brackets the truth in a cut graph. At worst every open node is
// one move from a goal; at best the moves that were left out lead nowhere.
func (a *analyzer) findBottlenecks() error {
	if a.Solvable != Yes {
		return nil
	}
	route := a.RouteTo(a.Goals.Nodes[0])
	nodes, err := a.unavoidable(route, !a.Space.Complete())
	atMost := nodes
	if err == nil && !a.Space.Complete() {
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
func (a *analyzer) unavoidable(route []graph.EdgeID, openEndsAtGoal bool) ([]graph.NodeID, error) {
	// A node's label is its place on the solution, or 0 once it is flooded.
	bfs, err := walk.NewBFS[graph.NodeID, int32](a.Len(), a.memory.Scratch())
	if err != nil {
		return nil, err
	}
	bfs.Labels[0] = 0
	for i, e := range route {
		bfs.Labels[a.Target(e)] = int32(i + 1)
	}
	var nodes []graph.NodeID
	last, touched := int32(len(route)), int32(0)
	for i, from := int32(0), graph.NodeID(0); touched < last; i, from = i+1, a.Target(route[i]) {
		if i > 0 && touched == i {
			nodes = append(nodes, from)
		}
		bfs.Order = append(bfs.Order, from)
		for n := range bfs.Queue() {
			if touched == last || a.IsGoal(n) || openEndsAtGoal && a.Cut(n) {
				return nodes, nil
			}
			for _, next := range a.Targets(n) {
				touched = max(touched, bfs.Labels[next])
				bfs.Reach(next, 0)
			}
		}
	}
	return nodes, nil
}
