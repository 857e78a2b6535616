// Package export lists the formats in which a graph or a tree can be written.
// Each format's writer is a package below it.
package export

import (
	"context"
	"io"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/export/data"
	"github.com/stategraph/stategraph/graph/export/graphviz"
	"github.com/stategraph/stategraph/graph/export/mermaid"
	"github.com/stategraph/stategraph/graph/export/svg"
	"github.com/stategraph/stategraph/graph/export/tikz"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/figure/canvas"
)

// Format is one way to write a graph or a tree. A writer that it lacks is nil.
type Format struct {
	Name       string
	Extensions []string // the usual one first
	// Ready says why the format cannot be written on this machine.
	Ready func() error
	// Figure writes a picture. It returns [figure.ErrTooLarge], before writing
	// anything, for one that the format cannot hold.
	Figure func(context.Context, io.Writer, *figure.Figure) error
	// Fits, unless nil, reports whether Figure would take a figure that is drawable.
	Fits func(*figure.Figure) bool
	// Drawing writes any shapes, such as a [figure.Overview].
	Drawing func(io.Writer, *canvas.Drawing) error
	// Data streams the nodes and edges for programs.
	Data func(context.Context, io.Writer, *graph.Space, data.Options) error
	// Tables is like Data, with the nodes in a second file. Nodes may be nil.
	Tables func(ctx context.Context, edges, nodes io.Writer, s *graph.Space, o data.Options) error
	// Page is set for the page to explore, which package web writes.
	Page bool
}

// Formats lists the formats, the default first.
func Formats() []Format {
	latex := drawn("tikz", ".tex", tikz.Write)
	latex.Fits = tried(latex.Figure)
	return []Format{
		{Name: "dot", Extensions: []string{".dot", ".gv"}, Figure: graphviz.WriteDOT, Data: data.PlainDOT},
		drawn("svg", ".svg", svg.Write),
		{Name: "png", Extensions: []string{".png"}, Figure: graphviz.WritePNG, Fits: graphviz.Fits, Ready: graphviz.Installed},
		{Name: "pdf", Extensions: []string{".pdf"}, Figure: graphviz.WritePDF, Fits: graphviz.Fits, Ready: graphviz.Installed},
		latex,
		{Name: "mermaid", Extensions: []string{".mmd"}, Figure: mermaid.Write, Fits: tried(mermaid.Write)},
		{Name: "html", Extensions: []string{".html", ".htm"}, Page: true},
		{Name: "graphml", Extensions: []string{".graphml"}, Data: data.GraphML},
		{Name: "node-link", Extensions: []string{".json"}, Data: data.NodeLink},
		{Name: "csv", Extensions: []string{".csv"}, Tables: data.CSV},
	}
}

// tried finds out whether a figure fits by writing it.
func tried(write func(context.Context, io.Writer, *figure.Figure) error) func(*figure.Figure) bool {
	return func(f *figure.Figure) bool { return write(context.Background(), io.Discard, f) == nil }
}

// drawn returns a format that draws shapes, and so figures in our own layout.
func drawn(name, extension string, write func(io.Writer, *canvas.Drawing) error) Format {
	return Format{
		Name: name, Extensions: []string{extension}, Drawing: write,
		Figure: func(ctx context.Context, w io.Writer, f *figure.Figure) error {
			d, err := f.Draw(ctx)
			if err != nil {
				return err
			}
			return write(w, d)
		},
	}
}
