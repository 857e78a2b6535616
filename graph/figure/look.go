package figure

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure/canvas"
)

// Outline is the shape of a node. Each tag has its own, so that tags survive
// greyscale printing.
type Outline uint8

// The outlines.
const (
	Rounded Outline = iota
	Angular
	Double
)

// Look is the outline and the colours of a node.
type Look struct {
	Outline Outline
	canvas.Paint
}

// Look returns the look of a plain node with the given tag.
func (t *Theme) Look(tag graph.Tag) Look {
	look := Look{Paint: canvas.Paint{Fill: t.Tags[tag].Fill, Stroke: t.Tags[tag].Stroke, Width: 1.2}}
	switch tag {
	case graph.Illegal:
		look.Outline = Angular
	case graph.Duplicate:
		look.Dash = canvas.Dashed
	case graph.Goal:
		look.Outline = Double
	}
	return look
}

// Dress returns the class and the look that n has in a figure with this theme,
// for a writer that streams its nodes and makes no Figure.
func (t *Theme) Dress(n *Node) (class string, look Look) { return classOf(n), t.lookOf(n, Texts) }

func (t *Theme) lookOf(n *Node, nodes NodeStyle) Look {
	look := t.Look(n.Tag)
	if n.Fill != "" {
		look.Fill = n.Fill
		if nodes == Dots && n.Tag == graph.Valid {
			look.Stroke = n.Fill.Mix(t.Ink, 0.25)
		}
	}
	switch {
	case n.Start:
		look = t.asStart(look)
	case n.Unreachable:
		look = t.asUnreachable(look)
	}
	if n.Current {
		look.Stroke, look.Width = t.Accent, 4.5
	}
	return look
}

func (t *Theme) asStart(look Look) Look {
	if look.Outline != Double {
		look.Stroke = t.Ink
	}
	look.Width = 2.6
	return look
}

func (t *Theme) asUnreachable(look Look) Look {
	look.Fill, look.Stroke, look.Dash = t.Background.Mix(t.Line.Grey(), 0.2), t.Line, canvas.Dotted
	return look
}
