package figure

import (
	"context"
	"errors"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/restrict"
)

// stretched returns the same slice of a graph that also holds the path.
func (s *Slice) stretched(ctx context.Context, path graph.Path, o graph.Options, faithful bool) (*Slice, error) {
	p, deepest, stopsAtGoal := s.puzzle(), path.Len(), o.StopAtGoal
	fenced := restrict.New(p)
	states := slices.Clone(path.States)
	for n := range s.Nodes() {
		deepest = max(deepest, s.Space.Depth(n))
		if s.Space.Tag(n) != graph.Illegal {
			states = append(states, s.Space.State(n))
		}
	}
	for _, state := range states {
		if err := fenced.Admit(state, 0); err != nil {
			return nil, err
		}
	}
	o.Depth = graph.Bound{}
	switch {
	case !faithful:
		// What is shown may lie apart from the path, so all of it is listed.
		p, o.Unreachable, o.StopAtGoal = fenced, true, false
	case s.centred:
		o.From = nil
	default:
		o.Depth = graph.AtMost(deepest)
	}
	g, err := graph.Explore(ctx, p, o)
	if err != nil {
		return nil, err
	}

	wider := *s
	wider.Space, wider.graph, wider.nodes = g.Space, g, make([]bool, g.Len())
	wider.Route, wider.edges, wider.stitched = nil, make([]bool, g.EdgeCount()), !faithful
	for n := range s.Nodes() {
		twin := g.Find(s.Space.State(n))
		if twin == graph.NoNode {
			return nil, errors.New("the start does not reach the centre, so a data file cannot hold both; leave out the path")
		}
		wider.nodes[twin] = true
		for e, end := s.Space.Out(n); e < end; e++ {
			if s.ShowsEdge(e) {
				wider.edges[edgeOf(g.Space, twin, s.Space.Move(e))] = true
			}
		}
	}
	if s.edges == nil && !stopsAtGoal { // every move between the states shows, the path's too
		wider.edges = nil
	}
	return &wider, nil
}
