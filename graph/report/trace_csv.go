package report

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/search"
)

// TraceCSV writes a row for each step as it goes. The first row also states the
// conventions and the result.
func TraceCSV(w io.Writer, t *search.Trace, view TraceView) error {
	s, out := newTraceSheet(t, view), bufio.NewWriter(w)
	titles := slices.Concat([]string{"step", "iteration", "limit", "state"}, s.scoreTitles(), []string{"open", "closed", "notes"})
	blank := make([]string, len(titles))
	if err := writeCSVRow(out, append(titles, "conventions", "result")); err != nil {
		return err
	}
	once := []string{prose.ConventionsLine(t.Conventions, t.Depth), prose.Outcome(t)}
	if view.Blank {
		once[1] = ""
	} else if t.Kept < t.Taken {
		once[1] += " " + s.cutShort()
	}
	for i, it := range t.Iterations {
		lists, limit := it.NewLists(), ""
		if t.Strategy.Iterates() {
			limit = it.Limit.String()
		}
		for c := range it.Changes() {
			row := blank
			if lists.Apply(c); !view.Blank {
				row = append([]string{stepNumber(c.Step), strconv.Itoa(i + 1), limit, it.Text(c.Node)}, s.scores(it, c.Node)...)
				for _, list := range s.listsOf(it, lists, &c) {
					row = append(row, strings.Join(list, listSeparator))
				}
			}
			if err := writeCSVRow(out, append(row, once...)); err != nil {
				return err
			}
			clear(once)
		}
	}
	if once[0] != "" {
		_ = writeCSVRow(out, append(blank, once...)) // Flush reports it
	}
	return out.Flush()
}
