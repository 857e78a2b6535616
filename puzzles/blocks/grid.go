package blocks

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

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

// parseGrid reads rows on lines or split by slashes.
func (f *family) parseGrid(typed string) (grid, error) {
	rows := f.splitRows(width.Fold.String(typed))
	if len(rows) == 0 {
		return grid{}, fmt.Errorf("the board is empty; write it like %s", f.usual)
	}
	if len(rows) == 1 && !strings.Contains(typed, "/") {
		flat := rows[0]
		cols := f.flatColumns(len(flat))
		if cols == 0 {
			return grid{}, fmt.Errorf("%s in one row make no %s; put / between the rows", text.Count(len(flat), "cell"), f.flatShape)
		}
		rows = slices.Collect(slices.Chunk(flat, cols))
	}
	g := grid{rows: len(rows), cols: len(rows[0])}
	for i, row := range rows {
		if len(row) != g.cols {
			return g, fmt.Errorf("row %d has %s, but row 1 has %d; make the rows equal, with . for an empty cell",
				i+1, text.Count(len(row), "cell"), g.cols)
		}
	}
	if max(g.rows, g.cols) > mostSide {
		return g, fmt.Errorf("the board is %dx%d; the most is %dx%[3]d", g.rows, g.cols, mostSide)
	}
	g.cells = slices.Concat(rows...)
	for cell, r := range g.cells {
		switch {
		case strings.ContainsRune(f.empties, r):
			g.cells[cell] = empty
		case strings.ContainsRune(f.walls, r):
			g.cells[cell] = wall
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			return g, fmt.Errorf("%q, at %s, is not a piece; use letters, . for an empty cell and %c for a wall", r, g.position(cell), f.walls[0])
		}
	}
	return g, nil
}

// splitRows drops what only separates cells. In a single line, spaces and
// commas between longer words separate rows.
func (f *family) splitRows(typed string) [][]rune {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"'[]`, r) }
	lines := strings.FieldsFunc(strings.TrimSpace(typed), func(r rune) bool { return r == '\n' || r == '/' })
	if len(lines) == 1 {
		words := strings.FieldsFunc(lines[0], isSeparator)
		if isDatabaseLine(words) {
			lines = words[1:2]
		} else if slices.ContainsFunc(words, func(word string) bool { return len([]rune(word)) > 1 }) {
			lines = words
		}
	}
	var rows [][]rune
	for _, line := range lines {
		if row := slices.DeleteFunc([]rune(line), isSeparator); len(row) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// isDatabaseLine recognises "60 IBBx… 2332": moves, board and states.
func isDatabaseLine(words []string) bool {
	isNumber := func(word string) bool { return strings.Trim(word, "0123456789") == "" && len(word) < len(words[1]) }
	return (len(words) == 2 || len(words) == 3 && isNumber(words[2])) && isNumber(words[0]) && squareSide(len(words[1])) > 0
}

// squareSide returns the side of a square of so many cells, or 0.
func squareSide(cells int) int {
	if side := int(math.Sqrt(float64(cells))); side*side == cells {
		return side
	}
	return 0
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
