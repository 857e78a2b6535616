package figure_test

import (
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

// open opens a built-in puzzle with options of the form name=value.
func open(t *testing.T, name string, options ...string) graph.Puzzle {
	t.Helper()
	settings := option.Settings{Options: map[string]string{}}
	for _, o := range options {
		name, value, _ := strings.Cut(o, "=")
		settings.Options[name] = value
	}
	p, err := puzzles.Open(name, settings)
	return must(t, p, err)
}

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
