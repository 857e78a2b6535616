package analysis

import (
	"cmp"
	"math/big"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/heap"
	"github.com/stategraph/stategraph/graph/search"
)

// Shortest is the solutions of least cost.
type Shortest struct {
	// First is the one that comes first in the order of solutions.
	First Example
	Cost  graph.Cost
	// Count is nil if it cannot be known.
	Count *big.Int
}

func (a *analyst) solve() (err error) {
	s := a.Graph.Space
	var toGoal []int32
	if a.Solvable == Yes {
		if a.optimum, err = search.Shortest(s); err != nil {
			return err
		}
		toGoal = a.optimum.MovesToGoal()
	}
	if a.outlook, err = newOutlook(s, s.Budget(), toGoal); err != nil || a.optimum == nil {
		return err
	}
	floor, err := a.leastUnexplored(a.optimum.Cost)
	// At equal cost a route that was left out might still have fewer moves.
	if a.rivalled = floor <= a.optimum.Cost; err != nil || floor < a.optimum.Cost || a.rivalled && a.isWeighted() {
		return err
	}
	a.Shortest = &Shortest{First: Example{s, a.optimum.Route}, Cost: a.optimum.Cost}
	return nil
}

// countShortest comes last, since a cycle of zero cost can make it long.
func (a *analyst) countShortest() error {
	if a.Shortest == nil {
		return nil
	}
	count, err := a.optimum.Count(a.ctx, a.options)
	if err == nil && !a.rivalled {
		a.Shortest.Count = count
	}
	a.Unique = claim(count != nil && count.Cmp(big.NewInt(1)) > 0, a.Shortest.Count != nil)
	return err
}

func (o *outlook) isWeighted() bool { return o.Puzzle().Describe().Weighted }

// leastUnexplored returns the least that a solution with a move that was left
// out could cost, or graph.Infinite if that is more than most.
func (o *outlook) leastUnexplored(most graph.Cost) (graph.Cost, error) {
	if o.toCut == nil || o.isGoal(0) {
		return graph.Infinite, nil
	}
	if !o.isWeighted() {
		for n := range o.nodes() {
			if o.isOpen(n) {
				return graph.Cost(o.Depth(n)+1) * graph.Unit, nil
			}
		}
		return graph.Infinite, nil
	}
	budget := o.scratch()
	done, err := graph.Allocate[bool](budget, o.Len())
	if err != nil {
		return 0, err
	}
	open := heap.Heap[arrival]{Compare: func(a, b arrival) int { return cmp.Compare(a.cost, b.cost) }}
	for open.Push(arrival{}); len(open.Items) > 0; {
		at := open.Pop()
		if o.isOpen(at.node) {
			return at.cost, nil
		}
		if done[at.node] || o.isGoal(at.node) {
			continue
		}
		done[at.node] = true
		for e, end := o.Out(at.node); e < end; e++ {
			if next := (arrival{at.cost.Plus(o.Cost(e)), o.Target(e)}); next.cost <= most && !done[next.node] {
				open.Push(next)
			}
		}
	}
	return graph.Infinite, nil
}

type arrival struct {
	cost graph.Cost
	node graph.NodeID
}
