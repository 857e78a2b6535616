package diagram

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/internal/wording"
)

func (f *Figure) links() []layout.Link {
	links := make([]layout.Link, len(f.Edges))
	for i, e := range f.Edges {
		links[i] = layout.Link{From: e.From, To: e.To, Slack: 1}
		if e.Bold {
			links[i].Slack = 0
		} else if f.Nodes[e.To].Tag == graph.Illegal {
			links[i].Slack = 3
		}
	}
	return links
}

// Ranks returns the row of each node in a layered layout. Of two linked nodes the one
// of lesser depth lies above, or else the one that the route visits first. Then come
// the unreachable nodes, and the illegal ones last.
func (f *Figure) Ranks() []int {
	n := len(f.Nodes)
	nextOnRoute, visited := map[int]int{}, map[int]int{}
	for _, e := range f.Edges {
		if e.Bold {
			nextOnRoute[e.From] = e.To
		}
	}
	for at, more := 0, true; more && visited[at] == 0; at, more = nextOnRoute[at] {
		visited[at] = n + 1 - len(visited)
	}
	sorted := make([]int, n)
	for i := range sorted {
		sorted[i] = i
	}
	depth := func(i int) int {
		switch node := &f.Nodes[i]; {
		case node.Tag == graph.Illegal:
			return math.MaxInt32
		case node.Depth < 0:
			return math.MaxInt32 - 1
		default:
			return node.Depth
		}
	}
	slices.SortFunc(sorted, func(a, b int) int {
		if by := depth(a) - depth(b); by != 0 {
			return by
		}
		return cmp.Or(visited[b]-visited[a], a-b)
	})
	order := make([]int, n)
	for place, i := range sorted {
		order[i] = place
	}
	return layout.Ranks(f.links(), order)
}

// Arrange returns the place of each node and edge, which it works out once. A
// worksheet has the layout of its answer.
func (f *Figure) Arrange(ctx context.Context) (*layout.Layout, error) {
	if f.places != nil {
		return f.places, nil
	}
	if !f.Drawable() {
		return nil, ErrTooLarge
	}
	g := layout.Graph{Nodes: make([]layout.Size, len(f.Nodes)), Links: f.links(), Sideways: f.Style.Direction == Right}
	for i := range f.Nodes {
		g.Nodes[i] = f.boxSize(f.notes(f.Nodes[i].Rule, f.Nodes[i].Note))
	}
	if !f.inRows() || f.folded { // edges arrive on every side, so boxes cannot differ on one
		var largest layout.Size
		for _, size := range g.Nodes {
			largest = layout.Size{W: max(largest.W, size.W), H: max(largest.H, size.H)}
		}
		g.Nodes = slices.Repeat([]layout.Size{largest}, len(g.Nodes))
	}
	for i := 0; i < len(g.Links) && !f.dense; i++ {
		a := f.Arrow(i)
		g.Links[i].Label, g.Links[i].Plain = f.labelSize(a), a.Headless
		if !f.inRows() {
			g.Links[i].Brief = f.labelSize(withCostsOnly(a, &f.Edges[i]))
		}
	}
	var err error
	switch {
	case f.Style.Layout == Stress:
		f.places, err = layout.Stress(ctx, g)
	case f.Style.Layout == Positions:
		f.places, err = layout.AtPositions(f.positions, g.Links).Natural(ctx, g)
	case f.Style.Nodes == Dots:
		f.places, err = layout.Rows(g, f.depthRows(), f.dense)
	case f.TreeShaped():
		f.places, err = layout.Tree(g)
	default:
		f.places, err = layout.Layered(g, f.Ranks())
	}
	if err != nil {
		return nil, err
	}
	if f.folded {
		layout.Fold(f.places, f.Ranks())
	}
	for _, route := range f.places.Routes {
		if route.Brief {
			f.Caption = append(f.Caption, wording.FigureNamesInTooltips.Text())
			break
		}
	}
	return f.places, nil
}

// TreeShaped reports whether the figure keeps the promise of [Figure.Tree], as the
// first levels of a graph often do.
func (f *Figure) TreeShaped() bool {
	if f.Tree || len(f.Edges) != len(f.Nodes)-1 {
		return f.Tree
	}
	reached := make([]bool, len(f.Nodes))
	for _, e := range f.Edges {
		if e.From >= e.To || reached[e.To] {
			return false
		}
		reached[e.To] = true
	}
	return true
}

// isLongAndThin reports whether the figure is far longer than wide, with edges only
// between neighbouring rows.
func (f *Figure) isLongAndThin() bool {
	const fewestRows, thinness = 10, 3
	ranks := f.Ranks()
	widths := make([]int, slices.Max(ranks)+1)
	for _, rank := range ranks {
		widths[rank]++
	}
	return len(widths) >= max(fewestRows, thinness*slices.Max(widths)) && layout.Span(f.links(), ranks) == len(f.Edges)
}

// Box returns where a face is drawn in the place of Nodes[i]. It fills the
// place unless it has lost a line, and then keeps to the side where edges arrive.
func (f *Figure) Box(i int, face Face) layout.Rect {
	place := f.places.Nodes[i]
	if !f.inRows() || f.folded {
		return place
	}
	box := layout.Size{W: min(face.Size.W, place.W), H: min(face.Size.H, place.H)}.Around(place.Centre())
	if f.Style.Direction == Right {
		box.X = place.X
	} else {
		box.Y = place.Y
	}
	return box
}

// depthRows groups the nodes by depth, with the unreachable ones last. Where no
// edges are drawn, like colours go together.
func (f *Figure) depthRows() [][]int {
	deepest := slices.MaxFunc(f.Nodes, func(a, b Node) int { return a.Depth - b.Depth }).Depth
	rows := make([][]int, max(deepest, 0)+2)
	for i := range f.Nodes {
		row := f.Nodes[i].Depth
		if row < 0 {
			row = len(rows) - 1
		}
		rows[row] = append(rows[row], i)
	}
	if f.dense {
		for _, row := range rows {
			slices.SortStableFunc(row, func(a, b int) int { return cmp.Compare(f.Nodes[a].value, f.Nodes[b].value) })
		}
	}
	return slices.DeleteFunc(rows, func(row []int) bool { return len(row) == 0 })
}
