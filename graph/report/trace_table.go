package report

import (
	"fmt"
	"iter"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/trace"
	"github.com/stategraph/stategraph/graph/text"
)

// traceRow is a row of the table, whose last cells are lists.
type traceRow struct {
	cells []string
	lists [3][]string // OPEN, CLOSED and the notes
	given bool        // whether the student's version shows it
}

func (s *traceSheet) table() document.Table {
	t := document.Table{Columns: []document.Column{{Title: "Step", Numeric: true}}, ToFillIn: s.view.Blank}
	if limit := s.limitName(); limit != "" {
		t.Columns = append(t.Columns, document.Column{Title: limit, Numeric: true})
	}
	t.Columns = append(t.Columns, document.Column{Title: "Taken", Long: true})
	for _, title := range s.scoreTitles() {
		t.Columns = append(t.Columns, document.Column{Title: title, Numeric: true})
	}
	rows := s.rows(len(t.Columns))
	t.Columns = append(t.Columns, document.Column{Title: "OPEN", Long: true}, document.Column{Title: "CLOSED", Long: true}, document.Column{Title: "Notes", Long: true})
	widths := s.columnWidths(t.Columns, rows)
	var continues bool // whether the line that Rows yielded last continues a row
	t.Rows = func(yield func(int, []string) bool) {
		number := 0
		for row := range rows {
			lines := [][]string{blankRow(widths)}
			if !s.view.Blank || row.given {
				lines = row.broken(widths)
			}
			for i, line := range lines {
				continues = i > 0
				if !yield(number, line) {
					return
				}
				number++
			}
		}
	}
	if s.view.Width > 0 {
		t.Joined = func() bool { return continues }
	}
	return t
}

// rows yields the rows, each with so many cells before its lists. It replays the
// search on each call, since whole lists would take memory quadratic in the steps.
func (s *traceSheet) rows(cells int) iter.Seq[traceRow] {
	limited := s.limitName() != ""
	return func(yield func(traceRow) bool) {
		for i, it := range s.Iterations {
			lists := it.NewLists()
			first := traceRow{cells: make([]string, cells), lists: s.listsOf(it, lists, nil), given: i == 0}
			if limited {
				first.cells[1] = it.Limit.String()
			}
			if !yield(first) {
				return
			}
			for c := range it.Changes() {
				lists.Apply(c)
				row := traceRow{cells: []string{stepNumber(c.Step)}, lists: s.listsOf(it, lists, &c)}
				if limited {
					row.cells = append(row.cells, "")
				}
				row.cells = append(append(row.cells, it.Text(c.Node)), s.scores(it, c.Node)...)
				if !yield(row) {
					return
				}
			}
		}
	}
}

func (s *traceSheet) limitName() string {
	return [...]string{trace.ByDepth: "Limit", trace.ByBound: "Bound"}[s.Strategy.Deepening]
}

func stepNumber(step trace.Step) string {
	if step.Number == 0 {
		return ""
	}
	return fmt.Sprint(step.Number)
}

func (s *traceSheet) scoreTitles() []string {
	titles := []string{"g"}
	if s.Conventions.Heuristic != "" {
		titles = append(titles, "h")
	}
	if s.evaluates {
		titles = append(titles, "f")
	}
	return titles
}

// scores returns the cells under scoreTitles.
func (s *traceSheet) scores(it *trace.Iteration, n graph.NodeID) []string {
	cells := []string{it.G(n).String()}
	if s.Conventions.Heuristic != "" {
		cells = append(cells, it.H(n).String())
	}
	if s.evaluates {
		cells = append(cells, it.F(n).String())
	}
	return cells
}

// entry names a node as OPEN shows it.
func (s *traceSheet) entry(it *trace.Iteration, n graph.NodeID) string {
	switch {
	case !s.evaluates:
		return it.Text(n)
	case !s.Strategy.UsesG || !s.Strategy.UsesH:
		return it.Text(n) + "(" + it.F(n).String() + ")"
	case it.H(n) < 0:
		return it.Text(n) + "(" + it.G(n).String() + it.H(n).String() + "=" + it.F(n).String() + ")"
	}
	return it.Text(n) + "(" + it.G(n).String() + "+" + it.H(n).String() + "=" + it.F(n).String() + ")"
}

// listsOf returns the lists after the change c, which is nil before the first step.
func (s *traceSheet) listsOf(it *trace.Iteration, lists *trace.Lists, c *trace.Change) [3][]string {
	var open, closed, notes []string
	for _, n := range lists.Open(s.entries) {
		open = append(open, s.entry(it, n))
	}
	if more := lists.OpenLen - s.entries; more > 0 {
		open = append(open, "… "+text.Number(more)+" more")
	}
	if more := lists.ClosedLen - s.entries; more > 0 {
		closed = append(closed, text.Number(more)+" earlier …")
	}
	for _, n := range lists.Closed(s.entries) {
		closed = append(closed, it.Text(n))
	}
	if c != nil {
		notes = s.notes(it, *c)
	} else if it.Fate(0) == trace.FateFound && !s.view.Blank {
		notes = []string{"the start is a goal"}
	}
	return [3][]string{open, closed, notes}
}

// notes says what the lists do not: ties, and the children that are not simply new.
func (s *traceSheet) notes(it *trace.Iteration, c trace.Change) (notes []string) {
	if c.Tie {
		notes = append(notes, "tie")
	}
	if outcome := [...]string{trace.AtLimit: "at the limit", trace.Reached: "goal", trace.Dropped: "repeat, dropped"}[c.Outcome]; outcome != "" {
		notes = append(notes, outcome)
	}
	var repeats, illegal, beyond int
	var found []string
	for _, n := range c.Children {
		switch it.Fate(n) {
		case trace.FateReplaces:
			notes = append(notes, "replaces "+it.Text(n)+"("+it.F(it.Earlier(n)).String()+")")
		case trace.FateReopens:
			notes = append(notes, "reopens "+it.Text(n))
		case trace.FateBeyond:
			if beyond++; beyond <= s.entries {
				notes = append(notes, "beyond: "+s.entry(it, n))
			}
		case trace.FateFound:
			found = []string{"goal: " + s.entry(it, n)}
		case trace.FateRepeat:
			repeats++
		case trace.FateIllegal:
			illegal++
		}
	}
	if beyond > s.entries {
		notes = append(notes, text.Number(beyond-s.entries)+" more beyond")
	}
	if repeats > 0 {
		notes = append(notes, text.Count(repeats, "repeat"))
	}
	if illegal > 0 {
		notes = append(notes, text.Number(illegal)+" illegal")
	}
	return append(notes, found...)
}
