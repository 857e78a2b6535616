package search_test

import (
	"context"
	"fmt"
	"log"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

func ExampleSolve() {
	p, err := puzzles.Open("farmer", option.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := search.Solve(context.Background(), p, graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range result.Path.Names(p) {
		fmt.Println(move)
	}
	// Output:
	// take sheep over
	// come back alone
	// take wolf over
	// bring sheep back
	// take vegetable over
	// come back alone
	// take sheep over
}

func ExamplePrepare() {
	p, err := puzzles.Open("missionaries", option.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	solutions, err := search.Prepare(ctx, p, search.Query{Shortest: true}, graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	tally, err := solutions.Count(ctx)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tally.Count, "shortest solutions")
	// Output: 4 shortest solutions
}
