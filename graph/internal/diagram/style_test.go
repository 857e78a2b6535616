package diagram_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/appearance"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/fit"
	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/internal/slice"
	"github.com/stategraph/stategraph/graph/internal/vector"
	"github.com/stategraph/stategraph/graph/search"
)

func wholeGraph(t *testing.T, style diagram.Style, name string, options ...string) *diagram.Figure {
	t.Helper()
	return graphFigure(t, builtin.Open(name, options...), slice.Selection{}, graph.Options{}, style)
}

func arrange(t *testing.T, f *diagram.Figure) *layout.Layout {
	t.Helper()
	places, err := f.Arrange(t.Context())
	return must(t, places, err)
}

func TestTagsDifferWithoutColour(t *testing.T) {
	for _, theme := range []*appearance.Theme{appearance.Light(), appearance.Dark(), appearance.Print()} {
		seen := map[appearance.Look]bool{}
		for _, tag := range graph.Tags {
			look := theme.Look(tag)
			seen[appearance.Look{Outline: look.Outline, Paint: vector.Paint{Dash: look.Dash}}] = true
		}
		if len(seen) != len(graph.Tags) {
			t.Errorf("%s has %d outlines for %d tags", theme.Name, len(seen), len(graph.Tags))
		}
	}
}

func TestATreeKeepsItsChildrenInMoveOrder(t *testing.T) {
	f, err := fit.PreviewTree(t.Context(), builtin.Open("wolves"), graph.Options{}, diagram.Style{})
	places := arrange(t, must(t, f, err))
	for i, e := range f.Edges[1:] {
		if elder := f.Edges[i]; elder.From == e.From && places.Nodes[elder.To].Right() > places.Nodes[e.To].X {
			t.Errorf("%q is not left of %q", elder.Label, e.Label)
		}
	}
}

// Each state of Hanoi lies on a triangular grid, one step from its neighbours.
func TestHanoiIsSierpinskisTriangle(t *testing.T) {
	f := wholeGraph(t, diagram.Style{Nodes: diagram.Dots}, "hanoi", "discs=5")
	places := arrange(t, f)
	step := func(e diagram.Edge) layout.Point {
		return places.Nodes[e.To].Centre().Minus(places.Nodes[e.From].Centre())
	}
	unit := step(f.Edges[0]).Length()
	for _, e := range f.Edges {
		d := step(e)
		if sixths := math.Atan2(d.Y, d.X) / (math.Pi / 3); math.Abs(d.Length()/unit-1) > 0.01 || math.Abs(sixths-math.Round(sixths)) > 0.01 {
			t.Fatalf("%s runs %v, which is no step of length %.1f", e.Label, d, unit)
		}
	}
	if top := places.Nodes[0]; top.Y > 1 || math.Abs(top.Centre().X-places.Size.W/2) > 1 || !f.Pinned() {
		t.Errorf("the start is at %v in %v, pinned = %v; want it on top, in DOT too", top, places.Size, f.Pinned())
	}
}

func TestALongSolutionIsFoldedUnlessADirectionIsGiven(t *testing.T) {
	for direction, fits := range map[string]bool{"": true, diagram.Down: false} {
		sel := slice.Selection{Only: slice.OnlyShortest}
		f := graphFigure(t, builtin.Open("hanoi", "discs=6"), sel, graph.Options{}, diagram.Style{Direction: direction})
		checkGeometry(t, f)
		if size := arrange(t, f).Size; (size.H < size.W && size.W < 2.2*size.H) != fits {
			t.Errorf("direction %q gives %v", direction, size)
		}
	}
}

func TestACrowdOfDotsFitsAPage(t *testing.T) {
	f := wholeGraph(t, diagram.Style{Nodes: diagram.Dots}, "klotski")
	places := arrange(t, f)
	if size := places.Size; size.W > 3_000 || size.H > size.W {
		t.Errorf("25,955 dots take %v", size)
	}
	taken := map[layout.Rect]bool{}
	for i, box := range places.Nodes {
		if i > 0 && f.Nodes[i].Depth > f.Nodes[i-1].Depth && box.Y <= places.Nodes[i-1].Y || taken[box] {
			t.Fatalf("dot %d is on another, or not below the level before", i)
		}
		taken[box] = true
	}
}

func TestAWorksheetHasTheLayoutOfItsAnswerAndNoneOfItsContent(t *testing.T) {
	for _, way := range []string{diagram.Layered, diagram.Stress} {
		answer, sheet := wholeGraph(t, diagram.Style{Layout: way}, "farmer"), wholeGraph(t, diagram.Style{Layout: way, Blank: true}, "farmer")
		if diff := cmp.Diff(arrange(t, answer), arrange(t, sheet)); diff != "" {
			t.Errorf("%s (-answer +sheet)\n%s", way, diff)
		}
		for i := 1; i < len(sheet.Nodes); i++ {
			face := sheet.Face(i)
			box, first := sheet.Box(i, face), sheet.Box(1, sheet.Face(1))
			if want := (diagram.Face{Look: appearance.Light().Look(graph.Valid), Class: "blank", Size: face.Size}); !cmp.Equal(face, want) ||
				math.Abs(box.W-first.W)+math.Abs(box.H-first.H) > 0.01 {
				t.Errorf("%s: node %d gives itself away: %+v in %v", way, i, face, box)
			}
		}
	}
}

func cellsOf(grid *diagram.Grid) (texts []string) {
	for _, c := range slices.Concat(grid.Rows...) {
		if c.Piece {
			texts = append(texts, c.Text)
		}
	}
	return texts
}

func TestInitialsTellWordsApart(t *testing.T) {
	f := wholeGraph(t, diagram.Style{Initials: true}, "farmer", "items=fox,fo,白菜,7up", "eats=fox:fo")
	if got, want := strings.Join(cellsOf(f.Face(0).Grid), " "), "Fa B fox fo 白 7up"; got != want {
		t.Errorf("the start shows %q, want %q", got, want)
	}
	if want := "Fa is farmer and 白 is 白菜."; !strings.HasSuffix(f.Caption[1], want) {
		t.Errorf("the caption is %q, want it to end %q", f.Caption, want)
	}
}

func TestABlockIsOnePiece(t *testing.T) {
	f := graphFigure(t, builtin.Open("klotski"), slice.Selection{}, graph.Options{Depth: graph.AtMost(0)}, diagram.Style{})
	grid := f.Face(0).Grid
	if got, want := strings.Join(cellsOf(grid), ""), "HAIJBKNOPQ"; got != want {
		t.Errorf("the pieces are %s, want %s", got, want)
	}
	if target := grid.Rows[1][2]; target.Span != 2 || target.Rows != 2 || target.W != target.H {
		t.Errorf("the target is %+v, want a square of two cells a side", target)
	}
}

func TestPiecesKeepTheirLettersAlongTheRoute(t *testing.T) {
	f := graphFigure(t, builtin.Open("klotski", "start=AA./bc./d.e", "goal=3,2"), slice.Selection{Only: "shortest"}, graph.Options{}, diagram.Style{})
	moves := 0
	for _, e := range f.Edges {
		before, after := f.Nodes[e.From].Label, f.Nodes[e.To].Label
		moved := map[byte]bool{}
		for i := range before {
			if e.Bold && before[i] != after[i] {
				moved[before[i]], moved[after[i]] = true, true
			}
		}
		if e.Bold && len(moved) != 2 { // one letter, and the empty cell
			t.Errorf("%s becomes %s", before, after)
		}
		moves += len(moved) / 2
	}
	if moves < 4 {
		t.Errorf("the route has %d moves", moves)
	}
}

func TestOneWayMovesKeepTheirHeadsAmongManyDots(t *testing.T) {
	f := graphFigure(t, builtin.Open("jugs", "sizes=101,103"), slice.Selection{}, graph.Options{}, diagram.Style{Nodes: diagram.Dots})
	for i, e := range f.Edges {
		if f.Arrow(i).Headless != e.TwoWay || len(f.Nodes) <= 400 {
			t.Fatalf("among %d dots, %+v is drawn as %+v", len(f.Nodes), e, f.Arrow(i))
		}
	}
}

func TestFindingsAreShownWithoutColourToo(t *testing.T) {
	for finding, want := range map[slice.Finding]string{slice.Distance: "7", slice.Component: "1", slice.DeadEnds: ""} {
		// The slice ends long before the goal, which its findings still know of.
		o := graph.Options{Depth: graph.AtMost(1)}
		s := graphSlice(t, builtin.Open("farmer"), slice.Selection{}, o)
		found, err := s.Find(t.Context(), finding, o)
		found = must(t, found, err)
		f, err := diagram.New(s, diagram.Style{})
		must(t, f, err).Color(found, appearance.Light())
		if face := f.Face(0); face.Badge != want || face.Notes != nil {
			t.Errorf("%s: the start has the badge %q and notes %q, want %q", finding, face.Badge, face.Notes, want)
		}
	}
}

func TestEveryKindOfCaptionStatesTheMetric(t *testing.T) {
	const metric = "Metric: a move is one piece, one cell."
	p, o := builtin.Open("klotski", "metric=step"), graph.Options{Depth: graph.AtMost(2)}
	s := graphSlice(t, p, slice.Selection{}, o)
	trace, err := search.NewTrace(t.Context(), p, search.Conventions{}, search.TraceOptions{Options: o})
	animation, err := diagram.NewAnimation(t.Context(), must(t, trace, err), diagram.Style{})
	captions := map[string]string{
		"graph":    strings.Join(graphFigure(t, p, slice.Selection{}, o, diagram.Style{}).Caption, " "),
		"overview": diagram.Overview(s, diagram.Style{}, "").Description,
		"trace":    strings.Join(lastTree(t, trace).Caption, " "),
	}
	for _, frame := range must(t, animation, err).Frames() {
		captions["frame"] = strings.Join(frame.Caption, " ")
	}
	for _, kind := range []string{"graph", "overview", "trace", "frame"} {
		if strings.Count(captions[kind], metric) != 1 {
			t.Errorf("the %s has the caption %q", kind, captions[kind])
		}
	}
}
