package route

import (
	"fmt"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

const (
	mostFileBytes = 256 << 20
	mostRoads     = 10_000_000
)

// road is one row of a table, or one edge of a DOT file.
type road struct {
	from, to int32
	cost     graph.Cost
	twoWay   bool // whatever the option says
}

// atlas is a map as its file gives it.
type atlas struct {
	gazetteer
	roads     []road
	unpriced  int          // roads with no cost
	estimates []graph.Cost // by place, or nil
	notes     []string     // how anything doubtful was read
	// What only a DOT file says.
	undirected    bool
	starts, goals []int32
	labels        map[string]int32 // -1 for one that several places share
}

func (a *atlas) isPlace(name string) bool {
	_, ok := a.lookUp(name)
	_, labelled := a.labels[name]
	return ok || labelled
}

// find returns a place that must exist, by any spelling of its name, or else by
// a label that it alone has.
func (a *atlas) find(name string) (int32, error) {
	if number, ok := a.lookUp(name); ok {
		return number, nil
	}
	if number, ok := a.labels[name]; ok && number >= 0 {
		return number, nil
	}
	return 0, fmt.Errorf("there is no place %q; %s", name, text.Suggest(name, a.names))
}

// addRoad reads the cost, if there is one, and adds the road.
func (a *atlas) addRoad(r road, cost string) (err error) {
	if len(a.roads) == mostRoads {
		return fmt.Errorf("the map has over %s roads; use a part of it", text.Number(mostRoads))
	}
	if r.cost = graph.Unit; cost == "" {
		a.unpriced++
	} else if r.cost, err = graph.ParseCost(cost); err != nil {
		return err
	}
	a.roads = append(a.roads, r)
	return nil
}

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
// itself changes nothing, so it is no move.
func (a *atlas) connect(twoWay bool) network {
	each := func(visit func(from int32, e exit)) {
		for _, r := range a.roads {
			if r.from == r.to {
				continue
			}
			visit(r.from, exit{to: r.to, cost: r.cost})
			if twoWay || r.twoWay {
				visit(r.to, exit{to: r.from, cost: r.cost})
			}
		}
	}
	n := network{first: make([]int32, len(a.names)+1)}
	each(func(from int32, _ exit) { n.first[from+1]++ })
	for i := range a.names {
		n.first[i+1] += n.first[i]
	}
	n.exits = make([]exit, n.first[len(a.names)])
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
