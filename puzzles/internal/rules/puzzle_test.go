package rules

import (
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
)

func TestMoveNames(t *testing.T) {
	p := load(t, twoVariables+`moves:
- {name: go, for: i in range(3), do: x = i}
- {name: "go #2", do: x = 3}
- {name: "take {[i, far]} {{x}}", for: "i in [2]", do: x = i}`)
	puzzletest.Equal(t, "names", strings.Join(p.Describe().Moves, "|"), "go|go #2|go #3|go #2 #2|take 2, far {x}")
	// The first changes nothing.
	puzzletest.Equal(t, "moves", strings.Count(puzzletest.Moves(p), ":"), "4")
}

func TestCostsSeeTheStateBefore(t *testing.T) {
	p := load(t, oneMove+"do: x = 3\n    cost: 0.1 + (x + 1) / 5")
	var next graph.Successors
	if err := p.Expand(p.Start(), &next); err != nil {
		t.Fatal(err)
	}
	puzzletest.Equal(t, "costs", next.Costs, "[0.3]")
}

func TestTheFirstIllegalRuleIsTheReason(t *testing.T) {
	p := load(t, counter+`illegal:
- {name: "over {n}", for: "n in [2, 1]", when: x > n}
- {name: over 1, when: side == far}`)
	for state, want := range map[string]string{"x=3": "over 2", "x=2": "over 1", "side=far": "over 1", "x=1": ""} {
		rule := puzzletest.Must(p.Breaks(puzzletest.Must(ability.Parse(p, state))))
		puzzletest.Equal(t, state, p.Describe().RuleName(rule), want)
	}
	puzzletest.Equal(t, "reasons", len(p.Describe().Rules), "2")
}

func TestPicturesMarkTheTilesThatMoved(t *testing.T) {
	p := load(t, counter+`picture: '[[cell("o", "tile") if i in [x, 3] else "." for i in range(4)], "ab"]'`)
	puzzletest.Equal(t, "picture", puzzletest.Sketch(p, "x=0", "x=1"), ".o*.o/ab")
}

func TestPicturesRememberOnlyWhatNoStateChanges(t *testing.T) {
	p := load(t, counter+"define:\n  y: x\n  pure(n): 2 * n\n  read(n): n + x\n  named(n): n + y\n  deep(n): read(n)\n"+
		"picture: |\n  [[pure(x), pure(1), read(1), named(1), deep(1), str(pure(0.5))]]")
	for _, c := range [][2]string{{"x=0", "0 2 1 1 1 1.0"}, {"x=3", "6 2 4 4 4 1.0"}, {"x=0", "0 2 1 1 1 1.0"}} {
		var texts []string
		for _, cell := range puzzletest.Must(ability.Draw(p, puzzletest.Must(ability.Parse(p, c[0])), nil))[0] {
			texts = append(texts, cell.Text)
		}
		puzzletest.Equal(t, c[0], strings.Join(texts, " "), c[1])
	}
}

func TestHeuristicsRoundDown(t *testing.T) {
	p := load(t, counter+"heuristics: {third: (x + 2) / 3}")
	typed := puzzletest.Must(p.(ability.HeuristicCompiler).CompileHeuristic("-(x + 2) / 3"))
	puzzletest.Equal(t, "named", puzzletest.Must(ability.Heuristics(p)[0].Estimate(p.Start())), "0.666666")
	puzzletest.Equal(t, "typed", puzzletest.Must(typed.Estimate(p.Start())), "-0.666667")
}
