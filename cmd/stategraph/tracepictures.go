package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/graph/export"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// pickTraceFormats returns the format of the main output, and that of the frames or
// nil. A picture --format is for the frames. The main output is then the table, or
// what the extension of -o says.
func pickTraceFormats(c *cli.Context) (main traceFormat, frames *export.Format, err error) {
	main, err = pickTraceFormat(c)
	if err != nil || !c.IsSet("frames") {
		return main, nil, err
	}
	all := traceFormats()
	if main.tree == nil || main.tree.Kind == "page" || !c.IsSet("format") {
		return main, all[slices.IndexFunc(all, func(f traceFormat) bool { return f.name == "svg" })].tree, nil
	}
	frames = main.tree
	if exportOutput(*frames).kind != asPicture {
		return main, nil, fmt.Errorf("%s places nodes by itself, so they would move from frame to frame; choose svg, png, pdf, tikz or dot", frames.Name)
	}
	extension := strings.ToLower(filepath.Ext(outputPath(c)))
	named := slices.IndexFunc(all, func(f traceFormat) bool { return slices.Contains(f.extensions, extension) })
	switch {
	case outputPath(c) == "":
		main = all[0]
	case named >= 0 && !slices.Contains(frames.Extensions, extension):
		main = all[named]
	}
	return main, frames, nil
}

func (tr *tracing) request(f *export.Format) export.Request {
	return export.Request{
		Format: f.Name, Style: tr.style, Options: tr.options, On: tr.on, Hide: tr.hide,
		Iteration: int(tr.iteration), AllSteps: tr.flags.IsSet("steps"),
		Notify: func(n export.Note) {
			switch n.Kind {
			case "small":
				tr.noteSmallText(n)
			case "first-steps":
				tr.note("the search has too many nodes to draw, so these are its first steps; choose how many with --steps")
			case "last-iteration":
				tr.note("the iterations have too many nodes to draw side by side, so this is the last; choose one with --iteration")
			}
		},
	}
}

// writeTree writes the picture or the page of a trace.
func (tr *tracing) writeTree(t *search.Trace) error {
	switch {
	case tr.iteration > t.Runs:
		return fmt.Errorf("--iteration %d: the search has only %s", tr.iteration, text.Count(t.Runs, "iteration"))
	case tr.iteration > int64(len(t.Iterations)):
		return fmt.Errorf("--iteration %d begins after step %d, the last that is shown; raise --steps", tr.iteration, t.Kept)
	}
	err := tr.save(tr.request(tr.format.tree), t)
	if err == nil && tr.format.tree.Kind == "page" && t.Kept < t.Taken && !tr.flags.IsSet("steps") {
		tr.note("the page holds the first %s", text.Count(t.Kept, "step"))
	}
	return err
}

// writeFrames writes the frames, which appear only if the rest of the output does.
func (tr *tracing) writeFrames(t *search.Trace, rest func() error) error {
	var restErr error
	dir := tr.flags.String("frames")
	count, err := tr.request(tr.frames).SaveFrames(tr.ctx, dir, t, func() error {
		restErr = rest()
		if isClosedPipe(restErr) {
			return nil
		}
		return restErr
	})
	if err != nil {
		return tr.wordTooLarge(err)
	}
	tr.note("wrote %s to %s", text.Count(count, "frame"), dir)
	return restErr
}
