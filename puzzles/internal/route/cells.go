package route

import (
	"slices"
	"strings"
	"unicode"
)

// separators are those of a table, strongest first: a cell may hold a weaker
// one without quotes. Spaces are the weakest of all.
const separators = "\t;|,"

// aligned is the separator of columns that are lined up with spaces.
const aligned = "  "

// separatorOf returns the strongest separator in a line, outside quotes and brackets.
func separatorOf(text string) string {
	spaced := splitCells(nil, text, " ")
	for separator := range strings.SplitSeq(separators, "") {
		cells := splitCells(nil, text, separator)
		isDecimal := separator == "," && len(cells) == 2 && len(spaced) > 2 && isNumber(spaced[len(spaced)-1]) &&
			strings.Contains(spaced[len(spaced)-1], ",") // A B 0,5
		if len(cells) > 1 && !isDecimal {
			return separator
		}
	}
	return " "
}

// splitCells appends the trimmed cells of a line to cells[:0], without empty ones at its
// end. It drops the brackets round a whole row, and the bar that opens one in Markdown.
func splitCells(cells []string, text, separator string) []string {
	cells, text = cells[:0], untuple(text)
	switch separator {
	case " ", aligned:
		text = strings.TrimSpace(strings.Map(plainSpace, text))
	case "|":
		text = strings.TrimPrefix(strings.TrimSpace(text), "|")
	}
	for text != "" {
		var cell string
		cell, text = cutCell(strings.TrimLeft(text, " "), separator)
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
		for end := 1; strings.Contains(text[end:], quote); end += 2 { // past a doubled quote
			end += strings.Index(text[end:], quote)
			after, rest, _ := strings.Cut(text[end+1:], separator)
			if strings.TrimSpace(after) == "" {
				return strings.TrimSpace(strings.ReplaceAll(text[1:end], quote+quote, quote)), rest
			} else if after[0] != quote[0] {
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

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

// filled drops the empty cells, in place.
func filled(cells []string) []string {
	return slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
}
