package search_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/maze"
	"github.com/stategraph/stategraph/graph/internal/paths"
	"github.com/stategraph/stategraph/graph/limit"
	"github.com/stategraph/stategraph/graph/search"
)

func randomMaze(seed uint64) (*maze.Maze, *rand.Rand) {
	r := rand.New(rand.NewPCG(seed, 5))
	return maze.Random(r, 1+r.IntN(11)), r
}

func within(solutions []maze.Solution, length graph.Bound) []maze.Solution {
	return slices.DeleteFunc(slices.Clone(solutions), func(s maze.Solution) bool { return !length.Allows(len(s.Moves)) })
}

func cheapestOf(solutions []maze.Solution) []maze.Solution {
	sorted := maze.Sorted(solutions)
	return slices.DeleteFunc(slices.Clone(solutions), func(s maze.Solution) bool { return s.Cost > sorted[0].Cost })
}

func list(t *testing.T, s *search.Solutions) ([]maze.Solution, search.Tally) {
	t.Helper()
	var got []maze.Solution
	var previous []graph.EdgeID
	tally, err := s.List(t.Context(), func(route []graph.EdgeID, shared int) error {
		if !slices.Equal(route[:shared], previous[:shared]) {
			t.Errorf("%v and %v do not share %d edges", previous, route, shared)
		}
		path := s.Graph.Path(route)
		got, previous = append(got, maze.Solution{Moves: path.Moves, Cost: path.Cost}), slices.Clone(route)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return got, tally
}

func TestListsAndCountsAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(6000) {
		m, r := randomMaze(seed)
		q := search.Query{Shortest: r.IntN(3) == 0, DepthFirst: r.IntN(2) == 0}
		if r.IntN(3) == 0 {
			q.MaxLength = graph.AtMost(r.IntN(6))
		}
		if r.IntN(3) == 0 {
			q.Limit = 1 + r.Int64N(6)
		}
		all := m.Solutions()
		if q.Shortest {
			all = cheapestOf(all)
		}
		want := within(all, q.MaxLength)
		if !q.DepthFirst {
			want = maze.Sorted(want)
		}
		more := q.Limit > 0 && int64(len(want)) > q.Limit
		if more {
			want = want[:q.Limit]
		}

		s, err := search.Prepare(t.Context(), m, q, graph.Options{})
		if err != nil {
			t.Fatal(err)
		}
		got, listed := list(t, s)
		counted, err := s.Count(t.Context())
		if fmt.Sprint(got) != fmt.Sprint(want) || err != nil {
			t.Fatalf("seed %d, %+v: %v\n got %v\nwant %v", seed, q, err, got, want)
		}
		for _, tally := range []search.Tally{listed, counted} {
			// A length that cuts the graph leaves it unknown whether anything was missed.
			complete := len(want) == len(all)
			if tally.Count.Int64() != int64(len(want)) || tally.More != more ||
				tally.Complete && !complete || !tally.Complete && complete && !q.MaxLength.IsSet() ||
				(tally.Proof != nil) != (tally.Complete && len(all) == 0) ||
				tally.Total != nil && tally.Total.Int64() != int64(len(within(all, q.MaxLength))) {
				t.Fatalf("seed %d, %+v: %+v for %d of %d solutions", seed, q, tally, len(want), len(all))
			}
		}
	}
}

func TestSolveGivesTheFirstSolution(t *testing.T) {
	for seed := range uint64(6000) {
		m, r := randomMaze(seed)
		var o graph.Options
		if r.IntN(3) == 0 {
			o.Depth = graph.AtMost(r.IntN(5))
		}
		all := maze.Sorted(m.Solutions())
		want := within(all, o.Depth)
		solvers := []func(context.Context, graph.Puzzle, graph.Options) (search.Result, error){search.Solve}
		if !m.Describe().Weighted && len(all) > 0 {
			solvers = append(solvers, deepenBlindly)
		}
		for i, solve := range solvers {
			got, err := solve(t.Context(), m, o)
			if err != nil || (got.Path == nil) != (len(want) == 0) {
				t.Fatalf("seed %d, solver %d: %+v and %v, want %v", seed, i, got, err, want)
			}
			if got.Path != nil && (!slices.Equal(got.Path.Moves, want[0].Moves) || got.Path.Cost != want[0].Cost || !m.Goal[m.Place(got.Path.Last())]) {
				t.Fatalf("seed %d, solver %d: %+v, want %v", seed, i, *got.Path, want[0])
			}
			missed := len(all) > 0 && (len(want) == 0 || want[0].Cost > all[0].Cost)
			if got.Complete && missed || !got.Complete && !o.Depth.IsSet() || (got.Proof != nil) != (got.Complete && got.Path == nil) {
				t.Fatalf("seed %d, solver %d: %+v with %d solutions in all", seed, i, got, len(all))
			}
		}
	}
}

// blindlyBounded is a puzzle that is solved by IDA*, which changes bounds on the way.
type blindlyBounded struct{ graph.Puzzle }

func (blindlyBounded) LowerBounds(graph.State) []ability.LowerBound {
	zero := func(context.Context) (func(graph.State) int, error) { return func(graph.State) int { return 0 }, nil }
	return []ability.LowerBound{{Build: zero}, {After: 7, Build: zero}}
}

func deepenBlindly(ctx context.Context, p graph.Puzzle, o graph.Options) (search.Result, error) {
	return search.Solve(ctx, blindlyBounded{p}, o)
}

func TestIDAStarFindsEveryShortestSolution(t *testing.T) {
	for seed := range uint64(3000) {
		m, _ := randomMaze(seed)
		if m.Describe().Weighted || len(m.Solutions()) == 0 {
			continue
		}
		s, err := search.Prepare(t.Context(), blindlyBounded{m}, search.Query{Shortest: true}, graph.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got, tally := list(t, s); fmt.Sprint(got) != fmt.Sprint(cheapestOf(m.Solutions())) || !tally.Complete {
			t.Fatalf("seed %d: %v, %+v", seed, got, tally)
		}
	}
}

func TestAnyStateCanBeTheStart(t *testing.T) {
	const goal = "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0"
	opened := builtin.Open("sliding", "start="+goal, "goal="+goal)
	for start, want := range map[string]string{
		"1,3,7,4,6,10,2,8,5,0,15,11,9,13,14,12": "a solution",
		"2,1,3,4,5,6,7,8,9,10,11,12,13,14,15,0": "a proof",
	} {
		from, err := ability.Parse(opened, start)
		if err != nil {
			t.Fatal(err)
		}
		o := graph.Options{Limits: graph.Limits{States: 10}} // too few for any but IDA* and parity
		own, ownErr := search.Solve(t.Context(), builtin.Open("sliding", "start="+start, "goal="+goal), o)
		o.From = from
		got, err := search.Solve(t.Context(), opened, o)
		if diff := cmp.Diff(own, got); err != nil || ownErr != nil || diff != "" || (got.Path != nil) != (want == "a solution") || !got.Complete {
			t.Errorf("%s: want %s; %v, %v\n%s", start, want, err, ownErr, diff)
		}
	}
}

// The puzzle has 2^40 states.
func TestDepthFirstListsWithoutExploringEverything(t *testing.T) {
	p := graph.Define(graph.Spec[uint64]{
		Start: 1,
		Moves: func(s uint64, move func(string, uint64)) {
			if s < 1<<40 {
				move("0", 2*s)
				move("1", 2*s+1)
			}
		},
		Goal: func(s uint64) bool { return s >= 1<<40 && s%5 == 0 },
	})
	s, err := search.Prepare(t.Context(), p, search.Query{DepthFirst: true, Limit: 2}, graph.Options{Limits: graph.Limits{Memory: 32 << 20}})
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		got, tally := list(t, s)
		if want := "[[1 0 0] [0 0 1]]"; len(got) != 2 || fmt.Sprint([][]graph.Move{got[0].Moves[37:], got[1].Moves[37:]}) != want || !tally.More || s.Graph.Len() > 200 {
			t.Errorf("got %v and %+v from %d nodes, want the endings %s", got, tally, s.Graph.Len(), want)
		}
	}
}

// On larger mazes the two halves of a bidirectional search both grow.
func TestSolveAgreesWithTheWholeGraph(t *testing.T) {
	for seed := range uint64(150) {
		m := maze.Random(rand.New(rand.NewPCG(seed, 6)), 5000)
		g, err := graph.Explore(t.Context(), m, graph.Options{})
		if err != nil {
			t.Fatal(err)
		}
		best, bestErr := paths.FindShortest(g.Space)
		got, err := search.Solve(t.Context(), m, graph.Options{})
		if err != nil || bestErr != nil || (best == nil) != (got.Path == nil) ||
			best != nil && !slices.Equal(g.Path(best.Route).Moves, got.Path.Moves) {
			t.Fatalf("seed %d: %+v, want %+v (%v, %v)", seed, got.Path, best, err, bestErr)
		}
	}
}

func TestShortestMarksExactlyTheShortestSolutions(t *testing.T) {
	for seed := range uint64(3000) {
		m, _ := randomMaze(seed)
		g, err := graph.Explore(t.Context(), m, graph.Options{})
		if err != nil {
			t.Fatal(err)
		}
		best, err := paths.FindShortest(g.Space)
		want := cheapestOf(m.Solutions())
		if err != nil || (best == nil) != (len(want) == 0) {
			t.Fatalf("seed %d: %v, %v, want %v", seed, best, err, want)
		}
		if best == nil {
			continue
		}
		taken := make([]bool, g.EdgeCount())
		for _, s := range want {
			n := graph.NodeID(0)
			for _, move := range s.Moves {
				first, _ := g.Out(n)
				taken[first+graph.EdgeID(move)], n = true, g.Target(first+graph.EdgeID(move))
			}
		}
		for e := range graph.EdgeID(g.EdgeCount()) {
			if best.HasEdge(e) != taken[e] || taken[e] && !best.HasNode(g.Target(e)) {
				t.Fatalf("seed %d: edge %d is marked %v", seed, e, best.HasEdge(e))
			}
		}
		if count, err := best.Count(t.Context(), 0); err != nil || count.Int64() != int64(len(want)) {
			t.Fatalf("seed %d: counted %v and %v, want %d", seed, count, err, len(want))
		}
	}
}

// grid is a square of places, crossed from corner to corner.
func grid(side int) graph.Puzzle {
	type place struct{ Row, Column int }
	return graph.Define(graph.Spec[place]{
		Moves: func(p place, move func(string, place)) {
			move("up", place{max(p.Row-1, 0), p.Column})
			move("down", place{min(p.Row+1, side-1), p.Column})
			move("left", place{p.Row, max(p.Column-1, 0)})
			move("right", place{p.Row, min(p.Column+1, side-1)})
		},
		Goal: func(p place) bool { return p == place{side - 1, side - 1} },
	})
}

func countOf(t *testing.T, p graph.Puzzle, q search.Query, o graph.Options) (search.Tally, error) {
	t.Helper()
	s, err := search.Prepare(t.Context(), p, q, o)
	if err != nil {
		return search.Tally{}, err
	}
	return s.Count(t.Context())
}

func TestCountsAreExactAtAnySize(t *testing.T) {
	if tally, err := countOf(t, grid(6), search.Query{}, graph.Options{}); err != nil || tally.Count.String() != "1262816" {
		t.Errorf("6x6: %+v, %v", tally, err)
	}
	tally, err := countOf(t, grid(101), search.Query{Shortest: true}, graph.Options{})
	if want := new(big.Int).Binomial(200, 100); err != nil || tally.Count.Cmp(want) != 0 {
		t.Errorf("101x101: %+v, %v; want %v", tally, err, want)
	}
}

func TestACountAtItsLimitIsWhatWasFound(t *testing.T) {
	for _, side := range []int{9, 30} {
		tally, err := countOf(t, grid(side), search.Query{}, graph.Options{Limits: graph.Limits{Steps: 100_000}})
		if stop, ok := errors.AsType[*limit.Error](err); !ok || stop.Kind != limit.Steps || tally.Complete || tally.Count.Sign() == 0 {
			t.Errorf("side %d: %+v, %v", side, tally, err)
		}
	}
}

// The pocket holds countless routes, and none of them can come out again.
func TestAPocketCostsNoMoreThanItsSize(t *testing.T) {
	const pocket = 600
	p := graph.Define(graph.Spec[int]{
		Moves: func(s int, move func(string, int)) {
			for step := 1; step <= 3 && s >= 0; step++ {
				move("in", (s+step)%pocket)
			}
			if s == 0 {
				move("out", -1)
			}
		},
		Goal: func(s int) bool { return s < 0 },
	})
	for _, depthFirst := range []bool{false, true} {
		s, err := search.Prepare(t.Context(), p, search.Query{DepthFirst: depthFirst}, graph.Options{Limits: graph.Limits{Steps: 20 * pocket}})
		if err != nil {
			t.Fatal(err)
		}
		if got, tally := list(t, s); len(got) != 1 || !tally.Complete {
			t.Errorf("depth-first %v: %v, %+v", depthFirst, got, tally)
		}
	}
}

func TestATotalTooGreatToHoldIsAnError(t *testing.T) {
	p := graph.Define(graph.Spec[int]{
		Moves: func(s int, move func(string, int)) { move("on", min(s+1, 12)) },
		Cost:  func(int, string, int) float64 { return graph.MaxCost.Float() },
		Goal:  func(s int) bool { return s == 12 },
	})
	_, solveErr := search.Solve(t.Context(), p, graph.Options{})
	_, countErr := countOf(t, p, search.Query{Shortest: true}, graph.Options{})
	if !errors.Is(solveErr, graph.ErrOverflow) || !errors.Is(countErr, graph.ErrOverflow) {
		t.Errorf("got %v and %v", solveErr, countErr)
	}
}
