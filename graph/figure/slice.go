package figure

import (
	"iter"

	"github.com/stategraph/stategraph/graph"
)

// Slice is the part of a graph or tree that a figure shows.
type Slice struct {
	Space *graph.Space
	// Kind names it in the title, such as "state graph".
	Kind string
	// Notes say what is left out, in whole sentences.
	Notes []string
	// Route is drawn in bold, and RouteName says in the legend what it is.
	Route     []graph.EdgeID
	RouteName string

	repeats func(graph.NodeID) graph.NodeID // in a tree
	nodes   []bool                          // nil for all
	edges   []bool                          // nil for all that join shown nodes
	partial map[graph.NodeID]bool           // nodes with moves that Space lacks and does not mark
	centred bool                            // node 0 is not the start
}

// WholeGraph returns the slice that shows all of g.
func WholeGraph(g *graph.Graph) *Slice { return &Slice{Space: g.Space, Kind: "state graph"} }

// WholeTree returns the slice that shows all of t.
func WholeTree(t *graph.Tree) *Slice {
	s := &Slice{Space: t.Space, Kind: "search tree", repeats: t.Repeats}
	switch t.Strategy() {
	case graph.DepthFirst:
		s.Kind = "depth-first search tree"
	case graph.BreadthFirst:
		s.Kind = "breadth-first search tree"
	}
	return s
}

// Shows reports whether node n is in the slice.
func (s *Slice) Shows(n graph.NodeID) bool { return s.nodes == nil || s.nodes[n] }

// ShowsEdge reports whether edge e, which leaves a node of the slice, is in it.
func (s *Slice) ShowsEdge(e graph.EdgeID) bool {
	return s.Shows(s.Space.Target(e)) && (s.edges == nil || s.edges[e])
}

// Nodes yields the nodes of the slice in order.
func (s *Slice) Nodes() iter.Seq[graph.NodeID] {
	return func(yield func(graph.NodeID) bool) {
		for n := range graph.NodeID(s.Space.Len()) {
			if s.Shows(n) && !yield(n) {
				return
			}
		}
	}
}

// Len returns the number of nodes in the slice.
func (s *Slice) Len() int {
	if s.nodes == nil {
		return s.Space.Len()
	}
	count := 0
	for range s.Nodes() {
		count++
	}
	return count
}

// Cut reports whether a move from node n is left out of the slice.
func (s *Slice) Cut(n graph.NodeID) bool {
	if s.Space.Cut(n) || s.partial[n] {
		return true
	}
	for e, end := s.Space.Out(n); e < end; e++ {
		if !s.ShowsEdge(e) {
			return true
		}
	}
	return false
}
