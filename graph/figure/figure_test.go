package figure_test

import (
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure"
)

func must[T any](t *testing.T, result T, err error) T {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func graphSlice(t *testing.T, p graph.Puzzle, sel figure.Selection, o graph.Options) *figure.Slice {
	t.Helper()
	s, err := sel.Graph(t.Context(), p, o)
	if err == nil {
		err = s.MarkShortest(t.Context(), o)
	}
	return must(t, s, err)
}

func graphFigure(t *testing.T, p graph.Puzzle, sel figure.Selection, o graph.Options, style figure.Style) *figure.Figure {
	t.Helper()
	f, err := figure.New(graphSlice(t, p, sel, o), style)
	return must(t, f, err)
}
