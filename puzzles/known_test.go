package puzzles

import (
	"math/big"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
)

func TestKnownGraphs(t *testing.T) {
	for _, c := range []struct {
		line string
		// States, moves, illegal states and illegal moves.
		whole, stopAtGoal string
		depth             string
		unreachable       string
	}{
		{"farmer", "[10 20 6 10]", "[10 19 5 7]", "7", "0"},
		{"wolves", "[16 34 12 20]", "[15 30 10 18]", "12", "4"},
		{"missionaries", "[16 34 12 20]", "[15 30 10 18]", "12", "4"},
		{"sliding", "[181440 483840 0 0]", "[181440 483838 0 0]", "31", "181440"},
	} {
		p := open(t, c.line)
		for stop, want := range map[bool]string{false: c.whole, true: c.stopAtGoal} {
			s := puzzletest.Must(graph.Count(t.Context(), p, graph.Options{StopAtGoal: stop}))
			puzzletest.Equal(t, c.line, []int64{s.States, s.Moves, s.IllegalStates, s.IllegalMoves}, want)
			if !stop {
				legal := p.(graph.Enumerator).LegalCount()
				puzzletest.Equal(t, c.line+" depth", s.Depth, c.depth)
				puzzletest.Equal(t, c.line+" unreachable", legal.Sub(legal, big.NewInt(s.States)), c.unreachable)
			}
		}
	}
}

func TestKnownTrees(t *testing.T) {
	for _, c := range []struct {
		line     string
		strategy graph.Strategy
		depth    graph.Bound
		want     string // valid, illegal, duplicate, goal
	}{
		{"farmer", graph.DepthFirst, graph.Bound{}, "[15 11 16 2]"},
		{"farmer", graph.BreadthFirst, graph.Bound{}, "[9 7 10 1]"},
		{"wolves", graph.DepthFirst, graph.Bound{}, "[26 34 27 4]"},
		{"wolves", graph.BreadthFirst, graph.Bound{}, "[14 18 15 2]"},
		{"sliding", graph.DepthFirst, graph.AtMost(4), "[31 0 14 0]"},
		{"sliding", graph.BreadthFirst, graph.Bound{}, "[181439 0 302398 2]"},
	} {
		n := puzzletest.Must(graph.NewTree(t.Context(), open(t, c.line), c.strategy, graph.Options{Depth: c.depth})).TagCounts()
		puzzletest.Equal(t, c.line+" "+string(c.strategy), []int{n[graph.Valid], n[graph.Illegal], n[graph.Duplicate], n[graph.Goal]}, c.want)
	}
}

func count(t testing.TB, line string) graph.Summary {
	return puzzletest.Must(graph.Count(t.Context(), open(t, line), graph.Options{}))
}

func TestKnownSizes(t *testing.T) {
	for line, want := range map[string]string{
		"missionaries missionaries=2 cannibals=2":        "12",
		"missionaries missionaries=4 cannibals=4":        "11",
		"missionaries missionaries=4 cannibals=4 boat=3": "22",
		"missionaries missionaries=5 cannibals=5 boat=3": "28",
		"rush-hour": "2332",
		"rush-hour --start=GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo": "4780",
	} {
		puzzletest.Equal(t, line, count(t, line).States, want)
	}
}

// The depths are those of OEIS A089473, A090034 and A090036.
func TestKnownSlidingDepths(t *testing.T) {
	puzzletest.Equal(t, "3x3", count(t, "sliding").ByDepth,
		"[1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 17110 "+
			"23952 20224 24047 15578 14560 6274 3910 760 221 2]")
	for size, want := range map[string]string{"2x2": "[12 6]", "2x3": "[360 21]", "2x5": "[1814400 55]"} {
		s := count(t, "sliding size="+size)
		puzzletest.Equal(t, size, []int64{s.States, int64(s.Depth)}, want)
	}
}

func TestKnownKlotski(t *testing.T) {
	for line, want := range map[string]string{"klotski": "[25955 964 94302]", "klotski metric=step": "[25955 964 83896]"} {
		s := count(t, line)
		puzzletest.Equal(t, line, []int64{s.States, s.Goals, s.Moves}, want)
	}
	puzzletest.Equal(t, "arrangements", open(t, "klotski").(graph.Enumerator).LegalCount(), "65880")
}

// BenchmarkCount checks 3x4, which takes too long for a test, against OEIS A090166.
func BenchmarkCount(b *testing.B) {
	for _, line := range []string{"sliding size=2x5", "sliding size=3x4", "klotski", "rush-hour"} {
		b.Run(line, func(b *testing.B) {
			var s graph.Summary
			for b.Loop() {
				s = count(b, line)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(s.States), "ns/state")
			if line == "sliding size=3x4" {
				puzzletest.Equal(b, line, []int64{s.States, int64(s.Depth), s.ByDepth[s.Depth]}, "[239500800 53 18]")
			}
		})
	}
}
