package layout

import (
	"math"
	"math/rand/v2"
	"slices"
)

// annealer chooses a column for each node by threshold accepting, a form of simulated
// annealing, so that straight links are short, cross little, and pass no box.
type annealer struct {
	Graph
	ranks   []int
	rows    [][]int
	columns int
	pitch   float64
	slots   []int
	centres []Point
	at      [][]int // the links of each node
}

// What a layout pays for each fault.
const (
	costLength   = 5 // of a link from one side of the Room to the other
	costOverlap  = 50
	costBlocked  = 4
	costCrossing = 1
	costNarrow   = 1.5 // for two links that leave a node in nearly one direction
	costCrowded  = 0.6 // for neighbours in a row that nearly touch
)

func (a *annealer) put(n, slot int) {
	a.slots[n], a.centres[n].X = slot, float64(slot)*a.pitch
}

// anneal begins with the nodes of each row so many columns apart. Nodes of the links with no
// Slack stay in the middle column, as a straight backbone.
func (a *annealer) anneal(step int) []int {
	a.slots, a.at = make([]int, len(a.Nodes)), make([][]int, len(a.Nodes))
	backbone, fixed := make([]bool, len(a.Nodes)), make([]bool, len(a.Nodes))
	for _, link := range a.Links {
		if link.Slack == 0 {
			backbone[link.From], backbone[link.To] = true, true
		}
	}
	for _, row := range a.rows {
		order := slices.Clone(row)
		first := a.columns/2 - (len(row)-1)*step/2
		if i := slices.IndexFunc(row, func(n int) bool { return backbone[n] }); i >= 0 {
			side := a.columns / 2 / step // the most nodes on either side of it
			at := max(len(row)-1-side, min(i, side))
			order = slices.Insert(slices.Delete(order, i, i+1), at, row[i])
			first, fixed[row[i]] = a.columns/2-at*step, true
		}
		for i, n := range order {
			a.put(n, first+i*step)
		}
	}
	for i, link := range a.Links {
		a.at[link.From], a.at[link.To] = append(a.at[link.From], i), append(a.at[link.To], i)
	}
	random, moves := rand.NewPCG(1, 1), 300*len(a.Nodes)
	for move := range moves {
		n, slot := int(random.Uint64()%uint64(len(a.Nodes))), int(random.Uint64()%uint64(a.columns))
		moved, from := []int{n}, a.slots[n]
		if i := slices.IndexFunc(a.rows[a.ranks[n]], func(m int) bool { return m != n && math.Abs(float64(a.slots[m]-slot)) < float64(step)/2 }); i >= 0 {
			moved = append(moved, a.rows[a.ranks[n]][i]) // they change places
			slot = a.slots[moved[1]]
		}
		if fixed[n] || fixed[moved[len(moved)-1]] {
			continue
		}
		place := func(first, second int) (cost float64) {
			a.put(moved[len(moved)-1], second)
			a.put(n, first)
			for _, m := range moved {
				cost += a.costOf(m)
			}
			return cost
		}
		left := max(0, 0.85-float64(move)/float64(moves))
		if before := place(from, slot); place(slot, from) >= before+float64(left*left) {
			a.put(moved[len(moved)-1], slot)
			a.put(n, from)
		}
	}
	return a.slots
}

// costOf returns the cost of all that depends on where a node is.
func (a *annealer) costOf(n int) (cost float64) {
	for _, m := range a.rows[a.ranks[n]] {
		gap := math.Abs(a.centres[m].X-a.centres[n].X) - (a.Nodes[m].W+a.Nodes[n].W)/2
		switch {
		case m == n:
		case gap < a.gap(nodeGap):
			cost += costOverlap
		default:
			cost += costCrowded * max(0, 1-gap/80)
		}
	}
	for i, link := range a.Links {
		if link.From != n && link.To != n {
			cost += a.blocking(i, n)
		}
	}
	for _, i := range a.at[n] {
		link := a.Links[i]
		across := math.Abs(a.centres[link.From].X-a.centres[link.To].X) / a.Room.W
		cost += float64(costLength * across * (across + 0.1))
		if a.ranks[link.From] == a.ranks[link.To] && across*a.Room.W-a.Nodes[n].W < 2*stub+link.Label.W+4 {
			cost += costBlocked // its arrowheads and its label have no room
		}
		for m := range a.Nodes {
			if m != link.From && m != link.To {
				cost += a.blocking(i, m)
			}
		}
		for j, other := range a.Links {
			if j < i || other.From != n && other.To != n { // each pair once
				cost += a.meeting(link, other)
			}
		}
	}
	return cost
}

// blocking returns the cost of a link that passes a node too closely, or else 0.
func (a *annealer) blocking(i, n int) float64 {
	link := a.Links[i]
	if (a.ranks[link.From]-a.ranks[n])*(a.ranks[link.To]-a.ranks[n]) > 0 {
		return 0
	}
	p, q := a.centres[link.From].Minus(a.centres[n]), a.centres[link.To].Minus(a.centres[n])
	half, across := Point{a.Nodes[n].W/2 + 2*clearance, a.Nodes[n].H/2 + clearance}, q.Minus(p).Across()
	if min(p.X, q.X) > half.X || max(p.X, q.X) < -half.X || math.Abs(p.dot(across)) > half.dot(Point{math.Abs(across.X), math.Abs(across.Y)}) {
		return 0
	}
	return costBlocked
}

// meeting returns the cost of two links that cross, or that share a node at a narrow angle.
func (a *annealer) meeting(s, t Link) float64 {
	if s.To == t.From || s.To == t.To {
		s.From, s.To = s.To, s.From
	}
	if s.From == t.To {
		t.From, t.To = t.To, t.From
	}
	p, q := a.centres[s.From], a.centres[t.From]
	u, v := a.centres[s.To].Minus(p), a.centres[t.To].Minus(q)
	if s.From == t.From {
		const narrow = 0.3 // the sine of the angle
		if u.dot(v) <= 0 {
			return 0
		}
		return costNarrow * max(0, 1-math.Abs(u.dot(v.Across()))/(u.Length()*v.Length()*narrow))
	}
	w := q.Minus(p)
	if u.Across().dot(w)*u.Across().dot(w.Plus(v)) < 0 && v.Across().dot(w)*v.Across().dot(w.Minus(u)) < 0 {
		return costCrossing
	}
	return 0
}
