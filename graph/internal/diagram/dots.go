package diagram

import (
	"cmp"
	"math"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/appearance"
	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/internal/vector"
	"github.com/stategraph/stategraph/graph/internal/wording"
)

// drawDots puts the dots over the edges. Past MaxNodes the ordinary ones are
// drawn as one shape for each colour, with no tooltips, so that viewers stay quick.
func (f *Figure) drawDots(edges, bold []vector.Group) ([]vector.Group, layout.Size) {
	type kind struct {
		class string
		fill  vector.Color
	}
	var kinds []kind
	centres := map[kind][]layout.Point{}
	var single []vector.Group
	for i := range f.Nodes {
		n := &f.Nodes[i]
		switch {
		case n.Hidden:
		case len(f.Nodes) <= MaxNodes || n.Start || n.Current || n.Tag == graph.Goal:
			single = append(single, f.drawNode(i))
		default:
			k := kind{n.Class(), cmp.Or(n.Fill, f.lookOf(n).Stroke)}
			if f.Style.Blank {
				k = kind{"blank", f.Style.Theme.Line}
			}
			if centres[k] == nil {
				kinds = append(kinds, k)
			}
			centres[k] = append(centres[k], f.places.Nodes[i].Centre())
		}
	}
	body := edges
	for _, k := range kinds {
		discs := vector.Discs{Centres: centres[k], Radius: f.boxSize(nil).W / 2, Fill: k.fill}
		body = append(body, vector.Group{Class: "nodes " + k.class, Shapes: []vector.Shape{discs}})
	}
	body = append(append(body, bold...), single...)
	if !f.dotsInRows() {
		return body, f.places.Size
	}
	axis, size := f.drawDepthAxis()
	return append(body, axis), size
}

// dotsInRows reports whether the figure is a row of dots for each depth.
func (f *Figure) dotsInRows() bool { return f.Style.Nodes == Dots && f.inRows() && f.panels == nil }

// drawDepthAxis numbers the rows of dots at their far end, wherever there is room.
func (f *Figure) drawDepthAxis() (vector.Group, layout.Size) {
	g, size := vector.Group{Class: "axis"}, f.places.Size
	t := vector.Type{Size: math.Round(MoveSize * max(1, min(size.W, size.H)/800))}
	room, free := f.Style.Family().Width(wording.FigureNotReached.Text(), t), math.Inf(-1)
	for _, row := range f.depthRows() {
		label := vector.Text{Text: wording.FigureDepth.Text(digits(f.Nodes[row[0]].Depth)), Type: t, Color: f.Style.Theme.Muted}
		if f.Nodes[row[0]].Depth < 0 {
			label.Text = wording.FigureNotReached.Text()
		}
		first, last := f.places.Nodes[row[0]].Centre(), layout.Point{}
		for _, n := range row { // to the middle of a row of several lines
			at := f.places.Nodes[n].Centre()
			last = layout.Point{X: max(last.X, at.X), Y: max(last.Y, at.Y)}
		}
		first = first.Plus(last).Times(0.5)
		along, need := first.Y, t.Leading()
		label.At, label.Align = layout.Point{X: size.W + t.Size*2, Y: first.Y}, vector.Left
		if f.Style.Direction == Right {
			along, need = first.X, f.Style.Family().Width(label.Text, t)+t.Size
			label.At = layout.Point{X: min(first.X, size.W-need+t.Size), Y: size.H + t.Size*1.5}
		}
		if along >= free {
			g.Add(label)
			free = along + 2*need - t.Leading()
		}
	}
	if f.Style.Direction == Right {
		return g, layout.Size{W: size.W, H: size.H + t.Size*2}
	}
	return g, layout.Size{W: size.W + t.Size*2 + room, H: size.H}
}

// drawDot tells tags apart by shape, as the boxes do: a ring round a goal, a
// cross for an illegal state and a dashed outline for a duplicate.
func drawDot(g *vector.Group, look appearance.Look, box layout.Rect) {
	centre, radius := box.Centre(), box.W/2
	thin := min(1, box.W/12)
	look.Width *= thin
	switch look.Outline {
	case appearance.Angular:
		arm := layout.Point{X: radius * 0.7, Y: radius * 0.7}
		for _, arm := range [...]layout.Point{arm, arm.Across()} {
			g.Add(vector.Path{Curve: layout.Line(centre.Minus(arm), centre.Plus(arm)), Paint: vector.Paint{Stroke: look.Stroke, Width: 2.2 * thin}})
		}
	case appearance.Double:
		g.Add(vector.Disc{Centre: centre, Radius: radius + 1, Paint: look.Paint},
			vector.Disc{Centre: centre, Radius: radius * 0.65, Paint: vector.Paint{Fill: look.Stroke}})
	default:
		g.Add(vector.Disc{Centre: centre, Radius: radius, Paint: look.Paint})
	}
}
