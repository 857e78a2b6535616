package search

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/heap"
)

// detours is the memory of the A* search that finds a way round the route in hand.
type detours struct {
	marks []detourMark
	round uint32
	open  heap.Heap[reached]
}

type detourMark struct {
	cost    graph.Cost
	moves   int32
	round   uint32 // the mark counts only in the search that made it
	settled bool
}

func (m detourMark) extent() extent { return extent{m.cost, m.moves} }

// detour returns the first least way to a goal that begins with the edge first and
// avoids the states of the route's first so many moves. It returns nil for none.
func (l *lister) detour(moves int, first graph.EdgeID) (tail []graph.EdgeID, total extent, err error) {
	tail = []graph.EdgeID{first}
	for n := l.Target(first); !l.blocks(moves, n); n = l.Target(tail[len(tail)-1]) {
		if l.isGoal(n) {
			return tail, l.via(first), l.meter.Spend(len(tail))
		}
		tail = append(tail, l.firstStep(n))
	}
	if err := l.meter.Spend(len(tail)); err != nil {
		return nil, total, err
	}
	if total, err = l.settle(moves, first); err != nil || total == nowhere {
		return nil, total, err
	}
	return l.retrace(first), total, nil
}

// settle runs A* until every node on a least way is settled, and returns that
// way's extent.
func (l *lister) settle(moves int, first graph.EdgeID) (extent, error) {
	if l.marks == nil {
		l.marks, l.open.Compare = make([]detourMark, l.Len()), compareReached
	}
	l.round++
	l.open.Items = l.open.Items[:0]
	offer := func(n graph.NodeID, by extent) {
		if m := &l.marks[n]; m.round != l.round || by.compare(m.extent()) < 0 {
			*m = detourMark{cost: by.cost, moves: by.moves, round: l.round}
			l.open.Push(reached{by.plus(l.left(n)), n})
		}
	}
	offer(l.Target(first), l.step(first))
	total := nowhere
	for len(l.open.Items) > 0 && l.open.Items[0].compare(total) <= 0 {
		at := l.open.Pop()
		m := &l.marks[at.node]
		if m.settled {
			continue
		}
		if m.settled = true; l.isGoal(at.node) {
			total = at.extent
		}
		e, end := l.Out(at.node)
		if err := l.meter.Spend(int(end - e)); err != nil {
			return nowhere, err
		}
		for ; e < end; e++ {
			if l.has(at.node, e) && !l.blocks(moves, l.Target(e)) {
				offer(l.Target(e), m.extent().plus(l.step(e)))
			}
		}
	}
	return total, nil
}

// retrace walks the settled nodes in move order, by least steps only, to a goal.
func (l *lister) retrace(first graph.EdgeID) []graph.EdgeID {
	tail := []graph.EdgeID{first}
	n := l.Target(first)
	for e, end := l.Out(n); !l.isGoal(n); {
		if e == end {
			l.marks[n].settled = false // it leads to no goal
			e, tail = tail[len(tail)-1]+1, tail[:len(tail)-1]
			n = l.Target(tail[len(tail)-1])
			_, end = l.Out(n)
		} else if m := l.marks[l.Target(e)]; m.round == l.round && m.settled && m.extent() == l.marks[n].extent().plus(l.step(e)) {
			tail, n = append(tail, e), l.Target(e)
			e, end = l.Out(n)
		} else {
			e++
		}
	}
	return tail
}
