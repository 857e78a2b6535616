package layout

import (
	"cmp"
	"context"
	"slices"
)

// MaxDirectLinks is the most links for which [Direct] is quick and has a chance.
const MaxDirectLinks = 70

// Direct returns a plan for a Room that keeps the rows of a [Layered] one, but runs each
// link directly from box to box, with its label wherever there is room on it or beside it.
// Labels then need no bands of their own, but the layout is not always clean. The graph
// must have a link.
func Direct(layered Plan) Plan { return &direct{layers: layered.(layers), slots: map[slotsKey][]int{}} }

type direct struct {
	layers
	slots map[slotsKey][]int // the column of each node, which other labels and Rooms share
}

type slotsKey struct {
	sideways bool
	largest  Size
}

// rows returns the nodes of each row in their order, and the height of each row.
func (d *direct) rows(g Graph) (rows [][]int, heights []float64) {
	rows = make([][]int, slices.Max(d.ranks)+1)
	heights = make([]float64, len(rows))
	for n, r := range d.ranks {
		rows[r], heights[r] = append(rows[r], n), max(heights[r], g.Nodes[n].H)
	}
	for _, row := range rows {
		slices.SortFunc(row, func(a, b int) int { return d.places[a] - d.places[b] })
	}
	return rows, heights
}

func (d *direct) Least(g Graph) Size {
	g = g.downwards()
	rows, heights := d.rows(g)
	gap := 2.0*stub + 2
	if !g.Tight { // room for a usual label on a link straight down
		labels := slices.SortedFunc(slices.Values(g.Links), func(a, b Link) int { return cmp.Compare(a.Label.H, b.Label.H) })
		gap += max(6, labels[len(labels)/2].Label.H+2)
	}
	size := Size{float64(longest(rows)|1) * (g.largestNode().W + g.gap(nodeGap)), float64(len(rows)-1) * gap}
	for _, height := range heights {
		size.H += height
	}
	return g.turned(size)
}

func longest(rows [][]int) int {
	return len(slices.MaxFunc(rows, func(a, b []int) int { return len(a) - len(b) }))
}

func (d *direct) Layout(ctx context.Context, g Graph) (*Layout, bool) {
	if !g.hasRoom() {
		return d.layers.Layout(ctx, g)
	}
	centres := d.centres(g.downwards())
	g.Links = slices.Clone(g.Links)
	for i, link := range g.Links {
		g.Links[i].Brief = link.Label // no part of it may be left out
	}
	p := newPlane(g)
	for i, at := range centres {
		if g.Sideways {
			at = Point{at.Y, at.X}
		}
		p.Nodes[i] = g.Nodes[i].Around(at)
		p.occupy(p.Nodes[i])
	}
	faults := p.routeLinks()
	if faults == 0 {
		_, faults = p.placeLabels()
	}
	p.fit()
	return &p.Layout, faults == 0 && d.apart(g, p.Nodes) && !slices.ContainsFunc(p.Routes, tooShort)
}

// tooShort reports whether a link has no room for two arrowheads.
func tooShort(r Route) bool { return r.Curve[len(r.Curve)-1].Minus(r.Curve[0]).Length() < 2*stub-2 }

// apart reports whether the boxes of each row keep their distance.
func (d *direct) apart(g Graph, boxes []Rect) bool {
	for i, box := range boxes {
		for j := range i {
			if d.ranks[i] == d.ranks[j] && box.Grow(g.gap(nodeGap)-1).Overlaps(boxes[j]) {
				return false
			}
		}
	}
	return true
}

// centres spreads the rows and their columns over the Room.
func (d *direct) centres(g Graph) []Point {
	const widestGap, widestStretch = 170, 1.6
	rows, heights := d.rows(g)
	gap := g.Room.H
	for _, height := range heights {
		gap -= height
	}
	gap = min(widestGap, gap/float64(max(1, len(rows)-1)))
	widest := max(3, longest(rows)|1)
	step := 2 * ((widest + 6) / (widest - 1)) // columns between neighbours in the widest row
	a := annealer{Graph: g, ranks: d.ranks, rows: rows, columns: step*(widest-1) + 1, centres: make([]Point, len(g.Nodes))}
	a.pitch = min(g.Room.W-g.largestNode().W, float64(widest)*(g.largestNode().W+widestGap)) / float64(a.columns-1)
	y := 0.0
	for r, row := range rows {
		for _, n := range row {
			a.centres[n].Y = y + heights[r]/2
		}
		y += heights[r] + gap
	}
	key := slotsKey{g.Sideways, g.largestNode()}
	if d.slots[key] == nil {
		d.slots[key] = a.anneal(step)
	}
	slots := d.slots[key]
	pitch := a.pitch * min(widestStretch, float64(a.columns-1)/float64(max(1, slices.Max(slots)-slices.Min(slots))))
	for n, slot := range slots {
		a.centres[n].X = float64(slot) * pitch
	}
	return a.centres
}
