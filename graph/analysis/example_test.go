package analysis_test

import (
	"context"
	"fmt"
	"log"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/analysis"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

func ExampleAnalyze() {
	p, err := puzzles.Open("farmer", option.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	a, err := analysis.Analyze(context.Background(), p, graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(a.Shortest.Count, "shortest solutions of", a.Shortest.First.Len(), "moves")
	fmt.Println(len(a.DeadEnds.Nodes), "dead ends and", len(a.Bottlenecks.Nodes), "bottlenecks")
	// Output:
	// 2 shortest solutions of 7 moves
	// 0 dead ends and 4 bottlenecks
}
