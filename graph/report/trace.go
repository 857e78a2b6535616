package report

import (
	"fmt"
	"math"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// The number of entries up to which lists are whole, and how many are shown beyond.
const longList, shortList = 60, 8

// Trace reports a search as the textbook's table of OPEN and CLOSED. Stop is the
// error that ended it, if any.
func Trace(t *search.Trace, view View, stop error) *Report {
	if t == nil {
		return &Report{Stop: stop}
	}
	r, sheet := document.New(t.Puzzle, t.Strategy.Title.Text()), newTraceSheet(t, view)
	var conventions document.Facts
	for _, c := range prose.Conventions(t.Conventions, t.Depth) {
		conventions = append(conventions, conventionFact(c))
	}
	r.Add(conventions, document.Later(func() []document.Block { return sheet.blocks(stop) }))
	r.JSON, r.CSV = sheet.writeJSON, sheet.csv
	return finish(r, stop)
}

// traceSheet turns the steps of a trace into the cells of a table.
type traceSheet struct {
	*search.Trace
	view      View
	entries   int  // the most of one list
	whole     bool // whether no list is longer
	tied      bool // whether any step is a tie
	evaluates bool // whether nodes have an f
}

func newTraceSheet(t *search.Trace, view View) *traceSheet {
	longest, tied := 0, false
	for _, it := range t.Iterations {
		open, closed := 1, 0
		for c := range it.Changes() {
			if open += len(c.Opened) - len(c.Replaced) - 1; c.Closes {
				closed++
			}
			closed -= len(c.Reopened)
			longest, tied = max(longest, open, closed), tied || c.Tie
		}
	}
	entries, set := view.Entries.Value()
	if !set {
		if entries = math.MaxInt; longest > longList {
			entries = shortList
		}
	}
	return &traceSheet{Trace: t, view: view, entries: entries, whole: longest <= entries, tied: tied, evaluates: t.Strategy.Evaluates()}
}

func (s *traceSheet) blocks(stop error) []document.Block {
	blocks := []document.Block{document.Paragraph(s.key()), s.table()}
	if s.Kept < s.Taken {
		blocks = append(blocks, document.Notice(s.cutShort()+" The search goes on."))
	}
	switch {
	case stop != nil && s.Proof != nil:
		blocks = append(blocks, document.Notice(prose.Incomplete(graph.Options{}, stop)), document.Paragraph("There is no solution to find. "+prose.Proof(s.Proof)))
	case stop != nil:
		blocks = append(blocks, nothingFound("solution", s.Depth, stop))
	case s.view.Blank:
	case s.Complete:
		blocks = append(blocks, document.Paragraph(prose.Outcome(s.Trace)))
	default:
		blocks = append(blocks, document.Notice("Incomplete. "+prose.Outcome(s.Trace)))
	}
	return append(blocks, s.results())
}

// cutShort says where the table ends. The student's version keeps the total back.
func (s *traceSheet) cutShort() string {
	sentence := "Incomplete: the table is cut after " + text.Count(s.Kept, "step")
	if s.view.Blank {
		return sentence + "."
	}
	return sentence + " of " + text.Number(s.Taken) + "."
}

// key explains the table.
func (s *traceSheet) key() string {
	key := "Each step takes one node and shows the lists afterwards. OPEN has the next node first"
	switch {
	case s.evaluates && !s.Strategy.UsesH:
		key += ", each as state(g)"
	case s.evaluates && !s.Strategy.UsesG:
		key += ", each as state(h)"
	case s.evaluates:
		key += ", each as state(g+h=f)"
	}
	if key += "."; s.tied && !s.view.Blank {
		key += " A tie is a step at which another node had the same f."
	}
	if !s.whole && !s.view.Blank {
		key += fmt.Sprintf(" Long lists are cut to the first %[1]s of OPEN and the last %[1]s of CLOSED.", text.Number(s.entries))
	}
	return key
}

func (s *traceSheet) results() document.Facts {
	var facts document.Facts
	if s.Path != nil || s.view.Blank {
		facts = append(facts, document.Fact{Name: "Solution"})
	}
	if s.Path != nil {
		facts[0].Value = moveSummary(s.Path.Names(s.Puzzle))
	}
	if s.Strategy.Iterates() {
		facts = append(facts, document.Fact{Name: "Iterations", Value: text.Number(s.Runs)})
	}
	facts = append(facts, document.Fact{Name: "Expanded", Value: text.Count(s.Stats.Expanded, "node")},
		document.Fact{Name: "Generated", Value: text.Count(s.Stats.Generated, "node")}, document.Fact{Name: "Largest OPEN", Value: text.Count(s.Stats.Frontier, "node")})
	if s.view.Blank {
		for i := range facts {
			facts[i].Value = document.Blank(12)
		}
	}
	return facts
}
