package web

import (
	"context"
	"html/template"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/figure/canvas"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/text"
)

// What keeps a report to a size that a browser shows and a person reads.
const (
	mostPictures  = 300    // the rows of a table that gets its pictures
	mostRows      = 2_000  // of a table or a numbered list
	mostItemBytes = 10_000 // in one item of a numbered list
)

// part is a figure or a report, with a tab of its own.
type part struct {
	Name, Title string

	SVG     template.HTML
	Caption []string
	Keys    []key

	Blocks []block
}

// ID is what a link to the part has after its "#".
func (p part) ID() string { return strings.ToLower(strings.ReplaceAll(p.Name, " ", "-")) }

// block is a [document.Block] for the template. One of its fields is set.
type block struct {
	Heading, Paragraph, Notice string
	List, Numbered             []string
	Facts                      document.Facts
	Table                      *table
	Bars                       *bars
}

type table struct {
	Columns  []document.Column
	Rows     [][]string
	Pictures []template.HTML // nil, or one for each row
}

type bars struct {
	document.Bars
	Greatest int64
}

// AddFigure adds a figure under a short name.
func (p *Page) AddFigure(ctx context.Context, name string, picture *figure.Figure) error {
	given := (*diagram.Figure)(picture)
	f, err := arranged(ctx, diagram.StyleOf(given), tabSheet, len(given.Nodes), func(style diagram.Style) (*diagram.Figure, error) {
		if style == diagram.StyleOf(given) { // it may be arranged already
			return given, nil
		}
		return diagram.New(diagram.SliceOf(given), style)
	})
	if err != nil {
		return err
	}
	figures := p.inBothThemes(f)
	d, err := p.draw(ctx, figures)
	if err == nil {
		keys := p.legend(figures, func(diagram.Key) bool { return false })
		p.parts = append(p.parts, part{Name: name, Title: f.Title, SVG: inline(d), Caption: f.Caption, Keys: keys})
	}
	return err
}

// AddReport adds a report under a short name. It cuts a very long table or list
// short, and says so.
func (p *Page) AddReport(name string, r *report.Report) error {
	blocks, err := p.blocksOf(r.Blocks)
	p.parts = append(p.parts, part{Name: name, Title: r.Title, Blocks: blocks})
	return err
}

func (p *Page) blocksOf(source []document.Block) (blocks []block, err error) {
	for _, each := range source {
		var b block
		var cut bool
		switch each := each.(type) {
		case document.Heading:
			b.Heading = string(each)
		case document.Paragraph:
			b.Paragraph = string(each)
		case document.Notice:
			b.Notice = string(each)
		case document.List:
			b.List = each
		case document.Facts:
			b.Facts = each
		case document.Table:
			b.Table, cut, err = p.tableOf(each)
		case document.Bars:
			b.Bars = &bars{Bars: each}
			for _, bar := range each.Bars {
				b.Bars.Greatest = max(b.Bars.Greatest, bar.Value)
			}
		case document.Stream:
			b.Numbered, cut, err = itemsOf(each)
		case document.Later:
			var later []block
			later, err = p.blocksOf(each())
			blocks = slices.Concat(blocks, later)
		}
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, b)
		if cut {
			blocks = append(blocks, block{Notice: wording.PageReportCut.Text()})
		}
	}
	return blocks, nil
}

// itemsOf runs the stream to its end, since later blocks may depend on its outcome.
func itemsOf(s document.Stream) (items []string, cut bool, err error) {
	err = s(text.Printable, func(item []byte) error {
		switch {
		case len(items) == mostRows:
			cut = true
		case len(item) > mostItemBytes:
			items, cut = append(items, strings.ToValidUTF8(string(item[:mostItemBytes]), "")+" …"), true
		default:
			items = append(items, string(item))
		}
		return nil
	})
	return items, cut, err
}

func (p *Page) tableOf(source document.Table) (t *table, cut bool, err error) {
	t = &table{Columns: source.Columns}
	for _, row := range source.Rows {
		if len(t.Rows) == mostRows {
			cut = true
			break
		}
		t.Rows = append(t.Rows, row)
	}
	if source.Picture != nil && len(t.Rows) <= mostPictures {
		t.Pictures, err = p.picturesOf(source, len(t.Rows))
	}
	return t, cut, err
}

// picturesOf returns a picture for each row, or none at all.
func (p *Page) picturesOf(source document.Table, rows int) (pictures []template.HTML, _ error) {
	for row := range rows {
		picture, err := source.Picture(row)
		if err != nil || picture == nil {
			return nil, err
		}
		drawn, err := p.drawPicture(picture)
		if err != nil {
			return nil, err
		}
		pictures = append(pictures, drawn)
	}
	return pictures, nil
}

// drawPicture returns a picture by itself, as an element.
func (p *Page) drawPicture(picture graph.Picture) (template.HTML, error) {
	d, err := p.drawMerged(func(scheme int) (*canvas.Drawing, error) {
		style := p.styleFor(scheme)
		style.Nodes = diagram.Pictures
		return diagram.DrawState(fixedPicture{p.puzzle, picture}, p.puzzle.Start(), nil, style)
	})
	if err != nil {
		return "", err
	}
	return inline(d), nil
}

// fixedPicture is a puzzle whose every state has the one picture.
type fixedPicture struct {
	graph.Puzzle
	picture graph.Picture
}

func (p fixedPicture) Picture(_, _ graph.State) (graph.Picture, error) { return p.picture, nil }
