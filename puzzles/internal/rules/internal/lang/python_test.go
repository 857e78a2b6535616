package lang_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
	"github.com/stategraph/stategraph/puzzles/internal/rules"
	"github.com/stategraph/stategraph/puzzles/option"
)

// The values are those that Python prints.
func TestFormsThatStarlarkLacks(t *testing.T) {
	for expression, want := range map[string]string{
		"0 <= x < 2, 0 < x < 1, not 0 < x < 1, 1 == x != 2 in a != a[::-1], 3 > 2 > x > 0 and 5": "[True, False, True, True, 5]",
		"x < 0 < a[9], 0 < x|2 < 4, [n for n in a if 1 < n <= 2], -1<x<2":                        "[False, True, [2], True]",
		"x + 1 ** 2, -2 ** 2, 2 ** 3 ** 2, 2 ** -1, 2 * a[0] ** 2 * 2, (-2) ** 63, lit ** 2":     "[2, -4, 512, 0.5, 36, -9223372036854775808, 1]",
		"a.count(1) ** 0, 2 ** -x ** 2, 0.5 ** 2, 4 ** 0.5, 2 ** 2.0, pow(3, 2), 1_0**2":         "[1, 0.5, 0.25, 2.0, 4.0, 9, 100]",
		"sqrt(2), math.sqrt(16), sqrt(0.01), int(sqrt(a[0] ** 2 + 16))":                          "[1.4142135623730951, 4.0, 0.1, 5]",
		"1_000, 0x_f_f, 0b1_0, 1_0.2_5, '1_0 ** 2', \"\"\"1<2<3\"\"\"":                           `[1000, 255, 2, 10.25, '1_0 ** 2', '1<2<3']`,
		"sum(n for n in a), sum((n ** 2 for n in a if n > 1), 1), max(min(r) for r in g)":        "[6, 14, 3]",
		"any(a[i] == 1 for i in range(9)), all(a[i] > 1 for i in range(9))":                      "[True, False]",
		"next(i for i in range(9) if a[i] < 3), next((n for n in a if n > 5), -1)":               "[1, -1]",
		"'-'.join(str(n) for n in a), sorted(-n for n in a)":                                     "['3-1-2', [-3, -2, -1]]",
		"' a  b '.split(), 'a,,b'.split(','), ''.split(), ''.split(','), 'a b c'.split(' ', 1)":  "[['a', 'b'], ['a', '', 'b'], [], [''], ['a', 'b c']]",
		"' a b  c '.split(maxsplit=1), (held + ' x').split()[x]":                                 "[['a', 'b  c '], 'x']",
	} {
		p := open(t, "moves: []\nlabel: |\n  {str(("+expression+"))}")
		puzzletest.Equal(t, expression, puzzletest.Must(ability.Label(p, p.Start())), want)
	}
	for do, want := range map[string]string{
		"x = a[0] = 0":                        "x=0 a=[0,1,2]",
		"x = a[x] = 2":                        "x=2 a=[3,1,2]",
		"p, q = g[0] = 5, 6; x = q":           "x=6 g=[[5,6],[3,4]]",
		"l = m = [1]\nl[0] = 7\nx = m[0]":     "x=7",
		"if 0 < x < 2: x = a[1] = a[2] = 4":   "x=4 a=[3,4,4]",
		"a[2] **= 3 # x = 0 < 1 < 2\nx **= 2": "a=[3,1,8]",
	} {
		p := open(t, "moves:\n- name: m\n  do: "+strconv.Quote(do))
		puzzletest.Equal(t, do, puzzletest.Moves(p), "m: "+graph.Text(p, puzzletest.Must(ability.Parse(p, want))))
	}
}

// The § in each stands where the error must point.
func TestErrorsKeepTheirPlacesInRewrittenCode(t *testing.T) {
	for do, want := range map[string]string{
		"x = 0 < x ** 2 < 1_000 < §nope":                        "unknown name",
		"x = a[0] = sum(n ** 2 for n in a) §// (x - 1)":         "division by zero",
		"if 0 < x < 2:\n  x = 'é' < 'ü' < 'ÿ' and 1_0 ** a§[7]": "out of range",
		"x = 1_0 §** 99":                   "overflow",
		"x = 0 §** -x":                     "division by zero",
		"x = 2 ** 2 + §sqrt(-x)":           "has no root",
		"x = 2 ** 2 §&& 1":                 "write and",
		"x = 1 < 2 < 3 + §]":               "syntax error",
		"l = (§n for n in a)\nx = l[0]":    "square brackets",
		"x = §next(n for n in a if n > 5)": "finds no item",
		"x = len(held.§split(''))":         "separator that is not empty",
	} {
		before, _, _ := strings.Cut(do, "§")
		lines := strings.Split(before, "\n")
		place := fmt.Sprintf("test.yaml:%d:%d: ", 3+len(lines), 5+len([]rune(lines[len(lines)-1])))
		code := strings.ReplaceAll(strings.Replace(do, "§", "", 1), "\n", "\n    ")
		p, err := rules.Load("test.yaml", "moves:\n- name: m\n  do: |\n    "+code+"\n"+playground(), option.Settings{})
		if err == nil {
			err = p.Expand(p.Start(), new(graph.Successors))
		}
		if err == nil || !strings.Contains(err.Error(), place) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q at %s", do, err, want, place)
		}
	}
}

// pythonAuthor writes expressions with few brackets, so that precedence decides much.
type pythonAuthor struct{ *rand.Rand }

func (g pythonAuthor) oneOf(options ...string) string { return options[g.IntN(len(options))] }

func (g pythonAuthor) primary(depth int) string {
	if depth <= 0 {
		return g.oneOf("x", "a[0]", "a[x]", "g[1][0]", "0", "2", "1_0", "a.count(1)", "len('a b'.split())")
	}
	inner := g.expression(depth - 1)
	return g.oneOf(g.primary(0), g.primary(0), "("+inner+")", "abs("+inner+")", "sum(n * ("+inner+") for n in a if 0 < n <= x + 1)",
		"any("+inner+" or 2 // n for n in [0, 1][::-1])", "all(0 <= n < ("+inner+") for n in a)", "max("+inner+" for _ in g)")
}

func (g pythonAuthor) sum(depth int) string {
	space := g.oneOf("", " ")
	factor := g.oneOf("", "", "-", "~") + g.primary(depth) + g.oneOf("", "", "", space+"**"+space+g.oneOf("2", "0", "+lit", "a.count(1) ** 2", "--1"))
	if g.IntN(3) > 0 {
		return factor
	}
	return factor + space + g.oneOf("+", "-", "*", "//", "%", "|", "&") + space + g.sum(depth-1)
}

func (g pythonAuthor) expression(depth int) string {
	e := g.oneOf("", "", "not ") + g.sum(depth)
	for range g.IntN(4) {
		e += g.oneOf(" < ", "<=", " > ", " >= ", "==", " != ") + g.sum(depth-1)
	}
	e += g.oneOf("", "", "", " in a", " not in a != a[::-1]")
	if depth > 0 && g.IntN(3) == 0 {
		e += g.oneOf(" and ", " or ", " if x < 2 < a[0] else ") + g.expression(depth-1)
	}
	return e
}

const pythonProgram = `import sys
for line in sys.stdin:
    for x in range(3):
        try: print(int(eval(line, dict(x=x, lit=True, a=[3, 1, 2], g=[[1, 2], [3, 4]]))) % 1000)
        except ZeroDivisionError: print("error")
`

// The label is interpreted, and the heuristic is translated.
func TestRandomExpressionsAgreeWithPython(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	g := pythonAuthor{rand.New(rand.NewPCG(1, 2))}
	expressions := make([]string, 300)
	for i := range expressions {
		expressions[i] = g.expression(2)
	}
	python := exec.CommandContext(t.Context(), "python3", "-W", "ignore", "-c", pythonProgram)
	python.Stdin = strings.NewReader(strings.Join(expressions, "\n"))
	answers, compared := strings.Fields(string(puzzletest.Must(python.Output()))), 0
	for i, e := range expressions {
		keys := fmt.Sprintf("moves: []\nlabel: |\n  {int(%s) %% 1000}\nheuristics:\n  h: |\n    int(%[1]s) %% 1000\n", e)
		p, err := rules.Load("test.yaml", playground()+keys, option.Settings{})
		if err != nil && (strings.Contains(err.Error(), "is always") || strings.Contains(err.Error(), "never be equal")) { // a condition that cannot be meant
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		for x := range 3 {
			s := puzzletest.Must(ability.Parse(p, fmt.Sprint("x=", x)))
			label, err := ability.Label(p, s)
			estimate, failure := ability.Heuristics(p)[0].Estimate(s)
			got := [2]string{label, estimate.String()}
			if err != nil && failure != nil {
				got = [2]string{"error", "error"}
			}
			if want := answers[3*i+x]; got != [2]string{want, want} {
				t.Fatalf("%s, with x=%d: got %v (%v), and Python gives %s", e, x, got, err, want)
			}
			compared++
		}
	}
	if compared < 2*len(expressions) {
		t.Errorf("only %d values were compared", compared)
	}
}
