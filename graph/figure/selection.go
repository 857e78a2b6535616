package figure

import (
	"context"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/restrict"
	"github.com/stategraph/stategraph/graph/search"
)

// Selection chooses a Slice. [graph.Options] add to it: Depth, StopAtGoal,
// Unreachable, and From, which makes Depth the radius around that state. The
// zero value chooses everything.
type Selection struct {
	Only Only
	Hide []graph.Tag // illegal or duplicate
	// Path is a list of moves as [search.Follow] reads it, or [ShortestPath]. It
	// becomes the Route, and its states join the slice.
	Path string
	// Faithful explores as far as it takes for the slice's Space to be a true
	// part of the puzzle, from which distances can be worked out. A picture can do
	// with less.
	Faithful bool
}

// ShortestPath is the Path that stands for the first shortest solution.
const ShortestPath = "shortest"

// Only names the nodes to keep.
type Only string

// The choices.
const (
	OnlyShortest Only = "shortest" // those on shortest solutions
	OnlySolvable Only = "solvable" // those that lead to a goal
)

// Graph explores as much of p's state graph as the selection needs. If it is
// [graph.Stopped] it may return the slice so far with the error.
func (sel Selection) Graph(ctx context.Context, p graph.Puzzle, o graph.Options) (*Slice, error) {
	path, err := sel.path(ctx, p, o)
	if err != nil {
		return nil, err
	}
	s, err := sel.explore(ctx, p, o)
	if err != nil {
		return s, err
	}
	s.LimitDepth(o)
	s.hide(sel.Hide)
	if path != nil && s.follow(*path) == nil {
		if s, err = s.stretched(ctx, *path, o, sel.Faithful); err != nil {
			return nil, err
		}
	}
	return s, sel.addPath(s, path)
}

func (sel Selection) explore(ctx context.Context, p graph.Puzzle, o graph.Options) (*Slice, error) {
	switch sel.Only {
	case OnlyShortest:
		return shortestOf(ctx, p, o)
	case OnlySolvable:
		o.Depth = graph.Bound{} // the way to a goal may lie deeper
	}
	g, err := graph.Explore(ctx, p, o)
	if g == nil {
		return nil, err
	}
	s := WholeGraph(g)
	if err == nil && sel.Only == OnlySolvable {
		err = s.keepSolvable()
	}
	return s, err
}

// shortestOf explores no deeper than the shortest solutions go.
func shortestOf(ctx context.Context, p graph.Puzzle, o graph.Options) (*Slice, error) {
	g, _, err := search.ExploreShortest(ctx, p, graph.Options{Limits: o.Limits, From: o.From, StopAtGoal: o.StopAtGoal})
	if g == nil && err == nil {
		g, err = graph.Explore(ctx, p, graph.Options{Limits: o.Limits, From: o.From, Depth: graph.AtMost(0), StopAtGoal: o.StopAtGoal})
	}
	if err != nil {
		return nil, err
	}
	s := WholeGraph(g)
	_, s.stitched = g.Puzzle().(*restrict.Puzzle)
	return s, s.keepShortest()
}
