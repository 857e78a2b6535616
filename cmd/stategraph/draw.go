package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/graph/atomicfile"
	"github.com/stategraph/stategraph/graph/export"
	"github.com/stategraph/stategraph/graph/export/data"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/text"
)

// drawing is a job that writes a slice of a graph or tree.
type drawing struct {
	*job
	selection figure.Selection
	style     figure.Style
	format    export.Format
	json      *report.Format // set if the counts are wanted instead
	finding   figure.Finding

	slice    *figure.Slice
	coloring *figure.Coloring
}

// mostFigureMoves bounds a figure's memory, as figure.MaxDots does for its nodes.
const mostFigureMoves = 4_000_000

const drawASlice = "draw a slice, such as the first levels with --depth"

func newDrawing(j *job, formats []export.Format) (d *drawing, err error) {
	c := j.flags
	d = &drawing{job: j}
	if d.selection, err = j.readSelection(); err != nil {
		return nil, err
	}
	if d.style, err = readStyle(c); err != nil {
		return nil, err
	}
	if d.finding, err = optionalChoice(c, "color", figure.Distance, figure.DeadEnds, figure.Component); err != nil {
		return nil, err
	}
	if c.Bool("json") {
		format, err := pickReportFormat(c, reportFormats())
		d.json, d.selection.Faithful = &format, true
		return d, err
	}
	if d.format, err = pickExportFormat(c, formats); err != nil {
		return nil, err
	}
	d.selection.Faithful = d.format.Figure == nil && !d.format.Page
	return d, nil
}

// drawingOutput returns the puzzleCommand.output of a drawing with these formats.
func drawingOutput(formats []export.Format) func(*cli.Context) (output, error) {
	return func(c *cli.Context) (output, error) {
		if c.Bool("json") {
			return output{asCounts, "--json"}, nil
		}
		f, err := pickExportFormat(c, formats)
		if c.Bool("plain") && f.Figure != nil && f.Data != nil {
			return output{asPlainDOT, "plain DOT"}, err
		}
		return exportOutput(f), err
	}
}

// write writes the slice as data or as a picture, whichever the format and the size call for.
func (d *drawing) write(s *figure.Slice) (err error) {
	d.slice, s.Fits = s, d.format.Fits
	nodes, moves := s.Len(), s.MoveCount()
	asData := d.format.Figure == nil || d.flags.Bool("plain")
	figureAsked := d.flags.IsSet("plain") || d.flags.IsSet("nodes") || d.style.Blank
	if large := nodes > figure.MaxNodes || moves > 50*figure.MaxNodes; large && !asData && !figureAsked && d.format.Data != nil {
		asData = true
		d.note("%s are too many for a readable figure, so this is plain DOT; %s", d.size(), d.alternatives())
	}
	if d.finding == "" && d.style.Nodes == figure.Dots && s.Graph() != nil && d.puzzle.Describe().Goal != "" && d.format.Figure != nil {
		d.finding = figure.Distance
	}
	if d.finding != "" {
		if d.coloring, err = s.Color(d.ctx, d.finding, d.style, d.options); err != nil {
			return err
		}
	}
	if asData {
		return d.writeData()
	}

	if err := s.MarkShortest(d.ctx, d.options); err != nil {
		return err
	}
	most := figure.MaxNodes
	if d.style.Nodes == figure.Dots || d.format.Data != nil {
		most = figure.MaxDots
	}
	if err = fmt.Errorf("%w for %s", figure.ErrTooLarge, d.format.Name); nodes <= most && moves <= mostFigureMoves {
		err = d.writeFigure()
	}
	if errors.Is(err, figure.ErrTooLarge) {
		return d.writeOverview(err)
	}
	return err
}

func (d *drawing) size() string {
	return text.Count(d.slice.Len(), "node") + " and " + text.Count(d.slice.MoveCount(), "move")
}

func (d *drawing) alternatives() string {
	return "what would fit: " + text.Series(d.slice.Alternatives(d.style), "or")
}

func (d *drawing) writeFigure() error {
	f, err := figure.New(d.slice, d.style)
	if err != nil {
		return err
	}
	if d.coloring != nil {
		f.Color(d.coloring)
	}
	if d.format.Data != nil && !f.QuickForGraphviz() {
		d.note("dot would take long over %s; try -o FILE.svg, or see %s", d.size(), d.alternatives())
	}
	return d.output(func(w io.Writer, _ bool) error { return d.format.Figure(d.ctx, w, f) })
}

// writeOverview stands in for a figure that is too large, if the format can draw one.
func (d *drawing) writeOverview(tooLarge error) error {
	if d.format.Drawing == nil || d.style.Blank {
		return fixedLimit("%v: it has %s; %s", tooLarge, d.size(), d.alternatives())
	}
	d.note("%s are too many to draw as %s, so this is an overview; %s", d.size(), d.format.Name, d.alternatives())
	return d.output(func(w io.Writer, _ bool) error { return d.format.Drawing(w, figure.Overview(d.slice, d.style)) })
}

func (d *drawing) writeData() error {
	s := d.slice
	o := data.Options{Style: d.style, Caption: s.Notes, Workers: d.options.Limits.Workers}
	if !s.Whole() {
		o.Slice = s
	}
	if t := s.Tree(); t != nil {
		o.Repeats = t.Repeats
	}
	if d.selection.Path != "" && s.Route != nil {
		o.Caption = append(o.Caption, "The path: "+strings.Join(s.Space.Path(s.Route).Names(d.puzzle), "; ")+".")
	}
	if d.coloring != nil {
		o.Fill, o.Caption = d.coloring.Fill, append(o.Caption, d.coloring.Caption()...)
	}
	path := outputPath(d.flags)
	switch {
	case d.format.Data != nil:
		return d.output(func(w io.Writer, _ bool) error { return d.format.Data(d.ctx, w, s.Space, o) })
	case path == "":
		d.note("these are the edges; with -o FILE.csv the nodes are written too, beside it")
		return d.output(func(w io.Writer, _ bool) error { return d.format.Tables(d.ctx, w, nil, s.Space, o) })
	}
	nodesPath := strings.TrimSuffix(path, filepath.Ext(path)) + ".nodes" + filepath.Ext(path)
	return atomicfile.WritePair(d.ctx, path, nodesPath, func(edges, nodes io.Writer) error {
		return d.format.Tables(d.ctx, edges, nodes, s.Space, o)
	})
}
