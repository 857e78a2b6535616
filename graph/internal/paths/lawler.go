package paths

import (
	"cmp"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/heap"
	"github.com/stategraph/stategraph/graph/internal/walk"
)

// solution is a solution that was found: the first edges of an earlier one, and
// then a tail of its own.
type solution struct {
	parent     *solution
	level      int
	at         int32 // how many edges it shares with parent
	tail       []graph.EdgeID
	deviations heap.Heap[deviation] // the ways to leave its tail that are not yet in the queue
}

// deviation stands for all solutions that follow another for so many moves and then
// take a different edge. Its length is a lower bound on theirs.
type deviation struct {
	cost  graph.Cost
	moves int32
	at    int32
	edge  graph.EdgeID
}

func (f deviation) length() walk.Length { return walk.Length{Cost: f.cost, Moves: f.moves} }

// candidate is a deviation in the queue. Once it has a tail, its length is exact.
type candidate struct {
	deviation
	from *solution
	tail []graph.EdgeID
}

// inOrder lists the solutions by cost, length and move order.
//
// It is Lawler's method for the k best solutions: the deviations of the solutions so far
// partition all the others. A deviation's length is at first a bound that ignores that no
// state may repeat; it is made exact only when the deviation comes first.
func (l *lister) inOrder() error {
	l.place = make([]int32, l.Len())
	queue := heap.Heap[candidate]{Compare: compareCandidates}
	offerNext := func(s *solution) {
		if len(s.deviations.Items) > 0 {
			queue.Push(candidate{deviation: s.deviations.Pop(), from: s})
		} else {
			s.deviations.Items = nil
		}
	}
	var loaded *solution
	var previous []graph.EdgeID
	for found := (&solution{tail: l.firstRoute()}); ; {
		l.load(found)
		loaded = found
		if !l.query.MaxLength.Allows(len(l.route)) {
			l.longer = true
		} else {
			shared := 0
			for shared < min(len(previous), len(l.route)) && previous[shared] == l.route[shared] {
				shared++
			}
			if err := l.emit(shared); err != nil {
				return err
			}
			previous = append(previous[:0], l.route...)
		}
		if err := l.listDeviations(found); err != nil {
			return err
		}
		offerNext(found)

		for found = nil; found == nil; {
			if len(queue.Items) == 0 {
				return nil
			}
			c := queue.Pop()
			if c.tail != nil {
				found = &solution{parent: c.from, level: c.from.level + 1, at: c.at, tail: c.tail}
				break
			}
			offerNext(c.from)
			if loaded != c.from {
				l.load(c.from)
				loaded = c.from
			}
			tail, rest, err := l.detour(int(c.at), c.edge)
			if err = cmp.Or(err, l.memory.Take(4*int64(cap(tail)))); err != nil {
				return err
			}
			if tail != nil {
				c.cost, c.moves, c.tail = (c.cost - l.via(c.edge).Cost).Plus(rest.Cost), c.at+rest.Moves, tail
				queue.Push(c)
			}
		}
	}
}

// load makes s the current route.
func (l *lister) load(s *solution) {
	for _, e := range l.route {
		l.place[l.Target(e)] = 0
	}
	end := int(s.at) + len(s.tail)
	l.route = slices.Grow(l.route[:0], end)[:end]
	for ; s != nil; end, s = int(s.at), s.parent {
		copy(l.route[s.at:end], s.tail)
	}
	l.place[0] = 1
	for i, e := range l.route {
		l.place[l.Target(e)] = int32(i + 2)
	}
}

// listDeviations gives s, the current route, its deviations. Those at its first own edge and
// before belong to its ancestors.
func (l *lister) listDeviations(s *solution) error {
	var deviations []deviation
	var behind walk.Length
	n, steps := graph.NodeID(0), len(l.route)
	for at, taken := range l.route {
		for e, end := l.Out(n); e < end && (s.parent == nil || at > int(s.at)); e++ {
			steps++
			if e == taken || !l.has(n, e) || l.onRoute(at, l.Target(e)) {
				continue
			}
			long, err := l.tooLong(at, e)
			if err != nil {
				return err
			}
			total := behind.Plus(l.via(e))
			if total.Cost == graph.Overflow {
				return graph.ErrOverflow
			}
			if !long {
				deviations = append(deviations, deviation{cost: total.Cost, moves: total.Moves, at: int32(at), edge: e})
			}
		}
		n, behind = l.Target(taken), behind.Plus(l.step(taken))
	}
	s.deviations = heap.Heap[deviation]{Items: deviations, Compare: s.compareDeviations}
	s.deviations.Init()
	const bytesOfSolution, bytesOfDeviation = 256, 24
	return cmp.Or(l.steps.Spend(steps), l.memory.Take(bytesOfSolution+bytesOfDeviation*int64(cap(deviations))))
}

func (s *solution) compareDeviations(a, b deviation) int {
	if c := a.length().Compare(b.length()); c != 0 {
		return c
	}
	return s.moveOrder(a, b)
}

// moveOrder compares two deviations of s at the move where they part.
func (s *solution) moveOrder(a, b deviation) int {
	switch {
	case a.at < b.at:
		return cmp.Compare(a.edge, s.tail[a.at-s.at])
	case a.at > b.at:
		return cmp.Compare(s.tail[b.at-s.at], b.edge)
	}
	return cmp.Compare(a.edge, b.edge)
}

func compareCandidates(a, b candidate) int {
	if c := a.length().Compare(b.length()); c != 0 {
		return c
	}
	// Climb to the nearest solution from which both derive. In its move order, each compares
	// as the deviation by which it left that solution.
	for a.from != b.from {
		deeper := &a
		if b.from.level > a.from.level {
			deeper = &b
		}
		deeper.from, deeper.at, deeper.edge = deeper.from.parent, deeper.from.at, deeper.from.tail[0]
	}
	return a.from.moveOrder(a.deviation, b.deviation)
}
