package graph

import "slices"

// Frontier holds the nodes of a Search that wait to be expanded: the textbook's
// OPEN. The order in which it gives them back is the search strategy.
type Frontier interface {
	// Add takes the children of one node, in move order.
	Add(children []NodeID)
	// Take removes the next node, or returns NoNode.
	Take() NodeID
}

// Queue is the Frontier of breadth-first search.
type Queue struct{ nodes []NodeID }

// Add puts the children last.
func (q *Queue) Add(children []NodeID) { q.nodes = append(q.nodes, children...) }

// Take removes the oldest node.
func (q *Queue) Take() NodeID {
	if len(q.nodes) == 0 {
		return NoNode
	}
	n := q.nodes[0]
	q.nodes = q.nodes[1:]
	return n
}

// Stack is the Frontier of depth-first search.
type Stack struct{ nodes []NodeID }

// Add puts the children on top, the first move uppermost.
func (s *Stack) Add(children []NodeID) {
	s.nodes = append(s.nodes, children...)
	slices.Reverse(s.nodes[len(s.nodes)-len(children):])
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
