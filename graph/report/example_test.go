package report_test

import (
	"context"
	"log"
	"os"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

func ExampleCount() {
	p, err := puzzles.Open("sliding", option.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	o := graph.Options{Depth: graph.AtMost(4)}
	summary, err := graph.Count(context.Background(), p, o)
	if err != nil {
		log.Fatal(err)
	}
	if err := report.Formats()[4].Write(os.Stdout, report.Count(p, summary, o, nil), false); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Depth,States
	// 0,1
	// 1,2
	// 2,4
	// 3,8
	// 4,16
}
