package search

import (
	"cmp"
	"math"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/heap"
)

// extent is how long a route is: its cost, and then its moves. Every move adds
// to it, even a free one, so no least route has a cycle.
type extent struct {
	cost  graph.Cost
	moves int32
}

// nowhere is the extent of a route that does not exist.
var nowhere = extent{graph.Infinite, math.MaxInt32}

func (a extent) plus(b extent) extent { return extent{a.cost.Plus(b.cost), a.moves + b.moves} }

func (a extent) compare(b extent) int {
	if a.cost != b.cost {
		return cmp.Compare(a.cost, b.cost)
	}
	return cmp.Compare(a.moves, b.moves)
}

// MovesToGoal returns the fewest moves from each node to a goal by the edges of s,
// or -1 for none. In a tree or a cut graph the puzzle itself may have a shorter way,
// which the Distances of package analysis allow for.
func MovesToGoal(s *graph.Space) []int32 {
	distances := make([]int32, s.Len())
	var queue []graph.NodeID
	for n := range graph.NodeID(s.Len()) {
		if distances[n] = -1; s.Tag(n) == graph.Goal {
			distances[n] = 0
			if queue == nil {
				queue = make([]graph.NodeID, 0, s.Len())
			}
			queue = append(queue, n)
		}
	}
	for i := 0; i < len(queue); i++ {
		further := distances[queue[i]] + 1
		for _, arc := range s.In(queue[i]) {
			if distances[arc.From] < 0 {
				distances[arc.From] = further
				queue = append(queue, arc.From)
			}
		}
	}
	return distances
}

// Remaining returns the least cost from each node to a goal, or graph.Infinite.
func Remaining(s *graph.Space) []graph.Cost {
	g := newGuide(s)
	costs := make([]graph.Cost, s.Len())
	for n := range costs {
		costs[n] = g.left(graph.NodeID(n)).cost
	}
	return costs
}

// FirstSteps returns, for each node, the first move of its first least route to a
// goal, or graph.NoEdge. Following them never leads round a cycle.
func FirstSteps(s *graph.Space) []graph.EdgeID {
	g := newGuide(s)
	steps := make([]graph.EdgeID, s.Len())
	for n := range graph.NodeID(s.Len()) {
		if steps[n] = graph.NoEdge; g.live(n) && !g.isGoal(n) {
			steps[n] = g.firstStep(n)
		}
	}
	return steps
}

// guide knows, for each node, the least that is left to a goal.
type guide struct {
	*graph.Space
	distances []int32
	extents   []extent // nil if every move costs 1
}

// reached is a node with the extent by which a search holds it.
type reached struct {
	extent
	node graph.NodeID
}

func compareReached(a, b reached) int { return a.compare(b.extent) }

// guideWithin returns the guide of s if the budget has room for it.
func guideWithin(s *graph.Space, budget *graph.Budget) (*guide, error) {
	perNode := int64(8)
	if s.Puzzle().Describe().Weighted {
		perNode += 16
	}
	if err := budget.Take(s.ReverseBytes() + perNode*int64(s.Len())); err != nil {
		return nil, err
	}
	return newGuide(s), nil
}

func newGuide(s *graph.Space) *guide {
	g := &guide{Space: s, distances: MovesToGoal(s)}
	if !s.Puzzle().Describe().Weighted {
		return g
	}
	g.extents = make([]extent, s.Len())
	open := heap.Heap[reached]{Compare: compareReached}
	for n, distance := range g.distances {
		if g.extents[n] = nowhere; distance == 0 {
			g.extents[n] = extent{}
			open.Push(reached{node: graph.NodeID(n)})
		}
	}
	for len(open.Items) > 0 {
		at := open.Pop()
		if at.extent != g.extents[at.node] {
			continue
		}
		for _, arc := range s.In(at.node) {
			if via := at.plus(g.step(arc.Edge)); via.compare(g.extents[arc.From]) < 0 {
				g.extents[arc.From] = via
				open.Push(reached{via, arc.From})
			}
		}
	}
	return g
}

// live reports whether a goal can be reached from n.
func (g *guide) live(n graph.NodeID) bool { return g.distances[n] >= 0 }

func (g *guide) isGoal(n graph.NodeID) bool { return g.distances[n] == 0 }

func (g *guide) step(e graph.EdgeID) extent { return extent{g.Cost(e), 1} }

// left returns the least extent from n to a goal.
func (g *guide) left(n graph.NodeID) extent {
	switch {
	case g.extents != nil:
		return g.extents[n]
	case !g.live(n):
		return nowhere
	}
	return extent{graph.Cost(g.distances[n]) * graph.Unit, g.distances[n]}
}

// via returns the least extent to a goal that begins with e, whose target is live.
func (g *guide) via(e graph.EdgeID) extent { return g.step(e).plus(g.left(g.Target(e))) }

// firstStep returns the first move of the first least route from n, which is live
// and no goal.
func (g *guide) firstStep(n graph.NodeID) graph.EdgeID {
	e, _ := g.Out(n)
	for left := g.left(n); !g.live(g.Target(e)) || g.via(e) != left; {
		e++
	}
	return e
}

// firstRoute returns the first solution, given that the start is live.
func (g *guide) firstRoute() []graph.EdgeID {
	route := make([]graph.EdgeID, 0, g.left(0).moves)
	for n := graph.NodeID(0); !g.isGoal(n); n = g.Target(route[len(route)-1]) {
		route = append(route, g.firstStep(n))
	}
	return route
}
