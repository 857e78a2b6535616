package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// TraceView is how a trace is laid out.
type TraceView struct {
	// Entries bounds the entries shown of each list. If it is not set, the lists
	// are whole unless one is long, and then all are short.
	Entries graph.Bound
	// Width, if not 0, breaks a step into rows that keep to about so many characters.
	Width int
	// Blank makes the student's version, which gives no step and no result away.
	Blank bool
}

// The number of entries up to which lists are whole, and how many are shown beyond.
const longList, shortList = 60, 8

// Trace reports a search as the textbook's table of OPEN and CLOSED. Stop is the
// error that ended it, if any. Its CSV is [TraceCSV].
func Trace(t *search.Trace, view TraceView, stop error) *Report {
	r, sheet := New(t.Puzzle, t.Strategy.Title.Text()), newTraceSheet(t, view)
	var conventions Facts
	for _, c := range prose.Conventions(t.Conventions, t.Depth) {
		conventions = append(conventions, conventionFact(c))
	}
	r.Add(conventions, Later(func() []Block { return sheet.blocks(stop) }))
	r.JSON = sheet.writeJSON
	return r
}

// traceSheet turns the steps of a trace into the cells of a table.
type traceSheet struct {
	*search.Trace
	view      TraceView
	entries   int  // the most of one list
	whole     bool // whether no list is longer
	tied      bool // whether any step is a tie
	evaluates bool // whether nodes have an f
}

func newTraceSheet(t *search.Trace, view TraceView) *traceSheet {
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

func (s *traceSheet) blocks(stop error) []Block {
	blocks := []Block{Paragraph(s.key()), s.table()}
	if s.Kept < s.Taken {
		blocks = append(blocks, Notice(s.cutShort()+" The search goes on."))
	}
	switch {
	case stop != nil && s.Proof != nil:
		blocks = append(blocks, Incomplete(graph.Options{}, stop), Paragraph("There is no solution to find. "+prose.Proof(s.Proof)))
	case stop != nil:
		blocks = append(blocks, nothingFound("solution", s.Depth, stop))
	case s.view.Blank:
	case s.Complete:
		blocks = append(blocks, Paragraph(prose.Outcome(s.Trace)))
	default:
		blocks = append(blocks, Notice("Incomplete. "+prose.Outcome(s.Trace)))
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

func (s *traceSheet) results() Facts {
	var facts Facts
	if s.Path != nil || s.view.Blank {
		facts = append(facts, Fact{Name: "Solution"})
	}
	if s.Path != nil {
		facts[0].Value = moveSummary(s.Path.Names(s.Puzzle))
	}
	if s.Strategy.Iterates() {
		facts = append(facts, Fact{"Iterations", text.Number(s.Runs)})
	}
	facts = append(facts, Fact{"Expanded", text.Count(s.Stats.Expanded, "node")},
		Fact{"Generated", text.Count(s.Stats.Generated, "node")}, Fact{"Largest OPEN", text.Count(s.Stats.Frontier, "node")})
	if s.view.Blank {
		for i := range facts {
			facts[i].Value = gap(12)
		}
	}
	return facts
}

// gap is room to write in.
func gap(width int) string { return strings.Repeat("_", width) }
