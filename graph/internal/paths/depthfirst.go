package paths

import (
	"cmp"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/budget"
)

// backtracker lists solutions in move order, in memory that does not grow with their number.
//
// As in Johnson's algorithm for cycles, a node from which no goal was reached stays blocked
// until a node that stood in its way leaves the route. So the route cannot wander in a part
// that it has closed off itself, and the time from one solution to the next is linear.
type backtracker struct {
	*lister
	// expand, unless nil, is called before the edges of a node are first read.
	expand func(graph.NodeID) error
	// leadsTo returns the node that an edge enters, or NoNode if no solution takes it.
	leadsTo func(from graph.NodeID, e graph.EdgeID) graph.NodeID

	nodes     []nodeState
	edges     []edgeState
	stack     []frame
	unblocked []graph.NodeID
}

type nodeState struct {
	waiting       graph.EdgeID // 1 + the first edge by which a blocked node waits for this one, or 0
	seen, blocked bool
}

type edgeState struct {
	from, to graph.NodeID
	next     graph.EdgeID // in its target's waiting list, as nodeState.waiting; or unlisted
}

const unlisted = -1

// frame is a node on the route, with the edges that are still to try.
type frame struct {
	node      graph.NodeID
	next, end graph.EdgeID
	found     bool // something beyond it may reach a goal
}

func (l *lister) depthFirst() error {
	b := backtracker{lister: l, leadsTo: func(from graph.NodeID, e graph.EdgeID) graph.NodeID {
		if !l.has(from, e) {
			return graph.NoNode
		}
		return l.Target(e)
	}}
	return b.run()
}

func (b *backtracker) run() error {
	if b.isGoal(0) {
		return b.emit(0)
	}
	err := b.enter(0)
	for shared := 0; err == nil; {
		at := &b.stack[len(b.stack)-1]
		if at.next == at.end {
			if len(b.stack) == 1 {
				return nil
			}
			b.leave()
			shared = min(shared, len(b.route))
			continue
		}
		e := at.next
		at.next++
		if err := b.steps.Spend(1); err != nil {
			return err
		}
		to := b.edges[e].to
		if to == graph.NoNode || b.place[to] != 0 || b.nodes[to].blocked {
			continue
		}
		if b.query.MaxLength.IsSet() {
			var long bool
			long, err = b.tooLong(len(b.route), e)
			if long {
				at.found = true
				continue
			}
		}
		b.route = append(b.route, e)
		if !b.isGoal(to) {
			err = b.enter(to)
			continue
		}
		err = b.emit(shared)
		at.found, b.route = true, b.route[:len(b.route)-1]
		shared = len(b.route)
	}
	return err
}

// grow extends the tables to all nodes and edges that the Space has now.
func (b *backtracker) grow() error {
	nodes, edges := b.Len(), b.EdgeCount()
	err := cmp.Or(budget.Reserve(b.memory, &b.place, nodes-len(b.place)), budget.Reserve(b.memory, &b.nodes, nodes-len(b.nodes)),
		budget.Reserve(b.memory, &b.edges, edges-len(b.edges)))
	if err == nil {
		b.place, b.nodes, b.edges = b.place[:nodes], b.nodes[:nodes], b.edges[:edges]
	}
	return err
}

// enter puts n on the route.
func (b *backtracker) enter(n graph.NodeID) error {
	if int(n) >= len(b.nodes) || !b.nodes[n].seen {
		if err := b.readEdges(n); err != nil {
			return err
		}
	}
	first, end := b.Out(n)
	b.stack = append(b.stack, frame{node: n, next: first, end: end})
	b.place[n] = int32(len(b.stack))
	return nil
}

func (b *backtracker) readEdges(n graph.NodeID) error {
	if b.expand != nil {
		if err := b.expand(n); err != nil {
			return err
		}
	}
	if err := b.grow(); err != nil {
		return err
	}
	b.nodes[n].seen = true
	for e, end := b.Out(n); e < end; e++ {
		b.edges[e] = edgeState{from: n, to: b.leadsTo(n, e), next: unlisted}
	}
	return nil
}

// leave takes the last node off the route.
func (b *backtracker) leave() {
	last := b.stack[len(b.stack)-1]
	b.stack, b.route = b.stack[:len(b.stack)-1], b.route[:len(b.route)-1]
	b.place[last.node] = 0
	if last.found {
		b.stack[len(b.stack)-1].found = true
		b.unblock(last.node)
		return
	}
	b.nodes[last.node].blocked = true
	for e, end := b.Out(last.node); e < end; e++ {
		if edge := &b.edges[e]; edge.to != graph.NoNode && edge.next == unlisted {
			edge.next, b.nodes[edge.to].waiting = b.nodes[edge.to].waiting, e+1
		}
	}
}

// unblock makes the blocked nodes that lead to n worth trying again.
func (b *backtracker) unblock(n graph.NodeID) {
	todo := append(b.unblocked[:0], n)
	for len(todo) > 0 {
		node := &b.nodes[todo[len(todo)-1]]
		todo = todo[:len(todo)-1]
		for node.waiting != 0 {
			edge := &b.edges[node.waiting-1]
			node.waiting, edge.next = edge.next, unlisted
			if b.nodes[edge.from].blocked {
				b.nodes[edge.from].blocked = false
				todo = append(todo, edge.from)
			}
		}
	}
	b.unblocked = todo
}
