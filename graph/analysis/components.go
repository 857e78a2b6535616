package analysis

import (
	"cmp"
	"math"
	"slices"

	"github.com/stategraph/stategraph/graph"
)

// Components numbers the strongly connected components of a graph's legal nodes
// from 0, in the order of their first nodes, so the start is in component 0. An
// illegal node gets -1. Moves that were left out may join components.
func Components(s *graph.Space) (of []int32, count int, err error) {
	return components(s, s.Budget())
}

// Partition sums up the strongly connected components of the legal states.
type Partition struct {
	Count   int
	Largest int // states
	// NoReturn leads to the nearest state from which the start cannot be reached.
	// There is none if there is one component.
	NoReturn Example
}

func (a *analyst) partition() error {
	if !a.Graph.Complete() {
		return nil
	}
	if a.Moves.Reversible == Yes {
		a.Components = &Partition{Count: 1, Largest: int(a.Graph.Summary().States)}
		return nil
	}
	of, count, err := components(a.Space, a.scratch())
	if err != nil {
		return err
	}
	sizes := a.queue[:count]
	clear(sizes)
	for _, c := range of {
		if c >= 0 {
			sizes[c]++
		}
	}
	a.Components = &Partition{Count: count, Largest: int(slices.Max(sizes))}
	if count > 1 {
		a.Components.NoReturn = discovery(a.Space, graph.NodeID(slices.Index(of, 1)))
	}
	return nil
}

// components is Tarjan's algorithm with stacks of its own.
func components(s *graph.Space, budget *graph.Budget) (of []int32, count int, err error) {
	const closed = math.MaxInt32
	type frame struct {
		node  graph.NodeID
		next  graph.EdgeID
		order int32
	}
	var (
		// low is 0 for a new node, then the earliest order that it is known to
		// reach, then closed.
		low, lowErr = graph.Allocate[int32](budget, s.Len())
		path        []frame
		pending     []graph.NodeID // visited, and in no component yet
		order       int32
	)
	of, err = graph.Allocate[int32](budget, s.Len())
	if err = cmp.Or(lowErr, err); err != nil {
		return nil, 0, err
	}
	enter := func(n graph.NodeID) error {
		if s.Tag(n) == graph.Illegal {
			low[n], of[n] = closed, -1
			return nil
		}
		if err := cmp.Or(graph.Reserve(budget, &path, 1), graph.Reserve(budget, &pending, 1)); err != nil {
			return err
		}
		order++
		first, _ := s.Out(n)
		low[n], path, pending = order, append(path, frame{n, first, order}), append(pending, n)
		return nil
	}
	for root := graph.NodeID(0); int(root) < s.Len() && err == nil; root++ {
		if low[root] == 0 {
			err = enter(root)
		}
		for len(path) > 0 && err == nil {
			top := &path[len(path)-1]
			_, end := s.Out(top.node)
			for ; top.next < end && low[s.Target(top.next)] != 0; top.next++ {
				low[top.node] = min(low[top.node], low[s.Target(top.next)])
			}
			if top.next < end {
				err = enter(s.Target(top.next))
				continue
			}
			if path = path[:len(path)-1]; low[top.node] == top.order {
				for member := graph.NoNode; member != top.node; {
					member, pending = pending[len(pending)-1], pending[:len(pending)-1]
					low[member], of[member] = closed, int32(count)
				}
				count++
			}
		}
	}
	if err != nil {
		return nil, 0, err
	}
	renumber(of, low[:count])
	return of, count, nil
}

// renumber puts the components in the order of their first nodes. Room has a
// place for each.
func renumber(of, room []int32) {
	clear(room)
	var seen int32
	for n, c := range of {
		if c < 0 {
			continue
		}
		if room[c] == 0 {
			seen++
			room[c] = seen
		}
		of[n] = room[c] - 1
	}
}
