package search

import (
	"context"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
)

// Result is the answer to "what is the shortest solution?".
type Result struct {
	// Path is the first solution, or nil if none was found.
	Path *graph.Path
	// Complete is false if a depth or a limit may have hidden a solution, or a
	// cheaper one.
	Complete bool
	// Proof is nil unless there is certainly no solution.
	Proof *Proof
	Stats Stats
}

// Proof is why a puzzle has no solution. One of its fields is set.
type Proof struct {
	// NoGoal says that the puzzle has no goal.
	NoGoal bool
	// Argument is the puzzle's own, such as one from parity; see [ability.Prover].
	Argument string
	// FromStart counts the states that the start reaches, of which none is a goal.
	FromStart int64
	// ToGoal counts the states that reach the goal, of which none is the start.
	ToGoal int64
}

// Stats is the effort of a search.
type Stats struct {
	Expanded  int64 // states whose moves were generated
	Generated int64 // each end that it began at, and every successor
	Frontier  int64 // the most states that waited at once
}

// Solve returns the first solution, exploring no more than it must. Any legal state may be
// Options.From. If it is [graph.Stopped] the result is incomplete and has the effort so far.
func Solve(ctx context.Context, p graph.Puzzle, o graph.Options) (Result, error) {
	return problemOf(p, o).solve(ctx, o.Limits)
}

// problem is what a solver is asked: a way from start to a goal, within a depth.
type problem struct {
	puzzle graph.Puzzle
	start  graph.State
	depth  graph.Bound
}

func problemOf(p graph.Puzzle, o graph.Options) problem { return problem{p, o.Origin(p), o.Depth} }

// options returns those under which the graph holds every solution of the problem.
func (pr problem) options(limits graph.Limits) graph.Options {
	return graph.Options{Limits: limits, From: pr.start, Depth: pr.depth, StopAtGoal: true}
}

// solve chooses a solver.
func (pr problem) solve(ctx context.Context, limits graph.Limits) (Result, error) {
	if err := graph.RequireLegal(pr.puzzle, "start", pr.start); err != nil {
		return Result{}, err
	}
	if proof := pr.refute(); proof != nil {
		return Result{Complete: true, Proof: proof}, nil
	}
	if bounds := pr.lowerBounds(limits); len(bounds) > 0 {
		return pr.idaStar(ctx, bounds, limits, nil)
	}
	if pr.puzzle.Describe().Weighted {
		return pr.uniformCost(ctx, limits)
	}
	if goal := pr.goalToSearchFrom(); goal != nil {
		return pr.bidirectional(ctx, goal, limits)
	}
	return pr.breadthFirst(ctx, limits)
}

// refute returns a proof, found without exploring, that there is no solution; or nil.
func (pr problem) refute() *Proof {
	if pr.puzzle.Describe().Goal == "" {
		return &Proof{NoGoal: true}
	}
	if prover, ok := graph.As[ability.Prover](pr.puzzle); ok {
		if argument := prover.ProveUnsolvable(pr.start); argument != "" {
			return &Proof{Argument: argument}
		}
	}
	return nil
}

// solveIfCheap solves p from a state at any depth, unless that takes long. The result is
// then incomplete.
func solveIfCheap(ctx context.Context, p graph.Puzzle, from graph.State, limits graph.Limits) Result {
	cheap := graph.Limits{States: 300_000, Memory: 64 << 20, Steps: 5_000_000, Workers: 1}
	best, err := problem{puzzle: p, start: from}.solve(graph.WithProgress(ctx, nil), cheap.And(graph.Limits{States: limits.States, Memory: limits.Memory}))
	if err != nil {
		return Result{}
	}
	return best
}
