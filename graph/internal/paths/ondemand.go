package paths

import (
	"context"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/budget"
)

// ListOnDemand visits solutions in move order, up to a limit unless that is 0, and expands
// a state only when the listing first comes to it. The search holds each state's moves once,
// at its first node. It may be one that an earlier call has grown.
func ListOnDemand(ctx context.Context, s *graph.Search, limit, steps int64, visit Visitor) (Tally, error) {
	l := &lister{query: Query{Limit: limit}, visit: visit, steps: budget.NewSteps(ctx, steps), memory: new(budget.Memory)}
	l.ToGoal = &ToGoal{Space: s.Space}
	b := backtracker{lister: l}
	b.leadsTo = func(_ graph.NodeID, e graph.EdgeID) graph.NodeID {
		switch n := s.Target(e); s.Tag(n) {
		case graph.Illegal:
			return graph.NoNode
		case graph.Duplicate:
			return s.Repeats(n)
		default:
			return n
		}
	}
	var charged int64
	b.expand = func(n graph.NodeID) error {
		if err := s.Charge(l.memory.Used - charged); err != nil {
			return err
		}
		charged = l.memory.Used
		return expandOnce(s, n)
	}
	return l.tally(b.run())
}

func expandOnce(s *graph.Search, n graph.NodeID) error {
	if !s.Cut(n) {
		return nil
	}
	if s.Len() == 1 {
		if _, err := s.Seen(0); err != nil {
			return err
		}
	}
	moves, err := s.Expand(n)
	for i := 0; i < moves && err == nil; i++ {
		var child, first graph.NodeID
		child, err = s.Generate(i)
		if err != nil || s.Tag(child) != graph.Valid {
			continue
		}
		first, err = s.Seen(child)
		if first != graph.NoNode {
			s.MarkRepeat(child, first)
		}
	}
	return err
}
