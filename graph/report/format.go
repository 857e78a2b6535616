package report

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/stategraph/stategraph/graph/text"
)

// Format is a way to write a Report.
type Format struct {
	Name      string
	Extension string
	// Write writes r. Only the text format has a use for colour.
	Write func(w io.Writer, r *Report, colour bool) error
}

// Formats lists the formats, the default first.
func Formats() []Format {
	return []Format{
		{"text", ".txt", Text},
		{"markdown", ".md", func(w io.Writer, r *Report, _ bool) error { return Markdown(w, r) }},
		{"latex", ".tex", func(w io.Writer, r *Report, _ bool) error { return LaTeX(w, r) }},
		{"json", ".json", func(w io.Writer, r *Report, _ bool) error { return r.JSON(w) }},
		{"csv", ".csv", func(w io.Writer, r *Report, _ bool) error { return CSV(w, r) }},
	}
}

// CSV writes the report's first table or chart.
func CSV(w io.Writer, r *Report) error {
	errNoTable := errors.New("this report has no table to write as CSV; choose text, markdown, latex or json")
	for _, block := range r.Blocks {
		switch b := block.(type) {
		case Stream: // what follows it is not known until it is written
			return errNoTable
		case Table:
			return writeCSV(w, b)
		case Later:
			return CSV(w, &Report{Blocks: b()})
		case Bars:
			return writeCSV(w, b.table(func(n int64) string { return strconv.FormatInt(n, 10) }, nil))
		}
	}
	return errNoTable
}

func writeCSV(w io.Writer, t Table) error {
	out := bufio.NewWriter(w)
	for row := range t.lines() {
		if err := writeCSVRow(out, row); err != nil {
			return err
		}
	}
	return out.Flush()
}

func writeCSVRow(out *bufio.Writer, row []string) error {
	line := out.AvailableBuffer()
	for i, cell := range row {
		if i > 0 {
			line = append(line, ',')
		}
		line = text.AppendCSV(line, cell)
	}
	_, err := out.Write(append(line, '\n'))
	return err
}

func (t Table) titles() []string {
	titles := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		titles[i] = c.Title
	}
	return titles
}

// lines yields the titles and then the rows.
func (t Table) lines() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		if !yield(t.titles()) {
			return
		}
		for _, row := range t.Rows {
			if !yield(row) {
				return
			}
		}
	}
}

// table returns the chart as a table. If draw is not nil, it gives a third column
// from each value's part of the greatest.
func (b Bars) table(number func(int64) string, draw func(part float64) string) Table {
	t := Table{Columns: []Column{{Title: b.Label, Numeric: true}, {Title: b.Value, Numeric: true}}}
	if draw != nil {
		t.Columns = append(t.Columns, Column{})
	}
	greatest := int64(1)
	for _, bar := range b.Bars {
		greatest = max(greatest, bar.Value)
	}
	var rows [][]string
	for _, bar := range b.Bars {
		row := []string{bar.Label, number(bar.Value)}
		if draw != nil {
			row = append(row, draw(float64(bar.Value)/float64(greatest)))
		}
		rows = append(rows, row)
	}
	t.Rows = slices.All(rows)
	return t
}
