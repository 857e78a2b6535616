package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/export"
	"github.com/stategraph/stategraph/graph/report"
)

// textTree is the format that draws a tree in the terminal.
const textTree = "text"

func treeFormats() []export.Format {
	return append(export.Formats(), export.Format{Name: textTree, Kind: textTree, Extensions: []string{".txt"}})
}

func treeCommand() *cli.Command {
	return puzzleCommand{
		name:  "tree",
		usage: "draw the exhaustive search tree, or write it as data",
		examples: []string{
			"tree farmer -o tree.svg", "tree wolves --strategy bfs --format text",
			"tree sliding --depth 4 -o tree.tex", "tree farmer --blank --theme print -o worksheet.pdf",
		},
		flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "strategy", Usage: "grow the tree by `STRATEGY`: dfs (a repeat lies on the path) or bfs (it was generated before)"},
		}, exportFlags(treeFormats()), sliceFlags(), styleFlags(), []cli.Flag{layoutFlag()}),
		limits:  treeLimits(),
		output:  drawingOutput(treeFormats()),
		cheaper: drawASlice,
		run:     drawTree,
	}.command()
}

func drawTree(j *job) error {
	strategy, err := choice(j.flags, "strategy", graph.DepthFirst, graph.BreadthFirst)
	if err != nil {
		return err
	}
	d, err := newDrawing(j, treeFormats())
	if err != nil {
		return err
	}
	s, err := d.explore(strategy)
	switch {
	case d.json != nil && s != nil && !failed(err):
		return j.report(*d.json, report.Tree(s.Tree(), j.options, err), err)
	case err != nil:
		return err
	case d.format.Name == textTree:
		return j.report(reportFormats()[0], report.Tree(s.Tree(), j.options, nil, d.selection.Hide...), nil)
	}
	return d.write(s)
}
