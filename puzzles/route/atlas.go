package route

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

const (
	mostFileBytes = 256 << 20
	mostRoads     = 10_000_000
	mostNameBytes = 200
)

// road is one row of a table, or one edge of a DOT file.
type road struct {
	from, to int32
	cost     graph.Cost
	twoWay   bool // whatever the option says
}

// atlas is a map as its file gives it. Places are numbered as they appear.
type atlas struct {
	names     []string
	numbers   map[string]int32 // by name as typed
	folded    map[string]int32 // by name in lower case; -1 where several share it
	roads     []road
	unpriced  int // roads with no cost
	estimates map[int32]graph.Cost
	notes     []string // how anything doubtful was read
	// What only a DOT file says.
	undirected    bool
	starts, goals []int32
}

func newAtlas() *atlas {
	return &atlas{numbers: map[string]int32{}, folded: map[string]int32{}, estimates: map[int32]graph.Cost{}}
}

// place returns the number of a place, which it adds if it is new.
func (a *atlas) place(name string) (int32, error) {
	if number, ok := a.numbers[name]; ok {
		return number, nil
	}
	switch {
	case name == "":
		return 0, errors.New("a place has no name; fill it in")
	case len(name) > mostNameBytes || text.Printable(name) != name:
		return 0, fmt.Errorf("the name that starts %.30q is over %d bytes or holds a control character; look for a quote left open", name, mostNameBytes)
	}
	number, lower := int32(len(a.names)), strings.ToLower(name)
	a.names, a.numbers[name] = append(a.names, name), number
	if _, taken := a.folded[lower]; taken {
		a.folded[lower] = -1
	} else {
		a.folded[lower] = number
	}
	return number, nil
}

// typedPlace is place for a table, where people vary the letter case of a
// word. Labels such as a and A may as well be meant to differ.
func (a *atlas) typedPlace(name string) (int32, error) {
	number, ok := a.lookUp(name)
	switch {
	case !ok:
		return a.place(name)
	case a.names[number] != name && (utf8.RuneCountInString(name) < 3 || strings.ContainsFunc(name, unicode.IsDigit)):
		return 0, fmt.Errorf("%q and %q differ only in letter case; spell them alike, or rename one", name, a.names[number])
	}
	return number, nil
}

func (a *atlas) lookUp(name string) (int32, bool) {
	if number, ok := a.numbers[name]; ok {
		return number, true
	}
	number, ok := a.folded[strings.ToLower(name)]
	return number, ok && number >= 0
}

func (a *atlas) isPlace(name string) bool {
	_, ok := a.lookUp(name)
	return ok
}

// find returns a place that must exist, in any letter case.
func (a *atlas) find(name string) (int32, error) {
	if number, ok := a.lookUp(name); ok {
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
	} else if whole, notWhole := strconv.ParseUint(cost, 10, 32); notWhole == nil {
		r.cost *= graph.Cost(whole) // far quicker than an exact decimal
	} else if r.cost, err = graph.ParseCost(cost); err != nil {
		return err
	}
	a.roads = append(a.roads, r)
	return nil
}

// exit is a road as seen from the place that it leaves.
type exit struct {
	to   int32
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
			visit(r.from, exit{r.to, r.cost})
			if twoWay || r.twoWay {
				visit(r.to, exit{r.from, r.cost})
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
