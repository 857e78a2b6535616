package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
	"github.com/stategraph/stategraph/puzzles/option"
)

// counting is a rule file with more keys.
func counting(more string) puzzletest.Opener {
	return func(settings option.Settings) (graph.Puzzle, error) {
		return Load("counter.yaml", `
params: {top: 3}
state: {x: {values: range(9), start: 0}}
moves:
  - {name: reset, do: x = 0}
  - {name: "add {k}", short: "+{k}", for: "k in [1, 2]", when: x < 5, do: x += k}
  - {name: halve, do: x //= 2}
goal: x == top
`+more, settings)
	}
}

func positionOf(p graph.Puzzle, state string) string {
	return fmt.Sprint(ability.Position(p, puzzletest.Must(ability.Parse(p, state))))
}

func TestPositions(t *testing.T) {
	for expression, want := range map[string]string{
		"[x, -x / 2]":                  "3 -1.5 true <nil>",
		"divmod(x, 2)":                 "1 1 true <nil>",
		`"[] if top == 3 else [x, 0]"`: "0 0 false <nil>",
		`"[] if x else [0, 0]"`:        "the start has a position and this state has none",
		"x":                            "cannot be a position; give [x, y]",
		"[x, 1, 2]":                    "cannot be a position",
		`[x, "up"]`:                    "one here is a string",
		"[x, 1 << 60]":                 "too far out",
	} {
		if got := positionOf(counting("position: "+expression).Open(t), "3"); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s", expression, got, want)
		}
	}
	counting("position: [x, y]").Refuses(t, `"y"`)
	jugs := puzzletest.Opener(Catalogued("jugs"))
	puzzletest.Equal(t, "the larger jug runs across", positionOf(jugs.Open(t), "jug=[3,2]"), "2 3 true <nil>")
	puzzletest.Equal(t, "three jugs", positionOf(jugs.Open(t, "sizes=8,5,3"), "jug=[3,2,0]"), "0 0 false <nil>")
}

func TestShortNames(t *testing.T) {
	p := counting("").Open(t)
	for move, want := range []string{"", "+1", "+2", ""} {
		puzzletest.Equal(t, p.Describe().Moves[move], ability.ShortMoveName(p, p.Start(), graph.Move(move)), want)
	}
}

func TestGoalTextBelongsToTheFilesGoal(t *testing.T) {
	open := counting("goal-text: a count of {top}")
	for setting, want := range map[string]string{"top=4": "a count of 4", "--goal=x=3": "a count of 3", "--goal=x=2": "", "--goal=x > 1": ""} {
		puzzletest.Equal(t, setting, open.Open(t, setting).Describe().GoalText, want)
	}
	counting("goal-text: now {x}").Refuses(t, "cannot depend on the state")
}
