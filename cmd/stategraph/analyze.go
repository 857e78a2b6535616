package main

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/graph/analysis"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/text"
)

func analyzeCommand() *cli.Command {
	return puzzleCommand{
		name:  "analyze",
		usage: "report dead ends, bottlenecks, hardest starts and more, and audit the heuristics",
		examples: []string{"analyze wolves", "analyze frogs --list stuck",
			"analyze mine.yaml --require solvable,unique,no-dead-ends"},
		flags: append(reportFlags(reportFormats()),
			&cli.StringFlag{Name: "list", Usage: "print only the states of `KIND`: " + text.Series(listingNames(), "or")},
			&cli.StringSliceFlag{Name: "require", Usage: "exit 1 unless all of `LIST` hold: " + strings.Join(requirementNames(), ",")},
			&cli.StringSliceFlag{Name: "heuristic", Usage: "audit `EXPRESSION` too, for a rule file"},
			depthFlag(), stopAtGoalFlag()),
		limits:  searchLimits(),
		cheaper: "analyze only the first levels with --depth",
		run:     analyze,
	}.command()
}

func listingNames() (names []string) {
	for _, l := range analysis.Listings() {
		names = append(names, l.Name)
	}
	return names
}

func requirementNames() (names []string) {
	for _, r := range analysis.Requirements() {
		names = append(names, r.Name)
	}
	return names
}

// readListing returns nil without --list.
func readListing(c *cli.Context) (*analysis.Listing, error) {
	name, err := choice(c, "list", listingNames()...)
	if err != nil || !c.IsSet("list") {
		return nil, err
	}
	return &analysis.Listings()[slices.Index(listingNames(), name)], nil
}

func readRequirements(c *cli.Context) ([]analysis.Requirement, error) {
	var names []string
	for _, list := range c.StringSlice("require") {
		for word := range strings.SplitSeq(list, ",") {
			name, err := choose("require", word, requirementNames())
			if err != nil {
				return nil, err
			}
			names = append(names, name)
		}
	}
	return slices.DeleteFunc(analysis.Requirements(), func(r analysis.Requirement) bool {
		return !slices.Contains(names, r.Name)
	}), nil
}

func analyze(j *job) error {
	format, formatErr := pickReportFormat(j.flags, reportFormats())
	listing, listErr := readListing(j.flags)
	required, err := readRequirements(j.flags)
	if err = cmp.Or(formatErr, listErr, err); err != nil {
		return err
	}
	a, stop := analysis.Analyze(j.ctx, j.puzzle, j.options, j.flags.StringSlice("heuristic")...)
	if failed(stop) {
		return stop
	}
	outcome := stop
	for _, r := range required {
		if verdict := r.Judge(a); verdict != analysis.Yes && stop == nil {
			j.note("--require %s %s", r.Name, report.RequirementOutcome(verdict))
			outcome = errNo
		}
	}
	if listing == nil {
		return j.report(format, report.Analysis(a, required, j.options, stop), outcome)
	}
	if format.Name != "text" {
		return j.report(format, report.StateList(a, *listing, j.options, stop), outcome)
	}

	// As text the list is bare lines, for other programs.
	found := listing.Of(a)
	if !found.Exact && !a.Complete && stop == nil {
		j.note("%s The list holds only the states that are certain.", report.Incomplete(j.options, nil))
	}
	format.Write = func(w io.Writer, _ *report.Report, _ bool) error { return report.StateLines(w, a.Graph, found.Nodes) }
	return j.report(format, nil, outcome)
}
