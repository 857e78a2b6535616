package figure

import (
	"context"
	"errors"
	"fmt"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/paths"
	"github.com/stategraph/stategraph/graph/limit"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// maxHandy is the most nodes in a handy figure.
const maxHandy = 300

// HandyGraph returns a handy figure of g and whether that is all of it. Failing
// that it shows the shortest solutions and their neighbours, or the first levels.
// A handy figure has at most 300 nodes and is quick to lay out, for Graphviz too.
func HandyGraph(ctx context.Context, g *graph.Graph, o graph.Options, style Style) (f *Figure, whole bool, err error) {
	s := WholeGraph(g)
	s.LimitDepth(o)
	if f, err = s.handy(ctx, o, style); f != nil || err != nil {
		return f, true, err
	}
	ofAll := "The whole graph has " + text.Count(g.Summary().States, "state") + "."
	if !g.Complete() {
		ofAll = "The part of the graph that was explored has " + text.Count(g.Summary().States, "state") + "."
	}
	var near *Slice
	if !mayLackShortest(g, o) {
		near, err = shortestAndNeighbours(g)
	}
	if err == nil && near != nil {
		near.Notes = append(near.Notes, ofAll)
		f, err = near.handy(ctx, o, style)
	}
	if f != nil || err != nil {
		return f, false, err
	}
	depth := s.handyDepth(style)
	if depth == 0 && near != nil { // the start alone would say less than the solutions alone
		f, err = HandyShortest(ctx, g, o, style)
		return f, false, err
	}
	levels := s.firstLevels(depth)
	levels.Notes = append(levels.Notes, ofAll)
	f, err = levels.marked(ctx, o, style)
	return f, false, err
}

// mayLackShortest reports whether a solution as cheap as any in g may lie beyond its depth.
func mayLackShortest(g *graph.Graph, o graph.Options) bool {
	return g.Puzzle().Describe().Weighted && o.Depth.IsSet() && !g.Complete()
}

func shortestAndNeighbours(g *graph.Graph) (*Slice, error) {
	best, err := paths.FindShortest(g.Space)
	if best == nil {
		return nil, err
	}
	s := WholeGraph(g)
	s.Kind, s.nodes = "shortest solutions and their neighbours", make([]bool, g.Len())
	s.Notes = []string{"States more than one move off a shortest solution are left out."}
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

// HandyTree returns the whole depth-first tree of p if that is handy, and else as
// many whole levels of the breadth-first tree as are.
func HandyTree(ctx context.Context, p graph.Puzzle, o graph.Options, style Style) (*Figure, error) {
	small := o
	small.Limits.Nodes = maxHandy
	tooLarge := func(err error) bool {
		stop, ok := errors.AsType[*limit.Error](err)
		return ok && stop.Kind == limit.Nodes
	}
	s, err := Selection{}.Tree(ctx, p, graph.DepthFirst, small)
	if !tooLarge(err) {
		if err != nil {
			return nil, err
		}
		return s.marked(ctx, o, style)
	}
	if s, err = (Selection{}).Tree(ctx, p, graph.BreadthFirst, small); tooLarge(err) {
		for n := range s.Nodes() {
			if s.Space.Cut(n) { // the first that did not fit, so its level is the last whole one
				small.Depth = graph.AtMost(s.Space.Depth(n))
				break
			}
		}
		s, err = Selection{}.Tree(ctx, p, graph.BreadthFirst, small)
	}
	if err != nil {
		return nil, err
	}
	s.Notes = append(s.Notes, fmt.Sprintf("The depth-first tree has more than %d nodes.", maxHandy))
	return s.marked(ctx, o, style)
}

// HandyShortest returns a handy figure of the shortest solutions within g: all of
// them, or else the first, or else the beginning of that. Where costs meet a depth,
// it shows the one that [search.Solve] gives.
func HandyShortest(ctx context.Context, g *graph.Graph, o graph.Options, style Style) (*Figure, error) {
	s := WholeGraph(g)
	depth, _ := o.Depth.Value()
	if mayLackShortest(g, o) && g.Summary().Goals > 0 {
		first, err := search.Solve(ctx, g.Puzzle(), o)
		if err != nil {
			return nil, err
		}
		s.Kind = "cheapest solution of at most " + text.Count(depth, "move")
		s.Route, s.RouteName = s.follow(*first.Path), lengthOf(g.Puzzle(), *first.Path)
		if s.Notes = []string{"Only the first such solution is shown."}; !first.Complete {
			s.Notes = append(s.Notes, "A longer one may cost less.")
		}
		return s.routeAlone(style)
	}
	if err := s.keepShortest(); err != nil {
		return nil, err
	}
	if o.Depth.IsSet() && !g.Complete() && g.Summary().Goals == 0 {
		s.Notes = append(s.Notes, "There may be one of more than "+text.Count(depth, "move")+".")
	}
	if f, err := s.handy(ctx, o, style); f != nil || err != nil {
		return f, err
	}
	s.Notes = []string{fmt.Sprintf("Only the first shortest solution is shown: together they have %s.", text.Count(s.Len(), "state"))}
	return s.routeAlone(style)
}

// routeAlone returns the figure of as much of the Route as is handy.
func (s *Slice) routeAlone(style Style) (*Figure, error) {
	if len(s.Route) >= maxHandy {
		s.Route = s.Route[:maxHandy-1]
		s.Notes = append(s.Notes, fmt.Sprintf("It is cut after %d moves.", maxHandy-1))
	}
	s.nodes, s.edges = make([]bool, s.Space.Len()), make([]bool, s.Space.EdgeCount())
	s.nodes[0] = true
	for _, e := range s.Route {
		s.nodes[s.Space.Target(e)], s.edges[e] = true, true
	}
	return New(s, style)
}

// handy returns the slice's figure, or nil if that is not handy.
func (s *Slice) handy(ctx context.Context, o graph.Options, style Style) (*Figure, error) {
	if !s.isHandy(style) {
		return nil, nil
	}
	return s.marked(ctx, o, style)
}

func (s *Slice) marked(ctx context.Context, o graph.Options, style Style) (*Figure, error) {
	if err := s.MarkShortest(ctx, o); err != nil {
		return nil, err
	}
	return New(s, style)
}
