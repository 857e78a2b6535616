package route

import (
	"slices"

	"github.com/stategraph/stategraph/graph"
)

// exit is a road as seen from the place that it leaves.
type exit struct {
	to   int32
	nth  int32 // among the parallel exits, from 1
	cost graph.Cost
}

// network holds the exits of place i in exits[first[i]:first[i+1]].
type network struct {
	first []int32
	exits []exit
}

// connect lists each place's exits in the file's order. A road from a place to
// itself changes nothing, so it is no move. bothWays applies to the unmarked roads.
func (m *roadMap) connect(bothWays bool) network {
	each := func(visit func(from int32, e exit)) {
		for _, r := range m.roads {
			if r.from == r.to {
				continue
			}
			visit(r.from, exit{to: r.to, cost: r.cost})
			if r.isTwoWay(bothWays) {
				visit(r.to, exit{to: r.from, cost: r.cost})
			}
		}
	}
	n := network{first: make([]int32, len(m.names)+1)}
	each(func(from int32, _ exit) { n.first[from+1]++ })
	for i := range m.names {
		n.first[i+1] += n.first[i]
	}
	n.exits = make([]exit, n.first[len(m.names)])
	free := slices.Clone(n.first)
	each(func(from int32, e exit) {
		n.exits[free[from]] = e
		free[from]++
	})
	return n
}

func (n network) from(place int32) []exit { return n.exits[n.first[place]:n.first[place+1]] }

// reach lists the places that can be reached from start.
func (n network) reach(start int32) []int32 {
	seen := make([]bool, len(n.first))
	seen[start] = true
	queue := []int32{start}
	for i := 0; i < len(queue); i++ {
		for _, e := range n.from(queue[i]) {
			if !seen[e.to] {
				seen[e.to], queue = true, append(queue, e.to)
			}
		}
	}
	return queue
}
