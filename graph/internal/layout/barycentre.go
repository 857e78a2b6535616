package layout

import (
	"cmp"
	"math"
	"slices"
)

// barycentreOrder orders the rows by the barycentre heuristic. It begins in the order of
// the input, and sorts each row by where its neighbours lie, downwards and upwards in turn.
func barycentreOrder(g Graph, ranks []int) *properGraph {
	l := newProperGraph(bandedByRank(g, ranks))
	best, fewest := l.order(), math.MaxInt
	var movable []*vertex
	for round, stale := 0, 0; round < 12 && stale < 2 && fewest > 0; round++ {
		if round > 0 {
			for _, row := range slices.Backward(l.rows) {
				movable = sortRow(row, movable[:0], func(v *vertex) []segment { return v.down })
			}
		}
		for _, row := range l.rows {
			movable = sortRow(row, movable[:0], func(v *vertex) []segment { return v.up })
		}
		crossings := l.crossings()
		stale++
		if crossings < fewest-fewest/50 {
			stale = 0
		}
		if crossings < fewest {
			best, fewest = l.order(), crossings
		}
	}
	l.setOrder(best)
	l.centreRows()
	return l
}

// sortRow sorts vertices by the mean place of their segments. Those with none stay where
// they are. It returns its scratch memory.
func sortRow(row, movable []*vertex, segmentsOf func(*vertex) []segment) []*vertex {
	for _, v := range row {
		if segments := segmentsOf(v); len(segments) > 0 {
			sum := 0
			for _, t := range segments {
				sum += t.place
			}
			v.x, movable = float64(sum)/float64(len(segments)), append(movable, v)
		}
	}
	slices.SortFunc(movable, func(a, b *vertex) int {
		if a.x == b.x {
			return a.place - b.place
		}
		return cmp.Compare(a.x, b.x)
	})
	next := movable
	for i, v := range row {
		if len(segmentsOf(v)) > 0 {
			row[i], next = next[0], next[1:]
			row[i].place = i
		}
	}
	return movable
}

// centreRows spreads every row evenly over the width of the widest.
func (l *properGraph) centreRows() {
	widest := 0.0
	for _, row := range l.rows {
		for i, v := range row {
			v.x = 0
			if i > 0 {
				v.x = row[i-1].x + l.gapBetween(row[i-1], v)
			}
			widest = max(widest, v.x)
		}
	}
	for _, row := range l.rows {
		if len(row) > 0 {
			spare := (widest - row[len(row)-1].x) / float64(len(row))
			for i, v := range row {
				v.x += float64((float64(i)+0.5)*spare) - widest/2
			}
		}
	}
}
