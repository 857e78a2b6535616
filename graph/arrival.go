package graph

import "context"

// newGrower returns a grower with the root in OPEN.
func newGrower(ctx context.Context, p Puzzle, s Search, o Options) (*grower, error) {
	root := o.Origin(p)
	if err := RequireLegal(p, "start", root); err != nil {
		return nil, err
	}
	g := &grower{ctx: ctx, search: s, options: o, journal: s.Journal, tracing: s.Journal != nil}
	if !g.tracing {
		g.journal = NewJournal(ctx, o)
		g.journal.full = true
	}
	g.Run = &Run{Tree: &Tree{Space: newSpace(p)}, NextBound: Infinite, evaluate: s.Evaluate}
	g.budget = &Budget{used: g.journal.budget.used} // the root is free, so that there is always a result
	g.keeping = !g.journal.Full()
	g.prepareRepeats()
	if err := g.arrive(root, NoNode, Legal, 0); err != nil {
		return nil, err
	}
	g.budget.limit = o.Limits.Memory
	g.open()
	if !g.keeping {
		g.stopKeeping()
	}
	return g, nil
}

// generate adds the child that move i of the buffer leads to.
func (g *grower) generate(parent NodeID, i int) error {
	child, rule := stateAt(g.next.Words, g.width, i), Legal
	if g.rules != nil {
		var err error
		if rule, err = g.puzzle.Breaks(child); err != nil {
			path := g.PathTo(parent)
			path.States, path.Moves = append(path.States, child), append(path.Moves, g.next.Moves[i])
			return path.Blame(g.puzzle, err)
		}
	}
	g.addNode(EdgeID(len(g.targets)), rule)
	g.addEdge(NodeID(g.Len()), &g.next, i)
	return g.arrive(child, parent, rule, g.next.Cost(i))
}

// arrive completes a new node for state s, tags it, and decides its fate.
func (g *grower) arrive(s State, parent NodeID, rule Rule, cost Cost) error {
	n := g.appendNode(s, parent, cost)
	g.journal.Generated++
	if rule != Legal {
		return nil
	}
	goal, err := g.puzzle.IsGoal(s)
	if err != nil {
		return g.PathTo(n).Blame(g.puzzle, err)
	}
	if g.status[n] = status(Valid) | cut; goal {
		g.status[n] = status(Goal)
	}
	if goal && !g.tracing {
		return nil
	}
	fate, rival, err := g.compare(n, s)
	if err == nil && g.tracing {
		fate, err = g.weigh(n, fate)
		g.scores[n].fate, g.scores[n].rival = fate, rival
	}
	switch {
	case err != nil:
		return err
	case fate == FateRepeat:
		g.supersede(n, rival)
	case fate == FateFound:
		g.solve(n)
	case fate == FateBeyond:
		g.admit(n, fate, rival)
	default:
		g.admit(n, fate, rival)
		g.opened = append(g.opened, n)
	}
	return nil
}

// weigh estimates the legal node n, and applies the bound and the early goal test.
func (g *grower) weigh(n NodeID, fate Fate) (Fate, error) {
	s := &g.scores[n]
	if g.search.Estimate != nil && (fate != FateRepeat || g.keeping) {
		var err error
		if s.h, err = g.search.Estimate(g.State(n)); err != nil {
			return fate, g.PathTo(n).Blame(g.puzzle, err)
		}
	}
	switch {
	case fate == FateRepeat:
	case s.g.Plus(max(s.h, 0)) == Overflow:
		return fate, ErrOverflow
	case g.search.Bound != nil && g.F(n) > *g.search.Bound:
		g.NextBound = min(g.NextBound, g.F(n))
		return FateBeyond, nil
	case g.search.GoalTest == TestOnGenerate && g.Tag(n) == Goal:
		return FateFound, nil
	}
	return fate, nil
}

// supersede makes n a duplicate of the node that stands for its state. A goal
// keeps its tag.
func (g *grower) supersede(n, by NodeID) {
	if g.Tag(n) != Goal {
		g.status[n], g.repeats[n] = status(Duplicate), by
	}
}
