package search

import (
	"context"
	"errors"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/limit"
)

// goalToSearchFrom returns the state from which a bidirectional search would go back, or nil
// unless there is one goal and all moves cost 1 and can be undone.
func (pr problem) goalToSearchFrom() graph.State {
	moves, reversible := pr.puzzle.(ability.Reversible)
	goal, sole := graph.As[ability.SoleGoal](pr.puzzle)
	if !reversible || !sole || pr.puzzle.Describe().Weighted || !moves.Reversible() {
		return nil
	}
	return goal.SoleGoal()
}

// bidirectional returns the first solution by breadth-first search from both ends. It always
// advances the search with the smaller frontier, until they meet.
func (pr problem) bidirectional(ctx context.Context, goal graph.State, limits graph.Limits) (Result, error) {
	ahead, err := graph.NewLayeredBFS(ctx, pr.puzzle, graph.Options{Limits: limits, From: pr.start})
	if err != nil {
		return Result{}, err
	}
	back, err := ahead.Another(goal)
	if err != nil {
		return Result{}, err
	}
	var r Result
	for grown, other := ahead, back; ; {
		r.Stats.observe(ahead, back)
		if n := firstMeeting(grown, other, ahead); n != graph.NoNode {
			path, err := join(pr.puzzle, ahead.PathTo(n), back)
			r.Path, r.Complete = &path, true
			return r, err
		}
		if frontierSize(grown) == 0 {
			r.Complete, r.Proof = true, &Proof{FromStart: ahead.Summary().States}
			if grown == back {
				r.Proof = &Proof{ToGoal: back.Summary().States}
			}
			return r, nil
		}
		if !pr.depth.Allows(ahead.Radius() + back.Radius() + 1) {
			return r, nil
		}
		if most := limits.States; most > 0 && ahead.Summary().States+back.Summary().States > most {
			return r, &limit.Error{Kind: limit.States, Value: limits.States}
		}
		// A start with few states in reach is explored whole, for the plainer proof.
		const few = 64
		grown, other = ahead, back
		if frontierSize(ahead) > max(few, frontierSize(back)) {
			grown, other = back, ahead
		}
		if err := grown.Advance(); err != nil {
			r.Stats.observe(ahead, back)
			return r, err
		}
	}
}

func frontierSize(w *graph.LayeredBFS) graph.NodeID {
	first, end := w.Frontier()
	return end - first
}

// firstMeeting returns the first node of ahead that both searches hold, or NoNode.
// Only the frontier of the search that just grew can be such a node.
func firstMeeting(grown, other, ahead *graph.LayeredBFS) graph.NodeID {
	best := graph.NoNode
	for n, end := grown.Frontier(); n < end; n++ {
		met := other.Find(grown.State(n))
		if met == graph.NoNode || !grown.Legal(n) {
			continue
		}
		if grown == ahead {
			return n
		}
		if best == graph.NoNode || met < best {
			best = met
		}
	}
	return best
}

// join extends the path to the goal, always by the first move that gets closer.
func join(p graph.Puzzle, path graph.Path, back *graph.LayeredBFS) (graph.Path, error) {
	var next graph.Successors
	for left := back.Radius(); left > 0; left-- {
		next.Reset()
		if err := p.Expand(path.Last(), &next); err != nil {
			return path, path.Blame(p, err)
		}
		closer := graph.NoNode
		for i := 0; i < next.Len() && closer == graph.NoNode; i++ {
			if n := back.Find(next.State(i)); n != graph.NoNode && back.Legal(n) && back.Depth(n) == left-1 {
				closer, path = n, path.Then(next.Moves[i], back.State(n))
				path.Cost += graph.Unit
			}
		}
		if closer == graph.NoNode {
			return path, path.Blame(p, errors.New("the puzzle is Reversible, yet a move to this state cannot be undone"))
		}
	}
	return path, nil
}
