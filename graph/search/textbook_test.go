package search_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/search"
)

// atlas is a small graph with parallel edges, loops, zero costs, illegal places
// and arbitrary estimates. Place 0 is the start.
type atlas struct {
	names         []string
	roads         [][]road
	estimates     []int
	illegal, goal []bool
	weighted      bool
}

type road struct{ to, cost int }

func randomAtlas(r *rand.Rand) atlas {
	n := 1 + r.IntN(9)
	a := atlas{weighted: r.IntN(4) > 0, roads: make([][]road, n)}
	spread := 1 + r.IntN(12)
	for place, letter := range r.Perm(n) {
		a.names = append(a.names, string(rune('A'+letter)))
		a.estimates = append(a.estimates, r.IntN(spread+2)-2)
		a.illegal = append(a.illegal, place > 0 && r.IntN(8) == 0)
		a.goal = append(a.goal, place == n-1 && r.IntN(5) > 0 || r.IntN(25) == 0)
		for range r.IntN(5) {
			next := road{to: r.IntN(min(n, place+4)), cost: 1}
			if a.weighted {
				next.cost = r.IntN(spread)
			}
			a.roads[place] = append(a.roads[place], next)
		}
	}
	return a
}

func (a atlas) puzzle() graph.Puzzle {
	spec := graph.Spec[int]{
		Moves: func(s int, move func(string, int)) {
			for i, r := range a.roads[s] {
				move(string(rune('0'+i)), r.to)
			}
		},
		Illegal:  func(s int) string { return map[bool]string{true: "closed"}[a.illegal[s]] },
		Goal:     func(s int) bool { return a.goal[s] },
		Text:     func(s int) string { return a.names[s] },
		Estimate: func(s int) graph.Cost { return graph.Cost(a.estimates[s]) * graph.Unit },
	}
	if a.weighted {
		spec.Cost = func(s int, move string, _ int) graph.Cost {
			return graph.Cost(a.roads[s][move[0]-'0'].cost) * graph.Unit
		}
	}
	return graph.Define(spec)
}

// leastCost relaxes every road until nothing changes. It returns -1 if no goal is in reach.
func (a atlas) leastCost() int {
	cost, least := map[int]int{0: 0}, -1
	for range len(a.roads) + 1 {
		for place, roads := range a.roads {
			g, reached := cost[place]
			if reached && a.goal[place] && (least < 0 || g < least) {
				least = g
			}
			for _, r := range roads {
				if old, known := cost[r.to]; reached && !a.illegal[r.to] && (!known || g+r.cost < old) {
					cost[r.to] = g + r.cost
				}
			}
		}
	}
	return least
}

// textbook is each strategy as a student would write it, with plain lists and no
// regard for speed. It shares nothing with the code that it checks.
type textbook struct {
	atlas
	search.Conventions

	rows                          []string
	expanded, generated, frontier int
	solution                      *entry
	cutOff, endless               bool
}

type entry struct {
	place, g, depth, born int
	moves                 string
	parent                *entry
}

const mostTextbookRows = 120

func (b *textbook) solve(depth int) {
	const unbounded = 1 << 30
	if depth < 0 {
		depth = unbounded
	}
	switch b.Strategy {
	case search.IDS:
		for limit := b.FirstLimit; limit <= depth; limit++ {
			if b.pass(limit, unbounded); b.solution != nil || b.endless || !b.cutOff {
				return
			}
		}
	case search.IDAStar:
		for bound := b.estimates[0]; b.solution == nil && !b.endless; {
			beyond := b.pass(depth, bound)
			if beyond == nil {
				return
			}
			bound = slices.Min(beyond)
		}
	default:
		b.pass(depth, unbounded)
	}
}

func (b *textbook) f(e *entry) int {
	switch b.Strategy {
	case search.UCS:
		return e.g
	case search.Greedy:
		return b.estimates[e.place]
	}
	return e.g + b.estimates[e.place]
}

func (b *textbook) compare(x, y *entry) int {
	tie := map[graph.Ties]int{
		graph.TiesNewest: y.born - x.born,
		graph.TiesName:   cmp.Compare(b.names[x.place], b.names[y.place]),
		graph.TiesLowH:   b.estimates[x.place] - b.estimates[y.place],
	}
	return cmp.Or(b.f(x)-b.f(y), tie[b.Ties], x.born-y.born)
}

func (b *textbook) show(list ...*entry) []string {
	shown := []string{}
	for _, e := range list {
		shown = append(shown, fmt.Sprintf("%s%d/%s", b.names[e.place], e.g, e.moves))
	}
	return shown
}

func at(list []*entry, place int) int {
	return slices.IndexFunc(list, func(e *entry) bool { return e.place == place })
}

func (e *entry) passes(place int) bool {
	return e != nil && (e.place == place || e.parent.passes(place))
}

// pass is one search from the start. It returns the f of each child beyond the bound.
func (b *textbook) pass(limit, bound int) (beyond []int) {
	sorted := b.Strategy == search.UCS || b.Strategy == search.Greedy || b.Strategy == search.AStar
	reopen := b.Strategy == search.AStar && !b.NoReopen
	open, closed, seen := []*entry{{}}, []*entry{}, map[int]bool{0: true}
	done := func(e *entry) bool {
		i := at(closed, e.place)
		return b.Repeats == graph.RepeatsExpanded && i >= 0 && (!reopen || e.g >= closed[i].g)
	}
	b.generated++
	b.cutOff = false
	if b.GoalTest == graph.TestOnGenerate && b.goal[0] {
		b.solution = open[0]
		return nil
	}
	b.frontier = max(b.frontier, 1)
	for len(open) > 0 && b.solution == nil {
		if b.endless = len(b.rows) == mostTextbookRows; b.endless {
			return nil
		}
		e, outcome := open[0], "expanded"
		if open = open[1:]; done(e) {
			b.rows = append(b.rows, fmt.Sprint(b.show(e), "dropped", false, b.show(open...), b.show(closed...)))
			continue
		}
		if i := at(closed, e.place); i >= 0 && b.Repeats == graph.RepeatsExpanded {
			closed = slices.Delete(closed, i, i+1)
		}
		closed = append(closed, e)
		tie := sorted && slices.ContainsFunc(open, func(o *entry) bool { return b.f(o) == b.f(e) && !done(o) })
		var children []*entry
		for i, r := range b.roads[e.place] {
			if r.to != e.place {
				children = append(children, &entry{place: r.to, g: e.g + r.cost, depth: e.depth + 1, moves: fmt.Sprint(e.moves, i), parent: e})
			}
		}
		if b.ReverseMoves {
			slices.Reverse(children)
		}
		switch {
		case b.goal[e.place]:
			b.solution, outcome, children, closed = e, "goal", nil, closed[:len(closed)-1]
		case e.depth == limit:
			b.cutOff, outcome, children = b.cutOff || children != nil, "at limit", nil
		default:
			b.expanded++
		}
		onTop := 0
		for _, c := range children {
			b.generated++
			c.born = b.generated
			if b.illegal[c.place] || done(c) || b.Repeats == graph.RepeatsOnPath && e.passes(c.place) {
				continue
			}
			if b.Repeats == graph.RepeatsSeen && seen[c.place] {
				if i := at(open, c.place); i >= 0 && sorted && b.Strategy != search.Greedy && c.g < open[i].g {
					open = slices.Delete(open, i, i+1)
				} else if i := at(closed, c.place); i >= 0 && reopen && c.g < closed[i].g {
					closed = slices.Delete(closed, i, i+1)
				} else {
					continue
				}
			}
			seen[c.place] = true
			if b.f(c) > bound {
				beyond = append(beyond, b.f(c))
			} else if b.GoalTest == graph.TestOnGenerate && b.goal[c.place] {
				b.solution = c
				break
			} else if sorted || b.Strategy == search.BFS {
				open = append(open, c)
			} else {
				open = slices.Insert(open, onTop, c)
				onTop++
			}
		}
		if sorted {
			slices.SortFunc(open, b.compare)
		}
		b.frontier = max(b.frontier, len(open))
		b.rows = append(b.rows, fmt.Sprint(b.show(e), outcome, tie, b.show(open...), b.show(closed...)))
	}
	return beyond
}
