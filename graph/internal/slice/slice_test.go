package slice_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/maze"
	"github.com/stategraph/stategraph/graph/internal/slice"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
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
	return must(t, s, err)
}

// placesOf returns the sorted texts of a slice's states, each once.
func placesOf(s *slice.Slice) []string {
	var places []string
	for n := range s.Nodes() {
		places = append(places, s.Space.Text(n))
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// onCheapest finds the places on the cheapest solutions by trying every route.
func onCheapest(m *maze.Maze) []string {
	places := map[string]bool{"0": true}
	solutions := maze.Sorted(m.Solutions())
	for _, solution := range solutions {
		for at, moves := 0, solution.Moves; len(moves) > 0 && solution.Cost == solutions[0].Cost; moves = moves[1:] {
			at = m.Roads[at][moves[0]].To
			places[fmt.Sprint(at)] = true
		}
	}
	return slices.Sorted(maps.Keys(places))
}

func hasFreeRoads(m *maze.Maze) bool {
	return slices.ContainsFunc(slices.Concat(m.Roads...), func(r maze.Road) bool { return r.Cost == 0 })
}

func TestOnlyShortestAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(400) {
		m := maze.Random(rand.New(rand.NewPCG(seed, 1)), 9)
		if hasFreeRoads(m) { // a free round trip is on a cheapest route, but on no solution
			continue
		}
		sel := slice.Selection{Only: slice.OnlyShortest}
		tree, err := sel.Tree(t.Context(), m, graph.DepthFirst, graph.Options{})
		for kind, s := range map[string]*slice.Slice{"graph": graphSlice(t, m, sel, graph.Options{}), "tree": must(t, tree, err)} {
			if diff := cmp.Diff(onCheapest(m), placesOf(s)); diff != "" {
				t.Errorf("seed %d, %s (-want +got)\n%s", seed, kind, diff)
			}
		}
	}
}

func TestASliceOfAHugePuzzleExploresLittle(t *testing.T) {
	p, o := builtin.Open("sliding", "size=4x4"), graph.Options{Depth: graph.AtMost(3), Limits: graph.Limits{States: 100}}
	if got := graphSlice(t, p, slice.Selection{}, o).Len(); got != 1+2+4+10 {
		t.Errorf("%d states to depth 3, want 17", got)
	}
}

// unbounded hides a puzzle's extras, so that its levels are explored whole.
type unbounded struct{ graph.Puzzle }

func TestShortestSolutionsOfAHugePuzzle(t *testing.T) {
	settings := option.Settings{Start: "0,5,3,4/2,1,7,8/9,6,10,11/13,14,15,12"}
	p, err := puzzles.Open("sliding", settings)
	p = must(t, p, err)
	first, err := search.Solve(t.Context(), p, graph.Options{})
	if must(t, first, err).Path == nil {
		t.Fatal("the board has no solution")
	}
	sel := slice.Selection{Only: slice.OnlyShortest}
	got := graphSlice(t, p, sel, graph.Options{Limits: graph.Limits{States: 1_000}})
	want := graphSlice(t, unbounded{p}, sel, graph.Options{})
	if diff := cmp.Diff(placesOf(want), placesOf(got)); diff != "" || got.Len() <= first.Path.Len()+1 || !slices.Equal(got.Caption(), want.Caption()) {
		t.Errorf("%d states, %q (-want +got)\n%s", got.Len(), got.Caption(), diff)
	}
}
