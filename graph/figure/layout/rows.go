package layout

import (
	"math"
	"slices"
)

// Rows lays out nodes of one small size with a centred block for each row
// number, in the order given. Links are straight, and may cross anything.
func Rows(g Graph, rows [][]int) (*Layout, error) {
	return upright(g, func(g Graph) (*Layout, error) {
		l := &Layout{Nodes: make([]Rect, len(g.Nodes)), Routes: make([]Route, len(g.Links))}
		size := g.Nodes[0]
		pitch, gap := size.W+1, 2*size.H
		perLine := max(60, int(1.5*math.Sqrt(float64(len(g.Nodes)))))
		if len(g.Links) > 0 { // every row is one line, with room for the links
			perLine = len(slices.MaxFunc(rows, func(a, b []int) int { return len(a) - len(b) }))
			pitch = max(size.W+3, min(4*size.W, 900/float64(perLine)))
			gap = max(3*size.H, pitch*float64(perLine)/2/float64(len(rows)))
		}
		y := 0.0
		for _, row := range rows {
			lines := max(1, (len(row)+perLine-1)/perLine)
			columns := (len(row) + lines - 1) / lines
			for i, n := range row {
				at := Point{float64(i/lines) - float64(columns)/2, float64(i % lines)}.Times(pitch)
				l.Nodes[n] = size.Around(at.Plus(Point{0, y}))
			}
			y += float64(float64(lines-1)*pitch) + size.H + gap
		}
		for i, link := range g.Links {
			l.Routes[i].Curve = arcInRow(l.Nodes[link.From], l.Nodes[link.To], gap)
		}
		return l, nil
	})
}

// arcInRow is straight between rows, and hangs below a row that it stays in.
func arcInRow(from, to Rect, gap float64) Curve {
	if from.Y != to.Y {
		return arc(from, to, 0)
	}
	return arc(from, to, math.Copysign(gap, to.X-from.X))
}
