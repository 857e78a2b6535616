package search

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/stategraph/stategraph/graph"
)

// Deepen returns the first solution of an unweighted, solvable puzzle by IDA*.
// It begins with the first of the bounds, and builds each further one when the
// search has grown long enough to repay it.
func Deepen(ctx context.Context, p graph.Puzzle, bounds []graph.LowerBound, o graph.Options) (Result, error) {
	d := &deepening{puzzle: p, start: o.Origin(p), meter: graph.NewMeter(ctx, &o)}
	bounds = Affordable(bounds, o.Limits)
	limit := 0
	for i, bound := range bounds {
		var err error
		if d.bound, err = bound.Build(ctx); err != nil {
			return Result{Stats: d.stats}, err
		}
		if d.patience = math.MaxInt64; i+1 < len(bounds) {
			d.patience = bounds[i+1].After
		}
		for limit = max(limit, d.bound(d.start)); err == nil; {
			if !o.Depth.Allows(limit) || limit == math.MaxInt {
				return Result{Stats: d.stats}, nil
			}
			var path *graph.Path
			if path, limit, err = d.descend(limit); path != nil {
				return Result{Path: path, Complete: true, Stats: d.stats}, nil
			}
		}
		if !errors.Is(err, errImpatient) {
			return Result{Stats: d.stats}, err
		}
	}
	return Result{Stats: d.stats}, nil
}

// Affordable returns the first of the bounds, and those others whose tables fit in Limits.Memory.
func Affordable(bounds []graph.LowerBound, limits graph.Limits) []graph.LowerBound {
	return slices.Concat(bounds[:1], slices.DeleteFunc(slices.Clone(bounds[1:]), func(b graph.LowerBound) bool {
		return limits.Memory > 0 && b.Bytes > limits.Memory
	}))
}

var errImpatient = errors.New("a sharper bound is due")

type deepening struct {
	puzzle   graph.Puzzle
	start    graph.State
	meter    *graph.Meter
	bound    func(graph.State) int
	patience int64 // the steps after which to give this bound up
	levels   []level
	stats    Stats
}

// level is a state on the path, with its successors and how many were tried.
type level struct {
	state graph.State
	next  graph.Successors
	tried int
}

// descend searches, in move order, the routes that may take at most limit moves.
// Without a solution it returns the next limit to try.
func (d *deepening) descend(limit int) (_ *graph.Path, nextLimit int, _ error) {
	for len(d.levels) <= limit {
		d.levels = append(d.levels, level{})
	}
	d.stats.Generated++
	d.stats.Frontier = int64(limit + 1)
	width, hasRules := len(d.start), d.puzzle.Describe().Rules != nil
	nextLimit = math.MaxInt
	path, err := d.enter(0, d.start, d.bound(d.start))
	for depth := 0; depth >= 0 && path == nil && err == nil; {
		at := &d.levels[depth]
		if at.tried == at.next.Len() {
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
			if rule, err = d.puzzle.Breaks(s); err != nil || rule != graph.Legal {
				continue
			}
		}
		left := d.bound(s)
		if total := depth + 1 + left; total > limit {
			nextLimit = min(nextLimit, total)
			continue
		}
		depth++
		path, err = d.enter(depth, s, left)
	}
	if err != nil {
		return nil, limit, err
	}
	return path, nextLimit, nil
}

// enter puts s, which has at least left moves to go, on the path. It returns the
// path if s is a goal.
func (d *deepening) enter(depth int, s graph.State, left int) (*graph.Path, error) {
	at := &d.levels[depth]
	at.state, at.tried = s, 0
	if left <= 0 {
		if goal, err := d.puzzle.IsGoal(s); goal || err != nil {
			return d.path(depth, err)
		}
	}
	at.next.Reset()
	if err := d.puzzle.Expand(s, &at.next); err != nil {
		return d.path(depth, err)
	}
	d.stats.Expanded++
	d.stats.Generated += int64(at.next.Len())
	if d.meter.Steps() > d.patience {
		return nil, errImpatient
	}
	return nil, d.meter.Spend(at.next.Len())
}

// path returns the path so far or, if the puzzle has failed, the fault at its end.
func (d *deepening) path(depth int, fault error) (*graph.Path, error) {
	path := graph.Path{States: []graph.State{d.start}, Cost: graph.Cost(depth) * graph.Unit}
	for i, at := range d.levels[:depth] {
		path = path.Then(at.next.Moves[at.tried-1], d.levels[i+1].state)
	}
	if fault != nil {
		return nil, path.Blame(d.puzzle, fault)
	}
	return &path, nil
}
