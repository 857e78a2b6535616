package export_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/export"
	"github.com/stategraph/stategraph/graph/figure"
)

// doubling is the puzzle of getting from 1 to 6 by adding one and doubling.
func doubling() graph.Puzzle {
	return graph.Define(graph.Spec[int]{
		Name:  "doubling",
		Start: 1,
		Moves: func(n int, move func(string, int)) {
			if n < 6 {
				move("add 1", n+1)
				move("double", 2*n)
			}
		},
		Goal: func(n int) bool { return n == 6 },
		Text: strconv.Itoa,
	})
}

func ExampleSave() {
	dir, err := os.MkdirTemp("", "doubling")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	ctx := context.Background()
	g, err := graph.Explore(ctx, doubling(), graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range []string{"figure.svg", "page.html", "data.csv"} {
		if err := export.Save(ctx, filepath.Join(dir, name), g); err != nil {
			log.Fatal(err)
		}
	}

	files, _ := os.ReadDir(dir)
	for _, file := range files {
		fmt.Println(file.Name())
	}
	// Output:
	// data.csv
	// data.nodes.csv
	// figure.svg
	// page.html
}

func ExampleRequest_Write() {
	ctx := context.Background()
	tree, err := graph.NewTree(ctx, doubling(), graph.BreadthFirst, graph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var picture strings.Builder
	request := export.Request{Format: "svg", Style: figure.Style{Theme: figure.Print()}}
	if err := request.Write(ctx, &picture, tree); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(picture.String(), `class="node goal"`), "goals are drawn")
	// Output: 2 goals are drawn
}
