package rules

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
)

// This file writes random code together with its meaning in Python. It shares
// nothing with the evaluator under test.

// world is a state of the random puzzles, and the local names.
type world struct {
	x, y, big int64
	a         []int64
	w         string
	locals    map[string]int64
}

// raised is the panic that stands for an error in the code.
type raised struct{}

func raiseIf(condition bool) {
	if condition {
		panic(raised{})
	}
}

// attempt reports whether f ran without an error.
func attempt(f func()) (ok bool) {
	defer func() {
		if r := recover(); r != nil && r != (raised{}) {
			panic(r)
		}
	}()
	f()
	return true
}

type code[T any] struct {
	text string
	run  func(*world) T
}

func coded[T any](run func(*world) T, format string, args ...any) code[T] {
	return code[T]{fmt.Sprintf(format, args...), run}
}

func (c code[T]) String() string { return c.text }

type author struct {
	*rand.Rand
	names []string // the locals in scope
}

func oneOf[T any](g *author, options ...T) T { return options[g.IntN(len(options))] }

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

func compute(op string, p, q int64) int64 {
	x, y, z := big.NewInt(p), big.NewInt(q), new(big.Int)
	switch op {
	case "+":
		z.Add(x, y)
	case "-":
		z.Sub(x, y)
	case "*":
		z.Mul(x, y)
	case "//", "%":
		raiseIf(q == 0)
		ratio := new(big.Rat).SetFrac(x, y)
		z.Div(ratio.Num(), ratio.Denom())
		if op == "%" {
			z.Sub(x, z.Mul(z, y))
		}
	case "&":
		z.And(x, y)
	case "|":
		z.Or(x, y)
	case "^":
		z.Xor(x, y)
	case "<<":
		raiseIf(q < 0)
		z.Lsh(x, uint(min(q, 100)))
	case ">>":
		raiseIf(q < 0)
		z.Rsh(x, uint(min(q, 100)))
	default:
		return ordered(op, x.Cmp(y))
	}
	raiseIf(!z.IsInt64())
	return z.Int64()
}

func ordered(op string, order int) int64 {
	return bit(map[string]bool{"==": order == 0, "!=": order != 0, "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0}[op])
}

func (g *author) comparison() string { return oneOf(g, "==", "!=", "<", "<=", ">", ">=") }

func (g *author) leaf() code[int64] {
	switch n := int64(g.IntN(9) - 2); g.IntN(9) {
	case 0, 1:
		return coded(func(w *world) int64 { return w.x }, "x")
	case 2:
		return coded(func(w *world) int64 { return w.y }, "y")
	case 3:
		return coded(func(w *world) int64 { return w.a[(n+4)%4] }, "a[%d]", n%4)
	case 4:
		if len(g.names) > 0 {
			name := oneOf(g, g.names...)
			return coded(func(w *world) int64 { return w.locals[name] }, "%s", name)
		}
		return coded(func(w *world) int64 { return w.big }, "big")
	case 5:
		word := oneOf(g, "red", "green", "blue")
		return coded(func(w *world) int64 { return bit(w.w == word) }, "(w == %s)", word)
	default:
		return coded(func(*world) int64 { return n }, "(%d + 0)", n) // a bare number is refused as a condition
	}
}

// index returns one that depends on the state, so that it must not be negative.
func (g *author) index(depth int) code[int64] {
	if g.IntN(2) == 0 {
		return coded(func(w *world) int64 { return w.x }, "x")
	}
	i := g.number(depth)
	return coded(func(w *world) int64 { return compute("%", compute("+", i.run(w), w.x), 4) - bit(w.y == 3) }, "(%s + x) %% 4 - (y == 3)", i)
}

func (g *author) number(depth int) code[int64] {
	if depth <= 0 {
		return g.leaf()
	}
	p, q := g.number(depth-1), g.number(g.IntN(depth))
	switch g.IntN(12) {
	case 0, 1, 2, 3:
		op := oneOf(g, "+", "+", "-", "-", "*", "//", "%", "&", "|", "^", "<<", ">>", g.comparison(), g.comparison(), g.comparison())
		return coded(func(w *world) int64 { return compute(op, p.run(w), q.run(w)) }, "(%s %s %s)", p, op, q)
	case 4, 5:
		op := oneOf(g, "and", "or")
		return coded(func(w *world) int64 {
			if v := p.run(w); (v != 0) == (op == "or") {
				return v
			}
			return q.run(w)
		}, "(%s %s %s)", p, op, q)
	case 6:
		c := g.number(depth - 1)
		return coded(func(w *world) int64 {
			if c.run(w) != 0 {
				return p.run(w)
			}
			return q.run(w)
		}, "(%s if %s else %s)", p, c, q)
	case 7:
		return oneOf(g,
			coded(func(w *world) int64 { return bit(p.run(w) == 0) }, "(not %s)", p),
			coded(func(w *world) int64 { return compute("-", 0, p.run(w)) }, "(-%s)", p),
			coded(func(w *world) int64 { return ^p.run(w) }, "(~%s)", p),
			coded(func(w *world) int64 { return max(p.run(w), compute("-", 0, p.run(w))) }, "abs(%s)", p),
			coded(func(w *world) int64 { return min(p.run(w), q.run(w)) }, "min(%s, %s)", p, q),
			coded(func(w *world) int64 { return max(p.run(w), q.run(w)) }, "max(%s, %s)", p, q))
	}
	return g.fromList(g.list(depth-1), q, depth-1)
}

func (g *author) fromList(l code[[]int64], q code[int64], depth int) code[int64] {
	i, other, op := g.index(depth-1), g.list(depth-1), g.comparison()
	fold := func(name string, start int64, step func(total, item int64) int64) code[int64] {
		return coded(func(w *world) int64 {
			total := start
			for _, item := range l.run(w) {
				total = step(total, item)
			}
			return total
		}, "%s(%s)", name, l)
	}
	return oneOf(g,
		fold("len", 0, func(n, _ int64) int64 { return n + 1 }),
		fold("sum", 0, func(n, item int64) int64 { return compute("+", n, item) }),
		fold("any", 0, func(n, item int64) int64 { return n | bit(item != 0) }),
		fold("all", 1, func(n, item int64) int64 { return n & bit(item != 0) }),
		coded(func(w *world) int64 { raiseIf(len(l.run(w)) == 0); return slices.Max(l.run(w)) }, "max(%s)", l),
		coded(func(w *world) int64 { raiseIf(len(l.run(w)) == 0); return slices.Min(l.run(w)) }, "min(%s)", l),
		coded(func(w *world) int64 { return bit(slices.Contains(l.run(w), q.run(w))) }, "(%s in %s)", q, l),
		coded(func(w *world) int64 { return ordered(op, slices.Compare(l.run(w), other.run(w))) }, "(%s + empty %s %s)", l, op, other),
		coded(func(w *world) int64 {
			sought := q.run(w)
			return int64(len(slices.DeleteFunc(slices.Clone(l.run(w)), func(n int64) bool { return n != sought })))
		}, "%s.count(%s)", l, q),
		coded(func(w *world) int64 {
			at := slices.Index(l.run(w), q.run(w))
			raiseIf(at < 0)
			return int64(at)
		}, "%s.index(%s)", l, q),
		coded(func(w *world) int64 {
			items, at := l.run(w), i.run(w)
			raiseIf(at < 0 || at >= int64(len(items)))
			return items[at]
		}, "%s[%s]", l, i))
}

func (g *author) list(depth int) code[[]int64] {
	if depth <= 0 {
		return oneOf(g,
			coded(func(w *world) []int64 { return w.a }, "a"),
			coded(func(w *world) []int64 { return w.a }, "a"),
			coded(func(*world) []int64 { return []int64{3, 0, 2, 2} }, "table"),
			coded(func(w *world) []int64 { return []int64{0, 1, 2, 3, 4}[:w.x] }, "list(range(x))"))
	}
	l, other, p, q := g.list(depth-1), g.list(depth-2), g.number(depth-1), g.leaf()
	name := fmt.Sprint("k", len(g.names))
	g.names = append(g.names, name)
	body, filter := g.number(depth-1), oneOf(g, g.number(depth-1), coded(func(*world) int64 { return 1 }, "True"))
	g.names = g.names[:len(g.names)-1]
	cut := func(w *world) int64 {
		n, at := int64(len(l.run(w))), q.run(w)
		return max(0, min(n, at+n*bit(at < 0)))
	}
	return oneOf(g,
		coded(func(w *world) []int64 { return []int64{p.run(w), q.run(w)} }, "([%s, %s] + empty)", p, q),
		coded(func(w *world) []int64 { return slices.Concat(l.run(w), other.run(w)) }, "(%s + %s)", l, other),
		coded(func(w *world) []int64 { return slices.Sorted(slices.Values(l.run(w))) }, "sorted(%s)", l),
		coded(func(w *world) []int64 { r := slices.Clone(l.run(w)); slices.Reverse(r); return r }, "%s[::-1]", l),
		coded(func(w *world) []int64 { return l.run(w)[:cut(w)] }, "%s[:%s]", l, q),
		coded(func(w *world) []int64 { return l.run(w)[cut(w):] }, "%s[%s:]", l, q),
		coded(func(w *world) (items []int64) {
			for _, item := range l.run(w) {
				w.locals[name] = item
				if filter.run(w) != 0 {
					items = append(items, body.run(w))
				}
			}
			return items
		}, "[%s for %s in %s if %s]", body, name, l, filter))
}

// flow is how statements end.
type flow int

const (
	onward flow = iota
	broken
	continued
)

func action(run func(*world), format string, args ...any) code[flow] {
	return coded(func(w *world) flow { run(w); return onward }, format, args...)
}

func (g *author) block(depth int, inLoop bool) code[flow] {
	var statements []code[flow]
	var lines []string
	for range 1 + g.IntN(3) {
		statements = append(statements, g.statement(depth, inLoop))
		lines = append(lines, "  "+strings.ReplaceAll(statements[len(statements)-1].text, "\n", "\n  "))
	}
	return code[flow]{strings.Join(lines, "\n"), func(w *world) flow {
		for _, s := range statements {
			if end := s.run(w); end != onward {
				return end
			}
		}
		return onward
	}}
}

func (g *author) statement(depth int, inLoop bool) code[flow] {
	switch kind := g.IntN(8); {
	case kind < 2 && depth > 0:
		c, yes, no := g.number(1), g.block(depth-1, inLoop), g.block(depth-1, inLoop)
		return coded(func(w *world) flow {
			if c.run(w) != 0 {
				return yes.run(w)
			}
			return no.run(w)
		}, "if %s:\n%s\nelse:\n%s", c, yes, no)
	case kind == 2 && depth > 0:
		name := fmt.Sprint("k", len(g.names))
		g.names = append(g.names, name)
		body := g.block(depth-1, true)
		g.names = g.names[:len(g.names)-1]
		return action(func(w *world) {
			for i := range int64(3) {
				w.locals[name] = i
				if body.run(w) == broken {
					break
				}
			}
		}, "for %s in range(3):\n%s", name, body)
	case kind == 3 && inLoop:
		end := oneOf(g, broken, continued)
		return coded(func(*world) flow { return end }, "%s", []string{"", "break", "continue"}[end])
	}
	return g.assignment()
}

func (g *author) assignment() code[flow] {
	p, i, n := g.number(g.IntN(3)), g.index(0), g.IntN(4)
	cell := func(w *world) *int64 { at := i.run(w); raiseIf(at < 0 || at > 3); return &w.a[at] }
	small := func(w *world) int64 { return compute("%", p.run(w), 3) }
	return oneOf(g,
		action(func(w *world) { w.x = compute("%", p.run(w), 5) }, "x = %s %% 5", p),
		action(func(w *world) { w.y = max(-3, min(p.run(w), 3)) }, "y = max(-3, min(%s, 3))", p),
		action(func(w *world) { w.y = compute("+", w.y, small(w)) }, "y += %s %% 3", p),
		action(func(w *world) { w.big = p.run(w) }, "big = %s", p),
		action(func(w *world) { w.locals["t"] = p.run(w) }, "t = %s", p),
		action(func(w *world) { w.a[n] ^= 1 }, "a[%d] ^= 1", n),
		action(func(w *world) { w.a[n] = w.x }, "a[%d] = x", n),
		action(func(w *world) { *cell(w) = small(w) }, "a[%s] = %s %% 3", i, p),
		action(func(w *world) { c := cell(w); *c, w.a[n] = w.a[n], *c }, "a[%s], a[%d] = a[%[2]d], a[%[1]s]", i, n),
		action(func(w *world) { w.a = slices.Concat(w.a[n:], w.a[:n]) }, "a = a[%d:] + a[:%[1]d]", n),
		action(func(w *world) { slices.Reverse(w.a[:w.x]) }, "a[:x] = reversed(a[:x])"),
		action(func(w *world) { slices.Sort(w.a) }, "a = sorted(a)"),
		action(func(w *world) { w.w = []string{"blue", "red", "green"}[small(w)] }, "w = [blue, red, green][%s %% 3]", p))
}
