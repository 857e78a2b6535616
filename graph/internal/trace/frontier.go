package trace

import (
	"iter"
	"slices"

	"github.com/stategraph/stategraph/graph"
)

// frontier holds the nodes that wait to be expanded: the textbook's OPEN.
type frontier interface {
	// add takes the children of one node, in the order of their moves.
	add(children []graph.NodeID)
	// take removes the next node, or returns NoNode.
	take() graph.NodeID
	// all yields the nodes in the order in which take would return them.
	all() iter.Seq[graph.NodeID]
}

func (c *Config) newFrontier(it *Iteration) frontier {
	if c.Strategy.Sorted {
		return newBestFirst(it, c.Ties)
	}
	return c.Strategy.frontier()
}

// queue gives back the oldest node.
type queue struct{ nodes []graph.NodeID }

func (q *queue) add(children []graph.NodeID) { q.nodes = append(q.nodes, children...) }

func (q *queue) take() graph.NodeID {
	if len(q.nodes) == 0 {
		return graph.NoNode
	}
	n := q.nodes[0]
	q.nodes = q.nodes[1:]
	return n
}

func (q *queue) all() iter.Seq[graph.NodeID] { return slices.Values(q.nodes) }

// stack gives back the first child of the node expanded last.
type stack struct{ nodes []graph.NodeID }

func (s *stack) add(children []graph.NodeID) {
	for _, n := range slices.Backward(children) {
		s.nodes = append(s.nodes, n)
	}
}

func (s *stack) take() graph.NodeID {
	if len(s.nodes) == 0 {
		return graph.NoNode
	}
	n := s.nodes[len(s.nodes)-1]
	s.nodes = s.nodes[:len(s.nodes)-1]
	return n
}

func (s *stack) all() iter.Seq[graph.NodeID] {
	return func(yield func(graph.NodeID) bool) {
		for i := len(s.nodes) - 1; i >= 0 && yield(s.nodes[i]); i-- {
		}
	}
}
