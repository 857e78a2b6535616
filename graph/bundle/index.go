package bundle

import (
	"errors"

	"github.com/stategraph/stategraph/graph/export/web"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/text"
)

// index writes index.html: the explorer, and the figures and reports of the other files.
func (e *exporter) index() error {
	page, content := web.NewPage(e.puzzle, e.options, e.style), "a page to explore, with these figures and reports"
	all := figure.WholeGraph(e.graph)
	all.LimitDepth(e.options)
	if err := page.Explore(e.ctx, all, ""); errors.Is(err, web.ErrTooLarge) {
		content = "these figures and reports on one page; the graph is too large for the explorer"
		page.Notice = "The explorer is left out: this graph has " + text.Count(e.Summary.States, "state") + " and " +
			text.Count(e.graph.EdgeCount(), "move") + ", and " + err.Error() + "."
	} else if err != nil {
		return err
	}
	for _, f := range []struct{ file, name string }{{"graph", "Graph"}, {"tree", "Tree"}, {"shortest", "Shortest"}} {
		if err := page.AddFigure(e.ctx, f.name, e.figures[f.file]); err != nil {
			return err
		}
	}
	listing := e.listing()
	err := errors.Join(
		page.AddReport("Steps", report.Solve(e.puzzle, e.Shortest, e.options, nil)),
		page.AddReport("Solutions", listing.Report),
		page.AddReport("Counts", report.Count(e.puzzle, e.Summary, e.options, nil)),
		listing.Stop)
	if err != nil {
		return err
	}
	return e.write("index.html", content, page.Write)
}
