package report

import (
	"math"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/internal/wording"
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
	r, table := document.New(t.Puzzle, t.Strategy.Title.Text()), newTraceTable(t, view)
	var conventions document.Facts
	for _, c := range prose.Conventions(t.Conventions, t.Depth) {
		conventions = append(conventions, conventionFact(c))
	}
	r.Add(conventions, document.Later(func() []document.Block { return table.blocks(stop) }))
	r.JSON, r.CSV = table.writeJSON, table.csv
	return finish(r, stop)
}

// traceTable turns the steps of a trace into the cells of a table.
type traceTable struct {
	*search.Trace
	view      View
	entries   int  // the most of one list
	whole     bool // whether no list is longer
	tied      bool // whether any step is a tie
	evaluates bool // whether nodes have an f
}

func newTraceTable(t *search.Trace, view View) *traceTable {
	longest, tied := 0, false
	for _, it := range t.Iterations {
		open, closed := 1, 0
		for c := range it.Changes() {
			open += len(c.Opened) - len(c.Replaced) - 1
			if c.Closes {
				closed++
			}
			closed -= len(c.Reopened)
			longest, tied = max(longest, open, closed), tied || c.Tie
		}
	}
	entries, set := view.Entries.Value()
	if !set && longest > longList {
		entries = shortList
	} else if !set {
		entries = math.MaxInt
	}
	return &traceTable{Trace: t, view: view, entries: entries, whole: longest <= entries, tied: tied, evaluates: t.Strategy.Evaluates()}
}

func (t *traceTable) blocks(stop error) []document.Block {
	blocks := []document.Block{document.Paragraph(t.key()), t.table()}
	if t.Kept < t.Taken {
		blocks = append(blocks, document.Notice(t.cutShort()+" "+wording.TableGoesOn.Text()))
	}
	switch {
	case stop != nil && t.Proof != nil:
		blocks = append(blocks, document.Notice(prose.Incomplete(graph.Options{}, stop)),
			document.Paragraph(wording.TableNothingToFind.Text(prose.Proof(t.Proof))))
	case stop != nil:
		blocks = append(blocks, nothingFound(wording.SolveNoneWithin, t.Depth, stop))
	case t.view.Blank:
	case t.Complete:
		blocks = append(blocks, document.Paragraph(prose.Outcome(t.Trace)))
	default:
		blocks = append(blocks, document.Notice(prose.Outcome(t.Trace)))
	}
	return append(blocks, t.results())
}

// cutShort says where the table ends. The student's version keeps the total back.
func (t *traceTable) cutShort() string {
	if t.view.Blank {
		return wording.TableCut.Text(t.Kept)
	}
	return wording.TableCutOf.Text(t.Kept, t.Taken)
}

// key explains the table.
func (t *traceTable) key() string {
	var key string
	switch {
	case !t.evaluates:
		key = wording.TableKey.Text()
	case !t.Strategy.UsesH:
		key = wording.TableKeyScored.Text("g")
	case !t.Strategy.UsesG:
		key = wording.TableKeyScored.Text("h")
	default:
		key = wording.TableKeyScored.Text("g+h=f")
	}
	if t.tied && !t.view.Blank {
		key += " " + wording.TableKeyTies.Text()
	}
	if !t.whole && !t.view.Blank {
		key += " " + wording.TableKeyLongLists.Text(t.entries)
	}
	return key
}

func (t *traceTable) results() (facts document.Facts) {
	if t.Path != nil {
		facts.Add(wording.TableSolution, moveSummary(t.Path.Names(t.Puzzle)))
	} else if t.view.Blank {
		facts.Add(wording.TableSolution, "")
	}
	if t.Strategy.Iterates() {
		facts.Add(wording.TableIterations, text.Number(t.Runs))
	}
	facts.Add(wording.TableExpanded, wording.Nodes.Text(t.Stats.Expanded))
	facts.Add(wording.TableGenerated, wording.Nodes.Text(t.Stats.Generated))
	facts.Add(wording.TableLargestOpen, wording.Nodes.Text(t.Stats.Frontier))
	if t.view.Blank {
		for i := range facts {
			facts[i].Value = document.Blank(12)
		}
	}
	return facts
}
