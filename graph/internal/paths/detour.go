package paths

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/walk"
)

// detour returns the first least way to a goal that begins with the edge first and
// avoids the states of the route's first so many moves. It returns nil for none.
func (l *lister) detour(moves int, first graph.EdgeID) (tail []graph.EdgeID, total walk.Length, err error) {
	tail = []graph.EdgeID{first}
	for n := l.Target(first); !l.onRoute(moves, n); n = l.Target(tail[len(tail)-1]) {
		if l.isGoal(n) {
			return tail, l.via(first), l.steps.Spend(len(tail))
		}
		tail = append(tail, l.FirstStep(n))
	}
	if err := l.steps.Spend(len(tail)); err != nil {
		return nil, total, err
	}
	total, err = l.searchDetours(moves, first)
	if err != nil || total == walk.NoRoute() {
		return nil, total, err
	}
	return l.firstDetour(first), total, nil
}

// searchDetours runs A*, with the lengths that ignore the route as its estimate, until every
// node on a least detour is settled. It returns that detour's length.
func (l *lister) searchDetours(moves int, first graph.EdgeID) (total walk.Length, err error) {
	total = walk.NoRoute()
	if l.detours == nil {
		l.detours, err = walk.NewDijkstra(l.Len(), l.memory)
		if err != nil {
			return total, err
		}
	}
	d := l.detours
	d.Reset()
	d.Offer(l.Target(first), l.step(first), l.Left(l.Target(first)))
	for n := d.Settle(total); n != graph.NoNode; n = d.Settle(total) {
		if l.isGoal(n) {
			total = d.Length(n)
		}
		e, end := l.Out(n)
		if err := l.steps.Spend(int(end - e)); err != nil {
			return total, err
		}
		for ; e < end; e++ {
			if to := l.Target(e); l.has(n, e) && !l.onRoute(moves, to) {
				d.Offer(to, d.Length(n).Plus(l.step(e)), l.Left(to))
			}
		}
	}
	return total, nil
}

// firstDetour walks the settled nodes depth-first in move order, by least steps only, to a goal.
func (l *lister) firstDetour(first graph.EdgeID) []graph.EdgeID {
	d, tail, n := l.detours, []graph.EdgeID{first}, l.Target(first)
	for e, end := l.Out(n); !l.isGoal(n); {
		switch {
		case e == end:
			d.Forget(n) // it leads to no goal
			e, tail = tail[len(tail)-1]+1, tail[:len(tail)-1]
			n = l.Target(tail[len(tail)-1])
			_, end = l.Out(n)
		case d.Length(l.Target(e)) == d.Length(n).Plus(l.step(e)):
			tail, n = append(tail, e), l.Target(e)
			e, end = l.Out(n)
		default:
			e++
		}
	}
	return tail
}
