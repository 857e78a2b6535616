package diagram_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/internal/maze"
	"github.com/stategraph/stategraph/graph/internal/slice"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

type maker func(*testing.T, diagram.Style) *diagram.Figure

func graphOf(name string, sel slice.Selection) maker {
	return func(t *testing.T, style diagram.Style) *diagram.Figure {
		return graphFigure(t, builtin.Open(name), sel, graph.Options{}, style)
	}
}

func treeOf(name string, strategy graph.Strategy) maker {
	return func(t *testing.T, style diagram.Style) *diagram.Figure {
		s, err := slice.Selection{}.Tree(t.Context(), builtin.Open(name), strategy, graph.Options{})
		f, err := diagram.New(must(t, s, err), style)
		return must(t, f, err)
	}
}

func traceOf(name string, settings option.Settings, c search.Conventions, hide ...graph.Tag) maker {
	return func(t *testing.T, style diagram.Style) *diagram.Figure {
		p, err := puzzles.Open(name, settings)
		traced, err := search.NewTrace(t.Context(), must(t, p, err), c, search.TraceOptions{})
		f, err := diagram.NewTrace(must(t, traced, err), diagram.WholeIteration(traced, 0), style, hide...)
		return must(t, f, err)
	}
}

// lecture holds the figures of a first lecture on search.
func lecture() map[string]maker {
	nilsson := option.Settings{Start: "283164705", Goal: "123804765"}
	figures := map[string]maker{
		"farmer tree":      treeOf("farmer", graph.DepthFirst),
		"wolves tree":      treeOf("wolves", graph.BreadthFirst),
		"own tree":         treeOf("testdata/crossing.yaml", graph.DepthFirst),
		"sliding shortest": graphOf("sliding", slice.Selection{Only: slice.OnlyShortest}),
		"Romania A*":       traceOf("route", option.Settings{}, search.Conventions{Strategy: "astar"}),
		"Nilsson A*":       traceOf("sliding", nilsson, search.Conventions{Strategy: "astar", Heuristic: "misplaced"}, graph.Duplicate),
		"Nilsson bfs":      traceOf("sliding", nilsson, search.Conventions{Strategy: "bfs"}, graph.Duplicate),
	}
	for _, name := range []string{"farmer", "wolves", "missionaries", "jugs", "hanoi", "pancakes", "route", "testdata/crossing.yaml"} {
		figures[name] = graphOf(name, slice.Selection{})
	}
	return figures
}

// checkSheet checks that a figure is drawn cleanly in a shape, and as large as it says. It
// returns the pixels of its smallest text, and the part of the sheet that its nodes span.
func checkSheet(t *testing.T, f *diagram.Figure, shape layout.Size) (pixels, filled float64) {
	t.Helper()
	d, s := checkGeometry(t, f)
	if d.Pixels != shape || math.Abs(d.Size.W/d.Size.H-shape.W/shape.H) > 1e-9 {
		t.Errorf("%s is %v, shown as %v; want %v", f.Title, d.Size, d.Pixels, shape)
	}
	pixels = s.smallest * shape.W / d.Size.W
	if claimed, _ := f.TextSize(); pixels < claimed-1e-6 {
		t.Errorf("%s has text of %.2f pixels, and claims %.2f", f.Title, pixels, claimed)
	}
	size := arrange(t, f).Size
	return pixels, size.W * size.H / (d.Size.W * d.Size.H)
}

func TestALectureFitsOnSlidesAndPages(t *testing.T) {
	for name, figure := range lecture() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if pixels, filled := checkSheet(t, figure(t, diagram.Style{Fit: diagram.Slide}), layout.Size{W: 1920, H: 1080}); pixels < 18 || filled < 0.55 {
				t.Errorf("on a slide the text has %.1f pixels, and the picture fills %.2f", pixels, filled)
			}
			checkSheet(t, figure(t, diagram.Style{Fit: diagram.Page}), layout.Size{W: 794, H: 1123})
			checkSheet(t, figure(t, diagram.Style{Fit: "4x3", Font: "Verdana"}), layout.Size{W: 1440, H: 1080})
		})
	}
}

func TestRandomGraphsFitAnySheet(t *testing.T) {
	seeds := uint64(30)
	if testing.Short() {
		seeds = 10
	}
	for seed := range seeds {
		r := rand.New(rand.NewPCG(seed, 5))
		shape := layout.Size{W: float64(400 + r.IntN(1600)), H: float64(400 + r.IntN(1200))}
		style := diagram.Style{
			Title: fmt.Sprint("seed ", seed), Fit: fmt.Sprint(shape.W, "x", shape.H), SeparateArrows: r.IntN(4) == 0, Blank: r.IntN(6) == 0,
			Direction: []string{"", "", diagram.Down, diagram.Right}[r.IntN(4)], Labels: []string{"", "", "full", "short", "none"}[r.IntN(5)],
		}
		p := maze.Random(r, 1+r.IntN(22))
		f := graphFigure(t, p, slice.Selection{}, graph.Options{}, style)
		checkSheet(t, f, shape)
		for i, e := range f.Edges {
			if shown := strings.Join(f.Arrow(i).Lines, " "); !strings.Contains(shown, e.Cost) || e.Cost != "" && arrange(t, f).Routes[i].Label.W == 0 {
				t.Errorf("seed %d: a move that costs %s shows %q", seed, e.Cost, shown)
			}
		}
		s, err := slice.Selection{}.Tree(t.Context(), p, graph.BreadthFirst, graph.Options{})
		f, err = diagram.New(must(t, s, err), style)
		checkSheet(t, must(t, f, err), shape)
	}
}

func TestFittingKeepsWhatWasAsked(t *testing.T) {
	f := lecture()["wolves"](t, diagram.Style{Fit: diagram.Slide, Direction: diagram.Right, Nodes: diagram.Pictures, Labels: diagram.FullLabels})
	places, ranks := arrange(t, f), f.Ranks()
	for i, e := range f.Edges {
		if got := strings.Join(f.Arrow(i).Lines, " "); got != e.Label {
			t.Errorf("%q is labelled %q", e.Label, got)
		}
		if ranks[e.From] < ranks[e.To] != (places.Nodes[e.From].Right() < places.Nodes[e.To].X) {
			t.Errorf("%q does not run to the right", e.Label)
		}
	}
	if f.Face(0).Grid == nil {
		t.Error("the start has no picture")
	}
}

func TestFittingIsRepeatableAndAWorksheetMatchesItsKey(t *testing.T) {
	for _, name := range []string{"farmer", "wolves", "farmer tree"} {
		places := func(blank bool) []layout.Rect {
			return arrange(t, lecture()[name](t, diagram.Style{Fit: diagram.Slide, Blank: blank})).Nodes
		}
		if key := places(false); !reflect.DeepEqual(key, places(false)) || !reflect.DeepEqual(key, places(true)) {
			t.Errorf("the nodes of %s move", name)
		}
	}
}

func TestLongTextsAreCutAndExplained(t *testing.T) {
	f := lecture()["own tree"](t, diagram.Style{Fit: diagram.Slide, Labels: diagram.ShortLabels})
	arrange(t, f)
	got := []string{f.Face(0).Lines[0], f.Caption[1], f.Caption[2], f.Arrow(0).Lines[0], f.Arrow(1).Lines[0]}
	want := []string{"W W W W", "A node shows shepherd, jackal, goat and lettuce.", "W is western and E is eastern.", "cross alone", "jackal"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRowsAreDepthsAndIllegalStatesLieBetween(t *testing.T) {
	for _, name := range []string{"farmer", "wolves", "pancakes", "jugs"} {
		f := graphOf(name, slice.Selection{})(t, diagram.Style{Layout: diagram.Layered})
		ranks := f.Ranks()
		for i, n := range f.Nodes {
			if n.Tag != graph.Illegal && ranks[i] != n.Depth {
				t.Errorf("%s: %s has depth %d, and lies in row %d", name, n.Text, n.Depth, ranks[i])
			}
		}
		for _, e := range f.Edges {
			if span := ranks[e.To] - ranks[e.From]; f.Nodes[e.To].Tag == graph.Illegal && (span > 3 || span < -3) {
				t.Errorf("%s: the arrow to %s spans %d rows", name, f.Nodes[e.To].Text, span)
			}
		}
		if size := arrange(t, f).Size; size.H > size.W {
			t.Errorf("%s is an upright strip of %v", name, size)
		}
	}
}

func TestParseSheet(t *testing.T) {
	for fit, want := range map[string]layout.Size{
		"Slide": {W: 1920, H: 1080}, "16:9": {W: 1920, H: 1080}, "1024 × 768": {W: 1024, H: 768}, "1x1.5": {W: 1080, H: 1620},
		"": {}, "a4": {}, "0x0": {}, "-4x3": {}, "NaNx3": {}, "Infx300": {}, "100x100": {}, "99x1": {}, "9000x9000": {}, "4x3x2": {},
	} {
		if got, err := diagram.ParseSheet(fit); got.Size != want || (err == nil) != (want.W > 0) {
			t.Errorf("ParseSheet(%q) = %v, %v; want %v", fit, got, err, want)
		}
	}
}

func BenchmarkFitWolves(b *testing.B) {
	p := builtin.Open("wolves")
	s, err := slice.Selection{}.Graph(b.Context(), p, graph.Options{})
	if err == nil {
		err = s.MarkShortest(b.Context(), graph.Options{})
	}
	for b.Loop() && err == nil {
		f, _ := diagram.New(s, diagram.Style{Fit: diagram.Slide})
		_, err = f.Arrange(b.Context())
	}
	if err != nil {
		b.Fatal(err)
	}
}
