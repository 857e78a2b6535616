package search_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/paths"
	"github.com/stategraph/stategraph/graph/search"
)

// Routes that tie here part hundreds of moves before they meet.
func TestSolveBreaksDistantTiesByMoveOrder(t *testing.T) {
	const lanes, length = 4, 300
	type place struct{ Lane, Step int }
	for seed := range uint64(40) {
		p := graph.Define(graph.Spec[place]{
			Moves: func(s place, move func(string, place)) {
				r := rand.New(rand.NewPCG(seed, uint64(s.Step*lanes+s.Lane)))
				for _, lane := range r.Perm(lanes) {
					if s.Step < length && (lane == s.Lane || s.Step == 0 || r.IntN(60) == 0) {
						move("on", place{lane, s.Step + 1})
					}
				}
			},
			Cost: func(place, string, place) float64 { return 1 },
			Goal: func(s place) bool { return s.Step == length && s.Lane != int(seed%lanes) },
		})
		g, err := graph.Explore(t.Context(), p, graph.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var want graph.Path // breadth-first numbering finds the first route to the first goal
		for n := graph.NodeID(0); want.States == nil; n++ {
			if g.Tag(n) == graph.Goal {
				want = g.PathTo(n)
			}
		}
		got, err := search.Solve(t.Context(), p, graph.Options{})
		if err != nil || !slices.Equal(got.Path.Moves, want.Moves) {
			t.Errorf("seed %d: got %v, %v; want %v", seed, got.Path.Moves, err, want.Moves)
		}
	}
}

func TestAQuickCountGivesUpOnACliqueOfFreeMoves(t *testing.T) {
	for size, want := range map[int]string{5: "16", 60: "<nil>"} {
		g, err := graph.Explore(t.Context(), graph.Define(graph.Spec[int]{
			Moves: func(_ int, move func(string, int)) {
				for to := range size {
					move("go", to)
				}
			},
			Cost: func(int, string, int) float64 { return 0 },
			Goal: func(s int) bool { return s == 1 },
		}), graph.Options{})
		if err != nil {
			t.Fatal(err)
		}
		best, err := paths.FindShortest(g.Space)
		if got := best.QuickCount().String(); err != nil || got != want {
			t.Errorf("%d states: got %s, %v; want %s", size, got, err, want)
		}
	}
}
