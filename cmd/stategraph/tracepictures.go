package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph/atomicfile"
	"github.com/stategraph/stategraph/graph/export"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// readFrames picks the format of the frames. Without -o, a picture format is
// theirs alone, and the table is printed.
func (tr *tracing) readFrames() error {
	if !tr.flags.IsSet("frames") {
		return nil
	}
	all := export.Formats()
	tr.frames = &all[slices.IndexFunc(all, func(f export.Format) bool { return f.Name == "svg" })]
	if tr.format.tree != nil && !tr.format.tree.Page && tr.flags.IsSet("format") {
		if tr.frames = tr.format.tree; outputPath(tr.flags) == "" {
			tr.format = traceFormats()[0]
		}
	}
	switch {
	case strings.TrimSpace(tr.flags.String("frames")) == "":
		return errors.New("--frames is empty; name a folder")
	case tr.style.Blank:
		return errors.New("--frames shows the answer step by step, and --blank hides it; keep one")
	case tr.frames.Drawing == nil && tr.frames.Data == nil && tr.frames.Ready == nil:
		return fmt.Errorf("%s places nodes by itself, so they would move from frame to frame; choose svg, png, pdf, tikz or dot", tr.frames.Name)
	}
	return nil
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
		tr.options.Report(int64(count), "frame")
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
