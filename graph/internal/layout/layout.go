// Package layout places boxes and routes the links between them. It knows
// nothing of puzzles. Lengths are in points, and y grows downwards.
package layout

import (
	"math"
	"slices"
)

// Graph is what a layout arranges.
type Graph struct {
	Nodes []Size
	Links []Link
	// Sideways runs the layout from left to right instead of downwards.
	Sideways bool
}

// Link joins two different nodes, given by their indices.
type Link struct {
	From, To int
	Label    Size // zero if there is no label
	// Brief is the part of the label that is never left out, such as a cost. It may be zero.
	Brief Size
	// Plain says that the link has no arrowheads to leave room for.
	Plain bool
	// Slack is how much less a layered layout cares to keep the link short and
	// straight: each step halves its weight.
	Slack int
}

// Layout holds the place of each node and link of a Graph, in the same order.
// Everything lies between the origin and Size.
type Layout struct {
	Size   Size
	Nodes  []Rect
	Routes []Route
}

// Route is the course of a link.
type Route struct {
	Curve Curve // from the edge of one box to the edge of the other; nil if not drawn
	Label Rect  // zero if there is no label, or no room for it
	Brief bool  // the label had no room, and Label holds at most the link's Brief
}

// The room that layouts leave.
const (
	nodeGap = 16 // between neighbours in a row
	linkGap = 10 // between links that run side by side
	stub    = 11 // the straight end of a link, which holds an arrowhead
)

// oriented runs a downward layout so that it honours g.Sideways.
func oriented(g Graph, arrange func(Graph) (*Layout, error)) (*Layout, error) {
	if len(g.Nodes) == 0 {
		return &Layout{}, nil
	}
	if g.Sideways {
		g.Nodes, g.Links = slices.Clone(g.Nodes), slices.Clone(g.Links)
		for i, s := range g.Nodes {
			g.Nodes[i] = Size{s.H, s.W}
		}
		for i, link := range g.Links {
			g.Links[i].Label, g.Links[i].Brief = Size{link.Label.H, link.Label.W}, Size{link.Brief.H, link.Brief.W}
		}
	}
	l, err := arrange(g)
	if err != nil {
		return nil, err
	}
	if g.Sideways {
		l.transform(func(p Point) Point { return Point{p.Y, p.X} })
	}
	l.fit()
	return l, nil
}

// fit moves the layout's corner to the origin and sets its size.
func (l *Layout) fit() {
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	l.transform(func(p Point) Point {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
		return p
	})
	l.transform(func(p Point) Point { return p.Minus(low) })
	l.Size = Size{high.X - low.X, high.Y - low.Y}
}

func (l *Layout) transform(move func(Point) Point) {
	moveRect := func(r Rect) Rect {
		a, b := move(Point{r.X, r.Y}), move(Point{r.Right(), r.Bottom()})
		return Rect{a.X, a.Y, b.X - a.X, b.Y - a.Y}
	}
	for i, r := range l.Nodes {
		l.Nodes[i] = moveRect(r)
	}
	for i, route := range l.Routes {
		for j, p := range route.Curve {
			route.Curve[j] = move(p)
		}
		if route.Label.W > 0 {
			l.Routes[i].Label = moveRect(route.Label)
		}
	}
}
