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

// Grid is a state's picture, measured and coloured. Every row is full.
type Grid struct {
	Size layout.Size
	Rows [][]GridCell
}

// GridCell is one cell of a Grid.
type GridCell struct {
	layout.Rect
	Span      int
	Text      string
	Fill, Ink canvas.Color
	// Piece is set for a thing that moves, which stands apart from its
	// neighbours. Land, water and walls run together.
	Piece bool
}

// The sides of a cell.
const (
	squareSide = 18
	stripSide  = 6
)

// newGrid measures a picture that lies on the given colour.
func newGrid(p graph.Picture, widths []float64, theme *Theme, under canvas.Color) *Grid {
	columns := len(widths)
	edges := make([]float64, columns+1)
	for i, w := range widths {
		edges[i+1] = edges[i] + w
	}
	g := &Grid{Size: layout.Size{W: edges[columns]}, Rows: make([][]GridCell, len(p))}
	for r, row := range p {
		height := float64(stripSide)
		for _, c := range row {
			if c.Text != "" {
				height = squareSide
			}
		}
		cells, column := make([]GridCell, 0, len(row)), 0
		add := func(c graph.Cell) {
			cell := GridCell{Span: c.Columns(), Text: text.Printable(strings.Trim(c.Text, " "))}
			cell.Rect = layout.Rect{X: edges[column], Y: g.Size.H, W: edges[column+cell.Span] - edges[column], H: height}
			cell.Fill, cell.Ink = theme.Cell(c.Fill)
			switch {
			case c.Fill == graph.FillLand:
				cell.Fill = theme.land(under)
			case c.Fill == graph.FillWater && c.Text == "~": // a ripple, not a word
				cell.Ink = cell.Fill.Mix("#ffffff", 0.7)
			}
			cell.Piece = cell.Fill != "" && c.Fill != graph.FillLand && c.Fill != graph.FillWater && c.Fill != graph.FillWall
			cells, column = append(cells, cell), column+cell.Span
		}
		for _, c := range row {
			add(c)
		}
		if column < columns {
			add(graph.Cell{Span: columns - column})
		}
		g.Rows[r], g.Size.H = cells, g.Size.H+height
	}
	return g
}

// columnWidths widens the given columns, or new ones, to hold the picture.
func columnWidths(p graph.Picture, font canvas.Font, widths []float64) []float64 {
	if widths == nil {
		widths = slices.Repeat([]float64{stripSide}, p.Columns())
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
			row[i].Ink = theme.Line
		}
	}
}

// draw adds the grid's shapes, with its top left corner at the given place.
func (g *Grid) draw(to *canvas.Group, corner layout.Point) {
	for _, area := range g.ground() {
		area.X, area.Y = area.X+corner.X, area.Y+corner.Y
		to.Add(area)
	}
	for _, row := range g.Rows {
		for _, c := range row {
			c.X, c.Y = c.X+corner.X, c.Y+corner.Y
			if c.Piece {
				to.Add(canvas.Box{Rect: c.Grow(-0.6), Radius: min(2.5, c.H/3), Paint: canvas.Paint{Fill: c.Fill}})
			}
			if c.Text != "" {
				to.Add(canvas.Text{Text: c.Text, At: c.Centre(), Type: canvas.Type{Size: CellSize}, Color: c.Ink})
			}
		}
	}
}

// ground joins neighbouring cells of land, water or wall into large rectangles,
// since viewers leave a faint seam between small ones.
func (g *Grid) ground() []canvas.Box {
	var areas []canvas.Box
	for _, row := range g.Rows {
	cells:
		for i := 0; i < len(row); i++ {
			if row[i].Piece || row[i].Fill == "" {
				continue
			}
			run := canvas.Box{Rect: row[i].Rect, Paint: canvas.Paint{Fill: row[i].Fill}}
			for ; i+1 < len(row) && row[i+1].Fill == run.Fill && !row[i+1].Piece; i++ {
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
