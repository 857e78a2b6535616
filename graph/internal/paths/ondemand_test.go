package paths_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/maze"
	"github.com/stategraph/stategraph/graph/internal/paths"
)

func TestListingOnDemandAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(4000) {
		r := rand.New(rand.NewPCG(seed, 9))
		m := maze.Random(r, 1+r.IntN(11))
		s, err := graph.NewSearch(m, m.Start(), graph.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		var got []maze.Solution
		tally, err := paths.ListOnDemand(t.Context(), s, 0, 0, func(route []graph.EdgeID, _ int) error {
			path := s.Path(route)
			got = append(got, maze.Solution{Moves: path.Moves, Cost: path.Cost})
			return nil
		})
		if want := m.Solutions(); err != nil || fmt.Sprint(got) != fmt.Sprint(want) || tally.Count.Int64() != int64(len(want)) {
			t.Fatalf("seed %d: %v\n got %v\nwant %v", seed, err, got, want)
		}
	}
}
