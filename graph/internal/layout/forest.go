package layout

import (
	"context"
	"math"
	"slices"
)

// Forest is the [Plan] of several trees side by side, each in a panel under a heading. The
// panels fill lines as words do. The nodes and the links of each tree follow those of the
// one before, and are as for a [Tree].
type Forest struct {
	Roots    []int
	Headings []Size
}

// The room that a forest leaves.
const (
	panelGap     = 8
	panelPadding = 8
)

// Least returns the size of the layout itself.
func (f Forest) Least(g Graph) Size {
	l, _ := f.Layout(context.Background(), g)
	return l.Size
}

// Layout breaks the lines so that the forest comes closest to the shape of the Room, or of a screen.
func (f Forest) Layout(ctx context.Context, g Graph) (*Layout, bool) {
	trees, sizes := make([]*Layout, len(f.Roots)), make([]Size, len(f.Roots))
	padding := Size{panelPadding, panelPadding}
	if !g.hasRoom() {
		padding = Size{2 * panelPadding, 1.5 * panelPadding}
	}
	for k := range f.Roots {
		trees[k], _ = Tree{}.Layout(ctx, f.tree(g, k))
		sizes[k] = Size{max(trees[k].Size.W, f.Headings[k].W) + 2*padding.W, f.Headings[k].H + trees[k].Size.H + padding.H}
	}
	shape := Size{16, 9}
	if g.hasRoom() {
		shape = g.Room
	}
	l := &Layout{}
	least, width := math.Inf(1), 0.0
	for _, size := range sizes { // a width for each number of panels in the first line
		width += size.W + panelGap
		for _, wider := range [...]float64{1, 1.1, 1.25} {
			panels, all := inLines(sizes, width*wider)
			if need := max(all.W/shape.W, all.H/shape.H); need < least {
				l.Panels, l.Size, least = panels, all, need
			}
		}
	}
	for k, tree := range trees {
		corner := Point{l.Panels[k].Centre().X - tree.Size.W/2, l.Panels[k].Y + f.Headings[k].H}
		tree.transform(corner.Plus)
		l.Nodes, l.Routes = append(l.Nodes, tree.Nodes...), append(l.Routes, tree.Routes...)
	}
	return l, true
}

// tree returns the kth tree by itself. If there is a Room, the tree gets little more than it needs.
func (f Forest) tree(g Graph, k int) Graph {
	first, end := f.Roots[k], len(g.Nodes)
	if k+1 < len(f.Roots) {
		end = f.Roots[k+1]
	}
	g.Nodes, g.Links, g.Legs = g.Nodes[first:end], slices.Clone(g.Links[first-k:end-k-1]), 1
	for i := range g.Links {
		g.Links[i].From -= first
		g.Links[i].To -= first
	}
	if g.hasRoom() {
		g.Room = Tree{}.Least(g)
	}
	return g
}

// inLines sets boxes in lines of at most a width, or of one box. Those of a line are equally
// tall, and share what it has to spare.
func inLines(sizes []Size, width float64) (boxes []Rect, all Size) {
	var lines [][]Size
	used := math.Inf(1)
	for _, size := range sizes {
		if used+size.W > width {
			lines, used = append(lines, nil), 0
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], size)
		all.W = max(all.W, used+size.W)
		used += size.W + panelGap
	}
	for _, line := range lines {
		spare, height, x := all.W+panelGap, 0.0, 0.0
		for _, size := range line {
			spare, height = spare-size.W-panelGap, max(height, size.H)
		}
		for _, size := range line {
			box := Rect{x, all.H, size.W + spare/float64(len(line)), height}
			boxes, x = append(boxes, box), box.Right()+panelGap
		}
		all.H += height + panelGap
	}
	all.H -= panelGap
	return boxes, all
}
