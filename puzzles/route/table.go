package route

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// openingRows is how much of a table is looked at to tell its form. The rest is
// read a row at a time.
const openingRows = 1000

// row is a line of a table that is not empty.
type row struct {
	line   int
	cells  []string
	twoWay bool // typed as A <-> B
}

// cell returns "" for a column that is absent.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) fault(err error) error { return fmt.Errorf("line %d: %w", r.line, err) }

// table is a file of rows, as a spreadsheet or a person saves it.
type table struct {
	content   string // with only blank lines for what is not rows
	separator rune
	links     linkReader // nil unless rows are like A -> B 5
	gapped    bool       // runs of tabs line up three columns
	unused    []bool     // the columns that the opening leaves empty
	opening   []row
	numbers
}

func readTable(content string, links linkReader) (*table, error) {
	t := &table{content: keepRows(content), separator: ' '}
	lines := openingLines(t.content)
	if areLinks(lines, links) {
		t.links = links
	} else {
		t.separator = findSeparator(lines)
	}
	if t.separator == ' ' {
		t.content = strings.Map(plainSpace, t.content)
		if t.links == nil && areAligned(lines) {
			t.content, t.separator = strings.ReplaceAll(t.content, "  ", "\t"), '\t'
		}
	}
	if err := t.readOpening(); err != nil {
		return nil, err
	}
	t.findGaps()
	return t, t.readOpening()
}

func (t *table) readOpening() error {
	t.opening = nil
	for r, err := range t.rows(0) {
		if err != nil {
			return err
		}
		r.cells = slices.Clone(r.cells)
		if t.opening = append(t.opening, r); len(t.opening) == openingRows {
			break
		}
	}
	if t.opening == nil {
		return errNoRows
	}
	return nil
}

var errNoRows = errors.New("there are no rows")

// rows yields all rows but the first few. It reuses their cells.
func (t *table) rows(skipped int) iter.Seq2[row, error] {
	split := t.splitAtSeparators
	if t.links != nil {
		split = t.splitAtLinks
	}
	return func(yield func(row, error) bool) {
		for r, err := range split {
			if err == nil {
				err = t.tidy(&r)
			}
			if err == nil && len(r.cells) == 0 {
				continue
			}
			if skipped--; (skipped < 0 || err != nil) && !yield(r, err) {
				return
			}
		}
	}
}

func (t *table) splitAtSeparators(yield func(row, error) bool) {
	reader := csv.NewReader(strings.NewReader(t.content))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = t.separator, -1, true, true
	reader.TrimLeadingSpace = t.separator != '\t'
	for {
		cells, err := reader.Read()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				yield(row{}, err)
			}
			return
		}
		if line, _ := reader.FieldPos(0); !yield(row{line: line, cells: cells}, nil) {
			return
		}
	}
}

// tidy trims the cells and drops those that are only layout.
func (t *table) tidy(r *row) error {
	cells := r.cells[:0]
	for column, cell := range r.cells {
		cell = strings.TrimSpace(cell)
		if column >= len(t.unused) || !t.unused[column] {
			cells = append(cells, cell)
		} else if cell != "" {
			return r.fault(fmt.Errorf("%.60q is in column %d, which the rows above leave empty; move it, or head the columns", cell, column+1))
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if t.separator == ' ' && len(cells) > 2 && (cells[1] == "->" || cells[1] == "→") {
		cells = slices.Delete(cells, 1, 2)
	}
	if t.gapped && len(cells) > 3 && filled(cells) == 3 {
		cells = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	}
	r.cells = cells
	return nil
}

func filled(cells []string) (count int) {
	for _, cell := range cells {
		if cell != "" {
			count++
		}
	}
	return count
}

// findGaps finds the empty cells that hold no column. In a table of more than
// three columns those between tabs are real.
func (t *table) findGaps() {
	for _, r := range t.opening {
		for column, cell := range r.cells {
			if column == len(t.unused) {
				t.unused = append(t.unused, true)
			}
			t.unused[column] = t.unused[column] && cell == ""
		}
	}
	first := slices.Index(t.unused, false)
	t.gapped = t.separator == '\t' && !slices.ContainsFunc(t.opening, func(r row) bool {
		return filled(r.cells) > 3 || len(r.cells) > first+3 && r.cells[first] == ""
	})
}

func plainSpace(r rune) rune {
	if r != '\n' && unicode.IsSpace(r) {
		return ' '
	}
	return r
}

func openingLines(content string) (lines []string) {
	for line := range strings.Lines(content) {
		if line = strings.TrimSpace(line); line != "" {
			if lines = append(lines, line); len(lines) == openingRows {
				break
			}
		}
	}
	return lines
}

// findSeparator returns the first separator that many of the lines hold outside
// quotes and brackets, or else a space.
func findSeparator(lines []string) rune {
	const separators = "\t;|,"
	var votes [len(separators)]int
	for _, line := range lines {
		line = mask(mask(line, `"`, `"`), "(", ")")
		words := slices.DeleteFunc(strings.Fields(line), func(word string) bool { return word == "->" || word == "→" })
		if len(words) == 3 && strings.Trim(words[2], "0123456789,") == "" {
			line = strings.TrimSuffix(line, words[2]) // the comma of "A B 0,5" separates nothing
		}
		for i, separator := range separators {
			if strings.ContainsRune(line, separator) {
				votes[i]++
			}
		}
	}
	// Titles hold no separator, so a short table may be the smaller part.
	most := slices.Max(votes[:])
	for i, separator := range separators {
		if votes[i] > 0 && 2*votes[i] > most && 4*votes[i] >= len(lines) {
			return separator
		}
	}
	return ' '
}

// mask writes one letter in place of each enclosed part of a line.
func mask(line, opener, closer string) string {
	var masked strings.Builder
	for {
		before, inside, _ := strings.Cut(line, opener)
		_, after, closed := strings.Cut(inside, closer)
		if !closed {
			return masked.String() + line
		}
		masked.WriteString(before + "q")
		line = after
	}
}

// areAligned reports whether wider spaces set off three columns, some of whose
// cells hold a single one.
func areAligned(lines []string) bool {
	spaced := false
	for _, line := range lines {
		cells := strings.Split(line, "  ")
		if filled(cells) != 3 {
			return false
		}
		spaced = spaced || len(strings.Fields(line)) != len(strings.Fields(lines[0]))
	}
	return spaced
}
