package search

import "github.com/stategraph/stategraph/graph"

// visit is a node on the route, with the edges that are still to try.
type visit struct {
	node      graph.NodeID
	next, end graph.EdgeID
	fruitful  bool // something beyond it may reach a goal
}

// depthFirst lists the solutions in move order, in memory that does not grow with
// their number.
//
// As in Johnson's algorithm for cycles, a node from which no goal was reached
// stays barren until a node that stood in its way leaves the route. So the route
// cannot wander in a pocket that it has closed off itself, and the time from one
// solution to the next is linear.
func (l *lister) depthFirst() error {
	if l.isGoal(0) {
		return l.emit(0)
	}
	l.place = make([]int32, l.Len())
	barren := make([]bool, l.Len())
	var stack []visit
	var freed []graph.NodeID
	enter := func(n graph.NodeID) {
		first, end := l.Out(n)
		stack = append(stack, visit{node: n, next: first, end: end})
		l.place[n] = int32(len(stack))
	}
	enter(0)
	for shared := 0; ; {
		at := &stack[len(stack)-1]
		if at.next == at.end {
			if len(stack) == 1 {
				return nil
			}
			l.place[at.node], barren[at.node] = 0, !at.fruitful
			if at.fruitful {
				stack[len(stack)-2].fruitful = true
				freed = l.free(at.node, barren, freed)
			}
			stack, l.route = stack[:len(stack)-1], l.route[:len(l.route)-1]
			shared = min(shared, len(l.route))
			continue
		}
		e := at.next
		at.next++
		if err := l.meter.Spend(1); err != nil {
			return err
		}
		to := l.Target(e)
		if l.place[to] != 0 || barren[to] || !l.has(at.node, e) {
			continue
		}
		if l.length.IsSet() {
			if long, err := l.tooLong(len(l.route), e); err != nil {
				return err
			} else if long {
				at.fruitful = true
				continue
			}
		}
		if l.route = append(l.route, e); !l.isGoal(to) {
			enter(to)
			continue
		}
		if err := l.emit(shared); err != nil {
			return err
		}
		at.fruitful, l.route = true, l.route[:len(l.route)-1]
		shared = len(l.route)
	}
}

// free makes the barren nodes that lead to n worth trying again.
func (l *lister) free(n graph.NodeID, barren []bool, buffer []graph.NodeID) []graph.NodeID {
	todo := append(buffer[:0], n)
	for i := 0; i < len(todo); i++ {
		for _, arc := range l.In(todo[i]) {
			if barren[arc.From] {
				barren[arc.From] = false
				todo = append(todo, arc.From)
			}
		}
	}
	return todo
}
