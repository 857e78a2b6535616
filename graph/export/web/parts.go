package web

import (
	"context"
	"html/template"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/figure/canvas"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/text"
)

// mostPictures bounds the rows of a table that get their pictures.
const mostPictures = 300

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

// block is a [report.Block] for the template. One of its fields is set.
type block struct {
	Heading, Paragraph, Notice string
	List, Numbered             []string
	Facts                      report.Facts
	Table                      *table
	Bars                       *bars
}

type table struct {
	report.Table
	Pictures []template.HTML // nil, or one for each row
}

type bars struct {
	report.Bars
	Greatest int64
}

// AddFigure adds a figure under a short name.
func (p *Page) AddFigure(ctx context.Context, name string, f *figure.Figure) error {
	figures, err := p.darkTwin(ctx, f)
	if err != nil {
		return err
	}
	d, err := p.draw(ctx, figures)
	if err == nil {
		p.parts = append(p.parts, part{Name: name, Title: f.Title, SVG: inline(d), Caption: f.Caption, Keys: p.legend(figures)})
	}
	return err
}

// AddReport adds a report under a short name.
func (p *Page) AddReport(name string, r *report.Report) error {
	blocks, err := p.blocksOf(r.Blocks)
	p.parts = append(p.parts, part{Name: name, Title: r.Title, Blocks: blocks})
	return err
}

func (p *Page) blocksOf(source []report.Block) (blocks []block, err error) {
	for _, each := range source {
		var b block
		switch each := each.(type) {
		case report.Heading:
			b.Heading = string(each)
		case report.Paragraph:
			b.Paragraph = string(each)
		case report.Notice:
			b.Notice = string(each)
		case report.List:
			b.List = each
		case report.Facts:
			b.Facts = each
		case report.Table:
			b.Table, err = p.tableOf(each)
		case report.Bars:
			b.Bars = &bars{Bars: each}
			for _, bar := range each.Bars {
				b.Bars.Greatest = max(b.Bars.Greatest, bar.Value)
			}
		case report.Stream:
			err = each(text.Printable, func(item []byte) error {
				b.Numbered = append(b.Numbered, string(item))
				return nil
			})
		case report.Later:
			var later []block
			later, err = p.blocksOf(each())
			blocks = slices.Concat(blocks, later)
		}
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, b)
	}
	return blocks, nil
}

func (p *Page) tableOf(source report.Table) (*table, error) {
	t := &table{Table: source}
	if source.Picture == nil || len(source.Rows) > mostPictures {
		return t, nil
	}
	for row := range source.Rows {
		picture, err := source.Picture(row)
		if err != nil || picture == nil {
			return &table{Table: source}, err
		}
		d, err := p.blended(func(setting int) (*canvas.Drawing, error) {
			style := p.styleFor(setting)
			style.Nodes = figure.Pictures
			return figure.DrawState(posed{p.puzzle, picture}, p.puzzle.Start(), nil, style)
		})
		if err != nil {
			return nil, err
		}
		d.Title = ""
		t.Pictures = append(t.Pictures, inline(d))
	}
	return t, nil
}

// posed is a puzzle whose every state has the one picture.
type posed struct {
	graph.Puzzle
	picture graph.Picture
}

func (p posed) Picture(_, _ graph.State) (graph.Picture, error) { return p.picture, nil }
