package report

import (
	"slices"
	"strconv"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// Solve reports one shortest solution, step by step. Stop is the error that ended
// the search, if any.
func Solve(p graph.Puzzle, result search.Result, o graph.Options, stop error) *Report {
	data := newSolutionJSON(p, result.Path, prose.Proof(result.Proof))
	var r *document.Document
	switch path := result.Path; {
	case path != nil:
		facts := document.Facts{{Name: "Length", Value: text.Count(path.Len(), "move")}}
		if p.Describe().Weighted {
			facts = append(facts, document.Fact{Name: "Cost", Value: path.Cost.String()})
		}
		r = document.New(p, "shortest solution", facts...)
		r.AddTable(steps(p, *path, data))
		if !result.Complete {
			r.Add(document.Notice("Incomplete: a cheaper solution may have more than " + boundOf(o.Depth) + "."))
		}
	case result.Complete:
		r = document.New(p, "no solution")
		r.Add(document.Paragraph("Unsolvable. " + prose.Proof(result.Proof)))
	default:
		r = document.New(p, "no solution found")
		r.Add(nothingFound("solution", o.Depth, stop))
	}
	r.JSON = document.JSONOf(struct {
		Complete bool `json:"complete"`
		solutionJSON
		endsJSON
		Notes []string `json:"notes,omitempty"`
	}{result.Complete, data, newEndsJSON(p), p.Describe().Notes})
	return finish(r, stop)
}

// mostDrawnSteps is the longest solution whose states are drawn. No one pages through
// more, and drawing them would take far longer than the search.
const mostDrawnSteps = 2000

// steps is the table of a solution, whose texts are in data.
func steps(p graph.Puzzle, path graph.Path, data solutionJSON) document.Table {
	t := document.Table{Columns: []document.Column{{Title: "Step", Numeric: true}, {Title: "Move", Long: true}, {Title: "State", Long: true}}}
	weighted := p.Describe().Weighted
	if weighted {
		t.Columns = append(t.Columns, document.Column{Title: "Total", Numeric: true})
	}
	rows := make([][]string, len(data.States))
	var total graph.Cost
	var next graph.Successors
	for i, state := range data.States {
		row := []string{strconv.Itoa(i), "start", state}
		if i > 0 {
			row[1] = data.Moves[i-1]
		}
		if weighted {
			if i > 0 {
				total += costOf(p, path.States[i-1], path.Moves[i-1], &next)
			}
			row = append(row, total.String())
		}
		rows[i] = row
	}
	t.Rows = slices.All(rows)
	if path.Len() > mostDrawnSteps {
		return t
	}
	t.Picture = func(row int) (graph.Picture, error) {
		if row == 0 {
			return ability.Draw(p, path.States[0], nil)
		}
		return ability.Draw(p, path.States[row], path.States[row-1])
	}
	return t
}

// costOf returns the cost of a move that a search has already made without a fault.
func costOf(p graph.Puzzle, from graph.State, m graph.Move, next *graph.Successors) graph.Cost {
	next.Reset()
	_ = p.Expand(from, next)
	for i, move := range next.Moves {
		if move == m {
			return next.Cost(i)
		}
	}
	return 0
}
