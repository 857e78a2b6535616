package layout

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/d2lang/dagro"
)

// Ranks returns the row of each node in a layered layout. Order gives the
// nodes' precedence: of two that are linked, the one with the lesser lies above.
func Ranks(links []Link, order []int) []int {
	sorted := slices.Clone(links)
	for i, link := range sorted {
		if order[link.From] > order[link.To] {
			sorted[i].From, sorted[i].To = link.To, link.From
		}
	}
	slices.SortFunc(sorted, func(a, b Link) int { return order[a.From] - order[b.From] })
	ranks := make([]int, len(order))
	for _, link := range sorted {
		ranks[link.To] = max(ranks[link.To], ranks[link.From]+1)
	}
	return ranks
}

// Span returns the number of rows that the links descend in all. It predicts
// the time of a layered layout far better than the number of nodes does.
func Span(links []Link, ranks []int) int {
	span := 0
	for _, link := range links {
		span += max(ranks[link.To]-ranks[link.From], ranks[link.From]-ranks[link.To])
	}
	return span
}

// Layered lays out a graph in the rows given by [Ranks]. It cannot be
// cancelled, so callers check the [Span] first.
func Layered(g Graph, ranks []int) (*Layout, error) {
	return upright(g, func(g Graph) (*Layout, error) {
		var out dagro.LayoutOutput
		if err := dagro.LayoutTyped(dagroInput(g, ranks), &out); err != nil {
			return nil, fmt.Errorf("laying out the graph: %w", err)
		}
		return bandsOf(g, &out).layout(), nil
	})
}

// dagroInput asks only for the order and the x of what is in each row. The least
// length of each edge is its whole length, which fixes the rows.
func dagroInput(g Graph, ranks []int) *dagro.LayoutInput {
	in := dagro.DefaultLayoutInput()
	in.Ranker = "tight-tree" // the default may never finish
	in.NodeSep, in.EdgeSep = nodeGap+4, linkGap+2
	for i, size := range g.Nodes {
		in.Nodes = append(in.Nodes, dagro.LayoutNode{ID: strconv.Itoa(i), Parent: -1, Width: size.W, Height: 2})
	}
	for i, link := range g.Links {
		e := dagro.NewLayoutEdge(link.From, link.To)
		if ranks[e.V] > ranks[e.W] {
			e.V, e.W = e.W, e.V
		}
		e.Name, e.HasName = strconv.Itoa(i), true
		e.Minlen = float64(ranks[e.W] - ranks[e.V])
		if link.Label.W > 0 {
			e.Width, e.Height, e.LabelPos = link.Label.W, 2, "c"
		}
		in.Edges = append(in.Edges, e)
	}
	return &in
}

// bandsOf makes a band of each height at which dagro put something.
func bandsOf(g Graph, out *dagro.LayoutOutput) *banded {
	var heights []float64
	for _, n := range out.Nodes {
		heights = append(heights, n.Y)
	}
	for _, e := range out.Edges {
		for _, p := range e.Points[1 : len(e.Points)-1] {
			heights = append(heights, p.Y)
		}
	}
	slices.Sort(heights)
	heights = slices.Compact(heights)
	stopAt := func(x, y float64) stop {
		band, _ := slices.BinarySearch(heights, y)
		return stop{band, x}
	}

	b := newBanded(g)
	for i, n := range out.Nodes {
		b.places[i] = stopAt(n.X, n.Y)
	}
	for i, e := range out.Edges {
		upper, lower := b.ends(g.Links[i])
		stops := append(make([]stop, 0, len(e.Points)), b.places[upper])
		for _, p := range e.Points[1 : len(e.Points)-1] {
			if e.HasXY && p.Y == e.Y {
				b.labels[i] = len(stops)
			}
			stops = append(stops, stopAt(p.X, p.Y))
		}
		b.stops[i] = append(stops, b.places[lower])
	}
	return b
}
