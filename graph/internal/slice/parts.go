package slice

import (
	"slices"
	"sort"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/paths"
	"github.com/stategraph/stategraph/graph/internal/wording"
)

// FirstNodes returns the slice of the first so many nodes of t.
func FirstNodes(t *graph.Tree, count int) *Slice {
	s := WholeTree(t)
	s.nodes = slices.Repeat([]bool{true}, count)
	return s
}

// NearShortest returns the states on g's shortest solutions and those one move off
// them, or nil if g holds no solution.
func NearShortest(g *graph.Graph) (*Slice, error) {
	best, err := paths.FindShortest(g.Space)
	if best == nil {
		return nil, err
	}
	s := WholeGraph(g)
	s.Kind, s.nodes = Say(wording.SliceNearShortest), make([]bool, g.Len())
	s.Note(wording.SliceOnlyNear)
	for n := range graph.NodeID(g.Len()) {
		if best.HasNode(n) {
			s.nodes[n] = true
			for _, next := range g.Targets(n) {
				s.nodes[next] = true
			}
		}
	}
	s.markFirst(best)
	return s, nil
}

// FirstLevels returns a copy of the slice that stops at a depth.
func (s *Slice) FirstLevels(depth int) *Slice {
	c, end := *s, s.Space.Len()
	within := func(n int) bool {
		d := s.Space.Depth(graph.NodeID(n))
		return d >= 0 && d <= depth
	}
	if !s.Space.IsTree() { // a graph's nodes are in order of depth
		end = sort.Search(end, func(n int) bool { return !within(n) })
	}
	c.nodes, c.Route, c.Notes = make([]bool, end), nil, nil
	for n := range c.nodes {
		c.nodes[n] = s.Shows(graph.NodeID(n)) && within(n)
	}
	c.noteCut(depth)
	return &c
}

// Without returns a copy of the slice that hides the nodes with a tag.
func (s *Slice) Without(tag graph.Tag) *Slice {
	c := *s
	c.nodes, c.Notes = slices.Clone(s.nodes), slices.Clip(s.Notes)
	c.Hide(append(slices.Clip(s.hidden), tag), s.Space.Tag)
	return &c
}

// Shortest returns a copy of the slice with only its shortest solutions. It returns nil
// if there is none, or if the slice has already been narrowed to chosen moves.
func (s *Slice) Shortest() *Slice {
	if s.edges != nil {
		return nil
	}
	best, _ := paths.FindShortest(s.Space)
	if best == nil {
		return nil
	}
	c := *s
	c.nodes = slices.Clone(s.nodes)
	c.keepSolutions(best)
	return &c
}

// KeepRoute leaves out all but node 0 and the Route, which must begin there.
func (s *Slice) KeepRoute() {
	s.nodes, s.edges = make([]bool, s.Space.Len()), make([]bool, s.Space.EdgeCount())
	s.nodes[0] = true
	for _, e := range s.Route {
		s.nodes[s.Space.Target(e)], s.edges[e] = true, true
	}
}
