package maze

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/stategraph/stategraph/graph/text"
)

const (
	mostSide = 4096
	// marks are the characters of a maze.
	marks = "#%._ SsPpGg0123456789"
)

// row is a line of a maze, a byte for each cell.
type row struct {
	line  int
	cells string
}

func (r row) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", r.line, fmt.Sprintf(format, args...))
}

func (r row) refuseMark(at int) error {
	mark, _ := utf8.DecodeRuneInString(r.cells[at:])
	return r.errorf("%q is no part of a maze; write # for a wall, . for floor, S for the start, G for a goal, or a cost from 1 to 9", mark)
}

func (r row) isBlank() bool { return strings.TrimSpace(r.cells) == "" }

// isRemark tells a title from a row with a slip in it: one word has two letters that no maze has.
func (r row) isRemark() bool {
	var foreign rune
	for _, mark := range r.cells {
		switch {
		case !unicode.IsLetter(mark):
			foreign = 0
		case strings.ContainsRune(marks, mark):
		case foreign != 0 && mark != foreign:
			return strings.Count(r.cells, "#")+strings.Count(r.cells, "%") < 3
		default:
			foreign = mark
		}
	}
	return strings.HasPrefix(r.cells, "```") || strings.HasPrefix(r.cells, "sep=")
}

type rows []row

// count returns how many cells hold one of the marks.
func (all rows) count(marks string) (n int) {
	for _, r := range all {
		for mark := range strings.SplitSeq(marks, "") {
			n += strings.Count(r.cells, mark)
		}
	}
	return n
}

// readRows returns rows of one length, and a note on any lines that it skipped.
func readRows(content string) (all rows, notes []string, err error) {
	all, skipped, err := splitRows(content)
	if err != nil {
		return nil, nil, err
	}
	if skipped > 0 {
		notes = []string{"Skipped " + text.Count(skipped, "line") + " of words round the maze."}
	}
	if err := all.joinCells(); err != nil {
		return nil, nil, err
	}
	for _, r := range all {
		if at := strings.IndexFunc(r.cells, func(mark rune) bool { return mark >= utf8.RuneSelf }); at >= 0 {
			return nil, nil, r.refuseMark(at)
		}
	}
	all, err = all.withoutSpacing()
	if err != nil {
		return nil, nil, err
	}
	for _, r := range all {
		if len(r.cells) != len(all[0].cells) {
			return nil, nil, r.errorf("the row has %s and the first has %s; make them equal, with . for floor at the edge",
				text.Count(len(r.cells), "cell"), text.Number(len(all[0].cells)))
		}
	}
	if len(all) > mostSide || len(all[0].cells) > mostSide {
		return nil, nil, errTooLarge()
	}
	return all, notes, nil
}

func errTooLarge() error {
	return fmt.Errorf("the limit is %s rows and %[1]s columns; use a part of the maze", text.Number(mostSide))
}

// splitRows splits at the ends of lines, or else at slashes. It drops the empty lines and
// the remarks above and below the maze, and counts the remarks.
func splitRows(content string) (all rows, skipped int, err error) {
	content = strings.NewReplacer("█", "#", "·", ".", "\u00a0", " ", "\r", "").Replace(width.Fold.String(content))
	if !strings.Contains(strings.TrimSpace(content), "\n") {
		content = strings.ReplaceAll(content, "/", "\n")
	}
	if strings.Count(content, "\n") > 4*mostSide { // with room for empty lines
		return nil, 0, errTooLarge()
	}
	for line := range strings.SplitSeq(content, "\n") {
		all = append(all, row{len(all) + 1, line})
	}
	for range 2 { // from the top, and then from the bottom
		for len(all) > 0 && (all[0].cells == "" || all[0].isRemark()) {
			skipped += min(len(all[0].cells), 1)
			all = all[1:]
		}
		slices.Reverse(all)
	}
	return all, skipped, nil
}

// joinCells drops a spreadsheet's separators. Its empty cells become spaces.
func (all rows) joinCells() error {
	separators := []string{"\t", ";", ","}
	at := slices.IndexFunc(separators, func(separator string) bool {
		return !slices.ContainsFunc(all, func(r row) bool { return !r.isBlank() && !strings.Contains(r.cells, separator) })
	})
	for i, r := range all {
		if at < 0 || strings.IndexByte(r.cells, separators[at][0]) == len(r.cells)-1 {
			all[i].cells = strings.TrimRight(r.cells, "\t")
			continue
		}
		var joined strings.Builder
		for cell := range strings.SplitSeq(r.cells, separators[at]) {
			cell = strings.Trim(cell, ` "'`)
			if utf8.RuneCountInString(cell) > 1 {
				return r.errorf("the cell %.20q is more than one character; write a mark, or a cost from 1 to 9", cell)
			}
			joined.WriteString((cell + " ")[:max(1, len(cell))])
		}
		all[i].cells = joined.String()
	}
	return nil
}

// withoutSpacing drops the spaces that cannot be floor: those between all cells, and the
// margins and empty lines of a maze that is walled in or has other marks for its floor.
func (all rows) withoutSpacing() (rows, error) {
	trimmed := slices.DeleteFunc(slices.Clone(all), row.isBlank)
	if len(trimmed) == 0 {
		return nil, errors.New("there is no maze, only words or empty lines; write rows like S.#/..G, with # for a wall")
	}
	indent := len(trimmed[0].cells)
	for _, r := range trimmed {
		indent = min(indent, len(r.cells)-len(strings.TrimLeft(r.cells, " ")))
	}
	walled, spaced := true, true
	for i, r := range trimmed {
		cells := strings.TrimRight(r.cells[indent:], " ")
		trimmed[i].cells = cells
		isEnd := i == 0 || i == len(trimmed)-1
		walled = walled && strings.Trim(cells[:1]+cells[len(cells)-1:], "#%") == "" && (!isEnd || strings.Contains(cells, cells[:1]+cells[:1]))
		for at := 1; spaced && at < len(cells); at += 2 {
			spaced = cells[at] == ' '
		}
	}
	hasFloor := trimmed.count("._0123456789") > 0
	if spaced && trimmed.count(" ") > 0 {
		for i, r := range trimmed {
			trimmed[i].cells = strings.ReplaceAll(r.cells, " ", "")
			if !hasFloor || len(trimmed[i].cells) != (len(r.cells)+1)/2 {
				return nil, errors.New("every second column is empty, and may be floor or only spacing; write . for each cell of floor")
			}
		}
	}
	if walled || hasFloor && trimmed.count(" ") == 0 {
		return trimmed, nil
	}
	return all, nil
}
