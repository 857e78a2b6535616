package blocks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/grid"
)

// readBoard returns the board with notes on any text that is no part of it. Role says
// which board it is.
func (f *family) readBoard(typed, role string) (board, []string, error) {
	t, err := grid.Reader{Marks: f.empties + f.walls, Usual: f.usualShape, Check: f.checkBoard}.Read(typed)
	return boardOf(t), t.Notes(role), err
}

func boardOf(t grid.Board) board { return board{t.Shape, []rune(strings.Join(t.Cells, ""))} }

// checkBoard gives a list of cells its shape, and writes empty and wall in place of
// the characters that stand for them.
func (f *family) checkBoard(t grid.Board) (grid.Board, error) {
	if len(t.Cells) == f.usualShape.Area() {
		t.Shape = cmp.Or(t.Shape, f.usualShape)
	}
	t.Shape = cmp.Or(t.Shape, grid.Square(len(t.Cells)))
	all, zero := strings.Join(t.Cells, ""), slices.Index(t.Cells, "0")
	switch {
	case t.Rows == 0:
		return t, fmt.Errorf("%s in one row make no %s; put / between the rows", text.Count(len(t.Cells), "cell"), f.flatShape)
	case max(t.Rows, t.Cols) > mostSide:
		return t, fmt.Errorf("the board is %v; the most is %dx%[2]d", t.Shape, mostSide)
	case zero >= 0 && strings.Contains(f.empties, "0") && strings.ContainsAny(all, "123456789") && strings.ContainsAny(all, strings.ReplaceAll(f.empties, "0", "")):
		return t, fmt.Errorf("the 0 at %s may be a piece or an empty cell; write a letter or . for it", t.Position(zero))
	}
	for cell, r := range []rune(all) {
		switch {
		case strings.ContainsRune(f.empties, r):
			t.Cells[cell] = string(empty)
		case strings.ContainsRune(f.walls, r):
			t.Cells[cell] = string(wall)
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			return t, fmt.Errorf("%q, at %s, is not a piece; use letters, . for an empty cell and %c for a wall", r, t.Position(cell), f.walls[0])
		}
	}
	if f.lanes {
		return t, requireVehicles(boardOf(t))
	}
	return t, nil
}

func requireVehicles(b board) error {
	for _, vehicle := range b.pieces() {
		box, at := b.bounds(vehicle), b.Position(vehicle.cells[0])
		switch {
		case box.height > 1 && box.width > 1:
			return fmt.Errorf("vehicle %c, at %s, is bent; keep each in one row or one column, and write . for an empty cell", vehicle.letter, at)
		case len(vehicle.cells) == 1:
			return fmt.Errorf("vehicle %c, at %s, is one cell, so it has no direction; make it longer, or write x for a wall or . for an empty cell", vehicle.letter, at)
		}
	}
	return nil
}
