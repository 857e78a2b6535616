package blocks

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/sheet"
)

// parseGrid reads rows on lines or split by slashes.
func (f *family) parseGrid(typed string) (grid, error) {
	rows, err := f.splitRows(typed)
	switch {
	case err != nil:
		return grid{}, err
	case len(rows) == 0:
		return grid{}, fmt.Errorf("the board is empty; write it like %s", f.usual)
	case len(rows) == 1 && !strings.Contains(typed, "/"):
		flat := rows[0]
		cols := f.flatColumns(len(flat))
		if cols == 0 {
			return grid{}, fmt.Errorf("%s in one row make no %s; put / between the rows", text.Count(len(flat), "cell"), f.flatShape)
		}
		rows = slices.Collect(slices.Chunk(flat, cols))
	}
	if err := sheet.RequireEven(rows, ". for an empty cell"); err != nil {
		return grid{}, err
	}
	g := grid{rows: len(rows), cols: len(rows[0]), cells: slices.Concat(rows...)}
	if max(g.rows, g.cols) > mostSide {
		return g, fmt.Errorf("the board is %dx%d; the most is %dx%[3]d", g.rows, g.cols, mostSide)
	}
	return g, f.readCells(g)
}

// readCells writes empty and wall in place of the characters that stand for them.
func (f *family) readCells(g grid) error {
	if zero, all := slices.Index(g.cells, '0'), string(g.cells); zero >= 0 && strings.Contains(f.empties, "0") &&
		strings.ContainsAny(all, "123456789") && strings.ContainsAny(all, strings.ReplaceAll(f.empties, "0", "")) {
		return fmt.Errorf("the 0 at %s may be a piece or an empty cell; write a letter or . for it", g.position(zero))
	}
	for cell, r := range g.cells {
		switch {
		case strings.ContainsRune(f.empties, r):
			g.cells[cell] = empty
		case strings.ContainsRune(f.walls, r):
			g.cells[cell] = wall
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			return fmt.Errorf("%q, at %s, is not a piece; use letters, . for an empty cell and %c for a wall", r, g.position(cell), f.walls[0])
		}
	}
	return nil
}

// splitRows drops what only separates cells. In a single line, spaces and
// commas between longer words separate rows.
func (f *family) splitRows(typed string) ([][]rune, error) {
	lines := slices.DeleteFunc(sheet.Lines(typed), isRemark)
	marked := strings.ContainsAny(strings.Join(lines, ""), f.empties)
	lines, dropped := sheet.Fill(lines, string(empty))
	if dropped && !marked {
		return nil, errors.New("a row or a column has nothing in it; write . in the empty cells that belong to the board")
	}
	var worded [][]string
	for line := range strings.FieldsFuncSeq(strings.Join(lines, "/"), func(r rune) bool { return r == '/' || r == ']' }) {
		if words := splitWords(line); len(words) > 0 {
			worded = append(worded, words)
		}
	}
	worded = dropSize(worded)
	var rows [][]rune
	for i, words := range worded {
		long := slices.IndexFunc(words, func(word string) bool { return utf8.RuneCountInString(word) > 1 })
		switch {
		case isDatabaseLine(words) && len(worded) > 1:
			return nil, fmt.Errorf("row %d is a whole line of the database, and there are %s; keep one board", i+1, text.Count(len(worded), "row"))
		case isDatabaseLine(words):
			rows = append(rows, []rune(words[1]))
		case long < 0 || len(words) == 1:
			rows = append(rows, []rune(strings.Join(words, "")))
		case len(worded) > 1:
			return nil, fmt.Errorf("row %d has gaps, so %.40q would be one cell; write one character a cell, with . for an empty one, and \"# \" before a title",
				i+1, words[long])
		default:
			for _, word := range words {
				rows = append(rows, []rune(word))
			}
		}
	}
	return rows, nil
}

func splitWords(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"'[`, r) })
}

// isRemark tells a comment from a row that starts with a wall.
func isRemark(line string) bool {
	rest, hashed := strings.CutPrefix(line, "# ")
	isProse := func(word string) bool {
		return utf8.RuneCountInString(word) > 1 && strings.ContainsFunc(word, unicode.IsLetter)
	}
	return strings.HasSuffix(line, ":") || strings.HasPrefix(line, "//") ||
		hashed && !strings.HasSuffix(line, "#") && slices.ContainsFunc(splitWords(rest), isProse)
}

// dropSize drops a first row that gives the size of the rest: 6, 5 4 or 5x4.
func dropSize(rows [][]string) [][]string {
	if len(rows) < 3 {
		return rows
	}
	height, width := strconv.Itoa(len(rows)-1), utf8.RuneCountInString(strings.Join(rows[1], ""))
	size := strings.Join(rows[0], "x")
	if len(strings.Join(rows[0], "")) != width &&
		(size == height+"x"+strconv.Itoa(width) || size == strconv.Itoa(width)+"x"+height || size == height && len(rows)-1 == width) {
		return rows[1:]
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
