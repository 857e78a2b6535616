package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/internal/trace"
)

// csv returns a table that makes a row for each step as it is read. The first row
// also states the conventions and the result.
func (s *traceSheet) csv() document.Table {
	var t document.Table
	for _, key := range slices.Concat([]string{"step", "iteration", "limit", "state"}, s.scoreTitles(),
		[]string{"open", "closed", "notes", "conventions", "result"}) {
		t.Columns = append(t.Columns, document.Column{Title: key})
	}
	t.Rows = func(yield func(int, []string) bool) {
		empty, number := make([]string, len(t.Columns)-2), 0
		once := []string{prose.ConventionsLine(s.Conventions, s.Depth), s.csvResult()}
		for i, it := range s.Iterations {
			lists := it.NewLists()
			for c := range it.Changes() {
				row := empty
				if !s.view.Blank {
					lists.Apply(c)
					row = s.csvRow(i, lists, c)
				}
				if !yield(number, append(row, once...)) {
					return
				}
				number++
				clear(once)
			}
		}
		if number == 0 {
			yield(0, append(empty, once...))
		}
	}
	return t
}

func (s *traceSheet) csvResult() string {
	switch {
	case s.view.Blank:
		return ""
	case s.Kept < s.Taken:
		return prose.Outcome(s.Trace) + " " + s.cutShort()
	}
	return prose.Outcome(s.Trace)
}

// csvRow returns the cells of a step, given the lists after it.
func (s *traceSheet) csvRow(iteration int, lists *trace.Lists, c trace.Change) []string {
	it, limit := s.Iterations[iteration], ""
	if s.Strategy.Iterates() {
		limit = it.Limit.String()
	}
	row := append([]string{stepNumber(c.Step), strconv.Itoa(iteration + 1), limit, it.Text(c.Node)}, s.scores(it, c.Node)...)
	for _, list := range s.listsOf(it, lists, &c) {
		row = append(row, strings.Join(list, listSeparator))
	}
	return row
}
