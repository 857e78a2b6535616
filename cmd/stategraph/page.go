package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/export/web"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// pageStyle leaves the theme to the reader's system, unless one was asked for.
func (j *job) pageStyle(style figure.Style) figure.Style {
	if !j.flags.IsSet("theme") {
		style.Theme = nil
	}
	return style
}

// writePage has fill put the explorer on a page, and writes that.
func (j *job) writePage(style figure.Style, fill func(*web.Page) error) error {
	page := web.NewPage(j.puzzle, j.options, j.pageStyle(style))
	if err := fill(page); err != nil {
		return err
	}
	return j.output(func(w io.Writer, _ bool) error { return page.Write(w) })
}

// explore writes the page of the slice that grow gives. Strategy is empty for a
// graph. It refuses one that is too large before growing it, where it can tell.
func (d *drawing) explore(strategy graph.Strategy, grow func() (*figure.Slice, error)) error {
	if d.selection.Only == "" && (strategy == "" || d.selection.Hide == nil) {
		if err := d.requireRoom(strategy); err != nil {
			return err
		}
	}
	s, err := grow()
	if err != nil {
		return err
	}
	err = d.writePage(d.style, func(page *web.Page) error { return page.Explore(d.ctx, s, d.finding) })
	if !errors.Is(err, web.ErrTooLarge) {
		return err
	}
	if err := d.requireRoom(strategy); err != nil {
		return err
	}
	return tooLargeAPage("the states that can be reached, without --all-states or --path")
}

// requireRoom refuses a graph or tree that no page can hold.
func (d *drawing) requireRoom(strategy graph.Strategy) error {
	whole, depth, err := web.Fit(d.ctx, d.puzzle, strategy, d.options)
	switch {
	case whole || err != nil:
		return err
	case d.options.From != nil:
		return tooLargeAPage(fmt.Sprintf("--radius %d", depth))
	}
	cuts := fmt.Sprintf("--depth %d", depth)
	if depth > 0 {
		cuts += fmt.Sprintf(", or --around STATE --radius %d", min(3, depth))
	}
	if d.selection.Only == "" && d.puzzle.Describe().Goal != "" {
		cuts += ", and perhaps --only shortest"
	}
	return tooLargeAPage(cuts)
}

// replay writes the page of a trace.
func (tr *tracing) replay(t *search.Trace) error {
	err := tr.writePage(tr.style, func(page *web.Page) error { return page.Replay(tr.ctx, t) })
	if errors.Is(err, web.ErrTooLarge) {
		return tooLargeAPage(fmt.Sprintf("--steps %d", web.FitSteps(t)))
	}
	if err == nil && t.Kept < t.Taken && !tr.flags.IsSet("steps") {
		tr.note("the page holds the first %s", text.Count(t.Kept, "step"))
	}
	return err
}

func tooLargeAPage(wouldFit string) error {
	return fixedLimit("%v (what would fit: %s)", web.ErrTooLarge, wouldFit)
}
