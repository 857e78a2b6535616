package graph

import (
	"context"
	"slices"
)

// GoalTest says when a search looks whether a node is a goal, and stops if it is.
type GoalTest string

// The times of the goal test.
const (
	TestOnRemove   GoalTest = "remove"   // when the node is taken from OPEN
	TestOnGenerate GoalTest = "generate" // when it would enter OPEN; later siblings are not generated
)

// Search is the loop that grows every Tree: take a node from the frontier,
// generate its children, add those that are neither illegal nor repeats.
type Search struct {
	Frontier     Frontier
	Repeats      Repeats
	ReverseMoves bool

	// Journal makes this a search for the first goal, which keeps its steps.
	// Without one, goals are leaves, the tree is exhaustive, and the fields
	// below stay zero.
	Journal  *Journal
	GoalTest GoalTest
	// Estimate gives h. It may be nil.
	Estimate func(s State) (Cost, error)
	// Evaluate gives f, for a BestFirst frontier and for Bound.
	Evaluate func(g, h Cost) Cost
	// Bound, if not nil, keeps the children whose f is greater out of OPEN.
	Bound *Cost
	// Replace lets a cheaper arrival take the place of a node in OPEN.
	Replace bool
	// Reopen lets a cheaper arrival at a closed state enter OPEN.
	Reopen bool
}

// Grow runs the search. If it is [Stopped] it returns the run so far with the error.
func (s Search) Grow(ctx context.Context, p Puzzle, o Options) (*Run, error) {
	g, err := newGrower(ctx, p, s, o)
	if err == nil {
		err = g.loop()
	}
	if err != nil && (g == nil || !Stopped(err)) {
		return nil, err
	}
	g.finish()
	return g.Run, err
}

// grower is a Run that is under way.
type grower struct {
	*Run
	ctx     context.Context
	search  Search
	options Options
	journal *Journal // the search's, or one that keeps nothing
	tracing bool     // whether it is the search's

	repeatFinder
	storage

	next    Successors
	opened  []NodeID // the children that are about to enter OPEN
	waiting int64    // the size of OPEN
}

func (g *grower) loop() error {
	for g.Solution == nil {
		n := g.take()
		if n == NoNode {
			break
		}
		step, err := Step{Node: n, Displaced: NoNode}, error(nil)
		switch {
		case g.closedMeanwhile(n):
			step.Outcome = Dropped
			g.supersede(n, g.holder(n))
		case g.Tag(n) == Goal:
			step.Outcome = Reached
			g.close(&step)
			g.solve(n)
		case !g.options.Depth.Allows(g.Depth(n) + 1):
			step.Outcome = AtLimit
			g.close(&step)
			err = g.cutOff(n)
		default:
			g.close(&step)
			err = g.expand(n)
		}
		if err != nil {
			return err
		}
		g.record(step)
	}
	return nil
}

// take removes the next node from OPEN.
func (g *grower) take() NodeID {
	n := g.search.Frontier.Take()
	for n != NoNode && g.replaced(n) {
		n = g.search.Frontier.Take()
	}
	if n != NoNode {
		g.waiting--
		g.tidy(n)
	}
	return n
}

// expand generates the children of n. At a limit it generates none.
func (g *grower) expand(n NodeID) error {
	g.next.Reset()
	if err := g.puzzle.Expand(g.State(n), &g.next); err != nil {
		return g.PathTo(n).Blame(g.puzzle, err)
	}
	count := g.next.Len()
	if err := g.spend(count); err != nil {
		return err
	}
	if err := g.reserve(count); err != nil {
		return err
	}
	if g.search.Repeats == RepeatsOnPath && !g.jumping {
		g.path.moveTo(g.Space, n)
	}
	g.first[n] = EdgeID(len(g.targets))
	made := 0
	for ; made < count && g.Solution == nil; made++ {
		i := made
		if g.search.ReverseMoves {
			i = count - 1 - made
		}
		if err := g.generate(n, i); err != nil {
			return err
		}
	}
	if g.end[n] = EdgeID(len(g.targets)); made == count {
		g.status[n] &^= cut
	}
	g.journal.Expanded++
	g.open()
	return nil
}

// open adds the new children to OPEN.
func (g *grower) open() {
	g.search.Frontier.Add(g.Run, g.opened)
	g.waiting += int64(len(g.opened))
	g.journal.Frontier = max(g.journal.Frontier, g.waiting)
	g.opened = g.opened[:0]
}

// cutOff leaves n unexpanded. It stays cut unless it has no moves.
func (g *grower) cutOff(n NodeID) error {
	if err := g.spend(0); err != nil || (g.CutOff && g.tracing && !g.keeping) {
		return err
	}
	g.next.Reset()
	if g.puzzle.Expand(g.State(n), &g.next) != nil || g.next.Len() > 0 {
		g.CutOff = true
	} else {
		g.status[n] &^= cut
	}
	return nil
}

// spend accounts for so many moves, and returns an error if the search must stop.
func (g *grower) spend(moves int) error {
	if g.tracing {
		return g.journal.meter.Spend(moves)
	}
	g.options.Report(int64(g.Len()), "node")
	return g.ctx.Err()
}

// solve ends the search at the goal n. The path is a copy, since nodes may be forgotten.
func (g *grower) solve(n NodeID) {
	path := g.PathTo(n)
	words := slices.Concat(path.States...)
	for i := range path.States {
		path.States[i] = stateAt(words, g.width, i)
	}
	g.Solution = &path
}

// tied reports whether a node that would not be dropped waits with the f of n.
func (g *grower) tied(n NodeID) bool {
	open, ordered := g.search.Frontier.(*BestFirst)
	if !ordered {
		return false
	}
	next := open.firstLive(func(m NodeID) bool { return g.replaced(m) || g.closedMeanwhile(m) })
	return next != NoNode && g.F(next) == g.F(n)
}
