package grid

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// line is a line of the input, or a part of one.
type line struct {
	number int
	text   string
}

// splitLines sets the comments apart, and drops blank lines, rules and code fences.
// The uprights of a drawn box become bars.
func (r Reader) splitLines(typed string) (lines, comments []line) {
	for i, s := range strings.Split(strings.Map(plainBox, width.Fold.String(typed)), "\n") {
		s = strings.Trim(s, " \r")
		if at := r.commentAt(s); at >= 0 {
			s, comments = strings.TrimSpace(s[:at]), append(comments, line{i + 1, s[at:]})
		}
		bare := strings.TrimSpace(s)
		ruled := strings.Trim(bare, "+-=|: ") == "" && (strings.ContainsAny(bare, "+=") || strings.Count(bare, "-") > 1)
		if s != "" && !ruled && !strings.HasPrefix(bare, "```") && !strings.HasPrefix(bare, "sep=") {
			lines = append(lines, line{i + 1, s})
		}
	}
	return lines, comments
}

func plainBox(c rune) rune {
	switch {
	case c == '│' || c == '┃' || c == '║':
		return '|'
	case '─' <= c && c <= '╿':
		return '-'
	}
	return c
}

// commentAt returns where a comment starts, or -1. A # that no word follows is a cell.
func (r Reader) commentAt(s string) int {
	before, after, found := strings.Cut(s, "#")
	isProse := func(word string) bool { return isLong(word) && strings.ContainsFunc(word, unicode.IsLetter) }
	switch {
	case strings.HasPrefix(s, "//"):
		return 0
	case r.Numbers && found && (s == "#" || strings.ContainsFunc(after, unicode.IsLetter) || strings.HasPrefix(after, "#")):
		return len(before)
	case strings.HasPrefix(s, "# ") && !strings.HasSuffix(s, "#") && slices.ContainsFunc(words(after), isProse):
		return 0
	}
	return -1
}

// areTitles reports whether the lines above and below the rows may all be titles or a
// header of numbers. It returns the size that such a header gives.
func (r Reader) areTitles(above, below []line, t table) (size Shape, ok bool) {
	rows := t.cells
	var header []string
	for i, l := range slices.Concat(above, below) {
		found, next := words(l.text), rows[0]
		if i >= len(above) {
			next = rows[len(rows)-1]
		}
		isText := func(word string) bool { return ParseShape(word) == Shape{} && word != "0" && word != "x" }
		isHeader := i < len(above) && !strings.ContainsAny(l.text[:1], ",;\t") &&
			!slices.ContainsFunc(found, isText) && (r.Numbers || len(strings.Join(found, "")) != len(next))
		switch {
		case len(found) == 0 && (i == len(above)-1 || i == len(above)): // an empty row, which may be the board's
			return size, false
		case isHeader:
			header = append(header, found...)
		case len(found) > 0 && !r.isTitle(l.text, next, t):
			return size, false
		}
	}
	if header == nil {
		return size, true
	}
	return r.headerSize(header, rows)
}

// headerSize reads a header that starts with the size of the rows: 2x3, 2 3, the side
// of a square, or its number of tiles. Up to two more numbers may follow.
func (r Reader) headerSize(header []string, rows [][]string) (Shape, bool) {
	header = slices.DeleteFunc(header, func(word string) bool { return word == "x" })
	if len(header) == 0 || len(header) > 3 {
		return Shape{}, false
	}
	area, cols := len(slices.Concat(rows...)), len(rows[0])
	fits := func(s Shape) bool {
		return s.Rows > 0 && s.Area() == area && (len(rows) == 1 || cols == 1 || cols == s.Cols || cols == s.Rows)
	}
	pair, single := ParseShape(strings.Join(header[:min(2, len(header))], "x")), ParseShape(header[0])
	switch {
	case fits(pair):
		return pair, true
	case len(header) == cols && !strings.Contains(strings.Join(header, ""), "-"): // as likely a mistyped row
		return Shape{}, false
	case fits(single):
		return single, true
	case r.Numbers && area >= 9 && header[0] == strconv.Itoa(area-1) && fits(Square(area)):
		return Square(area), true
	}
	// A size alone that is wrong is reported as such.
	return single, r.Numbers && len(header) == 1 && cols > 1 && single.Rows > 1 && single.Rows <= 10
}

// isTitle reports whether s may be a title beside the row next. A mistyped row may not,
// nor may a board of its own.
func (r Reader) isTitle(s string, next []string, t table) bool {
	if r.holdsBoard(s) {
		return false
	}
	found, rows := words(s), t.cells
	if r.Numbers { // at least half of its words are not cells
		cells := slices.DeleteFunc(slices.Clone(found), func(word string) bool {
			word = strings.Trim(strings.ToLower(word), r.Marks+"0123456789/")
			return word != "none" && word != "null" && strings.ContainsFunc(word, unicode.IsLetter)
		})
		return 2*len(cells) <= len(found)
	}
	cells := slices.Concat(characters(found)...)
	var alphabets [4]bool
	for _, cell := range slices.Concat(rows...) {
		alphabets[alphabet(cell)] = alphabets[alphabet(cell)] || !strings.Contains(r.Marks, cell)
	}
	var letters []string
	var continued, lone, foreign int // letters that go on in next, that touch no like one, and of an alphabet not on the board
	for i, cell := range cells {
		if strings.Contains(r.Marks, cell) {
			continue
		}
		if i > 0 && i < len(next) && cell == cells[i-1] && cell == next[i] && cell == next[i-1] { // half of a 2x2 block
			return false
		}
		letters = append(letters, cell)
		if i < len(next) && next[i] == cell {
			continued++
		} else if (i == 0 || cells[i-1] != cell) && (i+1 == len(cells) || cells[i+1] != cell) {
			lone++
		}
		if !alphabets[alphabet(cell)] {
			foreign++
		}
	}
	switch {
	case strings.HasSuffix(s, ":") || slices.Contains(strings.Fields(headings), strings.Trim(strings.ToLower(strings.Join(found, "")), "#.0123456789")):
		return true
	case lone == 0 || 2*continued > len(letters):
		return false
	}
	isUsual := !t.padded && Shape{len(rows), len(next)} == r.Usual || len(rows) == 1 && len(next) >= 9
	isNoRow := func(word string) bool { return len(word) > 2 && len(word) != len(next) }
	isProse := len(found) > 1 && slices.ContainsFunc(found, isNoRow) && max(len(cells)-len(next), len(next)-len(cells)) > 1
	isWord := len(letters) > 2 && 2*foreign > len(letters) && !slices.IsSorted(letters)
	// A line as wide as the board is never skipped unasked, so less evidence will do.
	isAsWide := len(cells) == len(next) && len(letters) == len(cells) && len(letters) > 2 && 2*lone > len(letters)
	mayBeWord := isAsWide && (!isRun(letters) || foreign == len(letters) && isNumber(letters[0]))
	return isProse || isWord || mayBeWord || isUsual && (len(cells) != len(next) || !strings.ContainsAny(s, ".#@_"))
}

// isRun reports whether the letters follow the alphabet, as the pieces of a row often do.
func isRun(letters []string) bool {
	runes := []rune(strings.Join(letters, ""))
	for i := 1; i < len(runes); i++ {
		if runes[i] != runes[i-1] && runes[i] != runes[i-1]+1 {
			return false
		}
	}
	return true
}

// headings are the words that may be a title even in the letters of the board.
const headings = "start goal end board puzzle level card test easy medium hard expert classic klotski"

// alphabet is 0 for a capital, 1 for a small letter, 2 for a digit and 3 for the rest.
func alphabet(cell string) int {
	for i, is := range []func(rune) bool{unicode.IsUpper, unicode.IsLower, unicode.IsDigit} {
		if strings.ContainsFunc(cell, is) {
			return i
		}
	}
	return 3
}

// holdsBoard reports whether one line has a whole board in it.
func (r Reader) holdsBoard(s string) bool {
	if r.Numbers {
		s = strings.TrimLeftFunc(s, func(c rune) bool { return unicode.IsLetter(c) || strings.ContainsRune(" :=", c) })
	}
	return slices.ContainsFunc(r.forms([]line{{text: s}}), func(t table) bool {
		b, err := r.board(t, Shape{})
		return err == nil && (r.Numbers || len(b.Cells) >= 9 && slices.Contains(b.Cells, r.Marks[:1]))
	})
}
