package report_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

func ExampleReport_Save() {
	ctx := context.Background()
	p, err := puzzles.Open("farmer", option.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	folder, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "key.md")

	result, err := search.Solve(ctx, p, graph.Options{})
	if err := report.Solve(p, result, graph.Options{}, err).Save(ctx, path); err != nil {
		fmt.Println(err)
	}

	saved, _ := os.ReadFile(path)
	title, _, _ := strings.Cut(string(saved), "\n")
	fmt.Println(title)
	// Output: # farmer: shortest solution
}

func ExampleFormats() {
	p, err := puzzles.Open("sliding", option.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	o := graph.Options{Depth: graph.AtMost(4)}
	summary, err := graph.Count(context.Background(), p, o)
	r := report.Count(p, summary, o, err)
	for _, f := range report.Formats() {
		if f.Name != "csv" {
			continue
		}
		if err := f.Write(os.Stdout, r, false); err != nil {
			log.Fatal(err)
		}
		fmt.Println(r.Asides(f)[0])
	}
	// Output:
	// Depth,States
	// 0,1
	// 1,2
	// 2,4
	// 3,8
	// 4,16
	// Incomplete: moves beyond depth 4 are left out.
}
