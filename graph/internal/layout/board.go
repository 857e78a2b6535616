package layout

import (
	"context"
	"math"
)

// Board is the [Plan] of nodes in the square cells of a grid.
// Links are straight and have no labels.
type Board struct {
	Columns, Rows int
	Cells         []Point // the column and the row of each node
	Gap           float64 // between neighbouring nodes
	Margin        Size    // left of the grid, and above it
}

// Dot is the width up to which a node on a board keeps its own size.
const Dot = 10

func (b Board) side(g Graph) float64 {
	largest := g.largestNode()
	return math.Ceil(max(largest.W, largest.H))
}

// Least returns the size of the grid and its margin, which is the same in any Room.
func (b Board) Least(g Graph) Size {
	pitch := b.side(g) + b.Gap
	return Size{b.Margin.W + float64(b.Columns)*pitch, b.Margin.H + float64(b.Rows)*pitch}
}

// Layout makes every node a square as large as the largest, but for the dots.
func (b Board) Layout(_ context.Context, g Graph) (*Layout, bool) {
	l, side := &Layout{Size: b.Least(g)}, b.side(g)
	for i, cell := range b.Cells {
		size := Size{side, side}
		if g.Nodes[i].W <= Dot {
			size = g.Nodes[i]
		}
		l.Nodes = append(l.Nodes, size.Around(cell.Plus(Point{0.5, 0.5}).Times(side+b.Gap).Plus(Point{b.Margin.W, b.Margin.H})))
	}
	joined := map[[2]int]int{}
	for _, link := range g.Links {
		joined[[2]int{min(link.From, link.To), max(link.From, link.To)}]++
	}
	for _, link := range g.Links {
		curve := arc(l.Nodes[link.From], l.Nodes[link.To], 0)
		if joined[[2]int{min(link.From, link.To), max(link.From, link.To)}] > 1 { // each keeps to its right
			aside := curve[3].Minus(curve[0]).Unit().Across().Times(min(l.Nodes[link.From].W, l.Nodes[link.To].W) / 3)
			curve = Line(curve[0].Plus(aside), curve[3].Plus(aside))
		}
		l.Routes = append(l.Routes, Route{Curve: curve})
	}
	return l, true
}
