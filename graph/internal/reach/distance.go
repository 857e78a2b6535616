// Package reach says, for each node of a graph or a tree, what is true of its state in the
// whole puzzle: how far a goal is, whether it is a dead end, and its component. What a move
// that was left out could change, it does not claim.
package reach

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/paths"
	"github.com/stategraph/stategraph/graph/internal/table"
	"github.com/stategraph/stategraph/graph/internal/walk"
)

// The distances that are not a number of moves.
const (
	// NoGoal is for an illegal node, and one from which no goal can be reached.
	NoGoal int32 = walk.Unreached
	// Unknown is for a node whose distance a move that was left out could change.
	Unknown int32 = -2
)

// AllDistances returns [Distances.Distance] for each node.
func AllDistances(s *graph.Space) ([]int32, error) {
	d, err := NewDistances(s, budget.After(s), nil)
	if err != nil {
		return nil, err
	}
	for n := range d.toOpen {
		d.Explored[n] = d.Distance(graph.NodeID(n))
	}
	return d.Explored, nil
}

// Distances holds how far each node is from a goal, and from a move that was left out.
type Distances struct {
	*graph.Space
	// Explored holds the fewest moves to a goal by the edges of the Space, or NoGoal.
	Explored []int32

	toOpen []int32        // the same to an open node; nil if nothing is cut
	twins  []graph.NodeID // in a tree: the next node with the same state, in a ring
}

// NewDistances works out Explored unless it is given. It pays for [graph.Space.In] unless s is
// [paths.Symmetric].
func NewDistances(s *graph.Space, memory *budget.Memory, explored []int32) (_ *Distances, err error) {
	d := &Distances{Space: s, Explored: explored}
	if err = memory.Take(4 * int64(len(explored))); err == nil && !paths.Symmetric(s) {
		err = paths.PayForIn(s, memory)
	}
	if err == nil && s.IsTree() {
		err = d.linkTwins(memory)
	}
	if err == nil && explored == nil {
		d.Explored, err = paths.MovesTo(s, d.IsGoal, d.twins, memory)
	}
	if err == nil && !s.Complete() {
		d.toOpen, err = paths.MovesTo(s, d.openStates(), d.twins, memory)
	}
	return d, err
}

// IsGoal reports whether node n is a goal.
func (d *Distances) IsGoal(n graph.NodeID) bool { return d.Tag(n) == graph.Goal }

// IsOpen reports whether a solution could go on from n by a move that was left out.
func (d *Distances) IsOpen(n graph.NodeID) bool { return d.Cut(n) && !d.IsGoal(n) }

// openStates is IsOpen, but for a tree's states that are expanded at another node.
func (d *Distances) openStates() func(graph.NodeID) bool {
	if d.twins == nil {
		return d.IsOpen
	}
	expanded := make([]bool, d.Len())
	for n := range graph.NodeID(d.Len()) {
		if len(d.Targets(n)) > 0 && !d.Cut(n) {
			for twin := n; !expanded[twin]; twin = d.twins[twin] {
				expanded[twin] = true
			}
		}
	}
	return func(n graph.NodeID) bool { return d.IsOpen(n) && !expanded[n] }
}

func (d *Distances) linkTwins(memory *budget.Memory) (err error) {
	d.twins, err = budget.Allocate[graph.NodeID](memory, d.Len())
	if err != nil {
		return err
	}
	states, firsts := table.NewIndex(len(d.State(0)), memory.Scratch()), []graph.NodeID{}
	for n := range graph.NodeID(d.Len()) {
		state, fresh, err := states.Add(d.State(n))
		if err != nil {
			return err
		}
		if fresh {
			firsts, d.twins[n] = append(firsts, n), n
		}
		d.twins[n], d.twins[firsts[state]] = d.twins[firsts[state]], n
	}
	return nil
}

// Distance returns the fewest moves from the state of n to a goal in the puzzle itself, or
// NoGoal or Unknown. In a tree all arrivals at one state have the same distance, whether or
// not a goal lies below them.
func (d *Distances) Distance(n graph.NodeID) int32 {
	// An open node is at least one move from a goal, so a route no longer than that is the best.
	moves := d.Explored[n]
	if d.toOpen == nil || d.toOpen[n] < 0 || moves >= 0 && moves <= d.toOpen[n]+1 {
		return moves
	}
	return Unknown
}

// IsLost reports whether n is legal and is known to lead to no goal.
func (d *Distances) IsLost(n graph.NodeID) bool {
	return d.Distance(n) == NoGoal && d.Tag(n) != graph.Illegal
}
