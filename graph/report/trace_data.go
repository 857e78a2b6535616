package report

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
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
	once := []string{t.Conventions.Summary(t.Depth), t.Outcome()}
	if view.Blank {
		once[1] = ""
	} else if t.Kept < t.Taken {
		once[1] += " Incomplete: the table is cut after " + text.Count(t.Kept, "step") + " of " + text.Number(t.Taken) + "."
	}
	for i, it := range t.Iterations {
		lists, limit := it.NewLists(), ""
		if t.Conventions.Strategy.Iterates() {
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

// conventionsJSON has null for a choice that does not bear on the strategy.
type conventionsJSON struct {
	Strategy     search.Strategy `json:"strategy"`
	Heuristic    *string         `json:"heuristic"`
	Repeats      *graph.Repeats  `json:"repeats"`
	GoalTest     *graph.GoalTest `json:"goal_test"`
	Ties         *graph.Ties     `json:"ties"`
	ReverseMoves bool            `json:"reverse_moves"`
	Reopen       *bool           `json:"reopen"`
	FirstLimit   *int            `json:"first_limit"`
	Depth        *int            `json:"depth"`
}

func newConventionsJSON(c search.Conventions, depth graph.Bound) conventionsJSON {
	most, set := depth.Value()
	return conventionsJSON{
		Strategy: c.Strategy, Heuristic: orNull(c.Heuristic, c.Heuristic != ""), Repeats: orNull(c.Repeats, c.Repeats != ""),
		GoalTest: orNull(c.GoalTest, c.GoalTest != ""), Ties: orNull(c.Ties, c.Ties != ""), ReverseMoves: c.ReverseMoves,
		Reopen: orNull(!c.NoReopen, c.Strategy == search.AStar), FirstLimit: orNull(c.FirstLimit, c.Strategy == search.IDS),
		Depth: orNull(most, set),
	}
}

func orNull[T any](v T, exists bool) *T {
	if !exists {
		return nil
	}
	return &v
}

// writeJSON writes the summary and then streams the steps, one to a line.
func (s *traceSheet) writeJSON(w io.Writer) error {
	var limits []graph.Cost
	for _, it := range s.Iterations {
		if s.Conventions.Strategy.Iterates() {
			limits = append(limits, it.Limit)
		}
	}
	var head bytes.Buffer
	err := JSONOf(struct {
		Complete    bool            `json:"complete"`
		Start       string          `json:"start"`
		Goal        *string         `json:"goal"`
		Conventions conventionsJSON `json:"conventions"`
		Solution    SolutionJSON    `json:"solution"`
		Shortest    *bool           `json:"shortest"`
		LeastCost   *graph.Cost     `json:"least_cost"`
		Taken       int64           `json:"taken"`
		statsJSON
		Iterations int64        `json:"iterations"`
		Limits     []graph.Cost `json:"limits"`
	}{
		s.Complete && s.Kept == s.Taken, graph.Text(s.Puzzle, s.Puzzle.Start()), goalOf(s.Puzzle), newConventionsJSON(s.Conventions, s.Depth),
		NewSolutionJSON(s.Puzzle, s.Path, s.Reason), orNull(s.Shortest()), s.Least, s.Taken, statsJSON(s.Stats), s.Runs, limits,
	})(&head)
	if err != nil {
		return err
	}
	out := page{bufio.NewWriterSize(w, 1<<16)}
	out.put(strings.TrimSuffix(head.String(), "\n}\n"))
	for _, key := range []string{"steps", "dropped"} {
		out.put(",\n  \"", key, "\": [")
		if err := s.writeSteps(out, key == "dropped"); err != nil {
			return err
		}
		out.put("]")
	}
	out.put("\n}\n")
	return out.Flush()
}

type statsJSON struct {
	Expanded  int64 `json:"expanded"`
	Generated int64 `json:"generated"`
	Frontier  int64 `json:"largest_frontier"`
}

// writeSteps writes either the steps or the nodes dropped between them.
func (s *traceSheet) writeSteps(out page, dropped bool) error {
	var line []byte
	var number int64
	separator, listed := "\n    ", !dropped && (s.whole || s.view.Entries.IsSet())
	for i, it := range s.Iterations {
		lists := it.NewLists()
		for c := range it.Changes() {
			if number = max(number, c.Number); listed {
				lists.Apply(c)
			}
			if dropped != (c.Outcome == graph.Dropped) {
				continue
			}
			if line = append(line[:0], separator...); dropped {
				line = append(line, `{"after_step": `...)
			} else {
				line = append(line, `{"step": `...)
			}
			line = s.appendNode(append(strconv.AppendInt(line, number, 10), ", "...), it, c.Node)
			line = strconv.AppendInt(append(line, `, "iteration": `...), int64(i+1), 10)
			if !dropped {
				line = strconv.AppendBool(append(line, `, "tie": `...), c.Tie)
				line = append(append(append(line, `, "outcome": "`...), c.Outcome.String()...), '"')
			}
			if listed {
				line = s.appendLists(line, it, c, lists)
			}
			if _, err := out.Write(append(line, '}')); err != nil {
				return err
			}
			separator = ",\n    "
		}
	}
	if line != nil {
		out.put("\n  ")
	}
	return nil
}

// appendNode appends the keys that every node has. An illegal one has no h or f.
func (s *traceSheet) appendNode(dst []byte, it search.Iteration, n graph.NodeID) []byte {
	var room [128]byte
	dst = text.AppendJSON(append(dst, `"state": `...), s.Puzzle.AppendText(room[:0], it.State(n)))
	dst = it.G(n).Append(append(dst, `, "g": `...))
	legal := it.Tag(n) != graph.Illegal
	if dst = append(dst, `, "h": `...); legal && s.Conventions.Heuristic != "" {
		dst = it.H(n).Append(dst)
	} else {
		dst = append(dst, "null"...)
	}
	if dst = append(dst, `, "f": `...); legal && s.evaluates {
		dst = it.F(n).Append(dst)
	} else {
		dst = append(dst, "null"...)
	}
	return strconv.AppendInt(append(dst, `, "depth": `...), int64(it.Depth(n)), 10)
}

func (s *traceSheet) appendLists(dst []byte, it search.Iteration, c search.Change, lists *search.Lists) []byte {
	list := func(key string, nodes []graph.NodeID, item func(graph.NodeID)) {
		dst = append(dst, ",\n     \""+key+`": [`...)
		for i, n := range nodes {
			if i > 0 {
				dst = append(dst, ", "...)
			}
			item(n)
		}
		dst = append(dst, ']')
	}
	list("children", c.Children, func(n graph.NodeID) {
		dst = text.AppendJSON(append(s.appendNode(append(dst, '{'), it, n), `, "move": `...), it.MoveName(c.Node, it.Arrival(n)))
		dst = append(dst, `, "fate": "`+it.Fate(n).String()+`"}`...)
	})
	list("open", lists.Open(s.entries), func(n graph.NodeID) { dst = append(s.appendNode(append(dst, '{'), it, n), '}') })
	list("closed", lists.Closed(s.entries), func(n graph.NodeID) { dst = text.AppendJSON(dst, it.Text(n)) })
	dst = strconv.AppendInt(append(dst, `, "open_size": `...), int64(lists.OpenLen), 10)
	return strconv.AppendInt(append(dst, `, "closed_size": `...), int64(lists.ClosedLen), 10)
}
