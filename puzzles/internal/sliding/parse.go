package sliding

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/grid"
)

// blankMarks are the characters that stand for the blank.
const blankMarks = "0xb_.-*#□"

func (p *puzzle) Parse(typed string) (graph.State, error) {
	t, err := readBoard(typed)
	if err != nil {
		return nil, err
	}
	b, err := fit(t, p.Shape, "the puzzle is "+p.String())
	if err != nil {
		return nil, err
	}
	return p.pack(b), nil
}

func readBoard(typed string) (grid.Board, error) {
	return grid.Reader{Numbers: true, Marks: blankMarks, Check: checkTiles}.Read(typed)
}

// checkTiles requires each tile once, and writes each as a plain number.
func checkTiles(t grid.Board) (grid.Board, error) {
	n := len(t.Cells)
	if n < leastSide*leastSide || n > mostCells || t.Rows > 0 && !(shape{t.Shape}).allowed() {
		return t, fmt.Errorf("it has %s in %s; boards run from 2x2 to 10x10", text.Count(n, "cell"), text.Count(max(1, t.Rows), "row"))
	}
	tiles, present := make([]int, n), make([]bool, n)
	for i, cell := range t.Cells {
		if slices.Contains(append(strings.Split(blankMarks, ""), "-1", "none", "null"), strings.ToLower(cell)) {
			cell = "0"
		}
		number, err := strconv.ParseFloat(cell, 64) // a spreadsheet may save 2 as 2.0
		tiles[i] = int(int32(number))
		if err != nil || tiles[i] < 0 || float64(tiles[i]) != number {
			return t, fmt.Errorf("%.40q, at %s, is not a tile; use numbers, and 0, x, _, . or -1 for the blank", cell, t.Position(i))
		}
		if tiles[i] < n {
			present[tiles[i]] = true
		}
	}
	missing := slices.Index(present, false)
	if n >= 8 && missing == n/2 && slices.Equal(slices.Sorted(slices.Values(tiles[:n/2])), slices.Sorted(slices.Values(tiles[n/2:]))) {
		return t, fmt.Errorf("a second board starts at %s; keep one, and give the goal separately", t.Position(n/2))
	}
	for i, tile := range tiles {
		switch {
		case tile >= n:
			return t, fmt.Errorf("%s is missing, and tile %d, at %s, is too high for %s; use 0 to %d once each",
				tileName(missing), tile, t.Position(i), text.Count(n, "cell"), n-1)
		case !present[tile]:
			return t, fmt.Errorf("%s is repeated, at %s, and %s is missing; use 0 to %d once each",
				tileName(tile), t.Position(i), tileName(missing), n-1)
		}
		t.Cells[i], present[tile] = strconv.Itoa(tile), false
	}
	return t, nil
}

// fit returns the tiles of a checked board that must have the given size. Source
// says where that size comes from.
func fit(t grid.Board, size grid.Shape, source string) (board, error) {
	cells := text.Count(len(t.Cells), "cell")
	switch {
	case size == grid.Shape{}:
		return nil, fmt.Errorf("%s in one row make no square; add any missing tile, put / between the rows, or give size=RxC", cells)
	case t.Rows > 0 && t.Shape != size:
		return nil, fmt.Errorf("it is %v, but %s; give both the same shape", t.Shape, source)
	case len(t.Cells) != size.Area():
		return nil, fmt.Errorf("it has %s, but %s, which has %d; give both the same shape", cells, source, size.Area())
	}
	b := make(board, len(t.Cells))
	for i, cell := range t.Cells {
		tile, _ := strconv.Atoi(cell) // checkTiles wrote it
		b[i] = uint8(tile)
	}
	return b, nil
}

func tileName(tile int) string {
	if tile == 0 {
		return "the blank"
	}
	return "tile " + strconv.Itoa(tile)
}
