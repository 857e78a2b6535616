package fit

import (
	"context"
	"errors"
	"sort"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/slice"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/limit"
	"github.com/stategraph/stategraph/graph/search"
)

// A preview is the figure that is shown where nobody chose a slice. It has at most
// previewNodes nodes and is quick to lay out, for Graphviz too.
const previewNodes = 300

// PreviewGraph returns the preview of g and whether that is all of it. Failing that it
// shows the shortest solutions and their neighbours, or the first levels.
func PreviewGraph(ctx context.Context, g *graph.Graph, o graph.Options, style diagram.Style) (f *diagram.Figure, whole bool, err error) {
	s := slice.WholeGraph(g)
	s.LimitDepth(o)
	if SVG.isPreview(s, style) {
		f, err = withShortest(ctx, s, o, style)
		return f, true, err
	}
	var part *slice.Slice
	if !mayLackShortest(g, o) {
		part, err = slice.NearShortest(g)
		if err != nil {
			return nil, false, err
		}
	}
	if part == nil || !SVG.isPreview(part, style) {
		depth := SVG.previewDepth(s, style)
		if depth == 0 && part != nil { // the start alone would say less than the solutions alone
			f, err = PreviewShortest(ctx, g, o, style)
			return f, false, err
		}
		part = s.FirstLevels(depth)
	}
	if g.Complete() {
		part.Note(wording.SliceOfWhole, g.Summary().States)
	} else {
		part.Note(wording.SliceOfExplored, g.Summary().States)
	}
	f, err = withShortest(ctx, part, o, style)
	return f, false, err
}

// mayLackShortest reports whether a solution as cheap as any in g may lie beyond its depth.
func mayLackShortest(g *graph.Graph, o graph.Options) bool {
	return g.Puzzle().Describe().Weighted && o.Depth.IsSet() && !g.Complete()
}

// PreviewTree returns the whole depth-first tree of p if that is small enough, and else
// as many whole levels of the breadth-first tree as are.
func PreviewTree(ctx context.Context, p graph.Puzzle, o graph.Options, style diagram.Style) (*diagram.Figure, error) {
	limits := o.Limits
	limits.Nodes = previewNodes
	grow := func(strategy graph.Strategy, depth graph.Bound) (*slice.Slice, error) {
		return slice.Selection{}.Tree(ctx, p, strategy, graph.Options{Limits: limits, From: o.From, Depth: depth, StopAtGoal: o.StopAtGoal})
	}
	tooLarge := func(err error) bool {
		stop, ok := errors.AsType[*limit.Error](err)
		return ok && stop.Kind == limit.Nodes
	}
	s, err := grow(graph.DepthFirst, o.Depth)
	if err == nil {
		return withShortest(ctx, s, o, style)
	}
	if !tooLarge(err) {
		return nil, err
	}
	s, err = grow(graph.BreadthFirst, o.Depth)
	if tooLarge(err) {
		for n := range s.Nodes() {
			if s.Space.Cut(n) { // the first that did not fit, so its level is the last whole one
				s, err = grow(graph.BreadthFirst, graph.AtMost(s.Space.Depth(n)))
				break
			}
		}
	}
	if err != nil {
		return nil, err
	}
	s.Note(wording.SliceTreeTooLarge, previewNodes)
	return withShortest(ctx, s, o, style)
}

// PreviewShortest returns the preview of the shortest solutions within g: all of them, or
// else the first, or else the beginning of that. Where moves have costs and g is cut at a
// depth, it shows the solution that [search.Solve] gives.
func PreviewShortest(ctx context.Context, g *graph.Graph, o graph.Options, style diagram.Style) (*diagram.Figure, error) {
	s := slice.WholeGraph(g)
	depth, _ := o.Depth.Value()
	if mayLackShortest(g, o) && g.Summary().Goals > 0 {
		first, err := search.Solve(ctx, g.Puzzle(), o)
		if err != nil {
			return nil, err
		}
		s.Kind = slice.Say(wording.SliceCheapestWithin, depth)
		s.Route, s.RouteName = s.Follow(*first.Path), slice.Length(g.Puzzle(), *first.Path)
		s.Note(wording.SliceFirstCheapest)
		if !first.Complete {
			s.Note(wording.SliceMayCostLess)
		}
		return routeAlone(s, style)
	}
	if err := s.KeepShortest(); err != nil {
		return nil, err
	}
	if o.Depth.IsSet() && !g.Complete() && g.Summary().Goals == 0 {
		s.Note(wording.SliceMayBeLonger, depth)
	}
	if SVG.isPreview(s, style) {
		return withShortest(ctx, s, o, style)
	}
	s.Notes = []slice.Phrase{slice.Say(wording.SliceFirstShortest, s.Len())}
	return routeAlone(s, style)
}

// routeAlone returns the figure of as much of the slice's route as a preview holds.
func routeAlone(s *slice.Slice, style diagram.Style) (*diagram.Figure, error) {
	if len(s.Route) >= previewNodes {
		s.Route = s.Route[:previewNodes-1]
		s.Note(wording.SliceRouteCut, len(s.Route))
	}
	s.KeepRoute()
	return diagram.New(s, style)
}

// withShortest returns the slice's figure, with the first shortest solution in bold.
func withShortest(ctx context.Context, s *slice.Slice, o graph.Options, style diagram.Style) (*diagram.Figure, error) {
	if err := s.MarkShortest(ctx, o); err != nil {
		return nil, err
	}
	return diagram.New(s, style)
}

// isPreview reports whether the slice is small enough for a preview in the format. It
// leaves a fault of the puzzle for the figure itself to report.
func (c Capacity) isPreview(s *slice.Slice, style diagram.Style) bool {
	if s.Len() > previewNodes || hasTooManyMoves(s) {
		return false
	}
	inWords := style
	inWords.Nodes = diagram.Texts
	f, err := diagram.New(s, inWords)
	return err != nil || f.Drawable() && QuickForGraphviz(f) && (!c.hasOwnLimits() || c.holds(s, style))
}

// previewDepth finds by bisection the greatest depth to which the slice is small enough
// for a preview.
func (c Capacity) previewDepth(s *slice.Slice, style diagram.Style) int {
	fitsBySize := map[int]bool{} // depths that add no node give the same figure
	return sort.Search(previewNodes, func(depth int) bool {
		levels := s.FirstLevels(depth + 1)
		size := levels.Len()
		if _, known := fitsBySize[size]; !known {
			fitsBySize[size] = c.isPreview(levels, style)
		}
		return !fitsBySize[size]
	})
}
