package diagram

import (
	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/internal/vector"
)

// Draw adds the grid's shapes, with its top left corner at the given place.
func (g *Grid) Draw(to *vector.Group, corner layout.Point) {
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
				paint := vector.Paint{Fill: c.Fill, Stroke: c.Rim(), Width: 0.6}
				to.Add(vector.Box{Rect: c.Grow(-0.8), Radius: min(2.5, c.H/3), Paint: paint})
			}
			if c.Text != "" {
				to.Add(vector.Text{Text: c.Text, At: c.Centre(), Type: vector.Type{Size: CellSize}, Color: c.Ink})
			}
		}
	}
}

// drawBoat draws a hull and two sails in the middle of a cell.
func drawBoat(to *vector.Group, c GridCell) {
	part := func(fill vector.Color, points ...layout.Point) {
		for i, p := range points {
			points[i] = c.Centre().Plus(p.Times(min(c.W, c.H) / squareSide))
		}
		to.Add(vector.Polygon{Points: points, Paint: vector.Paint{Fill: fill}})
	}
	type at = layout.Point
	part(c.Fill.Mix("#000000", 0.3), at{X: -8, Y: 3}, at{X: 8, Y: 3}, at{X: 5, Y: 8}, at{X: -5, Y: 8})
	part("#ffffff", at{X: 0, Y: -8}, at{X: 7, Y: 2}, at{X: 0, Y: 2})
	part("#ffffff", at{X: -1, Y: -5.5}, at{X: -1, Y: 2}, at{X: -6, Y: 2})
}

// ground returns the colour that the cell shares with its neighbours, or "".
func (c *GridCell) ground() vector.Color {
	if c.Piece {
		return c.water
	}
	return c.Fill
}

// ground joins neighbouring cells of land, water or wall into large rectangles,
// since viewers leave a faint seam between small ones.
func (g *Grid) ground() []vector.Box {
	var areas []vector.Box
	for _, row := range g.Rows {
	cells:
		for i := 0; i < len(row); i++ {
			if row[i].ground() == "" {
				continue
			}
			run := vector.Box{Rect: row[i].Rect, Paint: vector.Paint{Fill: row[i].ground()}}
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
