package report

import (
	"bufio"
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
	texts, complete := found.Texts(g), found.Exact || a.Complete
	r := New(g.Puzzle(), strings.ReplaceAll(listing.Name, "-", " "), Fact{"Count", amount(len(texts), complete)})
	t := Table{Columns: []Column{{Title: "State", Long: true}, {Title: "Depth", Numeric: true}}}
	for i, n := range found.Nodes {
		t.Rows = append(t.Rows, []string{texts[i], strconv.Itoa(g.Depth(n))})
	}
	if r.Add(t); !complete {
		r.Add(Incomplete(o, stop))
	}
	r.JSON = JSONOf(struct {
		Complete bool     `json:"complete"`
		List     string   `json:"list"`
		Count    int      `json:"count"`
		States   []string `json:"states"`
	}{complete, listing.Name, len(texts), texts})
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
