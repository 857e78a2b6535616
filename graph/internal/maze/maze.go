// Package maze makes random puzzles for tests, and answers questions about them
// by brute force.
package maze

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/stategraph/stategraph/graph"
)

// Maze is a puzzle given as a table. Place 0 is the start. It packs its states in
// one of the ways that the engine treats differently.
type Maze struct {
	Roads         [][]Road
	Illegal, Goal []bool

	description graph.Description
	width       int
	ranked      bool
	twoWay      bool
}

// Road is a move.
type Road struct {
	To   int
	Cost graph.Cost
}

// Random returns a maze of so many places, with parallel roads and illegal places.
// Some have costs, which may be zero; some have one goal and only two-way roads.
func Random(r *rand.Rand, places int) *Maze {
	m := &Maze{Roads: make([][]Road, places), Illegal: make([]bool, places), Goal: make([]bool, places), width: 1}
	d := &m.description
	d.Name, d.Goal, d.Weighted = "maze", "marked", r.IntN(2) == 0
	m.twoWay = !d.Weighted && r.IntN(2) == 0
	switch r.IntN(4) {
	case 0:
		d.Bits = bits.Len(uint(places))
	case 1:
		m.width = 3
	case 2:
		m.width, m.ranked = 2, true
	}
	if r.IntN(2) == 0 {
		d.Rules = []string{"closed"}
	}
	most, costs := 2+r.IntN(4), 1+r.IntN(5)
	for from := range places {
		m.Illegal[from] = d.Rules != nil && from > 0 && from < places-1 && r.IntN(7) == 0
		m.Goal[from] = from == places-1 || !m.twoWay && r.IntN(3*places) == 0
		for range 1 + r.IntN(most) {
			road := Road{To: r.IntN(places), Cost: graph.Unit}
			if d.Weighted {
				road.Cost = graph.Cost(r.IntN(costs)) * graph.Unit / 10
			}
			if road.To == from || m.twoWay && r.IntN(2) == 0 {
				continue
			}
			m.Roads[from] = append(m.Roads[from], road)
			if m.twoWay {
				m.Roads[road.To] = append(m.Roads[road.To], Road{from, road.Cost})
			}
		}
	}
	return m
}

// State returns the state of a place. All words but the last are the same for
// many places.
func (m *Maze) State(place int) graph.State {
	s := make(graph.State, m.width)
	s[0] = uint64(place % 2)
	s[m.width-1] = uint64(place)
	return s
}

// Place returns the place of a state.
func (m *Maze) Place(s graph.State) int { return int(s[m.width-1]) }

// Describe implements graph.Puzzle, as the methods below do it and its extras.
func (m *Maze) Describe() *graph.Description { return &m.description }

func (m *Maze) Start() graph.State { return m.State(0) }

func (m *Maze) Fork() graph.Puzzle { return m }

func (m *Maze) Expand(s graph.State, next *graph.Successors) error {
	for i, road := range m.Roads[m.Place(s)] {
		next.Add(graph.Move(i), m.State(road.To))
		if m.description.Weighted {
			next.Costs = append(next.Costs, road.Cost)
		}
	}
	return nil
}

func (m *Maze) Breaks(s graph.State) (graph.Rule, error) {
	if m.Illegal[m.Place(s)] {
		return 1, nil
	}
	return graph.Legal, nil
}

func (m *Maze) IsGoal(s graph.State) (bool, error) { return m.Goal[m.Place(s)], nil }

func (m *Maze) AppendText(dst []byte, s graph.State) []byte {
	return strconv.AppendInt(dst, int64(m.Place(s)), 10)
}

func (m *Maze) MoveName(_ graph.State, move graph.Move) string { return strconv.Itoa(int(move)) }

func (m *Maze) Reversible() bool { return m.twoWay }

func (m *Maze) SoleGoal() graph.State {
	if !m.twoWay {
		return nil
	}
	return m.State(len(m.Roads) - 1)
}

func (m *Maze) Ranks() uint64 {
	if !m.ranked {
		return 0
	}
	return uint64(len(m.Roads))
}

func (m *Maze) Rank(states, ranks []uint64) {
	for i := range ranks {
		ranks[i] = m.Ranks() - 1 - states[(i+1)*m.width-1]
	}
}

// Solution is the moves of a solution, and their cost.
type Solution struct {
	Moves []graph.Move
	Cost  graph.Cost
}

// Solutions tries every route, and returns the solutions in move order.
func (m *Maze) Solutions() []Solution {
	var all []Solution
	visited := make([]bool, len(m.Roads))
	var walk func(place int, sofar Solution)
	walk = func(place int, sofar Solution) {
		switch {
		case m.Illegal[place] || visited[place]:
		case m.Goal[place]:
			all = append(all, Solution{append([]graph.Move{}, sofar.Moves...), sofar.Cost})
		default:
			visited[place] = true
			for i, road := range m.Roads[place] {
				walk(road.To, Solution{append(sofar.Moves, graph.Move(i)), sofar.Cost + road.Cost})
			}
			visited[place] = false
		}
	}
	walk(0, Solution{})
	return all
}

// Sorted returns solutions that are in move order by cost, length and move order.
func Sorted(solutions []Solution) []Solution {
	return slices.SortedStableFunc(slices.Values(solutions), func(a, b Solution) int {
		return cmp.Or(cmp.Compare(a.Cost, b.Cost), cmp.Compare(len(a.Moves), len(b.Moves)))
	})
}
