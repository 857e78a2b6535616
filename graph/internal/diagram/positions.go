package diagram

import (
	"cmp"
	"math"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/internal/slice"
	"github.com/stategraph/stategraph/graph/internal/wording"
)

// usePositions chooses the layout [Positions] for a graph, if the style asks for no other
// layout, at least half of the legal states have a position, and the figure can be drawn so.
func (f *Figure) usePositions(s *slice.Slice, asked Style) error {
	if f.Tree || asked.Layout != Positions && (asked.Layout != "" || asked.Direction != "") {
		return nil
	}
	// A cell has no room for the names of moves.
	onBoard := s.Puzzle().Describe().Board != nil && cmp.Or(asked.Labels, NoLabels) == NoLabels
	few := len(f.Nodes) <= MaxNodes && len(f.Edges) <= MaxEdges
	if !few && (!onBoard || len(f.Nodes) > MaxNodes && f.Style.Nodes != Dots) {
		return nil
	}
	positions := make([]layout.Position, len(f.Nodes))
	legal, lacking := 0, 0
	for i := range f.Nodes {
		n := &f.Nodes[i]
		x, y, known, err := ability.Position(s.Puzzle(), s.Space.State(n.ID))
		known = known && err == nil && !math.IsNaN(x-x+y-y) // which an infinity is too
		positions[i] = layout.Position{Point: layout.Point{X: x, Y: -y}, Known: known}
		if n.Tag == graph.Illegal { // a formula need not make sense of it
			continue
		}
		if err != nil {
			return &graph.StateError{State: n.Text, Err: err}
		}
		legal++
		if !known {
			lacking++
		}
	}
	if onBoard {
		f.useBoard(s.Puzzle().Describe().Board, positions)
	}
	if 2*lacking > legal || legal == 0 || !few && f.board == nil {
		return nil
	}
	if f.board == nil {
		f.positions = layout.AtPositions(positions, f.links())
		if f.positions.Span(f.links()) > maxSpan {
			return nil
		}
	}
	f.Style.Layout = Positions
	if lacking > 0 {
		f.Caption = append(f.Caption, wording.FigureNoPosition.Text(lacking))
	}
	return nil
}

// inRows reports whether the layout has rows, between which the edges run. In any other,
// edges arrive on every side of a node.
func (f *Figure) inRows() bool { return f.Style.Layout != Stress && f.Style.Layout != Positions }

// isRoad reports whether an edge is a two-way road on a map or a board, which is drawn as a plain line.
func (f *Figure) isRoad(e *Edge) bool {
	if f.board != nil {
		return e.TwoWay
	}
	return f.Style.Layout == Positions && e.TwoWay && e.UndoCost == "" &&
		namesTarget(e.Label, &f.Nodes[e.To]) && namesTarget(e.UndoLabel, &f.Nodes[e.From])
}
