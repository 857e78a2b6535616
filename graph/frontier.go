package graph

import (
	"iter"
	"slices"
)

// Frontier holds the nodes of a Search that wait to be expanded: the textbook's
// OPEN. The order in which it gives them back is the search strategy.
type Frontier interface {
	// Add takes the children of one node of r, in the order of their moves.
	Add(r *Run, children []NodeID)
	// Take removes the next node, or returns NoNode.
	Take() NodeID
	// Waiting yields the nodes in the order in which Take would return them.
	Waiting() iter.Seq[NodeID]
}

// Queue is the Frontier of breadth-first search.
type Queue struct{ nodes []NodeID }

// Add puts the children last.
func (q *Queue) Add(_ *Run, children []NodeID) { q.nodes = append(q.nodes, children...) }

// Take removes the oldest node.
func (q *Queue) Take() NodeID {
	if len(q.nodes) == 0 {
		return NoNode
	}
	n := q.nodes[0]
	q.nodes = q.nodes[1:]
	return n
}

// Waiting yields the oldest node first.
func (q *Queue) Waiting() iter.Seq[NodeID] { return slices.Values(q.nodes) }

// Stack is the Frontier of depth-first search.
type Stack struct{ nodes []NodeID }

// Add puts the children on top, the first move uppermost.
func (s *Stack) Add(_ *Run, children []NodeID) {
	for _, n := range slices.Backward(children) {
		s.nodes = append(s.nodes, n)
	}
}

// Take removes the uppermost node.
func (s *Stack) Take() NodeID {
	if len(s.nodes) == 0 {
		return NoNode
	}
	n := s.nodes[len(s.nodes)-1]
	s.nodes = s.nodes[:len(s.nodes)-1]
	return n
}

// Waiting yields the uppermost node first.
func (s *Stack) Waiting() iter.Seq[NodeID] {
	return func(yield func(NodeID) bool) {
		for i := len(s.nodes) - 1; i >= 0 && yield(s.nodes[i]); i-- {
		}
	}
}
