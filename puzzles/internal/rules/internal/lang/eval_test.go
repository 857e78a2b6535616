package lang_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
	"github.com/stategraph/stategraph/puzzles/internal/rules"
	"github.com/stategraph/stategraph/puzzles/option"
)

func playground() string { return string(puzzletest.Must(os.ReadFile("testdata/playground.yaml"))) }

// open loads the playground with further keys.
func open(t *testing.T, keys string) graph.Puzzle {
	t.Helper()
	p, err := rules.Load("test.yaml", playground()+keys, option.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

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

		"-7 // -2, -7 % -2, divmod(7, -2)[1], int(-7 / 2), -1 >> 3, 1 + 2 << 3 & 28 | 1 ^ 2":                            "[3, -1, -1, -3, -1, 27]",
		"a[-x:], a[:-x], a[5:], a[-9:2], a[::-2], a[2:0:-1], list(range(9)[x::3])":                                      "[[2], [3, 1], [], [3, 1], [2, 3], [2, 1], [1, 4, 7]]",
		"x or a, a[:x - 1] or 7, lit and held, not x == 2":                                                              "[1, 7, 'A', True]",
		"max(True, x), max(x, True), min(lit, 1), sorted([x, lit, 0], reverse=True)":                                    "[True, 1, True, [1, True, 0]]",
		"-lit, +lit, ~lit, lit ^ True, lit * \"ab\", abs(lit), sum([lit, lit]), {1: 5}[lit]":                            "[-1, 1, -2, False, 'ab', 1, 2, 5]",
		"\"aaa\".count(\"aa\"), \"añb\".count(\"\"), \"añb\".index(\"b\"), \"\" in held, \"B\" < \"a\", sorted(\"bA\")": "[1, 4, 2, True, True, ['A', 'b']]",
		"a < a + [0], [3, 2] > a, [] < a, max(g), a * -1":                                                               "[True, True, True, [3, 4], []]",
		"[\"it's\", 'say \"a\"', \"a\\\\b\", \"'\\\"\", \"\\n\"], 0":                                                    "[[\"it's\", 'say \"a\"', 'a\\\\b', '\\'\"', '\\n'], 0]",
		"\"%05s|%-3s|%+03d|%.2d|%x\" % (held, held, x, x, -255), \"%s\" % [x], \"%s\" % (x,), \"%s\" % a":               "['    A|A  |+01|01|-ff', '[1]', '1', '[3, 1, 2]']",
	} {
		p := open(t, "moves: []\nlabel: |\n  {str(("+expression+"))}")
		puzzletest.Equal(t, expression, puzzletest.Must(ability.Label(p, p.Start())), want)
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

		"for i, v in enumerate(a):\n  if i < 2:\n    a[i + 1] = v":                    "x=1 a=[3,3,3] g=[[1,2],[3,4]]",
		"for v in reversed(a):\n  a[0] = v + 2":                                       "x=1 a=[5,1,2] g=[[1,2],[3,4]]",
		"for p, q in zip(a, reversed(a)):\n  a[1] = p + q\n  a[0] = q":                "x=1 a=[5,7,2] g=[[1,2],[3,4]]",
		"for i, (p, q) in enumerate(zip(g[0], g[lit])):\n  g[0][1] = (p + q + i) % 9": "x=1 a=[3,1,2] g=[[1,0],[3,4]]",
		"for i, v in list(enumerate(a)):\n  if i < 2:\n    a[i + 1] = v":              "x=1 a=[3,3,1] g=[[1,2],[3,4]]",
		"for i, v in enumerate(a[:]):\n  if i < 2:\n    a[i + 1] = v":                 "x=1 a=[3,3,1] g=[[1,2],[3,4]]",
		"for v in a:\n  a = [v, 0, 0]\n  a[2] = 8":                                    "x=1 a=[2,0,8] g=[[1,2],[3,4]]",
		"l = [1, 2]\nfor i, v in enumerate(l):\n  l[1] = v + 3\nx = l[1]":             "x=7 a=[3,1,2] g=[[1,2],[3,4]]",
		"l = [1]\nm = l\nm = m + [2]\nl += [3, 4]\nx = len(l) * len(m)":               "x=6 a=[3,1,2] g=[[1,2],[3,4]]",
		"t = (1, 2)\nu = t\nu += (3,)\nx = len(t)":                                    "x=2 a=[3,1,2] g=[[1,2],[3,4]]",
		"a[0], (p, q, r) = 7, a\nx = p + q - r":                                       "x=6 a=[7,1,2] g=[[1,2],[3,4]]",
	} {
		p := open(t, "moves:\n- name: m\n  do: "+strconv.Quote(do))
		puzzletest.Equal(t, do, puzzletest.Moves(p), "m: "+graph.Text(p, puzzletest.Must(ability.Parse(p, want))))
	}
}

func TestWhatWouldDifferFromPythonIsRefused(t *testing.T) {
	for do, want := range map[string]string{
		"l = [1]\nm = l\nm += [2]\nx = len(l)":                            "in Python += would change it there too",
		"l = [1]\nm = [l]\nl *= 2\nx = len(m[0])":                         "in Python *= would change it there too",
		"rows = [[]] * 2\nrows[0] += [1]\nx = len(rows[1])":               "has another name",
		"rows = [[1], [2]]\nfor r in rows:\n  r += [0]\nx = len(rows[0])": "has another name",
		"l = [1]\nfor v in l:\n  if v < 3:\n    l += [v + 1]\nx = len(l)": "is being looped over",
		"l = [1]\nfor i, v in enumerate(l):\n  l += [v]\n  x = i":         "is being looped over",
		"l = a\nl += [1]\nx = len(l)":                                     "is part of the state",
		"x = len(str(range(0, 5, 2)))":                                    "a range cannot be made a text",
		`x = len("%s" % [[range(x)]])`:                                    "a range cannot be made a text",
		`x = len("%04.2d" % x)`:                                           "gives decimal places to a whole number",
	} {
		p := open(t, "moves:\n- name: m\n  do: "+strconv.Quote(do))
		if err := p.Expand(p.Start(), new(graph.Successors)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", do, err, want)
		}
	}
}
