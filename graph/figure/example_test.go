package figure_test

import (
	"context"
	"fmt"
	"log"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

func ExampleSelection_Graph() {
	p, err := puzzles.Open("farmer", option.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	slice, err := figure.Selection{Only: "shortest"}.Graph(context.Background(), p, graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	f, err := figure.New(slice, figure.Style{Theme: figure.Print()})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(f.Title)
	for _, sentence := range f.Caption {
		fmt.Println(sentence)
	}
	// Output:
	// farmer: shortest solutions
	// 10 states and 10 moves.
	// Every state and move that is not on the 2 shortest solutions (7 moves) is left out.
}
