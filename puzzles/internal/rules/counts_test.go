package rules

import (
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
	"github.com/stategraph/stategraph/puzzles/option"
)

// Published rule files must go on opening, with the counts that the first release gave.
func TestPublishedFilesKeepTheirCounts(t *testing.T) {
	for _, c := range []struct {
		path   string
		depth  int
		counts string // states, moves, illegal states and goals
	}{
		{"../../../cmd/bench/peers/arithmetic.yaml", 3, "[87 494 0 0]"},
		{"../../../cmd/bench/peers/permute.yaml", 3, "[657 1412 0 1]"},
		{"../../../docs/examples/blocks-world.yaml", 12, "[13 30 0 1]"},
		{"../../../docs/examples/bridge.yaml", 12, "[30 112 0 1]"},
		{"../../../docs/examples/crossing-zh.yaml", 12, "[10 20 6 1]"},
		{"../../../docs/examples/doubling.yaml", 12, "[8191 8190 0 1]"},
		{"../../../docs/examples/hanoi.yaml", 12, "[27 78 0 1]"},
		{"../../../docs/examples/jugs.yaml", 12, "[16 58 0 2]"},
		{"../../../docs/examples/lights-out.yaml", 12, "[512 4608 0 1]"},
		{"../../../docs/examples/robot-1.yaml", 12, "[12 17 0 1]"},
		{"../../../docs/examples/robot-2.yaml", 12, "[10 22 2 1]"},
		{"../../../docs/examples/robot.yaml", 12, "[19 43 4 1]"},
		{"../../../docs/examples/siding.yaml", 12, "[22 21 0 1]"},
		{"catalogue/bridge.yaml", 12, "[30 112 0 1]"},
		{"catalogue/couples.yaml", 12, "[40 120 84 1]"},
		{"catalogue/frogs.yaml", 12, "[67 76 0 0]"},
		{"catalogue/hanoi.yaml", 12, "[27 78 0 1]"},
		{"catalogue/jugs.yaml", 12, "[16 58 0 2]"},
		{"catalogue/knights.yaml", 12, "[219 960 0 0]"},
		{"catalogue/lights-out.yaml", 12, "[512 4608 0 1]"},
		{"catalogue/pancakes.yaml", 12, "[24 72 0 1]"},
		{"catalogue/pegs.yaml", 12, "[3012 10298 0 0]"},
		{"catalogue/queens.yaml", 12, "[17 16 44 2]"},
		{"testdata/blocks.yaml", 3, "[366 2388 0 0]"},
		{"testdata/cube.yaml", 3, "[154 336 0 0]"},
		{"testdata/flips.yaml", 3, "[2041 4236 0 1]"},
		{"testdata/ice.yaml", 3, "[13 21 0 0]"},
		{"testdata/solitaire.yaml", 3, "[77 76 0 0]"},
		{"testdata/topspin.yaml", 3, "[899 2472 0 1]"},
		{"testdata/water.yaml", 3, "[182 440 0 0]"},
	} {
		p, err := Open(c.path, option.Settings{})
		if err != nil {
			t.Error(err)
			continue
		}
		s := puzzletest.Must(graph.Count(t.Context(), p, graph.Options{Depth: graph.AtMost(c.depth)}))
		puzzletest.Equal(t, c.path, []int64{s.States, s.Moves, s.IllegalStates, s.Goals}, c.counts)
	}
}
