package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

func listCommand() *cli.Command {
	return &cli.Command{
		Name:        "list",
		Usage:       "list the built-in puzzles",
		UsageText:   "stategraph list [flags]",
		Description: examples("list", "list --json"),
		Flags:       reportFlags(reportFormats()),
		Action:      func(c *cli.Context) error { return runJob(c, "", list) },
	}
}

func list(j *job) error {
	c := j.flags
	if c.Args().Present() {
		return fmt.Errorf("list takes no puzzle; try \"stategraph show %s\"", c.Args().First())
	}
	format, err := pickReportFormat(c, reportFormats())
	if err != nil {
		return err
	}
	var all []graph.Puzzle
	for _, name := range puzzles.Names() {
		p, err := puzzles.Open(name, option.Settings{})
		if err != nil {
			return err
		}
		all = append(all, p)
	}
	return j.report(format, report.Puzzles(all...), nil)
}
