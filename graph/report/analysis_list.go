package report

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/analysis"
	"github.com/stategraph/stategraph/graph/text"
)

// StateList reports every state of one finding, with its depth. Stop is the error
// that ended the analysis, if any.
func StateList(a *analysis.Analysis, listing analysis.Listing, o graph.Options, stop error) *Report {
	g, found := a.Graph, listing.Of(a)
	complete := found.Exact || a.Complete
	r := New(g.Puzzle(), strings.ReplaceAll(listing.Name, "-", " "), Fact{"Count", amount(len(found.Nodes), complete)})
	r.Add(Table{
		Columns: []Column{{Title: "State", Long: true}, {Title: "Depth", Numeric: true}},
		Rows: func(yield func(int, []string) bool) {
			for i, n := range found.Nodes {
				if !yield(i, []string{g.Text(n), strconv.Itoa(g.Depth(n))}) {
					return
				}
			}
		},
	})
	if !complete {
		r.Add(Incomplete(o, stop))
	}
	r.JSON = func(w io.Writer) error {
		out := page{bufio.NewWriter(w)}
		out.put(fmt.Sprintf("{\n  \"complete\": %t,\n  \"list\": %q,\n  \"count\": %d,\n  \"states\": [", complete, listing.Name, len(found.Nodes)))
		before, end := "\n    ", "]\n}\n"
		for _, n := range found.Nodes {
			out.put(before, string(text.AppendJSON(nil, g.Text(n))))
			before, end = ",\n    ", "\n  ]\n}\n"
		}
		out.put(end)
		return out.Flush()
	}
	return r
}

// StateLines writes the text of each node's state on a line, and nothing else.
func StateLines(w io.Writer, g *graph.Graph, nodes []graph.NodeID) error {
	out := page{bufio.NewWriter(w)}
	for _, n := range nodes {
		out.put(text.Printable(g.Text(n)), "\n")
	}
	return out.Flush()
}
