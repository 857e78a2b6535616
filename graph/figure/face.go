package figure

import (
	"fmt"
	"math"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure/canvas"
	"github.com/stategraph/stategraph/graph/figure/layout"
	"github.com/stategraph/stategraph/graph/text"
)

// Face is what a writer shows of a node. Its text is printable and wrapped.
type Face struct {
	Look
	// Class is the tag, then "start", "cut", "unreachable" and "current" where
	// they apply. It is "blank" for a node that a worksheet leaves empty.
	Class   string
	Tooltip string
	// Size is that of the box, which holds the Grid or else the Lines, and then
	// the Notes.
	Size      layout.Size
	Grid      *Grid
	Lines     []string
	Ink       canvas.Color
	Notes     []string
	NoteColor canvas.Color
	Badge     string
	Cut       bool
}

// The measures of a node.
const (
	Padding    = 6 // between the outline and what it holds
	labelWidth = 190
	noteWidth  = 96
	moveWidth  = 112
)

// Face returns what is shown of Nodes[i].
func (f *Figure) Face(i int) Face {
	n := &f.Nodes[i]
	if !f.Style.Blank || n.Start || f.centred && n.Current {
		return f.fullFace(n)
	}
	face := Face{Look: f.Style.Theme.Look(graph.Valid), Class: "blank"}
	// A note's room stays, to be filled in. A rule's would give the tag away.
	face.Size = f.boxSize(f.notes("", n.Note))
	return face
}

func (f *Figure) fullFace(n *Node) Face {
	theme := f.Style.Theme
	face := Face{
		Look: f.lookOf(n), Class: classOf(n), Tooltip: f.tooltipOf(n), Ink: theme.Ink, NoteColor: theme.Muted,
		Notes: f.notes(n.Rule, n.Note), Badge: text.Printable(n.Badge), Cut: n.Cut,
	}
	if face.Size = f.boxSize(face.Notes); f.Style.Nodes == Dots {
		face.Badge = ""
	}
	if n.Rule != "" {
		face.NoteColor = face.Stroke
	}
	if n.Unreachable {
		face.Ink = theme.Line
	}
	face.Grid, face.Lines = f.content(n)
	return face
}

func (f *Figure) content(n *Node) (*Grid, []string) {
	switch {
	case f.Style.Nodes == Dots:
		return nil, nil
	case n.Picture.Columns() == 0:
		return nil, f.Style.Font.Wrap(n.Label, canvas.Type{Size: StateSize}, labelWidth)
	}
	widths := f.columns
	if len(widths) != n.Picture.Columns() {
		widths = columnWidths(n.Picture, f.Style.Font, nil)
	}
	grid := newGrid(n.Picture, widths, f.Style.Theme, f.lookOf(n).Fill)
	if n.Unreachable {
		grid.fade(f.Style.Theme)
	}
	return grid, nil
}

func (f *Figure) lookOf(n *Node) Look {
	theme := f.Style.Theme
	look := theme.Look(n.Tag)
	if n.Fill != "" {
		look.Fill = n.Fill
		if f.Style.Nodes == Dots && n.Tag == graph.Valid {
			look.Stroke = n.Fill.Mix(theme.Ink, 0.25)
		}
	}
	switch {
	case n.Start:
		look = theme.asStart(look)
	case n.Unreachable:
		look = theme.asUnreachable(look)
	}
	if n.Current {
		look.Stroke, look.Width = theme.Accent, 4.5
	}
	return look
}

func classOf(n *Node) string {
	class := n.Tag.String()
	for i, applies := range [...]bool{n.Start, n.Cut, n.Unreachable, n.Current} {
		if applies {
			class += [...]string{" start", " cut", " unreachable", " current"}[i]
		}
	}
	return class
}

func (f *Figure) tooltipOf(n *Node) string {
	about := strings.ReplaceAll(classOf(n), " ", ", ")
	if n.Depth >= 0 && !f.centred {
		about = fmt.Sprintf("%s, depth %d", about, n.Depth)
	}
	tooltip := text.Printable(n.Text) + "\n" + about
	for _, line := range [...]string{n.Rule, n.Note, n.Remark} {
		if line != "" {
			tooltip += "\n" + text.Printable(line)
		}
	}
	return tooltip
}

func (f *Figure) notes(rule, note string) []string {
	if f.Style.Nodes == Dots || rule == "" && note == "" {
		return nil
	}
	font, small := f.Style.Font, canvas.Type{Size: NoteSize}
	return append(font.Wrap(rule, small, max(f.stateSize().W, noteWidth)), font.Wrap(note, small, labelWidth)...)
}

// stateSize returns the room for the largest state, which every node gets.
func (f *Figure) stateSize() layout.Size {
	if f.state.W > 0 {
		return f.state
	}
	f.state = layout.Size{W: 18, H: 16}
	for i := range f.Nodes {
		if p := f.Nodes[i].Picture; f.columns == nil || p.Columns() == len(f.columns) {
			f.columns = columnWidths(p, f.Style.Font, f.columns)
		}
	}
	for i := range f.Nodes {
		grid, lines := f.content(&f.Nodes[i])
		size := f.Style.Font.Block(lines, canvas.Type{Size: StateSize})
		size.W += 6
		if grid != nil {
			size = grid.Size
		}
		f.state = layout.Size{W: max(f.state.W, size.W), H: max(f.state.H, size.H)}
	}
	return f.state
}

func (f *Figure) boxSize(notes []string) layout.Size {
	if f.Style.Nodes == Dots {
		across := math.Round(max(4, min(14, 300/math.Sqrt(float64(len(f.Nodes))))))
		return layout.Size{W: across, H: across}
	}
	size := f.stateSize()
	if len(notes) > 0 {
		block := f.Style.Font.Block(notes, canvas.Type{Size: NoteSize})
		size = layout.Size{W: max(size.W, block.W), H: size.H + block.H + 2}
	}
	return layout.Size{W: size.W + 2*Padding, H: size.H + 2*Padding}
}

// Arrow is what a writer shows of an edge. Its text is printable and wrapped.
type Arrow struct {
	canvas.Paint
	Hidden   bool
	Bold     bool
	Headless bool // a bare line, among dots that arrowheads would crowd
	Tooltip  string
	// Lines name the move, and UndoLines below them the way back.
	Lines, UndoLines []string
	Ink, UndoInk     canvas.Color
}

// Arrow returns what is shown of Edges[i].
func (f *Figure) Arrow(i int) Arrow {
	e, theme := &f.Edges[i], f.Style.Theme
	from, to := &f.Nodes[e.From], &f.Nodes[e.To]
	a := Arrow{
		Paint:  theme.edgePaint(),
		Hidden: e.Hidden || from.Hidden || to.Hidden, Bold: e.Bold && !f.Style.Blank,
		Tooltip: text.Printable(e.Label), Ink: theme.Muted, UndoInk: theme.Muted.Mix(theme.Background, 0.25),
	}
	a.Headless = f.Style.Nodes == Dots && (e.TwoWay || f.Tree || len(f.Nodes) > maxPictures)
	switch {
	case a.Bold:
		a.Paint, a.Ink = theme.routePaint(), theme.Ink
	case from.Unreachable:
		a.Stroke, a.Ink = theme.faint(theme.Line), a.UndoInk
	}
	label := e.Label
	if e.Cost != "" {
		a.Tooltip, label = a.Tooltip+", cost "+e.Cost, label+"\ncost "+e.Cost
	}
	if e.TwoWay {
		a.Tooltip += "\nback: " + text.Printable(e.UndoLabel)
	}
	if f.Unlabelled {
		return a
	}
	a.Lines = f.Style.Font.Wrap(label, canvas.Type{Size: MoveSize}, moveWidth)
	if e.TwoWay && e.UndoLabel != e.Label && e.UndoLabel != "" {
		a.UndoLines = f.Style.Font.Wrap("("+e.UndoLabel+")", canvas.Type{Size: NoteSize}, moveWidth)
	}
	return a
}

// labelSize leaves room for bold type, so that the route does not sway the layout.
func (f *Figure) labelSize(a Arrow) layout.Size {
	if len(a.Lines)+len(a.UndoLines) == 0 {
		return layout.Size{}
	}
	move := f.Style.Font.Block(a.Lines, canvas.Type{Size: MoveSize, Bold: true})
	undo := f.Style.Font.Block(a.UndoLines, canvas.Type{Size: NoteSize})
	return layout.Size{W: max(move.W, undo.W) + 2, H: move.H + undo.H + 2}
}
