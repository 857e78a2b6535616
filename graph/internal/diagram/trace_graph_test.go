package diagram_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/appearance"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/slice"
	"github.com/stategraph/stategraph/graph/internal/trace"
	"github.com/stategraph/stategraph/graph/search"
)

// searchedGraph returns the whole graph if it has at most so many states.
func searchedGraph(t *testing.T, traced *search.Trace, most int) *slice.Slice {
	on, err := slice.Searched(t.Context(), diagram.NodesOf(traced, diagram.AllIterations(traced)), most, graph.Limits{})
	return must(t, on, err)
}

// listsOfStates replays a trace by its own lists, and returns those of the states after each step.
// A state in both is in CLOSED if its node in OPEN will be dropped.
func listsOfStates(traced *search.Trace) (steps []map[string]appearance.List) {
	for _, it := range traced.Iterations {
		lists := it.NewLists()
		for c := range it.Changes() {
			lists.Apply(c)
			if c.Outcome == trace.Dropped {
				continue
			}
			where, closedAt := map[string]appearance.List{}, map[string]graph.Cost{}
			for _, n := range lists.Closed(lists.ClosedLen) {
				where[it.Text(n)], closedAt[it.Text(n)] = appearance.InClosed, it.G(n)
			}
			for _, n := range lists.Open(lists.OpenLen) {
				g, closed := closedAt[it.Text(n)]
				if !closed || !traced.RemembersStates() || traced.Strategy.Reopens && it.G(n) < g {
					where[it.Text(n)] = appearance.InOpen
				}
			}
			if c.Outcome == trace.Reached { // whatever other node of its state still waits
				delete(where, it.Text(c.Node))
			}
			steps = append(steps, where)
		}
	}
	return steps
}

func TestFramesOnTheGraphShowTheListsOfTheSearch(t *testing.T) {
	eachTrace(t, func(t *testing.T, traced *search.Trace) {
		want, most := listsOfStates(traced), int(traced.Taken%2)*100 // the whole graph, or what was generated
		animation, err := diagram.NewAnimationOnGraph(t.Context(), traced, searchedGraph(t, traced, most), diagram.Style{})
		for step, f := range must(t, animation, err).Frames() {
			got, bold := map[string]appearance.List{}, 0
			for _, n := range f.Nodes {
				if n.List != appearance.NoList {
					got[n.Text] = n.List
				}
				if n.Current && !strings.HasSuffix(n.Badge, fmt.Sprint(step)) {
					t.Fatalf("step %d takes %s, which is numbered %q", step, n.Text, n.Badge)
				}
			}
			if !maps.Equal(got, want[step-1]) {
				t.Fatalf("step %d shows %v, want %v", step, got, want[step-1])
			}
			for _, e := range f.Edges {
				if e.Bold {
					bold++
				}
			}
			if solved := step == traced.Taken && traced.Path != nil; solved && bold != traced.Path.Len() || !solved && bold > 0 {
				t.Fatalf("step %d has %d bold edges", step, bold)
			}
		}
	})
}

func TestAStarOnTheMapOfRomania(t *testing.T) {
	traced, err := search.NewTrace(t.Context(), builtin.Open("route"), search.Conventions{Strategy: "astar"}, search.TraceOptions{})
	traced = must(t, traced, err)
	f, err := diagram.NewTraceOnGraph(traced, diagram.WholeIteration(traced, 0), searchedGraph(t, traced, 100), diagram.Style{Fit: diagram.Slide})
	places := arrange(t, must(t, f, err))
	checkCosts(t, f)
	if smallest, legible := f.TextSize(); smallest < legible || f.Style.Layout != diagram.Positions {
		t.Errorf("the layout is %s, with text of %.1f pixels", f.Style.Layout, smallest)
	}
	var got []string
	for i, n := range f.Nodes {
		if strings.Contains(n.Note, "g=") {
			got = append(got, strings.TrimSpace(fmt.Sprint(n.Badge, " ", n.Text, " ", n.Note)))
		}
		for k, route := range places.Routes {
			if badge := f.BadgeBox(i, f.Face(i)); n.Badge != "" && (route.Label.Overlaps(badge) || route.Curve.Meets(badge)) {
				t.Errorf("the number of %s covers the road %q", n.Text, f.Edges[k].Label)
			}
		}
	}
	want := []string{
		"1 Arad g=0 h=366", "2 Sibiu g=140 h=253", "3 Rimnicu g=220 h=193", "4 Fagaras g=239 h=176", "5 Pitesti g=317 h=100", "6 Bucharest g=418 h=0",
		"Craiova g=366 h=160", "Oradea g=291 h=380", "Timisoara g=118 h=329", "Zerind g=75 h=374",
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("the states are %q, want %q", got, want)
	}
}

func TestEveryFrameHasRoomForItsScores(t *testing.T) {
	traced, err := search.NewTrace(t.Context(), builtin.Open("route"), search.Conventions{Strategy: "astar"}, search.TraceOptions{})
	for _, style := range []diagram.Style{{Layout: diagram.Layered}, {Fit: "1024x768"}} {
		animation, err := diagram.NewAnimationOnGraph(t.Context(), must(t, traced, err), searchedGraph(t, traced, 100), style)
		for step, f := range must(t, animation, err).Frames() {
			for i, n := range f.Nodes {
				if need, box := f.Face(i).Size, arrange(t, f).Nodes[i]; need.W > box.W+0.01 || need.H > box.H+0.01 {
					t.Fatalf("%+v: at step %d, %s needs %v and has %v", style, step, n.Text, need, box)
				}
			}
			if want := cmp.Or(style.Layout, diagram.Positions); f.Style.Layout != want {
				t.Fatalf("%+v: the layout is %s", style, f.Style.Layout)
			}
		}
	}
}

func TestIterationsStandSideBySide(t *testing.T) {
	for _, style := range []diagram.Style{{}, {Fit: diagram.Slide}, {Direction: diagram.Right}} {
		traced, err := search.NewTrace(t.Context(), builtin.Open("route"), search.Conventions{Strategy: "idastar"}, search.TraceOptions{})
		f, err := diagram.NewIterations(must(t, traced, err), diagram.AllIterations(traced), style)
		places, next := arrange(t, must(t, f, err)), 0
		for k, it := range traced.Iterations {
			for _, box := range places.Nodes[next : next+it.Len()] {
				if !holds(places.Panels[k], box) || k > 0 && places.Panels[k].Overlaps(places.Panels[k-1]) {
					t.Fatalf("%+v: iteration %d has a node at %v, in the panels %v", style, k+1, box, places.Panels)
				}
			}
			next += it.Len()
		}
		if next != len(f.Nodes) || int64(next) != traced.Generated {
			t.Errorf("%+v: %d nodes, want %d", style, len(f.Nodes), traced.Generated)
		}
	}
}

func TestHiddenNodesLeaveTheRestOfATraceAsItIs(t *testing.T) {
	eachTrace(t, func(t *testing.T, traced *search.Trace) {
		whole := lastTree(t, traced)
		for i, n := range whole.Nodes {
			whole.Nodes[i].Hidden = n.Tag == graph.Illegal || n.Tag == graph.Duplicate || n.Replaced
		}
		f, err := diagram.NewTrace(traced, diagram.WholeIteration(traced, len(traced.Iterations)-1), diagram.Style{}, graph.Illegal, graph.Duplicate)
		want := fmt.Sprint(shown(whole))
		if got := fmt.Sprint(shown(must(t, f, err))); got != want {
			t.Errorf("the tree shows\n%s, want\n%s", got, want)
		}
		animation, err := diagram.NewAnimation(t.Context(), traced, diagram.Style{}, graph.Illegal, graph.Duplicate)
		for step, frame := range must(t, animation, err).Frames() {
			if got := fmt.Sprint(shown(frame)); step == traced.Taken && got != want {
				t.Errorf("the last frame shows\n%s, want\n%s", got, want)
			}
		}
	})
}
