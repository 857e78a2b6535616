package report

import (
	"bufio"
	"errors"
	"io"
	"strconv"

	"github.com/stategraph/stategraph/graph/text"
)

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
