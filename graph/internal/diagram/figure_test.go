package diagram_test

import (
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/slice"
)

func must[T any](t *testing.T, result T, err error) T {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func graphSlice(t *testing.T, p graph.Puzzle, sel slice.Selection, o graph.Options) *slice.Slice {
	t.Helper()
	s, err := sel.Graph(t.Context(), p, o)
	if err == nil {
		err = s.MarkShortest(t.Context(), o)
	}
	return must(t, s, err)
}

func graphFigure(t *testing.T, p graph.Puzzle, sel slice.Selection, o graph.Options, style diagram.Style) *diagram.Figure {
	t.Helper()
	f, err := diagram.New(graphSlice(t, p, sel, o), style)
	return must(t, f, err)
}
