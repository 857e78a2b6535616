package blocks

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

const (
	mostSide = 32
	empty    = '.'
	wall     = '#'
)

// grid is a board as typed, row by row: letters, empty and wall.
type grid struct {
	rows, cols int
	cells      []rune
}

// direction is a step on the board.
type direction struct {
	name         string
	down, across int
}

var directions = [4]direction{{"up", -1, 0}, {"down", 1, 0}, {"left", 0, -1}, {"right", 0, 1}}

// neighbour returns the cell next to cell, or -1 at the edge.
func (g grid) neighbour(cell int, d direction) int {
	row, col := cell/g.cols+d.down, cell%g.cols+d.across
	if row < 0 || row >= g.rows || col < 0 || col >= g.cols {
		return -1
	}
	return row*g.cols + col
}

func (g grid) position(cell int) string {
	return fmt.Sprintf("row %d, column %d", cell/g.cols+1, cell%g.cols+1)
}

// piece is the touching cells of one letter, in reading order.
type piece struct {
	letter rune
	cells  []int
}

// pieces lists them by their first cells.
func (g grid) pieces() []piece {
	var pieces []piece
	taken := make([]bool, len(g.cells))
	for first, letter := range g.cells {
		if letter == empty || letter == wall || taken[first] {
			continue
		}
		cells := []int{first}
		taken[first] = true
		for i := 0; i < len(cells); i++ {
			for _, d := range directions {
				if next := g.neighbour(cells[i], d); next >= 0 && g.cells[next] == letter && !taken[next] {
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

func (g grid) bounds(p piece) box {
	left, right := g.cols, 0
	for _, cell := range p.cells {
		left, right = min(left, cell%g.cols), max(right, cell%g.cols)
	}
	top := p.cells[0] / g.cols
	return box{top, left, p.cells[len(p.cells)-1]/g.cols - top + 1, right - left + 1}
}

// findTarget returns the letter of the one piece that is named, in any letter case.
func (g grid) findTarget(name string) (rune, error) {
	var exact, loose []piece
	var letters []string
	for _, p := range g.pieces() {
		letters = append(letters, string(p.letter))
		if string(p.letter) == name {
			exact = append(exact, p)
		} else if strings.EqualFold(string(p.letter), name) {
			loose = append(loose, p)
		}
	}
	if exact == nil {
		exact = loose
	}
	slices.Sort(letters)
	switch {
	case len(letters) == 0:
		return 0, errors.New("the board has no pieces; give each a letter")
	case len(exact) == 0:
		return 0, fmt.Errorf("the target %s is not on the board; set target= to %s", text.Printable(name), text.Series(slices.Compact(letters), "or"))
	case len(exact) > 1:
		return 0, fmt.Errorf("the target %s is two pieces, at %s and at %s; give one another letter",
			name, g.position(exact[0].cells[0]), g.position(exact[1].cells[0]))
	}
	return exact[0].letter, nil
}
