package graph

import (
	"context"
	"fmt"
	"math/big"
	"slices"
)

// Graph is a state graph: each reachable state once, and each illegal state one
// move away once. Nodes are numbered breadth-first in move order from the start,
// which is node 0.
type Graph struct {
	*Space
	summary Summary
	index   *Index
	keyer   keyer
}

// Summary holds the counts of a state graph.
type Summary struct {
	Complete      bool    `json:"complete"`       // no move was left out
	States        int64   `json:"states"`         // legal, goals included
	Moves         int64   `json:"moves"`          // between legal states
	IllegalStates int64   `json:"illegal_states"` // one move from a legal one
	IllegalMoves  int64   `json:"illegal_moves"`  // to illegal states
	Goals         int64   `json:"goals"`
	Depth         int     `json:"depth"`    // the greatest, in moves
	ByDepth       []int64 `json:"by_depth"` // legal states
}

// Count explores p and keeps only the counts. If it is [Stopped] it returns the
// counts so far with the error.
func Count(ctx context.Context, p Puzzle, o Options) (Summary, error) {
	o.Unreachable = false
	e, err := newExplorer(ctx, p, o, keepCounts, NewBudget(o.Limits.Memory))
	if err != nil {
		return Summary{}, err
	}
	if err = e.run(); err != nil && !Stopped(err) {
		return Summary{}, err
	}
	e.finish()
	return e.summary, err
}

// Explore builds the state graph of p. If it is [Stopped] it returns the graph so
// far, whose unexpanded nodes are cut, with the error.
func Explore(ctx context.Context, p Puzzle, o Options) (*Graph, error) {
	e, err := newExplorer(ctx, p, o, keepGraph, NewBudget(o.Limits.Memory))
	if err != nil {
		return nil, err
	}
	if o.Unreachable {
		if err := requireEnumerable(p, o); err != nil {
			if !Stopped(err) {
				return nil, err
			}
			return e.graph(), err
		}
	}
	if err = e.run(); err != nil && !Stopped(err) {
		return nil, err
	}
	g := e.graph()
	if err == nil && o.Unreachable {
		if err = e.addUnreachable(p.(Enumerable)); err != nil && !Stopped(err) {
			return nil, err
		}
		summary := g.summary
		summary.Complete = summary.Complete && err == nil
		g = e.graph()
		g.summary = summary
	}
	return g, err
}

func (e *explorer) graph() *Graph {
	e.finish()
	s := e.space
	s.words, s.end, s.complete, s.budget = e.index.words, s.first[1:], e.summary.Complete, e.budget
	summary := e.summary
	summary.ByDepth = slices.Clone(summary.ByDepth)
	return &Graph{Space: s, summary: summary, index: e.index, keyer: e.workers[0].keyer}
}

func requireEnumerable(p Puzzle, o Options) error {
	enumerable, ok := p.(Enumerable)
	if !ok || enumerable.LegalCount() == nil {
		return fmt.Errorf("%s cannot list the states that its start does not reach", p.Describe().Name)
	}
	if o.Depth.IsSet() || o.StopAtGoal {
		return fmt.Errorf("only a whole graph shows which states are unreachable; do not stop at a depth or at goals")
	}
	if count, limit := enumerable.LegalCount(), o.Limits.States; limit > 0 && count.Cmp(big.NewInt(limit)) > 0 {
		return &LimitError{Limit: LimitStates, Value: limit, Size: count}
	}
	return nil
}

// addUnreachable adds every legal state not yet found, and explores from them.
func (e *explorer) addUnreachable(p Enumerable) error {
	s := e.space
	s.unreached = NodeID(e.index.Len())
	for state := range p.LegalStates() {
		err := e.ctx.Err()
		if err == nil {
			err = s.reserveNodes(e.budget, len(s.arrival)+1)
		}
		fresh := false
		if err == nil {
			_, fresh, err = e.index.Add(state)
		}
		if err != nil {
			return err
		}
		if fresh {
			s.addNode(NoEdge, Legal)
		}
	}
	for e.expanded < e.index.Len() {
		if err := e.step(); err != nil {
			return err
		}
	}
	return nil
}

// Summary returns the counts of what the start reaches.
func (g *Graph) Summary() Summary { return g.summary }

// Find returns the node of state s, or NoNode.
func (g *Graph) Find(s State) NodeID { return find(g.index, g.keyer, s) }

func find(x *Index, k keyer, s State) NodeID {
	if !x.byRank() {
		return x.lookUp(s, hash(s))
	}
	if rank := k.keys(s, true, new([]uint64))[0]; rank < k.ranks {
		return x.lookUp(s, rank)
	}
	return NoNode
}
