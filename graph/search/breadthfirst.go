package search

import (
	"context"

	"github.com/stategraph/stategraph/graph"
)

// breadthFirst solves an unweighted puzzle. Breadth-first numbering puts each
// layer in the move order of its routes, so the first goal is the one wanted.
func (pr problem) breadthFirst(ctx context.Context, limits graph.Limits) (Result, error) {
	p := pr.puzzle
	bfs, err := graph.NewLayeredBFS(ctx, p, pr.options(limits))
	if err != nil {
		return Result{}, err
	}
	var r Result
	for first, end := bfs.Frontier(); first < end; first, end = bfs.Frontier() {
		r.Stats.observe(bfs)
		for n := first; n < end; n++ {
			if !bfs.Legal(n) {
				continue
			}
			goal, err := p.IsGoal(bfs.State(n))
			if err != nil {
				return r, bfs.PathTo(n).Blame(p, err)
			}
			if goal {
				path := bfs.PathTo(n)
				r.Path, r.Complete = &path, true
				return r, nil
			}
		}
		if err := bfs.Advance(); err != nil {
			r.Stats.observe(bfs)
			return r, err
		}
	}
	r.Stats.observe(bfs)
	if bfs.Summary().Complete {
		r.Complete, r.Proof = true, &Proof{FromStart: bfs.Summary().States}
	}
	return r, nil
}

// observe sets the effort to that of the searches so far.
func (s *Stats) observe(searches ...*graph.LayeredBFS) {
	var waiting int64
	s.Expanded, s.Generated = 0, 0
	for _, w := range searches {
		summary := w.Summary()
		frontier := int64(0)
		for n, end := w.Frontier(); n < end; n++ {
			if w.Legal(n) {
				frontier++
			}
		}
		waiting += frontier
		s.Expanded += summary.States - frontier
		s.Generated += 1 + summary.Moves + summary.IllegalMoves
	}
	s.Frontier = max(s.Frontier, waiting)
}
