// Package sheet reads the lines of a board, as a person or a spreadsheet lays it out.
package sheet

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/stategraph/stategraph/graph/text"
)

// Lines returns the lines that are not blank, ruled or a code fence. The
// uprights of a drawn box become bars.
func Lines(typed string) (lines []string) {
	for line := range strings.Lines(strings.Map(plainBox, width.Fold.String(typed))) {
		line = strings.Trim(line, " \r\n")
		bare := strings.TrimSpace(line)
		ruled := strings.Trim(bare, "+-=|: ") == "" && (strings.ContainsAny(bare, "+=") || strings.Contains(bare, "--") || strings.Count(bare, "-") > 1)
		if line != "" && !ruled && !strings.HasPrefix(bare, "```") && !strings.HasPrefix(bare, "sep=") {
			lines = append(lines, line)
		}
	}
	return lines
}

func plainBox(r rune) rune {
	switch {
	case r == '│' || r == '┃' || r == '║':
		return '|'
	case '─' <= r && r <= '╿':
		return '-'
	}
	return r
}

// Fill writes blank in the empty cells of a table: lines that all hold one
// separator equally often. It drops the rows and columns that are wholly empty,
// and reports whether there were any. Other lines are returned as they are.
func Fill(lines []string, blank string) (filled []string, dropped bool) {
	rows := split(lines)
	if rows == nil {
		return lines, false
	}
	used := make([]bool, len(rows[0]))
	for _, row := range rows {
		for column, cell := range row {
			used[column] = used[column] || cell != ""
		}
	}
	for _, row := range rows {
		if strings.Join(row, "") == "" {
			continue
		}
		var cells []string
		for column, cell := range row {
			if cell == "" {
				cell = blank
			}
			if used[column] {
				cells = append(cells, cell)
			}
		}
		filled = append(filled, strings.Join(cells, " "))
	}
	return filled, len(filled) < len(rows) || slices.Contains(used, false)
}

func split(lines []string) (rows [][]string) {
	if len(lines) < 2 || strings.ContainsAny(strings.Join(lines, ""), "[](){}/") {
		return nil
	}
	for _, separator := range []string{",", ";", "|", "\t"} {
		count := strings.Count(lines[0], separator)
		if count == 0 || slices.ContainsFunc(lines, func(line string) bool { return strings.Count(line, separator) != count }) {
			continue
		}
		for _, line := range lines {
			row := strings.Split(line, separator)
			if separator == "|" && count > 1 && row[0] == "" && row[count] == "" { // a frame
				row = row[1:count]
			}
			for i, cell := range row {
				row[i] = strings.Trim(cell, " \t\"'")
			}
			if rows = append(rows, row); len(row) != len(rows[0]) {
				return nil
			}
		}
		return rows
	}
	return nil
}

// RequireEven names a row whose length is not that of most. Cure ends the message.
func RequireEven[Cell any](rows [][]Cell, cure string) error {
	votes, usual := map[int]int{}, 0
	for _, row := range rows {
		votes[len(row)]++
	}
	for i, row := range rows {
		if votes[len(row)] > votes[len(rows[usual])] {
			usual = i
		}
	}
	for i, row := range rows {
		if len(row) != len(rows[usual]) {
			return fmt.Errorf("row %d has %s, but row %d has %d; make the rows equal, with %s",
				i+1, text.Count(len(row), "cell"), usual+1, len(rows[usual]), cure)
		}
	}
	return nil
}
