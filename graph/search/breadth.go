package search

import (
	"context"

	"github.com/stategraph/stategraph/graph"
)

// breadthFirst solves an unweighted puzzle. Breadth-first numbering puts each
// layer in the move order of its routes, so the first goal is the one wanted.
func breadthFirst(ctx context.Context, p graph.Puzzle, o graph.Options) (Result, error) {
	wave, err := graph.NewWave(ctx, p, o, graph.NewBudget(o.Limits.Memory))
	if err != nil {
		return Result{}, err
	}
	var r Result
	for first, end := wave.Front(); first < end; first, end = wave.Front() {
		r.Stats.observe(wave)
		for n := first; n < end; n++ {
			if !wave.Legal(n) {
				continue
			}
			goal, err := p.IsGoal(wave.State(n))
			if err != nil {
				return r, wave.PathTo(n).Blame(p, err)
			}
			if goal {
				path := wave.PathTo(n)
				r.Path, r.Complete = &path, true
				return r, nil
			}
		}
		if err := wave.Advance(); err != nil {
			r.Stats.observe(wave)
			return r, err
		}
	}
	r.Stats.observe(wave)
	if r.Complete = wave.Summary().Complete; r.Complete {
		r.Reason = exhausted(wave.Summary().States)
	}
	return r, nil
}

// observe sets the effort to that of the waves so far.
func (s *Stats) observe(waves ...*graph.Wave) {
	var waiting int64
	s.Expanded, s.Generated = 0, 0
	for _, w := range waves {
		summary := w.Summary()
		front := int64(0)
		for n, end := w.Front(); n < end; n++ {
			if w.Legal(n) {
				front++
			}
		}
		waiting += front
		s.Expanded += summary.States - front
		s.Generated += 1 + summary.Moves + summary.IllegalMoves
	}
	s.Frontier = max(s.Frontier, waiting)
}
