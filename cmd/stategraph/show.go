package main

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/graph/report"
)

func showCommand() *cli.Command {
	return puzzleCommand{
		name:     "show",
		usage:    "show a puzzle's rules, options and defaults",
		examples: []string{"show wolves", "show jugs --source > mine.yaml"},
		flags:    append(reportFlags(reportFormats("csv")), switchFlag("source", "print the puzzle's rule file")),
		cheaper:  "open a smaller puzzle",
		run:      show,
	}.command()
}

func show(j *job) error {
	if j.flags.Bool("source") {
		file, ok := j.puzzle.(interface{ Source() string })
		if !ok {
			return fmt.Errorf("%s is written in Go and has no rule file; to begin one, try \"stategraph show jugs --source\"", j.name)
		}
		return j.output(func(w io.Writer, _ bool) error {
			_, err := io.WriteString(w, file.Source())
			return err
		})
	}
	format, err := pickReportFormat(j.flags, reportFormats("csv"))
	if err != nil {
		return err
	}
	return j.report(format, report.Puzzles(j.puzzle), nil)
}
