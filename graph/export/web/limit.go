package web

import (
	"context"
	"errors"
	"math"
	"sort"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/limit"
	"github.com/stategraph/stategraph/graph/search"
)

// The most that an explorer holds.
const (
	// maxStates bounds the legal states of a graph, and the nodes of a tree.
	maxStates = 500_000
	// maxMoves bounds the moves, illegal ones included.
	maxMoves = 10_000_000
)

// ErrTooLarge is the error for more than an explorer holds.
var ErrTooLarge = errors.New("a page to explore holds at most 500,000 states (or nodes of a tree) and 10,000,000 moves")

func fits(s *figure.Slice) bool {
	states := s.Len()
	if !s.Space.IsTree() {
		states -= s.TagCounts()[graph.Illegal]
	}
	return states <= maxStates && s.MoveCount() <= maxMoves
}

// Fit reports whether an explorer can hold p's graph or, given a strategy, its
// tree. If not, it returns the greatest depth to which it can. It explores little
// more than fits, however large p is.
func Fit(ctx context.Context, p graph.Puzzle, strategy graph.Strategy, o graph.Options) (whole bool, depth int, err error) {
	o.Limits = graph.Limits{States: maxStates, Memory: o.Limits.Memory}
	if strategy != "" {
		o.Limits.States, o.Limits.Nodes = 0, maxStates
	}
	passes := func(depth graph.Bound) bool {
		var moves int64
		var stop error
		if o.Depth = depth; strategy != "" {
			_, stop = graph.NewTree(ctx, p, strategy, o)
		} else {
			var sum graph.Summary
			sum, stop = graph.Count(ctx, p, o)
			moves = sum.Moves + sum.IllegalMoves
		}
		if stop, ok := errors.AsType[*limit.Error](stop); ok && stop.Kind != limit.Memory {
			return true
		}
		if err == nil {
			err = stop
		}
		return err != nil || moves > maxMoves
	}
	if !passes(o.Depth) || err != nil {
		return err == nil, 0, err
	}
	beyond := 1
	for beyond < math.MaxInt32/4 && !passes(graph.AtMost(beyond)) {
		depth, beyond = beyond, 2*beyond
	}
	depth += sort.Search(beyond-depth-1, func(more int) bool { return passes(graph.AtMost(depth + more + 1)) })
	return false, depth, err
}

// FitSteps returns how many of a trace's kept steps an explorer can hold.
func FitSteps(t *search.Trace) (steps int64) {
	nodes := 0
	for _, it := range t.Iterations {
		nodes++
		for _, step := range it.Steps {
			if nodes += len(it.Targets(step.Node)); nodes > maxStates {
				return steps
			}
			steps = max(steps, step.Number)
		}
	}
	return steps
}
