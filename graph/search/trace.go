package search

import (
	"context"
	"strings"
	"sync"

	"github.com/stategraph/stategraph/graph"
)

// TraceOptions controls [NewTrace]. Depth is the limit of a depth-limited search,
// and the last limit of iterative deepening.
type TraceOptions struct {
	graph.Options
	// Keep is the most steps to keep. The search goes on after them, and also
	// where keeping more would pass Limits.Nodes.
	Keep graph.Bound
	// Whole stops the search at Limits.Nodes instead, for a caller that has no
	// use for a part of the tree.
	Whole bool
}

// Trace is one textbook search, step by step.
type Trace struct {
	// Result has the solution that this search found, shortest or not. Complete
	// is false if it found none and left something out; Reason is then set only if
	// the puzzle has its own proof that there is none.
	Result
	Puzzle graph.Puzzle
	// Conventions are those in force, with every default filled in. Ties and
	// Heuristic are empty where they do not apply.
	Conventions Conventions
	Depth       graph.Bound
	// Iterations has one entry unless the strategy Iterates. It lacks those that
	// began after the last step that was kept.
	Iterations []Iteration
	// Runs counts all iterations.
	Runs int64
	// Taken counts the steps, and Kept those that are in Iterations.
	Taken, Kept int64
	// Least is the cost of a shortest solution, if that was cheap to know and
	// this search found one.
	Least *graph.Cost

	stopped bool
}

// Iteration is one pass of a Trace, from an OPEN that holds only the start.
type Iteration struct {
	*graph.Run
	// Limit is the greatest depth of an iteration of IDS, in units, or the
	// greatest f of an iteration of IDAStar.
	Limit graph.Cost
	// Whole reports whether every step was kept.
	Whole bool

	repeats  graph.Repeats
	frontier func() graph.Frontier
}

// NewTrace searches p until the first solution. If it is [graph.Stopped] it
// returns the trace so far with the error.
func NewTrace(ctx context.Context, p graph.Puzzle, c Conventions, o TraceOptions) (*Trace, error) {
	return traceWith(ctx, p, c, o, sync.OnceValue(func() Result { return glance(ctx, p, o.Options) }))
}

// traceWith is NewTrace for a caller that has its own way to the shortest solution.
func traceWith(ctx context.Context, p graph.Puzzle, c Conventions, o TraceOptions, best func() Result) (*Trace, error) {
	c, err := c.settle(o.Depth)
	if err != nil {
		return nil, err
	}
	r := c.Strategy.recipe()
	s := graph.Search{
		Repeats: c.Repeats, GoalTest: c.GoalTest, ReverseMoves: c.ReverseMoves, Evaluate: r.evaluate,
		Replace: r.replaces, Reopen: c.reopens(), Journal: graph.NewJournal(ctx, o.Options),
	}
	if c.estimates() {
		h, err := c.heuristic(p)
		if err != nil {
			return nil, err
		}
		c.Heuristic, s.Estimate = h.Name, h.Estimate
	}
	// With no solution to find, a search that forgets may never end: Limits.Nodes stops it early.
	forgetful := r.iterates || c.Strategy == DFS && (c.Repeats == graph.RepeatsOnPath || c.Repeats == graph.RepeatsNone)
	s.Journal.Keep = o.Keep
	s.Journal.Lean = !o.Whole && forgetful && (o.Depth.IsSet() || !best().Complete || best().Path != nil)

	t := &Trace{Puzzle: p, Conventions: c, Depth: o.Depth}
	if err = t.iterate(ctx, s, o.Options); err != nil && !graph.Stopped(err) {
		return nil, err
	}
	j := s.Journal
	t.stopped = err != nil
	t.Taken, t.Kept, t.Stats = j.Taken, j.Kept, Stats{Expanded: j.Expanded, Generated: j.Generated, Frontier: j.Frontier}
	switch {
	case t.Path == nil && p.Describe().Goal != "":
		t.Reason = strings.TrimSpace(t.Reason + " " + refute(p, o.Options))
	case t.Path == nil:
	case t.surelyShortest():
		t.Least = &t.Path.Cost
	case best().Complete && best().Path != nil:
		t.Least = &best().Path.Cost
	}
	return t, err
}

// iterate runs the search once, or with ever greater limits.
func (t *Trace) iterate(ctx context.Context, s graph.Search, o graph.Options) error {
	c := t.Conventions
	newFrontier := c.Strategy.recipe().frontier
	it := Iteration{repeats: c.Repeats, frontier: func() graph.Frontier { return newFrontier(c.Ties) }}
	if c.Strategy == IDAStar {
		var err error
		if it.Limit, err = s.Estimate(o.Origin(t.Puzzle)); err != nil {
			return graph.Path{States: []graph.State{o.Origin(t.Puzzle)}}.Blame(t.Puzzle, err)
		}
		s.Bound = &it.Limit
	}
	for depth := c.FirstLimit; ; depth++ {
		if c.Strategy == IDS {
			o.Depth, it.Limit = graph.AtMost(depth), graph.Cost(depth)*graph.Unit
		}
		keep := t.Runs == 0 || !s.Journal.Full()
		s.Frontier = it.frontier()
		var err error
		if it.Run, err = s.Grow(ctx, t.Puzzle, o); it.Run == nil {
			return err
		}
		if t.Runs++; keep {
			it.Whole = s.Journal.Kept == s.Journal.Taken
			t.Iterations = append(t.Iterations, it)
		}
		switch {
		case err != nil:
			return err
		case it.Solution != nil:
			t.Path, t.Complete = it.Solution, true
			return nil
		case c.Strategy == IDAStar && it.NextBound != graph.Infinite:
			it.Limit = it.NextBound
		case c.Strategy != IDS || !it.CutOff || !t.Depth.Allows(depth+1):
			if t.Complete = !it.CutOff; t.Complete {
				t.Reason = "OPEN ran empty, so no goal can be reached from the start."
			}
			return nil
		}
	}
}

// surelyShortest reports whether the strategy and conventions promise a shortest solution.
func (t *Trace) surelyShortest() bool {
	c, weighted := t.Conventions, t.Puzzle.Describe().Weighted
	switch c.Strategy {
	case BFS:
		return !weighted
	case UCS:
		return !weighted || c.GoalTest == graph.TestOnRemove && !t.Depth.IsSet()
	case IDS:
		return !weighted && (c.Repeats == graph.RepeatsOnPath || c.Repeats == graph.RepeatsNone) && (c.FirstLimit == 0 || t.Runs > 1)
	}
	return t.Path.Cost == 0
}

// Shortest reports whether the solution is a shortest one, and whether that is known.
func (t *Trace) Shortest() (shortest, known bool) {
	return t.Least != nil && *t.Least == t.Path.Cost, t.Least != nil
}
