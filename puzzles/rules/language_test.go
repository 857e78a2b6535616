package rules

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
)

const playground = `params:
  maze: ["#.", ".#"]
  weight: {A: 2, B: 0.5}
  blocks: [A, B]
define:
  before: x
  now(): x
  twice(n): 2 * n
state:
  x: {values: "range(-9, 10)", start: 1}
  a: {size: 3, values: range(9), start: [3, 1, 2]}
  g: {size: [2, 2], values: range(9), start: [[1, 2], [3, 4]]}
  on: {size: blocks, values: 'blocks + ["table"]', start: {A: B, B: table}}
  held: {values: [none, A, B], start: A}
  lit: {values: [false, true], start: true}
`

// The values are Python's, but that a tuple is a list and a decimal is exact.
func TestExpressions(t *testing.T) {
	for expression, want := range map[string]string{
		"-7 // 2, -7 % 2, 7 % -2, ~x, x << 3 >> 1":                                          "[-4, 1, -1, -2, 4]",
		"True + true + lit, False or 5, x and 0, lit & True":                                "[3, 5, 0, True]",
		"0.1 + 0.2 == 0.3, x / 4, int(-7 / 2), 7.5 // 2":                                    "[True, 0.25, -3, 3.0]",
		"a[-1], a[x], a[1:], a[::-1], a[:x], g[x][0]":                                       "[2, 1, [1, 2], [2, 1, 3], [3], 3]",
		"(3, 1, 2) == a, a < [3, 2], [0, 1] == range(2)":                                    "[True, True, True]",
		"a.index(2), a.count(1), sorted(a, reverse=True)":                                   "[2, 1, [3, 2, 1]]",
		"min(a), max(x, 4), max([], default=7), sum(a, 10)":                                 "[1, 4, 7, 16]",
		"list(zip(a, g[0])), list(enumerate(blocks, 1))":                                    "[[[3, 1], [1, 2]], [[1, 'A'], [2, 'B']]]",
		"combinations(a, 2), list(reversed(range(1, 6, 2)))":                                "[[[3, 1], [3, 2], [1, 2]], [5, 3, 1]]",
		"[n * m for n in a if n > x for m in [1, -1]]":                                      "[3, -3, 2, -2]",
		`maze[x][x] == "#", "." in maze[0], maze[0].index(".")`:                             "[True, True, 1]",
		`weight[held], weight.get(on[B], 9), held in weight`:                                "[2, 9, True]",
		`[k for k, v in weight.items() if v > 1], len(weight.keys()), sum(weight.values())`: "[['A'], 2, 2.5]",
		`{n: twice(n) for n in range(3)}[x]`:                                                "2",
		`on[A], on[held], on[on[A]] == table, on[0]`:                                        "['B', 'B', True, 'B']",
		`"-".join([str(n) for n in a]) + "ab"[x] * 2`:                                       "3-1-2bb",
		`"%s has %02d, %.1f%%" % (held, x, 0.25 * 2)`:                                       "A has 01, 0.5%",
		`divmod(-7, a[0]), bool(x), bool([]), tuple(a), "añb"[x], "añb"[-1]`:                "[[-3, 2], True, False, [3, 1, 2], 'ñ', 'b']",
		`int("12") + abs(-x), 1 << 40 in range(1 << 50)`:                                    "[13, True]",
		`x > 0 or 1 // 0, 2 if x else a[9], x < 0 and a[x - 5]`:                             "[True, 2, False]",
	} {
		p := load(t, playground+"moves: []\nlabel: |\n  {str(("+expression+"))}")
		puzzletest.Equal(t, expression, puzzletest.Must(graph.Label(p, p.Start())), want)
	}
}

func TestStatements(t *testing.T) {
	for do, want := range map[string]string{
		"x = 5; a[0] = before; a[1] = now()":              "x=5 a=[1,5,2]",
		"a[0], a[x] = a[x], a[0]":                         "a=[1,3,2]",
		"x, a[x] = 2, 0":                                  "x=2 a=[3,1,0]",
		"x -= 20; x %= 7":                                 "x=2",
		"g[0], g[1] = g[1], g[0]":                         "g=[[3,4],[1,2]]",
		"g[0] = g[1]; g[1][0] = 0":                        "g=[[3,4],[0,4]]",
		"g = [[g[c][r] for c in [0, 1]] for r in [0, 1]]": "g=[[1,3],[2,4]]",
		"row = g[x]; row[0] = 8":                          "g=[[1,2],[8,4]]",
		"old = list(a); a[0] = 0; a[1] = old[0]":          "a=[0,3,2]",
		"a[:2] = reversed(a[:2])":                         "a=[1,3,2]",
		"on[held], held = table, on[A]":                   "on=[table,table] held=B",
		"lit = not lit; x = lit":                          "x=0 lit=false",
		"if x > 1:\n  x = 1 // 0\nelif x:\n  x = 4":       "x=4",
		"for i in range(3):\n  if a[i] == 3:\n    continue\n  a[i] = 0\n  break": "a=[3,0,2]",
	} {
		p := load(t, playground+"moves:\n- name: m\n  do: "+strconv.Quote(do))
		puzzletest.Equal(t, do, puzzletest.Moves(p), "m: "+graph.Text(p, puzzletest.Must(graph.Parse(p, want))))
	}
}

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
		rule := puzzletest.Must(p.Breaks(puzzletest.Must(graph.Parse(p, state))))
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
		for _, cell := range puzzletest.Must(graph.Draw(p, puzzletest.Must(graph.Parse(p, c[0])), nil))[0] {
			texts = append(texts, cell.Text)
		}
		puzzletest.Equal(t, c[0], strings.Join(texts, " "), c[1])
	}
}

func TestHeuristicsRoundDown(t *testing.T) {
	p := load(t, counter+"heuristics: {third: (x + 2) / 3}")
	typed := puzzletest.Must(p.(graph.Scriptable).CompileHeuristic("-(x + 2) / 3"))
	puzzletest.Equal(t, "named", puzzletest.Must(graph.Heuristics(p)[0].Estimate(p.Start())), "0.666666")
	puzzletest.Equal(t, "typed", puzzletest.Must(typed.Estimate(p.Start())), "-0.666667")
}
