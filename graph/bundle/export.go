package bundle

import (
	"cmp"
	"context"
	"io"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/atomicfile"
	"github.com/stategraph/stategraph/graph/export/data"
	"github.com/stategraph/stategraph/graph/export/graphviz"
	"github.com/stategraph/stategraph/graph/export/svg"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// listedSolutions is the most solutions in solutions.txt.
const listedSolutions = 100

// Exported is what [Export] found and wrote.
type Exported struct {
	Dir       string
	Summary   graph.Summary
	Shortest  search.Result
	Solutions search.Tally
	Files     []File

	puzzle  graph.Puzzle
	options graph.Options
}

// File is a file in the folder.
type File struct{ Name, Content string }

// exporter is one run of Export.
type exporter struct {
	*Exported
	ctx    context.Context
	folder *atomicfile.Folder
	graph  *graph.Graph
	style  figure.Style
	// figures are those written so far, by name.
	figures map[string]*figure.Figure
}

// Export writes the standard figures and reports of p into dir, in place of those
// of an earlier export. After an error the folder is as it was; if the work was
// [graph.Stopped], the result still holds the counts so far.
func Export(ctx context.Context, dir string, p graph.Puzzle, o graph.Options, style figure.Style) (*Exported, error) {
	folder, err := atomicfile.OpenFolder(ctx, dir, "export")
	if err != nil {
		return nil, err
	}
	defer folder.Discard()
	e := exporter{Exported: &Exported{Dir: dir, puzzle: p, options: o}, ctx: ctx, folder: folder, style: style, figures: map[string]*figure.Figure{}}
	if e.graph, err = graph.Explore(ctx, p, o); e.graph != nil {
		e.Summary = e.graph.Summary()
	}
	for _, step := range []func() error{e.stateGraph, e.searchTree, e.shortest, e.solutions, e.summary, e.index, e.commit} {
		if err == nil {
			err = step()
		}
	}
	if err != nil {
		e.Files = nil
	}
	return e.Exported, err
}

func (e *exporter) write(name, content string, write func(io.Writer) error) error {
	e.Files = append(e.Files, File{name, content})
	return e.folder.Write(e.ctx, name, write)
}

// picture writes a figure as DOT and as SVG.
func (e *exporter) picture(name, content string, f *figure.Figure) error {
	e.figures[name] = f
	if err := e.write(name+".dot", content, func(w io.Writer) error { return graphviz.WriteDOT(e.ctx, w, f) }); err != nil {
		return err
	}
	drawing, err := f.Draw(e.ctx)
	if err != nil {
		return err
	}
	return e.write(name+".svg", content, func(w io.Writer) error { return svg.Write(w, drawing) })
}

func (e *exporter) stateGraph() error {
	f, whole, err := figure.HandyGraph(e.ctx, e.graph, e.options, e.style)
	if err != nil {
		return err
	}
	if whole {
		return e.picture("graph", "the state graph", f)
	}
	if err := e.picture("graph", "a slice of the state graph, "+text.Count(len(f.Nodes), "node"), f); err != nil {
		return err
	}
	all := figure.WholeGraph(e.graph)
	if err := all.MarkShortest(e.ctx, e.options); err != nil {
		return err
	}
	if err := e.write("overview.svg", "the states at each depth", func(w io.Writer) error {
		return svg.Write(w, figure.Overview(all, e.style))
	}); err != nil {
		return err
	}
	return e.write("graph-full.gv", "the state graph as plain DOT, "+text.Count(e.graph.Len(), "node"), func(w io.Writer) error {
		return data.PlainDOT(e.ctx, w, e.graph.Space, data.Options{Style: e.style, Workers: e.options.Limits.Workers})
	})
}

func (e *exporter) searchTree() error {
	f, err := figure.HandyTree(e.ctx, e.puzzle, e.options, e.style)
	if err != nil {
		return err
	}
	content := "the search tree, "
	for _, n := range f.Nodes {
		if n.Cut {
			content = "the first levels of the search tree, "
		}
	}
	return e.picture("tree", content+text.Count(len(f.Nodes), "node"), f)
}

func (e *exporter) shortest() error {
	f, err := figure.HandyShortest(e.ctx, e.graph, e.options, e.style)
	if err != nil {
		return err
	}
	if err := e.picture("shortest", "the states and moves on shortest solutions", f); err != nil {
		return err
	}
	if e.Shortest, err = search.Solve(e.ctx, e.puzzle, e.options); err != nil {
		return err
	}
	content := "the shortest solution, step by step"
	if e.Shortest.Path == nil {
		content = "why no solution was found"
	}
	return e.write("shortest.txt", content, func(w io.Writer) error {
		return report.Solve(e.puzzle, e.Shortest, e.options, nil).WriteText(w)
	})
}

// listing searches as it is written, so each file needs its own.
func (e *exporter) listing() *report.Listing {
	query := search.Query{Limit: listedSolutions, MaxLength: e.options.Depth}
	return report.Solutions(e.ctx, e.puzzle, search.Within(e.graph, query, e.options.Limits))
}

func (e *exporter) solutions() error {
	listing := e.listing()
	err := e.write("solutions.txt", "the solutions, shortest first", func(w io.Writer) error {
		return listing.Report.WriteText(w)
	})
	if e.Solutions = listing.Tally; e.Solutions.More {
		e.Files[len(e.Files)-1].Content = "the " + text.Count(listedSolutions, "shortest solution")
	}
	return cmp.Or(err, listing.Stop)
}

func (e *exporter) summary() error {
	return e.write("summary.json", "the counts", report.Count(e.puzzle, e.Summary, e.options, nil).JSON)
}

func (e *exporter) commit() error { return e.folder.Commit(e.ctx) }
