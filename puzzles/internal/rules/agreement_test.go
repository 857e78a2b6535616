package rules

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
)

var playground = string(puzzletest.Must(os.ReadFile("internal/lang/testdata/playground.yaml")))

// compiledShare counts the questions that have an answer, and those of them that
// compiled code gave. Without it, agreement would only compare the interpreter with itself.
type compiledShare struct{ asked, compiled int }

func (c *compiledShare) add(compiled bool, err error) {
	if err == nil {
		c.asked++
		if compiled {
			c.compiled++
		}
	}
}

// addMoves asks for the successors of a state, of the code that the puzzle is using.
func (c *compiledShare) addMoves(p *puzzle, s graph.State) {
	err := p.Expand(s, new(graph.Successors))
	c.add(err == nil && becomesCompiled(p, s), err)
}

// becomesCompiled expands a state until its paths are traced, and reports whether that
// leaves nothing to the interpreter.
func becomesCompiled(p *puzzle, s graph.State) bool {
	const enough = 1500
	var next graph.Successors
	for range enough {
		next.Reset()
		if p.moveCode.Expand(s, 0, &next) < 0 {
			return true
		}
	}
	return false
}

func (c *compiledShare) require(t *testing.T, what string, least float64) {
	t.Helper()
	if c.asked == 0 || float64(c.compiled) < least*float64(c.asked) {
		t.Errorf("%s: compiled code gave %d of %d answers, want at least %g of them", what, c.compiled, c.asked, least)
	}
}

// What the compiler cannot afford is interpreted, and later rules are still compiled.
func TestAFamilyTooLargeToCompile(t *testing.T) {
	p := load(t, `state: {at: {values: range(20000), start: 19999}, a: {size: 4000, values: [0, 1], start: 0}}
moves:
- {name: "to {i}", for: i in range(19999), when: at == i + 1 and sum(a) == 0, do: at = i}
- {name: home, do: at = 0}`).(*puzzle)
	var next graph.Successors
	moves := p.compiledMoves().Fork()
	if unsure := moves.Expand(p.Start(), 0, &next); unsure < 0 || unsure > 100 {
		t.Errorf("the interpreter takes over at move %d, want one of the first", unsure)
	}
	if unsure := moves.Expand(p.Start(), 19999, &next); unsure >= 0 {
		t.Error("the last move is not compiled")
	}
	next = graph.Successors{}
	puzzletest.Equal(t, "error", p.Expand(p.Start(), &next), "<nil>")
	puzzletest.Equal(t, "moves", next.Moves, "[19998 19999]")
}

func TestEverydayFormsNeedNoInterpreter(t *testing.T) {
	const variables = `state:
  w: {size: 9, values: list("abcdefghi"), start: abcdefghi}
  boxes: {size: [6, 2], values: range(9), start: 0}
`
	for _, keys := range []string{
		`when: '"".join(w) == "abcdefghi"', do: 'w[0] = b'`,
		`do: 'boxes = sorted([(r + 1, c) if r == c and r < 8 else (r, c) for r, c in boxes])'`,
	} {
		p := load(t, variables+"moves: [{name: m, "+keys+"}]").(*puzzle)
		var next graph.Successors
		if unsure := p.compiledMoves().Fork().Expand(p.Start(), 0, &next); unsure >= 0 || len(next.Moves) != 1 {
			t.Errorf("%s: unsure of move %d, with %d made", keys, unsure, len(next.Moves))
		}
	}
}

// The random tests keep to numbers and flat lists. These are the other forms, which
// must mean the same compiled as interpreted, in any state.
func TestCompiledMovesAgreeWithTheInterpreter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, do := range []string{
		"row = g[0]\nif lit:\n  g[0] = g[1]\nrow[0] = 5",
		"l = [n for n in a if n > 2]\nif l:\n  l[0] = 1\n  x = sum(l) % 9",
		`x = len(str(lit or x) + held + "%d" % a[0]) % 9`,
		"x = a[len([1, 2] if lit else [3, 4]) - 3] if x else 1", "x = a[([-1, 0] if lit else [-1, 1])[0]] if x else 1",
		"l = [1]\nm = l if lit else [2]\nm += [3]\nx = len(l)",
		"l = [n for n in a if n > 2]\nm = l\nif x:\n  m += [3]\nx = len(l)",
		"l = []\nfor n in a:\n  if n > x:\n    l += [n]\nx = sum(l) % 9",
		"row = g[lit]; row[x % 2] = a[0]",
		"row = g[0]\ng = [g[1], g[0]]\nrow[1] = 7\na[0] = row[1]",
		"l = [1, 2]\nm = l if lit else [3, 4]\nm[0] = 7\na[0] = l[0]",
		"l = [0, 0]\nif x > 0:\n  l[lit] = 3\nelse:\n  l = [5, 6]\ng[0] = l",
		"l = [[0, 0]] * 2\nl[lit][0] = 4\ng = l",
		"l = a[:x]\nif len(l) > 1:\n  l[1] = 0\n  a[2] = l[1] + l[0]",
		"l = list(a)\nfor i in range(3):\n  if l[i] > x:\n    l[i] = 0\n    a = l",
		"for row in g:\n  if row[0] > row[1]:\n    row[0], row[1] = row[1], row[0]",
		"for n in a:\n  if n == x:\n    break\n  a[2] = (a[2] + n) % 9",
		"for i in range(x):\n  if i == a[0]:\n    continue\n  for j in range(2):\n    if g[j][j] > i:\n      break\n    a[1] = i",
		"for i, n in enumerate([n for n in a if n % 2]):\n  a[i] = n - 1",
		"for n in (a if lit else g[0]):\n  if n > 4:\n    break\n  x = n",
		"if lit:\n  t = a\nelse:\n  t = g[1]\nt[1] = len(t)",
		"if x > 2:\n  t = 1\nif x > 4:\n  a[0] = t\nif x == 0:\n  a[1] = t",
		"g[a[0] % 2][a[1] % 2], x = x, g[lit][0]",
		"g[lit] = sorted(g[not lit], reverse=x > 0)",
		"g = sorted(g)", "g[0] = max(g)", "g[1] = min([row for row in g if row[0] > x], default=[0, 0])",
		"g = sorted([(p, q) if p > x else (q, p) for p, q in g])",
		"l = [[p, q] if p > x else [q, 0] for p, q in g]\nl[0][1] = 3\ng = sorted(l, reverse=lit)",
		"l = sorted(g)\ng[0][0] = 8\na[:2] = l[0]", "l = g[0] if lit else g[1]\ng[1][1] = 0\ng[0] = min(l, a[1:])",
		"g[0][0], g[1] = 8, g[0] if lit else a[1:]", "g[x % 2] = g[0] if lit else a[1:]", "g[:] = g[::-1] if lit else g",
		"for i, n in enumerate(a):\n  if n > x and i < 2:\n    a[i + 1] = n",
		"for p, q in zip(g[lit], reversed(g[0])):\n  g[0][0] = (p + q) % 9\n  g[1][1] = q",
		"for i, (p, q) in enumerate(zip(a, g[x > 0])):\n  a[i + 1] = q\n  g[1][1] = p",
		"g = zip(g[0], g[1])", "a[x:] = a[x:][::-1]", "a = (a * 2)[x:x + 3]",
		"on[held], held = table, on[held]",
		"on[on[A]] = held if held != none else table",
		"held = blocks[x % 2] if on[A] < on[B] else none",
		"on = sorted(on); lit = held in on; x = on.count(table) + on.index(on[B])",
		"x = int(weight.get(held, 3) * a[0] / 2)",
		`lit = maze[a[0] % 2][a[1] % 3] == "#"`,
		`x = {(0, 1): 2, (1, 1): 3}.get((lit, a[0]), -1)`,
		`lit = "".join([blocks[n % 2] for n in a]) == "ABA"`, `lit = "AB" != "".join([blocks[n % 2] for n in a])`,
		`lit = "".join(on) == "tableA"`, `lit = "".join([["", "A"][n % 2] for n in a]) == "A"`, `lit = "".join([blocks[lit]]) == held`,
		"x = (lit and held) == A", "x = 1 if (lit and a[:x]) else 2",
		"x = before + 1; x = now() + before if x % 2 else twice(now()) // 3",
		"x = sum([p * q for p, q in combinations(a, 2)]) % 9",
		"x = range(-8, 9, 2)[a[0]]", "x = range(9, 0, -3).index(a[0])", "lit = x in range(a[0], a[1], 2)",
	} {
		for _, traced := range []bool{false, true} {
			file := playground + "moves:\n- name: m\n  do: " + strconv.Quote(do)
			if traced {
				file = playground + tracedVariable + "moves:\n- name: m\n  do: " + strconv.Quote(tracedStatement+"\n"+do)
			}
			agreeInRandomStates(t, load(t, file).(*puzzle), random, fmt.Sprint(do, traced))
		}
	}
}

// A move that starts with tracedStatement has too many cases to translate whole. Its variable stays 0.
const (
	tracedVariable  = "  zero: {values: range(9999), start: 0}\n"
	tracedStatement = "x += len(range(zero, 0, 2))"
)

func agreeInRandomStates(t *testing.T, p *puzzle, random *rand.Rand, name string) {
	t.Run(name, func(t *testing.T) {
		var share compiledShare
		for i := range 200 {
			if i == 50 {
				warmUp(p)
			}
			s := slices.Clone(p.Start())
			for _, v := range p.scope.Variables {
				for _, c := range v.Cells {
					if v.Name != "zero" {
						c.Set(s, random.Int64N(c.Max+1))
					}
				}
			}
			share.addMoves(p, s)
			compareWithInterpreter(t, p, s)
		}
		share.require(t, "moves", 1)
	})
}
