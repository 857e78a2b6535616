package search

import (
	"context"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// Result is the answer to "what is the shortest solution?".
type Result struct {
	// Path is the first solution, or nil if none was found.
	Path *graph.Path
	// Complete is false if a depth or a limit may have hidden a solution, or a
	// cheaper one.
	Complete bool
	// Reason says why there is no solution, if the search was complete.
	Reason string
	Stats  Stats
}

// Stats is the effort of a search.
type Stats struct {
	Expanded  int64 // states whose moves were generated
	Generated int64 // each end that it began at, and every successor
	Frontier  int64 // the most states that waited at once
}

// Solve returns the first solution, exploring no more than it must. If it is
// [graph.Stopped] the result is incomplete and has the effort so far.
func Solve(ctx context.Context, p graph.Puzzle, o graph.Options) (Result, error) {
	o.StopAtGoal = true
	if err := graph.RequireLegal(p, "start", o.Origin(p)); err != nil {
		return Result{}, err
	}
	if reason := refute(p, o); reason != "" {
		return Result{Complete: true, Reason: reason}, nil
	}
	if b, ok := p.(graph.Bounded); ok && o.From == nil {
		if bounds := b.LowerBounds(); len(bounds) > 0 {
			return Deepen(ctx, p, bounds, o)
		}
	}
	switch {
	case p.Describe().Weighted:
		return cheapestFirst(ctx, p, o)
	case SoleGoal(p) != nil:
		return FromBothEnds(ctx, p, o)
	}
	return breadthFirst(ctx, p, o)
}

// refute returns a reason, found without exploring, why there is no solution.
func refute(p graph.Puzzle, o graph.Options) string {
	if p.Describe().Goal == "" {
		return "The puzzle has no goal, so it can only be explored."
	}
	if d, ok := p.(graph.Decidable); ok && o.From == nil {
		return d.Unsolvable()
	}
	return ""
}

// exhausted is the reason after every reachable state was seen.
func exhausted(states int64) string {
	if states == 1 {
		return "No legal move can be made from the start."
	}
	return "None of the " + text.Count(states, "state") + " that the start can reach is a goal."
}

// glance solves p if that is cheap. Otherwise its result is incomplete.
func glance(ctx context.Context, p graph.Puzzle, o graph.Options) Result {
	const states, memory, steps = 300_000, 64 << 20, 5_000_000
	tighter := func(limit, most int64) int64 {
		if limit == 0 {
			return most
		}
		return min(limit, most)
	}
	limits := graph.Limits{States: tighter(o.Limits.States, states), Memory: tighter(o.Limits.Memory, memory), Steps: steps}
	best, err := Solve(ctx, p, graph.Options{Limits: limits, From: o.From, Workers: 1})
	if err != nil {
		return Result{}
	}
	return best
}
