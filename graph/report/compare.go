package report

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/limit"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// Compare reports searches side by side. O holds the options that they ran under.
func Compare(p graph.Puzzle, c *search.Comparison, o graph.Options, stop error) *Report {
	if c == nil {
		return &Report{Stop: stop}
	}
	depth := o.Depth
	r := document.New(p, "searches compared")
	var conventions document.Facts
	for _, row := range c.Rows {
		for _, in := range prose.Conventions(row.Conventions, depth) {
			fact := conventionFact(in)
			if in.Topic != wording.ConventionStrategy && in.Topic != wording.ConventionHeuristic && in.Topic != wording.ConventionRepeats && !slices.Contains(conventions, fact) {
				conventions = append(conventions, fact)
			}
		}
	}
	if conventions != nil {
		r.Add(conventions)
	}
	r.Add(comparisonTable(p, c, text.Number), document.Paragraph("Frontier is the largest size of OPEN. "+
		"The effective branching factor b* solves 1 + b + … + b^length = generated."))
	data := newComparisonJSON(p, c, depth)
	if stops := stopReasons(c); stops != nil {
		r.Add(document.Notice("Incomplete: a row with a limit has the counts so far (" + strings.Join(stops, "; ") + ")."))
	} else if !data.Complete {
		r.Add(document.Notice("Incomplete: a row with a limit found no solution of at most " + boundOf(depth) + "."))
	}
	r.CSV = func() document.Table { return comparisonCSV(p, c, depth) }
	r.JSON = document.JSONOf(data)
	return finish(r, stop)
}

// stopReasons words what ended rows early, each reason once.
func stopReasons(c *search.Comparison) (reasons []string) {
	for _, row := range c.Rows {
		if row.Stop != nil && !slices.Contains(reasons, prose.Stop(row.Stop)) {
			reasons = append(reasons, prose.Stop(row.Stop))
		}
	}
	return reasons
}

// comparisonCSV returns the table with plain numbers and each row's conventions.
func comparisonCSV(p graph.Puzzle, c *search.Comparison, depth graph.Bound) document.Table {
	t := comparisonTable(p, c, func(n int64) string { return strconv.FormatInt(n, 10) })
	t.Columns = append(t.Columns, document.Column{Title: "Conventions"})
	var rows [][]string
	for i, cells := range t.Rows {
		rows = append(rows, append(cells, prose.ConventionsLine(c.Rows[i].Conventions, depth)))
	}
	t.Rows = slices.All(rows)
	return t
}

// limitOf names what left a row incomplete.
func limitOf(row search.Contender) string {
	if stop, ok := errors.AsType[*limit.Error](row.Stop); ok {
		return string(stop.Kind)
	}
	if row.Stop != nil {
		return "time"
	}
	return "depth"
}

func comparisonTable(p graph.Puzzle, c *search.Comparison, number func(int64) string) document.Table {
	t := document.Table{Columns: []document.Column{
		{Title: "Strategy"}, {Title: "Heuristic", Long: true}, {Title: "Repeats"}, {Title: "Length", Numeric: true},
		{Title: "Cost", Numeric: true}, {Title: "Shortest"}, {Title: "Expanded", Numeric: true},
		{Title: "Generated", Numeric: true}, {Title: "Frontier", Numeric: true}, {Title: "b*", Numeric: true},
	}}
	var rows [][]string
	for _, row := range c.Rows {
		length, cost, shortest, branching := "", "", "no solution", ""
		switch {
		case row.Path == nil && !row.Complete:
			shortest = "limit: " + limitOf(row)
		case row.Path != nil:
			length, cost, shortest = number(int64(row.Path.Len())), row.Path.Cost.String(), "unknown"
			if c.Least != nil {
				shortest = yesOrNo(*c.Least == row.Path.Cost)
			}
			if !p.Describe().Weighted {
				cost = length
			}
		}
		if b, known := row.Branching(); known {
			branching = strconv.FormatFloat(b, 'f', 2, 64)
		}
		rows = append(rows, []string{
			string(row.Conventions.Strategy), row.Conventions.Heuristic, row.Conventions.Repeats, length, cost, shortest,
			number(row.Stats.Expanded), number(row.Stats.Generated), number(row.Stats.Frontier), branching,
		})
	}
	t.Rows = slices.All(rows)
	return t
}

type comparisonJSON struct {
	Complete bool `json:"complete"`
	endsJSON
	LeastCost *graph.Cost     `json:"least_cost"`
	Rows      []contenderJSON `json:"rows"`
}

type contenderJSON struct {
	conventionsJSON
	Complete bool        `json:"complete"`
	Limit    *string     `json:"limit"`
	Solvable *bool       `json:"solvable"`
	Length   *int        `json:"length"`
	Cost     *graph.Cost `json:"cost"`
	Shortest *bool       `json:"shortest"`
	statsJSON
	Branching *float64 `json:"branching_factor"`
}

func newComparisonJSON(p graph.Puzzle, c *search.Comparison, depth graph.Bound) comparisonJSON {
	all := comparisonJSON{Complete: true, endsJSON: newEndsJSON(p), LeastCost: c.Least}
	for _, row := range c.Rows {
		b, known := row.Branching()
		data := contenderJSON{
			conventionsJSON: newConventionsJSON(row.Conventions, depth), Complete: row.Complete, Limit: orNull(limitOf(row), !row.Complete),
			Solvable: orNull(row.Path != nil, row.Path != nil || row.Complete), statsJSON: statsJSON(row.Stats),
			Branching: orNull(math.Round(b*1e4)/1e4, known),
		}
		if row.Path != nil {
			data.Length, data.Cost = new(row.Path.Len()), &row.Path.Cost
			data.Shortest = orNull(c.Least != nil && *c.Least == row.Path.Cost, c.Least != nil)
		}
		all.Rows, all.Complete = append(all.Rows, data), all.Complete && row.Complete
	}
	return all
}
