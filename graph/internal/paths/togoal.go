// Package paths finds the routes to a goal within a graph or a tree that is explored: the
// distances, the shortest routes, and the list and the number of all of them.
package paths

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/walk"
)

// Symmetric reports whether the edges out of each legal node of s match those into it.
func Symmetric(s *graph.Space) bool {
	p, ok := s.Puzzle().(ability.Reversible)
	return ok && !s.IsTree() && s.Complete() && p.Reversible()
}

// PayForIn takes from memory what [graph.Space.In] needs.
func PayForIn(s *graph.Space, memory *budget.Memory) error {
	return memory.Take(4*int64(s.Len()) + 8*int64(s.EdgeCount()))
}

// MovesTo returns the fewest moves from each node to one of the ends by the edges of s, or
// walk.Unreached. Twins, unless nil, links in a ring the nodes that count as one. Unless s is
// Symmetric it uses [graph.Space.In], for which the caller pays.
func MovesTo(s *graph.Space, isEnd func(graph.NodeID) bool, twins []graph.NodeID, memory *budget.Memory) ([]int32, error) {
	bfs, err := walk.NewBFS[graph.NodeID, int32](s.Len(), memory)
	if err != nil {
		return nil, err
	}
	moves := bfs.Labels
	reach := func(n graph.NodeID, distance int32) {
		for moves[n] == walk.Unreached {
			bfs.Reach(n, distance)
			if twins != nil {
				n = twins[n]
			}
		}
	}
	for n := range graph.NodeID(s.Len()) {
		if isEnd(n) {
			reach(n, 0)
		}
	}
	symmetric := Symmetric(s)
	for n := range bfs.Queue() {
		if !symmetric {
			for _, arc := range s.In(n) {
				reach(arc.From, moves[n]+1)
			}
			continue
		}
		for _, from := range s.Targets(n) {
			if moves[from] == walk.Unreached && s.Tag(from) != graph.Illegal {
				bfs.Reach(from, moves[n]+1)
			}
		}
	}
	return moves, nil
}

// ToGoal holds the least length from each node to a goal by the edges of a Space. In a tree
// or a cut graph the puzzle itself may have a shorter way.
type ToGoal struct {
	*graph.Space
	// Moves holds the fewest moves, or walk.Unreached, whatever they cost.
	Moves   []int32
	lengths *walk.Dijkstra // nil if every move costs 1
}

// NewToGoal searches backwards from all goals of s. It pays for [graph.Space.In] unless s is
// Symmetric and unweighted, where it has no use for it.
func NewToGoal(s *graph.Space, memory *budget.Memory) (t *ToGoal, err error) {
	t = &ToGoal{Space: s}
	weighted := s.Describe().Weighted
	if weighted || !Symmetric(s) {
		if err := PayForIn(s, memory); err != nil {
			return nil, err
		}
	}
	t.Moves, err = MovesTo(s, t.isGoal, nil, memory)
	if err != nil || !weighted {
		return t, err
	}
	t.lengths, err = walk.NewDijkstra(s.Len(), memory)
	if err != nil {
		return nil, err
	}
	for n := range graph.NodeID(s.Len()) {
		if t.isGoal(n) {
			t.lengths.Offer(n, walk.Length{}, walk.Length{})
		}
	}
	for n := t.lengths.Settle(walk.NoRoute()); n != graph.NoNode; n = t.lengths.Settle(walk.NoRoute()) {
		for _, arc := range s.In(n) {
			t.lengths.Offer(arc.From, t.via(arc.Edge), walk.Length{})
		}
	}
	return t, nil
}

// Solvable reports whether a goal can be reached from n.
func (t *ToGoal) Solvable(n graph.NodeID) bool { return t.Moves[n] != walk.Unreached }

func (t *ToGoal) isGoal(n graph.NodeID) bool { return t.Tag(n) == graph.Goal }

func (t *ToGoal) step(e graph.EdgeID) walk.Length { return walk.Length{Cost: t.Cost(e), Moves: 1} }

// Left returns the least length from n to a goal, or walk.NoRoute.
func (t *ToGoal) Left(n graph.NodeID) walk.Length {
	switch {
	case t.lengths != nil:
		return t.lengths.Length(n)
	case !t.Solvable(n):
		return walk.NoRoute()
	}
	return walk.Length{Cost: graph.Cost(t.Moves[n]) * graph.Unit, Moves: t.Moves[n]}
}

// via returns the least length to a goal that begins with e, whose target is Solvable.
func (t *ToGoal) via(e graph.EdgeID) walk.Length { return t.step(e).Plus(t.Left(t.Target(e))) }

// FirstStep returns the first move of the first least route from n, which is Solvable and no
// goal. Following these steps never leads round a cycle.
func (t *ToGoal) FirstStep(n graph.NodeID) graph.EdgeID {
	e, _ := t.Out(n)
	for left := t.Left(n); !t.Solvable(t.Target(e)) || t.via(e) != left; {
		e++
	}
	return e
}

// firstRoute returns the first solution, given that the start is Solvable.
func (t *ToGoal) firstRoute() []graph.EdgeID {
	route := make([]graph.EdgeID, 0, t.Left(0).Moves)
	for n := graph.NodeID(0); !t.isGoal(n); n = t.Target(route[len(route)-1]) {
		route = append(route, t.FirstStep(n))
	}
	return route
}
