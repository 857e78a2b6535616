package grid

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph/text"
)

// table is the rows that one form finds in the lines of a board.
type table struct {
	cells   [][]string
	slashed bool   // the text has a slash, so a single row is a row and not a list
	padded  bool   // wholly empty rows and columns of a spreadsheet are kept
	skipped []line // a label, or the numbers of a database line
	err     error  // why the lines do not keep to the form
}

// forms returns a table, of at least one row, for each form that the lines may have.
func (r Reader) forms(lines []line) (tables []table) {
	var t table
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	if label := labelOf(texts[0]); label != "" {
		texts[0], t.skipped = texts[0][len(label):], []line{{number: lines[0].number, text: label}}
	}
	if board, numbers := databaseLine(texts[0]); !r.Numbers && board != "" {
		if len(lines) > 1 {
			t.err = fmt.Errorf("line %d is a whole line of the database, and there are %s; keep one board", lines[0].number, text.Count(len(lines), "row"))
		}
		texts, t.skipped = []string{board}, append(t.skipped, line{number: lines[0].number, text: numbers})
	}
	if second := secondBoard(lines); !r.Numbers && second > 0 {
		t.err = fmt.Errorf("a second board seems to start in line %d; keep one, or close the gap", second)
	}
	whole := strings.Join(texts, "\n")
	t.slashed = strings.Contains(whole, "/")
	for i, rows := range r.splitRows(whole) {
		t.padded = i > 0
		if len(rows) == 0 {
			continue
		}
		all := slices.Concat(rows...)
		long := len(slices.DeleteFunc(slices.Clone(all), func(word string) bool { return !isLong(word) }))
		isList := len(rows) == 1 || len(all) == len(rows)
		switch {
		case r.Numbers && len(all) == 1 && strings.Count(all[0], "-") > 2: // 1-2-3-0
			tables = append(tables, t.with([][]string{strings.Split(all[0], "-")}))
		case r.Numbers && isList && 2*long > len(all) && len(all) <= 5: // 283 104 765, or 01 02 03 00
			tables = append(tables, t.with(characters(all)), t.with(rows))
		case r.Numbers || long == 0: // a word is a cell
			tables = append(tables, t.with(rows))
		case isList: // a word is a row
			tables = append(tables, t.with(characters(all)))
		default:
			tables = append(tables, t.withMixedRows(rows))
		}
	}
	return tables
}

func (t table) with(cells [][]string) table {
	t.cells = cells
	return t
}

// withMixedRows reads rows of which some have gaps between their cells and some have none.
func (t table) withMixedRows(rows [][]string) table {
	for i, row := range rows {
		if long := slices.IndexFunc(row, isLong); long >= 0 && len(row) > 1 && t.err == nil {
			t.err = fmt.Errorf("row %d has gaps, so %.40q would be one cell; write one character a cell, with . for an empty one, and \"# \" before a title", i+1, row[long])
		}
		t.cells = append(t.cells, slices.Concat(characters(row)...))
	}
	return t
}

// splitRows returns the words of each row. A row ends with a line, a slash or a
// closing bracket. Only a spreadsheet can be split in two ways.
func (r Reader) splitRows(whole string) [][][]string {
	rows := strings.FieldsFunc(whole, func(c rune) bool { return strings.ContainsRune("\n/])}", c) })
	if len(rows) == 1 { // 1,2;3,0
		parts := strings.FieldsFunc(rows[0], func(c rune) bool { return c == ';' || c == '|' })
		if len(words(rows[0])) > len(parts) {
			rows = parts
		}
	}
	if len(rows) > 0 && !strings.ContainsAny(whole, "[](){}") {
		for _, separator := range []string{",", ";", "|", "\t"} {
			count := strings.Count(rows[0], separator)
			uneven := slices.ContainsFunc(rows, func(row string) bool { return strings.Count(row, separator) != count })
			hasGap := func(row string) bool { return strings.Contains(strings.Trim(row, separator), separator+separator) }
			if count > 0 && !uneven || slices.ContainsFunc(rows, hasGap) {
				return r.spreadsheet(rows, separator)
			}
		}
	}
	var split [][]string
	for _, row := range rows {
		if found := words(row); len(found) > 0 {
			split = append(split, found)
		}
	}
	return [][][]string{split}
}

// spreadsheet reads fields, of which an empty one is an empty cell. Wholly empty rows
// and columns are a margin; unless the board marks every empty cell, they may also be
// part of it, which is the second result.
func (r Reader) spreadsheet(rows []string, separator string) [][][]string {
	fields, used := make([][]string, len(rows)), map[int]bool{}
	for i, row := range rows {
		if separator == "|" && len(row) > 1 && row[0] == '|' && row[len(row)-1] == '|' { // a frame
			row = row[1 : len(row)-1]
		}
		fields[i] = strings.Split(row, separator)
		for column, field := range fields[i] {
			used[column] = used[column] || len(words(field)) > 0
		}
	}
	var trimmed, full [][]string
	unmarked := !strings.ContainsAny(strings.Join(rows, ""), r.Marks)
	for i, row := range fields {
		var inner, all []string
		isMargin := len(words(rows[i])) == 0
		for column, field := range row {
			cells := words(field)
			if len(cells) == 0 {
				cells, unmarked = []string{r.Marks[:1]}, unmarked || used[column] && !isMargin
			}
			all = append(all, cells...)
			if used[column] {
				inner = append(inner, cells...)
			}
		}
		full = append(full, all)
		if !isMargin {
			trimmed = append(trimmed, inner)
		}
	}
	if unmarked {
		return [][][]string{trimmed, full}
	}
	return [][][]string{trimmed}
}

// labelOf returns what a program or a person puts before a board on its line:
// "start:", "board =" or "np.array".
func labelOf(s string) string {
	end := max(strings.LastIndexAny(s, ":=")+1, strings.IndexByte(s, '('))
	if first, _ := utf8.DecodeRuneInString(s); !unicode.IsLetter(first) {
		return ""
	}
	return s[:end]
}

// databaseLine splits "60 IBBx… 2332" into a square board and the numbers beside it.
func databaseLine(s string) (board, numbers string) {
	all := words(s)
	isBoard := func(word string) bool { return !isNumber(word) }
	at := slices.IndexFunc(all, isBoard)
	if at < 0 || len(all) < 2 || len(all) > 3 || Square(len(all[at])).Rows < 4 || slices.ContainsFunc(all[at+1:], isBoard) {
		return "", ""
	}
	return all[at], strings.Join(slices.Concat(all[:at], all[at+1:]), " ")
}

// secondBoard returns the number of the line after the first gap, if a board of
// three rows or more lies on either side of that gap and the two are equally high.
func secondBoard(lines []line) int {
	for i := 1; 2*i <= len(lines); i++ {
		if lines[i].number == lines[i-1].number+1 {
			continue
		}
		if i >= 3 && len(lines)%i == 0 {
			return lines[i].number
		}
		break
	}
	return 0
}

func words(s string) []string {
	return strings.FieldsFunc(s, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`,、;|[](){}"'`, c) })
}

// characters makes a row of each word.
func characters(words []string) (rows [][]string) {
	for _, word := range words {
		rows = append(rows, strings.Split(word, ""))
	}
	return rows
}

func isLong(word string) bool { return utf8.RuneCountInString(word) > 1 }

func isNumber(word string) bool { return strings.Trim(word, "0123456789") == "" }
