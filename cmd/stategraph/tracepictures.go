package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/graph/atomicfile"
	"github.com/stategraph/stategraph/graph/export"
	"github.com/stategraph/stategraph/graph/figure"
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
	if main.tree == nil || main.tree.Page || !c.IsSet("format") {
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

// writeTree draws the whole tree if that can be viewed, and else its first steps.
func (tr *tracing) writeTree(t *search.Trace) error {
	if tr.format.tree.Page {
		return tr.replay(t)
	}
	index := len(t.Iterations) - 1
	switch {
	case tr.iteration > t.Runs:
		return fmt.Errorf("--iteration %d: the search has only %s", tr.iteration, text.Count(t.Runs, "iteration"))
	case tr.iteration > int64(len(t.Iterations)):
		return fmt.Errorf("--iteration %d begins after step %d, the last that is shown; raise --steps", tr.iteration, t.Kept)
	case tr.iteration > 0:
		index = int(tr.iteration - 1)
	}
	part, most := figure.WholeIteration(t, index), figure.MaxNodes
	if tr.style.Nodes == figure.Dots {
		most = figure.MaxDots
	}
	if nodes := part.Len(t); nodes > most && tr.flags.IsSet("steps") {
		return tooLargeATree(fmt.Errorf("%w (%s)", figure.ErrTooLarge, text.Count(nodes, "node")))
	} else if nodes > most {
		part = part.Within(t, usualSteps, most)
		tr.note("the tree has too many nodes to draw, so these are its first steps; choose how many with --steps")
	}
	f, err := figure.NewTrace(t, part, tr.style)
	if err != nil {
		return err
	}
	return tooLargeATree(tr.output(func(w io.Writer, _ bool) error { return tr.format.tree.Figure(tr.ctx, w, f) }))
}

// tooLargeATree makes [figure.ErrTooLarge] a limit, which no flag lifts.
func tooLargeATree(err error) error {
	if errors.Is(err, figure.ErrTooLarge) {
		return fixedLimit("%v", err)
	}
	return err
}

// writeFrames writes the frames, which appear only if the rest of the output does.
func (tr *tracing) writeFrames(t *search.Trace, rest func() error) error {
	film, err := figure.NewFilm(tr.ctx, t, tr.style)
	if err != nil {
		return tooLargeATree(err)
	}
	dir := tr.flags.String("frames")
	folder, err := atomicfile.OpenFolder(tr.ctx, dir, "frames")
	if err != nil {
		return err
	}
	defer folder.Discard()
	digits, count := max(3, len(strconv.FormatInt(t.Kept, 10))), 0
	for step, f := range film.Frames() {
		name := fmt.Sprintf("step-%0*d%s", digits, step, tr.frames.Extensions[0])
		if err := folder.Write(tr.ctx, name, func(w io.Writer) error { return tr.frames.Figure(tr.ctx, w, f) }); err != nil {
			return tooLargeATree(err)
		}
		count++
		tr.progress.update(int64(count), "frame")
	}
	restErr := rest()
	if restErr != nil && !isClosedPipe(restErr) {
		return restErr
	}
	if err := folder.Commit(tr.ctx); err != nil {
		return err
	}
	tr.note("wrote %s to %s", text.Count(count, "frame"), dir)
	return restErr
}
