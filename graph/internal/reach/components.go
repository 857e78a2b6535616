package reach

import (
	"cmp"
	"math"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/budget"
)

// Components numbers the strongly connected components of a graph's legal nodes from 0, in
// the order of their first nodes, so the start is in component 0. An illegal node gets -1.
// Moves that were left out may join components. It is Tarjan's algorithm without recursion.
func Components(s *graph.Space, memory *budget.Memory) (of []int32, count int, err error) {
	const closed = math.MaxInt32
	type frame struct {
		node  graph.NodeID
		next  graph.EdgeID
		order int32
	}
	var (
		// low is 0 for a new node, then the earliest order that it is known to
		// reach, then closed.
		low, lowErr = budget.Allocate[int32](memory, s.Len())
		path        []frame
		pending     []graph.NodeID // visited, and in no component yet
		order       int32
	)
	of, err = budget.Allocate[int32](memory, s.Len())
	if err = cmp.Or(lowErr, err); err != nil {
		return nil, 0, err
	}
	enter := func(n graph.NodeID) error {
		if s.Tag(n) == graph.Illegal {
			low[n], of[n] = closed, -1
			return nil
		}
		if err := cmp.Or(budget.Reserve(memory, &path, 1), budget.Reserve(memory, &pending, 1)); err != nil {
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
			path = path[:len(path)-1]
			if low[top.node] == top.order {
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

// renumber puts the components in the order of their first nodes. The buffer has a
// place for each.
func renumber(of, buffer []int32) {
	clear(buffer)
	var seen int32
	for n, c := range of {
		if c < 0 {
			continue
		}
		if buffer[c] == 0 {
			seen++
			buffer[c] = seen
		}
		of[n] = buffer[c] - 1
	}
}
