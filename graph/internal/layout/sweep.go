package layout

import (
	"cmp"
	"math"
	"slices"
)

// sweptLattice orders the rows without dagro. It begins in the order of the input,
// and sorts each row by where its neighbours lie, downwards and upwards in turn.
func sweptLattice(g Graph, ranks []int) *lattice {
	l := newLattice(bandedByRank(g, ranks))
	best, fewest := make([]int, len(l.items)), math.MaxInt
	var movable []*item
	for round, stale := 0, 0; round < 12 && stale < 2 && fewest > 0; round++ {
		if round > 0 {
			for _, row := range slices.Backward(l.rows) {
				movable = sortRow(row, movable[:0], func(it *item) []tie { return it.down })
			}
		}
		for _, row := range l.rows {
			movable = sortRow(row, movable[:0], func(it *item) []tie { return it.up })
		}
		crossings := l.crossings()
		if stale++; crossings < fewest-fewest/50 {
			stale = 0
		}
		if crossings < fewest {
			fewest = crossings
			for i := range l.items {
				best[i] = l.items[i].place
			}
		}
	}
	for i := range l.items {
		it := &l.items[i]
		it.place, l.rows[it.band][best[i]] = best[i], it
	}
	l.centreRows()
	return l
}

// sortRow sorts items by the mean place of their ties. Those with none stay where
// they are. It returns its scratch memory.
func sortRow(row, movable []*item, tiesOf func(*item) []tie) []*item {
	for _, it := range row {
		if ties := tiesOf(it); len(ties) > 0 {
			sum := 0
			for _, t := range ties {
				sum += t.place
			}
			it.x, movable = float64(sum)/float64(len(ties)), append(movable, it)
		}
	}
	slices.SortFunc(movable, func(a, b *item) int {
		if a.x == b.x {
			return a.place - b.place
		}
		return cmp.Compare(a.x, b.x)
	})
	next := movable
	for i, it := range row {
		if len(tiesOf(it)) > 0 {
			row[i], next = next[0], next[1:]
			row[i].place = i
		}
	}
	return movable
}

// centreRows spreads every row evenly over the width of the widest.
func (l *lattice) centreRows() {
	widest := 0.0
	for _, row := range l.rows {
		for i, it := range row {
			if it.x = 0; i > 0 {
				it.x = row[i-1].x + gapBetween(row[i-1], it)
			}
			widest = max(widest, it.x)
		}
	}
	for _, row := range l.rows {
		if len(row) > 0 {
			spare := (widest - row[len(row)-1].x) / float64(len(row))
			for i, it := range row {
				it.x += float64((float64(i) + 0.5) * spare)
			}
		}
	}
}
