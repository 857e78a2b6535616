package blocks

import (
	"slices"

	"github.com/stategraph/stategraph/puzzles/internal/grid"
)

const (
	mostSide = 32
	empty    = '.'
	wall     = '#'
)

// board is the cells row by row: letters, empty and wall.
type board struct {
	grid.Shape
	cells []rune
}

// piece is the touching cells of one letter, in reading order.
type piece struct {
	letter rune
	cells  []int
}

// pieces lists them by their first cells.
func (g board) pieces() []piece {
	var pieces []piece
	taken := make([]bool, len(g.cells))
	for first, letter := range g.cells {
		if letter == empty || letter == wall || taken[first] {
			continue
		}
		cells := []int{first}
		taken[first] = true
		for i := 0; i < len(cells); i++ {
			for _, d := range grid.Directions {
				if next := g.Neighbour(cells[i], d); next >= 0 && g.cells[next] == letter && !taken[next] {
					taken[next], cells = true, append(cells, next)
				}
			}
		}
		slices.Sort(cells)
		pieces = append(pieces, piece{letter, cells})
	}
	return pieces
}

// box is the rectangle round a piece.
type box struct{ top, left, height, width int }

func (g board) bounds(p piece) box {
	left, right := g.Cols, 0
	for _, cell := range p.cells {
		left, right = min(left, cell%g.Cols), max(right, cell%g.Cols)
	}
	top := p.cells[0] / g.Cols
	return box{top, left, p.cells[len(p.cells)-1]/g.Cols - top + 1, right - left + 1}
}
