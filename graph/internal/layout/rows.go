package layout

import (
	"math"
	"slices"
)

// Rows lays out nodes of one small size with a centred block for each row
// number, in the order given. Links are straight, and may cross anything. With
// wrap a row takes several lines, which leaves room for few links.
func Rows(g Graph, rows [][]int, wrap bool) *Layout {
	return oriented(g, func(g Graph) *Layout {
		l := &Layout{Nodes: make([]Rect, len(g.Nodes)), Routes: make([]Route, len(g.Links))}
		size := g.Nodes[0]
		pitch, gap := size.W, size.H
		widest := float64(len(slices.MaxFunc(rows, func(a, b []int) int { return len(a) - len(b) })))
		// All rows have as many lines, so that their widths compare.
		most := max(1, int(math.Round(math.Sqrt(widest/1.6/float64(len(rows))))))
		if !wrap {
			most, pitch = 1, max(size.W+3, min(4*size.W, 900/widest))
			gap = max(3*size.H, pitch*widest/2/float64(len(rows)))
		}
		y := 0.0
		for _, row := range rows {
			lines := max(1, min(most, len(row)))
			columns := (len(row) + lines - 1) / lines
			for i, n := range row {
				at := Point{float64(i/lines) - float64(columns)/2, float64(i%lines) + float64(most-lines)/2}.Times(pitch)
				l.Nodes[n] = size.Around(at.Plus(Point{0, y}))
			}
			y += float64(float64(most-1)*pitch) + size.H + gap
		}
		for i, link := range g.Links {
			l.Routes[i].Curve = arcInRow(l.Nodes[link.From], l.Nodes[link.To], gap)
		}
		return l
	})
}

// arcInRow is straight between rows, and hangs below a row that it stays in.
func arcInRow(from, to Rect, gap float64) Curve {
	if from.Y != to.Y {
		return arc(from, to, 0)
	}
	return arc(from, to, math.Copysign(gap, to.X-from.X))
}
