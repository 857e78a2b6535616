package search

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/restrict"
)

// lowerBounds returns the puzzle's first lower bound, and those others whose tables fit in memory.
func (pr problem) lowerBounds(limits graph.Limits) (bounds []ability.LowerBound) {
	if bounder, ok := pr.puzzle.(ability.LowerBounder); ok {
		for i, b := range bounder.LowerBounds(pr.start) {
			if i == 0 || limits.Memory == 0 || b.Bytes <= limits.Memory {
				bounds = append(bounds, b)
			}
		}
	}
	return bounds
}

// idaStar returns the first solution of an unweighted, solvable problem by IDA* (Korf, 1985).
// It begins with the first of the bounds, and builds each further one when the search has
// grown long enough to repay it. Unless all is nil, it finishes the last iteration and admits
// to all the states of every shortest solution.
func (pr problem) idaStar(ctx context.Context, bounds []ability.LowerBound, limits graph.Limits, all *restrict.Puzzle) (Result, error) {
	d := &deepening{problem: pr, steps: budget.NewSteps(ctx, limits.Steps), all: all}
	threshold, err := 0, errSharperBound
	for i := 0; errors.Is(err, errSharperBound); i++ {
		d.patience = math.MaxInt64
		if i+1 < len(bounds) {
			d.patience = bounds[i+1].After
		}
		d.bound, err = bounds[i].Build(ctx)
		if err != nil {
			break
		}
		threshold = max(threshold, d.bound(pr.start))
		for err == nil && pr.depth.Allows(threshold) && threshold < math.MaxInt {
			threshold, err = d.iterate(threshold)
			if err == nil && d.first != nil {
				return Result{Path: d.first, Complete: true, Stats: d.stats}, nil
			}
		}
	}
	return Result{Stats: d.stats}, err
}

var errSharperBound = errors.New("a sharper bound is due")

type deepening struct {
	problem
	steps    *budget.Steps
	bound    func(graph.State) int
	patience int64 // the steps after which to give this bound up
	levels   []level
	stats    Stats
	first    *graph.Path
	all      *restrict.Puzzle
}

// level is a state on the path, with its successors and how many were tried.
type level struct {
	state  graph.State
	next   graph.Successors
	tried  int
	solves bool // a solution passes through it
}

// iterate searches, in move order, the routes that may take at most threshold moves. It
// returns the next threshold to try, or the same one with an error.
func (d *deepening) iterate(threshold int) (next int, err error) {
	for len(d.levels) <= threshold {
		d.levels = append(d.levels, level{})
	}
	d.stats.Generated++
	d.stats.Frontier = int64(threshold + 1)
	width, hasRules := len(d.start), d.puzzle.Describe().Rules != nil
	next, err = math.MaxInt, d.enter(0, d.start, d.bound(d.start))
	for depth := 0; depth >= 0 && err == nil; {
		at := &d.levels[depth]
		if at.tried == at.next.Len() {
			if at.solves && d.all == nil {
				break
			}
			if at.solves {
				d.levels[max(depth-1, 0)].solves = true
				err = d.all.Admit(at.state, depth)
			}
			depth--
			continue
		}
		s := graph.State(at.next.Words[at.tried*width:][:width])
		at.tried++
		if depth > 0 && slices.Equal(s, d.levels[depth-1].state) {
			continue
		}
		if hasRules {
			var rule graph.Rule
			rule, err = d.puzzle.Breaks(s)
			if err != nil || rule != graph.Legal {
				continue
			}
		}
		left := d.bound(s)
		if total := depth + 1 + left; total > threshold {
			next = min(next, total)
			continue
		}
		depth++
		err = d.enter(depth, s, left)
	}
	if err != nil {
		return threshold, err
	}
	return next, nil
}

// enter puts s, which has at least left moves to go, on the path. It leaves a goal without
// successors, and so a state whose solutions are known already.
func (d *deepening) enter(depth int, s graph.State, left int) error {
	at := &d.levels[depth]
	at.state, at.tried, at.solves = s, 0, false
	at.next.Reset()
	if d.all != nil {
		if known := d.all.Depth(s); known >= 0 {
			at.solves = known == depth
			return nil
		}
	}
	if left <= 0 {
		goal, err := d.puzzle.IsGoal(s)
		if err != nil {
			return d.path(depth).Blame(d.puzzle, err)
		}
		if goal && d.first == nil {
			d.first = new(d.path(depth))
		}
		if goal {
			at.solves = true
			return nil
		}
	}
	if err := d.puzzle.Expand(s, &at.next); err != nil {
		return d.path(depth).Blame(d.puzzle, err)
	}
	d.stats.Expanded++
	d.stats.Generated += int64(at.next.Len())
	if d.steps.Spent() > d.patience {
		return errSharperBound
	}
	return d.steps.Spend(at.next.Len())
}

// path returns a copy of the path so far.
func (d *deepening) path(depth int) graph.Path {
	path := graph.Path{States: []graph.State{d.start}, Cost: graph.Cost(depth) * graph.Unit}
	for i, at := range d.levels[:depth] {
		path = path.Then(at.next.Moves[at.tried-1], slices.Clone(d.levels[i+1].state))
	}
	return path
}
