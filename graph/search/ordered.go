package search

import (
	"cmp"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/heap"
)

// solution is a solution that was found: the first edges of an earlier one, and
// then a tail of its own.
type solution struct {
	parent *solution
	level  int
	at     int32 // how many edges it shares with parent
	tail   []graph.EdgeID
	forks  heap.Heap[fork] // the ways to leave its tail that are not yet in the queue
}

// fork stands for all solutions that follow another for so many moves and then
// take a different edge. None of them is less than its extent.
type fork struct {
	cost  graph.Cost
	moves int32
	at    int32
	edge  graph.EdgeID
}

func (f fork) extent() extent { return extent{f.cost, f.moves} }

// candidate is a fork in the queue. Once it has a tail, its extent is exact.
type candidate struct {
	fork
	from *solution
	tail []graph.EdgeID
}

// ordered lists the solutions by cost, length and move order.
//
// It is Lawler's method: the forks of the solutions so far divide up all the
// others. A fork's extent is at first a bound from the guide, which ignores that
// no state may repeat; it is made exact only when the fork comes first.
func (l *lister) ordered() error {
	l.place = make([]int32, l.Len())
	queue := heap.Heap[candidate]{Compare: compareCandidates}
	offerNext := func(s *solution) {
		if len(s.forks.Items) > 0 {
			queue.Push(candidate{fork: s.forks.Pop(), from: s})
		} else {
			s.forks.Items = nil
		}
	}
	var loaded *solution
	var previous []graph.EdgeID
	for found := (&solution{tail: l.firstRoute()}); ; {
		l.load(found)
		loaded = found
		if !l.length.Allows(len(l.route)) {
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
		if err := l.listForks(found); err != nil {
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
			if err = cmp.Or(err, l.budget.Take(4*int64(cap(tail)))); err != nil {
				return err
			}
			if tail != nil {
				c.cost, c.moves, c.tail = (c.cost - l.via(c.edge).cost).Plus(rest.cost), c.at+rest.moves, tail
				queue.Push(c)
			}
		}
	}
}

// load makes s the route in hand.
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

// listForks gives s, the route in hand, its forks. Those at its first own edge and
// before belong to its ancestors.
func (l *lister) listForks(s *solution) error {
	var forks []fork
	var behind extent
	n, steps := graph.NodeID(0), len(l.route)
	for at, taken := range l.route {
		for e, end := l.Out(n); e < end && (s.parent == nil || at > int(s.at)); e++ {
			if steps++; e == taken || !l.has(n, e) || l.blocks(at, l.Target(e)) {
				continue
			}
			long, err := l.tooLong(at, e)
			if err != nil {
				return err
			}
			if total := behind.plus(l.via(e)); total.cost == graph.Overflow {
				return graph.ErrOverflow
			} else if !long {
				forks = append(forks, fork{cost: total.cost, moves: total.moves, at: int32(at), edge: e})
			}
		}
		n, behind = l.Target(taken), behind.plus(l.step(taken))
	}
	s.forks = heap.Heap[fork]{Items: forks, Compare: s.compareForks}
	s.forks.Arrange()
	const bytesOfSolution, bytesOfFork = 256, 24
	return cmp.Or(l.meter.Spend(steps), l.budget.Take(bytesOfSolution+bytesOfFork*int64(cap(forks))))
}

func (s *solution) compareForks(a, b fork) int {
	if c := a.extent().compare(b.extent()); c != 0 {
		return c
	}
	return s.moveOrder(a, b)
}

// moveOrder compares two forks of s at the move where they part.
func (s *solution) moveOrder(a, b fork) int {
	switch {
	case a.at < b.at:
		return cmp.Compare(a.edge, s.tail[a.at-s.at])
	case a.at > b.at:
		return cmp.Compare(s.tail[b.at-s.at], b.edge)
	}
	return cmp.Compare(a.edge, b.edge)
}

func compareCandidates(a, b candidate) int {
	if c := a.extent().compare(b.extent()); c != 0 {
		return c
	}
	// To an ancestor, all that descends from one of its forks is that fork.
	for a.from != b.from {
		deeper := &a
		if b.from.level > a.from.level {
			deeper = &b
		}
		deeper.from, deeper.at, deeper.edge = deeper.from.parent, deeper.from.at, deeper.from.tail[0]
	}
	return a.from.moveOrder(a.fork, b.fork)
}
