package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/stategraph/stategraph/graph"
)

// maze is a small random puzzle on the states 0 to size-1, from 0, with the
// slowest and plainest answer to each question.
type maze struct {
	size          int
	moves         [][]passage
	illegal, goal []bool
	estimates     []graph.Cost
	puzzle        *graph.Defined[int]
}

type passage struct {
	to   int
	cost graph.Cost
}

func newMaze(seed uint64) *maze {
	r := rand.New(rand.NewPCG(seed, 1))
	m := &maze{size: 1 + r.IntN(10)}
	m.moves = make([][]passage, m.size)
	weighted, twoWay := r.IntN(2) == 0, r.IntN(4) == 0
	for range r.IntN(min(3*m.size, 24)) {
		// Short steps make chains, and so bottlenecks.
		from, cost := r.IntN(m.size), graph.Unit
		to := (from + m.size + []int{1, 1, 1, 2, -1, r.IntN(m.size)}[r.IntN(6)]) % m.size
		if weighted {
			cost = graph.Cost(r.IntN(4)) * graph.Unit / 2
		}
		if to != from && len(m.moves[from]) < 4 {
			m.moves[from] = append(m.moves[from], passage{to, cost})
			if twoWay {
				m.moves[to] = append(m.moves[to], passage{from, cost})
			}
		}
	}
	highest := 1 + r.IntN(4)
	for s := range m.size {
		m.illegal = append(m.illegal, s > 0 && r.IntN(10) == 0)
		m.goal = append(m.goal, !m.illegal[s] && r.IntN(2*m.size) <= s/2)
		m.estimates = append(m.estimates, graph.Cost(r.IntN(highest+1)-1)*graph.Unit)
	}
	m.define(weighted)
	return m
}

func (m *maze) define(weighted bool) {
	spec := graph.Spec[int]{
		Moves: func(s int, move func(string, int)) {
			for i, p := range m.moves[s] {
				move(string(rune('a'+i)), p.to)
			}
		},
		Illegal: func(s int) string {
			if m.illegal[s] {
				return fmt.Sprint("rule ", s%2)
			}
			return ""
		},
		Goal:     func(s int) bool { return m.goal[s] },
		Estimate: func(s int) float64 { return m.estimates[s].Float() },
	}
	if weighted {
		spec.Cost = func(from int, move string, _ int) float64 { return m.moves[from][move[0]-'a'].cost.Float() }
	}
	m.puzzle = graph.Define(spec)
}

func (m *maze) legalMoves(s int) []passage {
	return slices.DeleteFunc(slices.Clone(m.moves[s]), func(p passage) bool { return m.illegal[p.to] })
}

// walk is a route that visits no state twice.
type walk struct {
	states []int
	cost   graph.Cost
}

func (w walk) last() int { return w.states[len(w.states)-1] }

// walks lists every walk from a state, going on from a goal only if asked.
func (m *maze) walks(from int, pastGoals bool) []walk {
	all := []walk{{states: []int{from}}}
	for i := 0; i < len(all); i++ {
		w := all[i]
		for _, p := range m.legalMoves(w.last()) {
			if (pastGoals || !m.goal[w.last()]) && !slices.Contains(w.states, p.to) {
				all = append(all, walk{append(slices.Clone(w.states), p.to), w.cost + p.cost})
			}
		}
	}
	return all
}

// solutions lists them from a state, with the fewest moves first.
func (m *maze) solutions(from int) []walk {
	return slices.DeleteFunc(m.walks(from, false), func(w walk) bool { return !m.goal[w.last()] })
}

// reached returns the states at which walks from the start end, in order.
func (m *maze) reached(pastGoals bool) []int {
	var states []int
	for _, w := range m.walks(0, pastGoals) {
		states = append(states, w.last())
	}
	slices.Sort(states)
	return slices.Compact(states)
}

func (m *maze) distance(s int) int32 {
	if solutions := m.solutions(s); !m.illegal[s] && len(solutions) > 0 {
		return int32(len(solutions[0].states) - 1)
	}
	return -1
}

func (m *maze) remaining(s int) graph.Cost {
	least := graph.Infinite
	for _, w := range m.solutions(s) {
		least = min(least, w.cost)
	}
	return least
}

func (m *maze) deadEnds() []int {
	return slices.DeleteFunc(m.reached(false), func(s int) bool { return m.distance(s) >= 0 })
}

func (m *maze) bottlenecks() []int {
	solutions := m.solutions(0)
	return slices.DeleteFunc(slices.Clone(solutions[0].states), func(s int) bool {
		return s == 0 || m.goal[s] || slices.ContainsFunc(solutions, func(w walk) bool { return !slices.Contains(w.states, s) })
	})
}

func (m *maze) overestimates(s int) bool { return m.estimates[s] > m.remaining(s) }

func (m *maze) inconsistentAt(s int) bool {
	return m.goal[s] && m.estimates[s] > 0 ||
		slices.ContainsFunc(m.legalMoves(s), func(p passage) bool { return m.estimates[s] > p.cost+m.estimates[p.to] })
}

func (m *maze) states(s *graph.Space, nodes []graph.NodeID) []int {
	states := make([]int, len(nodes))
	for i, n := range nodes {
		states[i] = m.puzzle.Value(s.State(n))
	}
	return states
}
