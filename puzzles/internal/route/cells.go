package route

import (
	"strings"
	"unicode"
)

// separators are those of a table, strongest first: a cell may hold a weaker
// one without quotes. Spaces are the weakest of all.
const separators = "\t;|,"

// wideSpace as a separator stands for two spaces or more, as in aligned columns.
const wideSpace = 0

// separatorOf returns the strongest separator in a line, outside quotes and brackets.
func separatorOf(text string) byte {
	text = untuple(text)
	spaced := splitCells(nil, text, ' ')
	for _, separator := range []byte(separators) {
		cells := splitCells(nil, text, separator)
		isDecimal := separator == ',' && len(cells) == 2 && len(spaced) > 2 && isDigits(strings.Replace(spaced[len(spaced)-1], ",", "", 1)) &&
			strings.Contains(spaced[len(spaced)-1], ",")
		if len(cells) > 1 && !isDecimal {
			return separator
		}
	}
	if wide := splitCells(nil, text, wideSpace); len(wide) > 2 && len(wide) < len(spaced) {
		return wideSpace
	}
	return ' '
}

// splitCells appends the trimmed cells of a line to cells[:0], without empty ones
// at its end. Quotes and brackets keep a separator inside a cell.
func splitCells(cells []string, text string, separator byte) []string {
	cells, text, mark := cells[:0], untuple(text), string(rune(separator))
	if separator == ' ' || separator == wideSpace {
		mark = strings.ReplaceAll(mark, "\x00", "  ")
		text = strings.TrimSpace(strings.Map(plainSpace, text))
	}
	for text != "" {
		var cell string
		cell, text = cutCell(strings.TrimLeft(text, " "), mark)
		cells = append(cells, cell)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// cutCell cuts the text at the first separator outside quotes and brackets.
func cutCell(text, separator string) (cell, rest string) {
	if text != "" && (text[0] == '"' || text[0] == '\'') {
		quote := text[:1]
		for end := 1; strings.Contains(text[end:], quote); end++ {
			end += strings.Index(text[end:], quote)
			after, rest, _ := strings.Cut(text[end+1:], separator)
			if strings.HasPrefix(after, quote) {
				end++
			} else if strings.TrimSpace(after) == "" {
				return strings.TrimSpace(strings.ReplaceAll(text[1:end], quote+quote, quote)), rest
			} else {
				break
			}
		}
	}
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"' && (i == 0 || text[i-1] == ' '):
			i += 1 + strings.IndexByte(text[i+1:], '"')
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case c == separator[0] && depth <= 0 && strings.HasPrefix(text[i:], separator):
			return strings.TrimSpace(text[:i]), text[i+len(separator):]
		}
	}
	if depth > 0 { // a bracket that never closes is part of a name
		text, rest, _ = strings.Cut(text, separator)
	}
	return strings.TrimSpace(text), rest
}

// untuple drops the brackets round a whole row, as in ('A', 'B', 5), or [0, 4, 9].
func untuple(text string) string {
	row := strings.TrimLeft(text, " \t")
	if row == "" || row[0] != '(' && row[0] != '[' {
		return text
	}
	row = strings.TrimRight(row, ", \t")
	inner := strings.TrimRight(strings.TrimLeft(row, "(["), ")]")
	if strings.HasSuffix(row, inner) || strings.ContainsAny(inner, "()[]") {
		return text
	}
	return inner
}

func plainSpace(r rune) rune {
	if r != '\n' && unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// unquote trims a name, and drops the quotes round it.
func unquote(name string) string {
	name = strings.TrimSpace(name)
	if len(name) >= 2 && (name[0] == '"' || name[0] == '\'') && name[len(name)-1] == name[0] {
		return strings.TrimSpace(name[1 : len(name)-1])
	}
	return name
}
