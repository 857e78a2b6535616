package figure

import (
	"math"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure/canvas"
	"github.com/stategraph/stategraph/graph/figure/layout"
	"github.com/stategraph/stategraph/graph/text"
)

// Grid is a state's picture, measured and coloured. Its cells cover all of it.
type Grid struct {
	Size            layout.Size
	Widths, Heights []float64 // of the columns and the rows
	Rows            [][]GridCell
}

// GridCell is one cell of a Grid.
type GridCell struct {
	layout.Rect
	Span, Rows int // the columns and the rows that it covers
	Text       string
	Fill, Ink  canvas.Color
	// Piece is set for a thing that moves, which stands apart from its
	// neighbours. Land, water and walls run together.
	Piece bool

	source graph.Cell
	water  canvas.Color // under a boat
}

// Rim returns the colour of a piece's outline.
func (c GridCell) Rim() canvas.Color { return c.Fill.Mix("#000000", 0.25) }

// The sides of a cell.
const (
	squareSide  = 18
	stripWidth  = 5
	stripHeight = 8
)

// newGrid measures a picture that lies on the given colour.
func newGrid(p graph.Picture, widths []float64, theme *Theme, under canvas.Color) *Grid {
	columns := len(widths)
	edges := make([]float64, columns+1)
	for i, w := range widths {
		edges[i+1] = edges[i] + w
	}
	g := &Grid{Size: layout.Size{W: edges[columns]}, Widths: widths, Rows: make([][]GridCell, len(p))}
	for r, row := range p {
		height := float64(stripHeight)
		for _, c := range row {
			if c.Text != "" {
				height = squareSide
			}
		}
		cells, column := make([]GridCell, 0, len(row)), 0
		add := func(c graph.Cell) {
			cell := GridCell{Span: c.Columns(), Rows: 1, source: c, Text: text.Printable(strings.Trim(c.Text, " "))}
			cell.Rect = layout.Rect{X: edges[column], Y: g.Size.H, W: edges[column+cell.Span] - edges[column], H: height}
			cell.Fill, cell.Ink = theme.Cell(c.Fill)
			switch {
			case c.Fill == graph.FillLand:
				cell.Fill = theme.land(under)
			case c.Fill == graph.FillWater && c.Text == "~": // a ripple, not a word
				cell.Ink = cell.Fill.Mix("#ffffff", 0.7)
			case c.Fill == graph.FillBoat:
				cell.water, _ = theme.Cell(graph.FillWater)
			}
			cell.Piece = cell.Fill != "" && c.Fill != graph.FillLand && c.Fill != graph.FillWater && c.Fill != graph.FillWall
			if last := len(cells) - 1; last >= 0 && c.Joined && cells[last].source == c {
				cells[last].Span, cells[last].W = cells[last].Span+cell.Span, cells[last].W+cell.W
			} else {
				cells = append(cells, cell)
			}
			column += cell.Span
		}
		for _, c := range row {
			add(c)
		}
		if column < columns {
			add(graph.Cell{Span: columns - column})
		}
		g.Rows[r], g.Heights, g.Size.H = cells, append(g.Heights, height), g.Size.H+height
	}
	g.joinRows()
	return g
}

// joinRows lets each joined cell take in its like from the row below.
func (g *Grid) joinRows() {
	for r := len(g.Rows) - 1; r > 0; r-- {
		above := g.Rows[r-1]
		g.Rows[r] = slices.DeleteFunc(g.Rows[r], func(c GridCell) bool {
			if !c.source.Joined {
				return false
			}
			i := slices.IndexFunc(above, func(a GridCell) bool { return a.source == c.source && a.X == c.X && a.W == c.W })
			if i >= 0 {
				above[i].Rows, above[i].H = above[i].Rows+c.Rows, above[i].H+c.H
			}
			return i >= 0
		})
	}
}

// columnWidths widens the given columns, or new ones, to hold the picture.
func columnWidths(p graph.Picture, font canvas.Font, widths []float64) []float64 {
	if widths == nil {
		widths = slices.Repeat([]float64{stripWidth}, p.Columns())
	}
	// Cells that span come second: they widen their columns only if they must.
	for _, spanning := range [...]bool{false, true} {
		for _, row := range p {
			column := 0
			for _, c := range row {
				if c.Text != "" && c.Columns() > 1 == spanning {
					need := font.Width(text.Printable(c.Text), canvas.Type{Size: CellSize}) + 5
					if strings.TrimSpace(c.Text) == "" { // it keeps the place of so many letters
						need = float64(6*len(c.Text) + 5)
					}
					widen(widths[column:column+c.Columns()], max(squareSide, need))
				}
				column += c.Columns()
			}
		}
	}
	return widths
}

func widen(widths []float64, need float64) {
	for _, w := range widths {
		need -= w
	}
	for i := range widths {
		widths[i] += math.Ceil(max(need, 0) / float64(len(widths)))
	}
}

func (g *Grid) fade(theme *Theme) {
	for _, row := range g.Rows {
		for i, c := range row {
			if c.Fill != "" {
				row[i].Fill = theme.faint(c.Fill.Grey())
			}
			if c.water != "" {
				row[i].water = theme.faint(c.water.Grey())
			}
			row[i].Ink = theme.Line
		}
	}
}

// Draw adds the grid's shapes, with its top left corner at the given place.
func (g *Grid) Draw(to *canvas.Group, corner layout.Point) {
	for _, area := range g.ground() {
		area.X, area.Y = area.X+corner.X, area.Y+corner.Y
		to.Add(area)
	}
	for _, row := range g.Rows {
		for _, c := range row {
			c.X, c.Y = c.X+corner.X, c.Y+corner.Y
			if c.water != "" {
				drawBoat(to, c)
				continue
			}
			if c.Piece {
				paint := canvas.Paint{Fill: c.Fill, Stroke: c.Rim(), Width: 0.6}
				to.Add(canvas.Box{Rect: c.Grow(-0.8), Radius: min(2.5, c.H/3), Paint: paint})
			}
			if c.Text != "" {
				to.Add(canvas.Text{Text: c.Text, At: c.Centre(), Type: canvas.Type{Size: CellSize}, Color: c.Ink})
			}
		}
	}
}

// drawBoat draws a hull and two sails in the middle of a cell.
func drawBoat(to *canvas.Group, c GridCell) {
	part := func(fill canvas.Color, points ...layout.Point) {
		for i, p := range points {
			points[i] = c.Centre().Plus(p.Times(min(c.W, c.H) / squareSide))
		}
		to.Add(canvas.Polygon{Points: points, Paint: canvas.Paint{Fill: fill}})
	}
	type at = layout.Point
	part(c.Fill.Mix("#000000", 0.3), at{X: -8, Y: 3}, at{X: 8, Y: 3}, at{X: 5, Y: 8}, at{X: -5, Y: 8})
	part("#ffffff", at{X: 0, Y: -8}, at{X: 7, Y: 2}, at{X: 0, Y: 2})
	part("#ffffff", at{X: -1, Y: -5.5}, at{X: -1, Y: 2}, at{X: -6, Y: 2})
}

// ground returns the colour that the cell shares with its neighbours, or "".
func (c *GridCell) ground() canvas.Color {
	if c.Piece {
		return c.water
	}
	return c.Fill
}

// ground joins neighbouring cells of land, water or wall into large rectangles,
// since viewers leave a faint seam between small ones.
func (g *Grid) ground() []canvas.Box {
	var areas []canvas.Box
	for _, row := range g.Rows {
	cells:
		for i := 0; i < len(row); i++ {
			if row[i].ground() == "" {
				continue
			}
			run := canvas.Box{Rect: row[i].Rect, Paint: canvas.Paint{Fill: row[i].ground()}}
			for ; i+1 < len(row) && row[i+1].ground() == run.Fill && row[i+1].X == run.Right(); i++ {
				run.W += row[i+1].W
			}
			for j := len(areas) - 1; j >= 0; j-- {
				if above := areas[j]; above.Bottom() == run.Y && above.X == run.X && above.W == run.W && above.Fill == run.Fill {
					areas[j].H += run.H
					continue cells
				}
			}
			areas = append(areas, run)
		}
	}
	return areas
}

// DrawState draws one state by itself, with no outline and no background: its
// picture or, if it has none, its label. From is the state before, or nil.
func DrawState(p graph.Puzzle, s, from graph.State, style Style) (*canvas.Drawing, error) {
	f := &Figure{Style: style.withDefaults(p, 1), Nodes: make([]Node, 1)}
	if err := f.portray(&f.Nodes[0], p, s, from); err != nil {
		return nil, err
	}
	var group canvas.Group
	size := f.stateSize()
	f.drawContent(&group, f.fullFace(&f.Nodes[0]), layout.Rect{W: size.W, H: size.H})
	return &canvas.Drawing{Size: size, Title: text.Printable(f.Nodes[0].Text), Font: style.Font, Groups: []canvas.Group{group}}, nil
}
