package search

import (
	"context"
	"errors"
	"fmt"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// SoleGoal returns the state from which FromBothEnds would search back, or nil
// if p cannot be searched that way.
func SoleGoal(p graph.Puzzle) graph.State {
	if r, ok := p.(graph.Reversible); ok && !p.Describe().Weighted {
		return r.SoleGoal()
	}
	return nil
}

// FromBothEnds returns the first solution of a puzzle that has a SoleGoal. It
// grows a wave from each end, always the thinner one, until they meet.
func FromBothEnds(ctx context.Context, p graph.Puzzle, o graph.Options) (Result, error) {
	goal := SoleGoal(p)
	if goal == nil {
		return Result{}, fmt.Errorf("%s cannot be searched from both ends", p.Describe().Name)
	}
	depth, budget := o.Depth, graph.NewBudget(o.Limits.Memory)
	o.Depth, o.StopAtGoal = graph.Bound{}, false
	ahead, err := graph.NewWave(ctx, p, o, budget)
	if err != nil {
		return Result{}, err
	}
	o.From = goal
	back, err := graph.NewWave(ctx, p, o, budget)
	if err != nil {
		return Result{}, err
	}
	var r Result
	for grown, other := ahead, back; ; {
		r.Stats.observe(ahead, back)
		if n := firstMeeting(grown, other, ahead); n != graph.NoNode {
			path, err := join(p, ahead.PathTo(n), back)
			r.Path, r.Complete = &path, true
			return r, err
		}
		if width(grown) == 0 {
			r.Complete, r.Reason = true, exhausted(ahead.Summary().States)
			if grown == back {
				r.Reason = "The goal can be reached from " + text.Count(back.Summary().States, "state") + " only, and not from the start."
			}
			return r, nil
		}
		if !depth.Allows(ahead.Radius() + back.Radius() + 1) {
			return r, nil
		}
		if limit := o.Limits.States; limit > 0 && ahead.Summary().States+back.Summary().States > limit {
			return r, &graph.LimitError{Limit: graph.LimitStates, Value: limit}
		}
		// A start with few states in reach is explored whole, for the plainer reason.
		const few = 64
		if grown, other = ahead, back; width(ahead) > max(few, width(back)) {
			grown, other = back, ahead
		}
		if err := grown.Advance(); err != nil {
			r.Stats.observe(ahead, back)
			return r, err
		}
	}
}

func width(w *graph.Wave) graph.NodeID {
	first, end := w.Front()
	return end - first
}

// firstMeeting returns the first node of ahead that both waves hold, or NoNode.
// Only the front of the wave that just grew can be such a node.
func firstMeeting(grown, other, ahead *graph.Wave) graph.NodeID {
	best := graph.NoNode
	for n, end := grown.Front(); n < end; n++ {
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
func join(p graph.Puzzle, path graph.Path, back *graph.Wave) (graph.Path, error) {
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
