package sliding

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/sheet"
)

// typedBoard is a board whose tiles are not yet checked. A flat one has no shape.
type typedBoard struct {
	shape
	cells []string
}

func (p *puzzle) Parse(typed string) (graph.State, error) {
	t, err := parseBoard(typed)
	if err != nil {
		return nil, err
	}
	b, err := t.fit(p.shape, "the puzzle is "+p.String())
	if err != nil {
		return nil, err
	}
	return p.pack(b), nil
}

// parseShape reads 3x4, or 3 for 3x3. It returns the zero shape for anything else.
func parseShape(typed string) shape {
	first, second, two := strings.Cut(strings.NewReplacer("X", "x", "×", "x", "*", "x", ",", "x").Replace(typed), "x")
	if !two {
		second = first
	}
	rows, rowsErr := strconv.Atoi(strings.TrimSpace(first))
	cols, colsErr := strconv.Atoi(strings.TrimSpace(second))
	if rowsErr != nil || colsErr != nil {
		return shape{}
	}
	return shape{rows, cols}
}

func parseBoard(typed string) (typedBoard, error) {
	rows := splitRows(typed)
	if len(rows) == 0 {
		return typedBoard{}, errors.New("there are no tiles; write a board like 283/104/765")
	}
	whole, err := joinRows(rows)
	if err == nil {
		if _, fault := whole.tiles(); fault == nil {
			return whole, nil
		}
	}
	// The first row may be the size, if the rest has that size.
	if size := parseShape(strings.Join(rows[0], "x")); size.allowed() && len(rows) > 1 {
		rest, restErr := joinRows(rows[1:])
		switch {
		case restErr == nil && len(rest.cells) == size.cells() && (rest.shape == shape{} || rest.shape == size):
			return typedBoard{size, rest.cells}, nil
		case err != nil && restErr != nil && len(rows[0]) == 1:
			return rest, restErr
		case err != nil && len(rows[0]) == 1:
			return rest, fmt.Errorf("the first line says %v, but %s follow; correct or remove it", size, text.Count(len(rest.cells), "cell"))
		}
	}
	return whole, err
}

// splitRows finds the words of each row. It drops comments, titles and empty rows.
func splitRows(typed string) [][]string {
	var lines []string
	for _, line := range sheet.Lines(typed) {
		// With no word after it, # is the blank.
		if before, after, found := strings.Cut(line, "#"); found && (line == "#" || strings.ContainsFunc(after, unicode.IsLetter) || strings.HasPrefix(after, "#")) {
			line = before
		}
		if len(splitWords(line)) > 0 {
			lines = append(lines, line)
		}
	}
	for len(lines) > 1 && isTitle(lines[0]) {
		lines = lines[1:]
	}
	if len(lines) > 0 {
		lines[0] = dropLabel(lines[0])
	}
	lines, _ = sheet.Fill(lines, "0")
	rowEnds := "/])}\n"
	if len(lines) == 1 {
		rowEnds += ";|"
	}
	var rows [][]string
	for row := range strings.FieldsFuncSeq(strings.Join(lines, "\n"), func(r rune) bool { return strings.ContainsRune(rowEnds, r) }) {
		if words := splitWords(row); len(words) > 0 {
			rows = append(rows, words)
		}
	}
	return rows
}

func splitWords(row string) []string {
	return strings.FieldsFunc(row, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",、;|[({\"'", r) })
}

// isTitle reports whether at least half of a line's words start with a letter
// that is not the blank.
func isTitle(line string) bool {
	words, lettered := splitWords(line), 0
	for _, word := range words {
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsLetter(first) && !isBlank(strings.TrimRight(word, "0123456789])}")) {
			lettered++
		}
	}
	return lettered > 0 && 2*lettered >= len(words)
}

// dropLabel drops what a program or a person puts before a board: "start:",
// "board =" or "np.array".
func dropLabel(line string) string {
	end := max(strings.LastIndexAny(line, ":=")+1, strings.IndexByte(line, '('))
	if first, _ := utf8.DecodeRuneInString(line); unicode.IsLetter(first) {
		return line[end:]
	}
	return line
}

func isBlank(cell string) bool {
	return slices.Contains([]string{"x", "_", ".", "-1", "-", "*", "#", "b", "□", "none", "null"}, strings.ToLower(cell))
}

func joinRows(rows [][]string) (typedBoard, error) {
	words := slices.Concat(rows...)
	if len(words) == 1 && strings.Count(words[0], "-") > 2 {
		return typedBoard{cells: strings.Split(words[0], "-")}, nil
	}
	if len(rows) == 1 || len(words) == len(rows) {
		if !areDigitRows(words) {
			return typedBoard{cells: words}, nil
		}
		rows = nil
		for _, word := range words {
			rows = append(rows, strings.Split(word, ""))
		}
		if words = slices.Concat(rows...); len(rows) == 1 {
			return typedBoard{cells: words}, nil
		}
	}
	if err := sheet.RequireEven(rows, "0 for the blank"); err != nil {
		return typedBoard{}, err
	}
	return typedBoard{shape{len(rows), len(rows[0])}, words}, nil
}

// areDigitRows tells 283 104 765 from a list of tiles, which has at least
// four words, most of its first ten being one character long.
func areDigitRows(words []string) bool {
	long := 0
	for _, word := range words {
		if len(word) > 1 {
			long++
		}
	}
	return len(words) <= digitCells/2 && 2*long > len(words)
}

// likelyShape returns the shape as typed, or a square, or else the zero shape.
func (t typedBoard) likelyShape() shape {
	for side := leastSide; side <= mostSide && t.shape == (shape{}); side++ {
		if side*side == len(t.cells) {
			return shape{side, side}
		}
	}
	return t.shape
}

// fit returns the tiles for a board of the given size. Source says where that
// size comes from.
func (t typedBoard) fit(size shape, source string) (board, error) {
	n, flat := len(t.cells), t.shape == shape{}
	switch {
	case n > mostCells || !flat && !t.allowed():
		return nil, fmt.Errorf("it has %s in %s; boards run from 2x2 to 10x10", text.Count(n, "cell"), text.Count(max(1, t.rows), "row"))
	case !flat && t.shape != size:
		return nil, fmt.Errorf("it is %v, but %s; give both the same shape", t.shape, source)
	case size != shape{} && n != size.cells():
		return nil, fmt.Errorf("it has %s, but %s, which has %d; give both the same shape", text.Count(n, "cell"), source, size.cells())
	}
	b, err := t.tiles()
	if err == nil && size == (shape{}) {
		err = fmt.Errorf("%s in one row make no square; add any missing tile, put / between the rows, or give size=RxC", text.Count(n, "cell"))
	}
	return b, err
}

// tiles checks that each tile is there once.
func (t typedBoard) tiles() (board, error) {
	n := len(t.cells)
	numbers := make([]int, n)
	present := make([]bool, n)
	for i, cell := range t.cells {
		if isBlank(cell) {
			cell = "0"
		}
		number, err := strconv.ParseFloat(cell, 64) // a spreadsheet may save 2 as 2.0
		tile := int(int32(number))
		if err != nil || tile < 0 || float64(tile) != number {
			return nil, fmt.Errorf("%q, at %s, is not a tile; use numbers, and 0, x, _, . or -1 for the blank", cell, t.position(i))
		}
		if numbers[i] = tile; tile < n {
			present[tile] = true
		}
	}
	b, missing := make(board, n), slices.Index(present, false)
	if n >= 8 && missing == n/2 && slices.Equal(slices.Sorted(slices.Values(numbers[:n/2])), slices.Sorted(slices.Values(numbers[n/2:]))) {
		return nil, fmt.Errorf("a second board starts at %s; keep one, and give the goal with --goal", t.position(n/2))
	}
	for i, tile := range numbers {
		switch {
		case tile >= n:
			return nil, fmt.Errorf("%s is missing, and tile %d, at %s, is too high for %s; use 0 to %d once each",
				tileName(missing), tile, t.position(i), text.Count(n, "cell"), n-1)
		case !present[tile]:
			return nil, fmt.Errorf("%s is repeated, at %s, and %s is missing; use 0 to %d once each",
				tileName(tile), t.position(i), tileName(missing), n-1)
		}
		b[i], present[tile] = uint8(tile), false
	}
	return b, nil
}

func (t typedBoard) position(cell int) string {
	if t.cols == 0 {
		return fmt.Sprintf("cell %d", cell+1)
	}
	return fmt.Sprintf("row %d, column %d", cell/t.cols+1, cell%t.cols+1)
}

func tileName(tile int) string {
	if tile == 0 {
		return "the blank"
	}
	return "tile " + strconv.Itoa(tile)
}
