package export_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/export"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

func ExampleFormats() {
	p, err := puzzles.Open("farmer", option.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	f, err := figure.HandyTree(ctx, p, graph.Options{}, figure.Style{})
	if err != nil {
		log.Fatal(err)
	}
	formats := export.Formats()
	svg := formats[slices.IndexFunc(formats, func(f export.Format) bool { return f.Name == "svg" })]
	var picture strings.Builder
	if err := svg.Figure(ctx, &picture, f); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(picture.String(), `class="node goal"`), "goals are drawn")
	// Output: 2 goals are drawn
}
