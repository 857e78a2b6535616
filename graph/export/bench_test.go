package export_test

import (
	"fmt"
	"io"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/export"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

// BenchmarkFigure takes slices of the 8-puzzle from the puzzle to the bytes.
func BenchmarkFigure(b *testing.B) {
	p, err := puzzles.Open("sliding", option.Settings{})
	if err != nil {
		b.Fatal(err)
	}
	depths := map[string][]int{"svg": {8, 11, 13}, "dot": {8, 11, 13}, "tikz": {3, 7}, "mermaid": {3, 7}} // the last two hold less
	for _, format := range export.Formats() {
		for _, depth := range depths[format.Name] {
			b.Run(fmt.Sprintf("%s/depth=%d", format.Name, depth), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					s, err := figure.Selection{}.Graph(b.Context(), p, graph.Options{Depth: graph.AtMost(depth)})
					if err != nil {
						b.Fatal(err)
					}
					f, err := figure.New(s, figure.Style{})
					if err != nil {
						b.Fatal(err)
					}
					if err := format.Figure(b.Context(), io.Discard, f); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
