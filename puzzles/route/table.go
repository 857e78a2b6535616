package route

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/stategraph/stategraph/graph/text"
)

// row is a line of a table that is not empty.
type row struct {
	line  int
	cells []string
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
	rows      []row
	separator rune
}

func readTable(content string) (table, error) {
	content = blankComments(content)
	t := table{separator: findSeparator(content)}
	if t.separator == ' ' {
		content = strings.Map(plainSpace, content)
	}
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = t.separator, -1, true
	reader.TrimLeadingSpace = t.separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return t, err
		} else if len(t.rows) > mostRoads {
			return t, fmt.Errorf("there are over %s rows", text.Number(mostRoads))
		}
		if cells = t.tidy(cells); len(cells) > 0 {
			line, _ := reader.FieldPos(0)
			t.rows = append(t.rows, row{line, cells})
		}
	}
	if len(t.rows) == 0 {
		return t, errors.New("there are no rows")
	}
	t.dropEmptyColumns()
	t.closeGaps()
	return t, nil
}

func plainSpace(r rune) rune {
	if r != '\n' && unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// blankComments empties comment lines and ruled lines, which keeps the numbers
// of the others. "#1" is a name, not a comment.
func blankComments(content string) string {
	var kept strings.Builder
	kept.Grow(len(content))
	for line := range strings.Lines(content) {
		start := strings.TrimSpace(line)
		rest, hashed := strings.CutPrefix(start, "#")
		if hashed && !startsWithDigit(rest) || strings.HasPrefix(start, "//") || strings.HasPrefix(start, "sep=") ||
			strings.Trim(start, "-=+|:` ") == "" {
			line = "\n"
		}
		kept.WriteString(strings.ReplaceAll(line, "，", ","))
	}
	return kept.String()
}

func startsWithDigit(s string) bool { return s != "" && '0' <= s[0] && s[0] <= '9' }

// findSeparator returns the first separator that at least half of the opening
// lines hold outside quotes, or else a space.
func findSeparator(content string) rune {
	const separators, sampled = "\t;|,", 200
	var votes [len(separators)]int
	lines := 0
	for line := range strings.Lines(content) {
		var bare strings.Builder
		for i, part := range strings.Split(strings.TrimSpace(line), `"`) {
			if i%2 == 1 {
				part = "q"
			}
			bare.WriteString(part)
		}
		words := slices.DeleteFunc(strings.Fields(bare.String()), isArrow)
		if len(words) == 0 {
			continue
		}
		line = bare.String()
		if len(words) == 3 && strings.Trim(words[2], "0123456789,") == "" {
			line = strings.TrimSuffix(line, words[2]) // the comma of "A B 0,5" separates nothing
		}
		for i, separator := range separators {
			if strings.ContainsRune(line, separator) {
				votes[i]++
			}
		}
		if lines++; lines == sampled {
			break
		}
	}
	// Titles hold no separator, so a short table may be the smaller part.
	most := slices.Max(votes[:])
	for i, separator := range separators {
		if votes[i] > 0 && 2*votes[i] > most && 4*votes[i] >= lines {
			return separator
		}
	}
	return ' '
}

// tidy trims the cells and drops those that are only layout.
func (t table) tidy(cells []string) []string {
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if t.separator == ' ' && len(cells) > 2 && isArrow(cells[1]) {
		cells = slices.Delete(cells, 1, 2)
	}
	return cells
}

func isArrow(word string) bool { return word == "->" || word == "→" }

func (t table) dropEmptyColumns() {
	var used []bool
	for _, r := range t.rows {
		used = append(used, make([]bool, max(0, len(r.cells)-len(used)))...)
		for column, cell := range r.cells {
			used[column] = used[column] || cell != ""
		}
	}
	for i, r := range t.rows {
		t.rows[i].cells = r.cells[:0]
		for column, cell := range r.cells {
			if used[column] {
				t.rows[i].cells = append(t.rows[i].cells, cell)
			}
		}
	}
}

// closeGaps drops the empty cells that come of lining up three columns with
// runs of tabs. In a wider table they are real.
func (t table) closeGaps() {
	filled := func(r row) []string {
		return slices.DeleteFunc(slices.Clone(r.cells), func(c string) bool { return c == "" })
	}
	if t.separator != '\t' || slices.ContainsFunc(t.rows, func(r row) bool { return len(r.cells) > 3 && (len(filled(r)) > 3 || r.cells[0] == "") }) {
		return
	}
	for i, r := range t.rows {
		if len(r.cells) > 3 && len(filled(r)) == 3 {
			t.rows[i].cells = filled(r)
		}
	}
}

// number rewrites a decimal comma as a point. It refuses 1,234, which reads two ways.
func number(cell string) (string, error) {
	if !startsWithDigit(cell) && cell != "" {
		cell = width.Fold.String(cell)
	}
	whole, fraction, found := strings.Cut(cell, ",")
	digits := strings.TrimPrefix(whole, "-")
	switch {
	case !found || strings.Trim(digits+fraction, "0123456789") != "" || strings.Contains(fraction, ","):
		return cell, nil
	case len(fraction) == 3 && len(digits) <= 3 && digits != "0":
		return "", fmt.Errorf("%q may be %s%s or %[2]s.%[3]s; write the one that is meant", cell, whole, fraction)
	}
	return whole + "." + fraction, nil
}

// looksNumeric reports whether a cell is meant as a number, readable or not.
func looksNumeric(cell string) bool { return startsWithDigit(strings.TrimLeft(cell, "+-−.$€£")) }

// column returns the first cell that starts with one of the words, or -1.
func (r row) column(words string) int {
	return slices.IndexFunc(r.cells, func(cell string) bool {
		cell = strings.ToLower(cell)
		if end := strings.IndexFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) }); end >= 0 {
			cell = cell[:end]
		}
		return cell != "" && strings.Contains(" "+words+" ", " "+cell+" ")
	})
}
