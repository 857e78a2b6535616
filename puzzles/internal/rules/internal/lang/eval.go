package lang

import (
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// expr compiles an expression. A closure takes the commonest case itself, where that cannot
// fail, and leaves all others to the machine's operation, having noted its place in the code.
func (c compiler) expr(e syntax.Expr, env *Bindings) *node {
	c.nesting++
	switch e := e.(type) {
	case *syntax.Ident:
		return c.name(e, env)
	case *syntax.Literal:
		return constantNode(e.Value.(Value)) // left there by checkSubset
	case *syntax.ParenExpr:
		return c.expr(e.X, env)
	case *syntax.ListExpr:
		return c.listOf(c.exprs(e.List, env))
	case *syntax.TupleExpr:
		return c.listOf(c.exprs(e.List, env))
	case *syntax.DictExpr:
		return c.dictLiteral(e, env)
	case *syntax.DictEntry:
		return c.listOf(c.exprs([]syntax.Expr{e.Key, e.Value}, env))
	case *syntax.Comprehension:
		return c.comprehension(e, env, nil)
	case *syntax.CondExpr:
		return c.conditional(e, env)
	case *syntax.UnaryExpr:
		return c.unaryExpr(e, env)
	case *syntax.BinaryExpr:
		return c.binaryExpr(e, env)
	case *syntax.IndexExpr:
		return c.indexExpr(e, env)
	case *syntax.SliceExpr:
		m, at, parts := c.machine, c.placeOf(e.Lbrack), c.exprs([]syntax.Expr{e.X, e.Lo, e.Hi, e.Step}, env)
		return c.pure(func() Value {
			values := m.evalAll(parts)
			m.at = at
			return m.slice(values)
		}, parts...)
	case *syntax.CallExpr:
		return c.call(e, env)
	case *syntax.DotExpr:
		return c.failing(e.Name.NamePos, noFields)
	}
	return nil
}

// failing returns a node for code that is wrong wherever it is reached.
func (c compiler) failing(at syntax.Position, message string) *node {
	return c.computed(func() Value { panic(&fault{at: c.placeOf(at), message: message}) })
}

// exprs compiles expressions. An absent one gives nil.
func (c compiler) exprs(exprs []syntax.Expr, env *Bindings) []*node {
	nodes := make([]*node, len(exprs))
	for i, e := range exprs {
		nodes[i] = c.expr(e, env)
	}
	return nodes
}

func (m *machine) evalAll(nodes []*node) []Value {
	values := m.pool.values.take(len(nodes))
	for i, x := range nodes {
		if x == nil {
			values[i] = nil
		} else {
			values[i] = x.get()
		}
	}
	return values
}

func (c compiler) listOf(items []*node) *node {
	m := c.machine
	return c.pure(func() Value { return m.listWith(m.evalAll(items)) }, items...)
}

func (c compiler) dictLiteral(e *syntax.DictExpr, env *Bindings) *node {
	m, at, pairs := c.machine, c.placeOf(e.Lbrace), c.listOf(c.exprs(e.List, env))
	return c.pure(func() Value {
		var keys, values []Value
		for _, pair := range m.items(pairs.get()) {
			keys, values = append(keys, m.items(pair)[0]), append(values, m.items(pair)[1])
		}
		m.at = at
		return m.knownThroughout(&list{items: keys}, func(keys Value) Value { return m.newDict(m.items(keys), values) })
	}, pairs)
}

// condition compiles an expression of which only the truth matters. The node has a test.
func (c compiler) condition(e syntax.Expr, env *Bindings) *node {
	m := c.machine
	if logical, ok := unparen(e).(*syntax.BinaryExpr); ok && isLogical(logical) {
		c.nesting++
		return c.connective(logical.Op, c.condition(logical.X, env), c.condition(logical.Y, env))
	}
	x := c.expr(e, env)
	if x.test != nil {
		return x
	}
	return c.predicate(func() number { return m.truthOf(x.get()) }, x)
}

// connective compiles `and` or `or` between truth values.
func (c compiler) connective(op syntax.Token, x, y *node) *node {
	m, decisive, first, second := c.machine, term.Bit(op == syntax.OR), x.test, y.test
	test := func() number {
		a := first()
		if a.t != nil {
			return m.logical(op, a, y).(number)
		}
		if a.n == decisive {
			return a
		}
		m.steps -= y.steps
		b := second()
		b.dynamic = b.dynamic || a.dynamic
		return b
	}
	joined := c.computed(func() Value { return m.box(test()) }, x)
	joined.test = test
	return joined
}

// logical computes `x and y` or `x or y`.
func (m *machine) logical(op syntax.Token, x Value, y *node) Value {
	condition := m.truthOf(x)
	if n, ok := x.(number); ok && n.t != nil && (op == syntax.AND || n.t.IsCondition()) {
		x = number{n: term.Bit(op == syntax.OR), form: n.form, dynamic: true} // its value if it decides
	}
	left, right := func() Value { return x }, func() Value { return m.arm(y) }
	if op == syntax.AND {
		return m.branch(condition, right, left)
	}
	return m.branch(condition, left, right)
}

// arm evaluates an operand that does not always run.
func (m *machine) arm(x *node) Value {
	m.steps -= x.steps
	return x.get()
}

func (c compiler) conditional(e *syntax.CondExpr, env *Bindings) *node {
	m, condition, arms := c.machine, c.condition(e.Cond, env), [2]*node{c.expr(e.False, env), c.expr(e.True, env)}
	return c.computed(func() Value {
		holds := condition.test()
		if holds.t != nil {
			return m.branch(holds, func() Value { return m.arm(arms[1]) }, func() Value { return m.arm(arms[0]) })
		}
		return m.markIf(holds.dynamic, m.arm(arms[holds.n&1]))
	}, condition)
}

func (c compiler) unaryExpr(e *syntax.UnaryExpr, env *Bindings) *node {
	m, at := c.machine, c.placeOf(e.OpPos)
	if e.Op == syntax.NOT {
		x := c.condition(e.X, env)
		test := x.test
		return c.predicate(func() number { return m.not(test()) }, x)
	}
	x := c.expr(e.X, env)
	return c.pure(func() Value {
		v := x.get()
		m.at = at
		return m.unary(e.Op, v)
	}, x)
}

func (c compiler) binaryExpr(e *syntax.BinaryExpr, env *Bindings) *node {
	m, at, x, y := c.machine, c.placeOf(e.OpPos), c.expr(e.X, env), c.expr(e.Y, env)
	switch e.Op {
	case syntax.AND, syntax.OR:
		if x.test != nil && y.test != nil {
			return c.connective(e.Op, x, y)
		}
		return c.computed(func() Value { return m.logical(e.Op, x.get(), y) }, x)
	case syntax.IN, syntax.NOT_IN:
		return c.membership(e.Op, at, x, y.readOnly(allLevels))
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return c.byLetters(e, env, c.comparison(e.Op, at, x.readOnly(allLevels), y.readOnly(allLevels)))
	case syntax.PERCENT:
		switch e.Y.(type) {
		case *syntax.ListExpr, *syntax.Comprehension:
			return c.percentOfList(at, x, y)
		}
	}
	return c.operator(e.Op, at, x, y)
}

// percentOfList compiles `"%s" % [v]`, in which the list is one value and no tuple of them.
func (c compiler) percentOfList(at place, x, y *node) *node {
	m := c.machine
	return c.pure(func() Value {
		format, args := x.get(), y.get()
		if s, _ := format.(str); strings.Count(s.s, "%") == 1 && strings.Contains(s.s, "%s") {
			args = m.listOf(args)
		}
		m.at = at
		return m.binary(syntax.PERCENT, format, args)
	}, x, y)
}

func (c compiler) operator(op syntax.Token, at place, x, y *node) *node {
	m, results := c.machine, newMemo(0, x, y)
	general := func(m *machine, args []Value) Value { return m.binary(op, args[0], args[1]) }
	sign := term.Bit(op == syntax.PLUS) - term.Bit(op == syntax.MINUS)
	return c.pure(func() Value {
		p, q := x.get(), y.get()
		a, aIsNumber := p.(number)
		b, bIsNumber := q.(number)
		if !aIsNumber || !bIsNumber || op == syntax.SLASH || op == syntax.STARSTAR {
			m.at = at
			if isList(unwrap(p)) {
				return m.binary(op, p, q)
			}
			return m.memoised(results, m.copyOf(p, q), general)
		}
		if i := uint64(a.n + sign*b.n - leastSmall); sign != 0 && i < smallNumbers && a.t == nil && b.t == nil && b.n == int64(int32(b.n)) {
			return m.boxes[term.Bit(a.dynamic)|term.Bit(b.dynamic)].integers[i]
		}
		m.at = at
		return m.box(m.arithmetic(op, a, b))
	}, x, y)
}

func (c compiler) comparison(op syntax.Token, at place, x, y *node) *node {
	// The bits tell whether it holds if x is less, equal or greater.
	m, holds := c.machine, [...]int64{syntax.LT: 1, syntax.EQL: 2, syntax.LE: 3, syntax.GT: 4, syntax.NEQ: 5, syntax.GE: 6}[op]
	results, general := newMemo(0, x, y), func(m *machine, args []Value) Value { return m.box(m.compare(op, args[0], args[1])) }
	return c.predicate(func() number {
		p, q := x.get(), y.get()
		switch a := p.(type) {
		case number:
			if b, ok := q.(number); ok && a.t == nil && b.t == nil {
				order := term.Bit(a.n >= b.n) + term.Bit(a.n > b.n)
				return number{n: holds >> (order & 3) & 1, form: boolean, dynamic: a.dynamic || b.dynamic}
			}
		case str:
			if b, ok := q.(str); ok && len(a.s) == 1 && len(b.s) == 1 {
				order := term.Bit(a.s[0] >= b.s[0]) + term.Bit(a.s[0] > b.s[0])
				return number{n: holds >> (order & 3) & 1, form: boolean, dynamic: a.dynamic || b.dynamic}
			}
		}
		m.at = at
		if isDecimal(p) || isDecimal(q) {
			return m.memoised(results, m.copyOf(p, q), general).(number)
		}
		return m.compare(op, p, q)
	}, x, y)
}

func isDecimal(v Value) bool {
	_, ok := unwrap(v).(decimal)
	return ok
}

func (c compiler) membership(op syntax.Token, at place, x, y *node) *node {
	m, results, inTable := c.machine, newMemo(0, x, y), isTable(y.constant)
	general := func(m *machine, args []Value) Value { return m.box(m.contains(args[1], args[0])) }
	return c.predicate(func() (found number) {
		item, items := x.get(), y.get()
		m.at = at
		if inTable {
			found = m.memoised(results, m.copyOf(item, items), general).(number)
		} else {
			found = m.contains(items, item)
		}
		if op == syntax.NOT_IN {
			return m.not(found)
		}
		return found
	}, x, y)
}

// isTable reports whether searching a constant takes longer than asking a memo.
func isTable(constant Value) bool {
	l, ok := constant.(*list)
	_, isDict := constant.(*dict)
	return isDict || ok && len(l.items) > 3
}

// indexExpr compiles a chain of indexes, such as a[r][c].
func (c compiler) indexExpr(e *syntax.IndexExpr, env *Bindings) *node {
	var base syntax.Expr = e
	var indexes []*node
	var places []place
	for ok := true; ok; e, ok = base.(*syntax.IndexExpr) {
		indexes, places, base = append(indexes, c.expr(e.Y, env)), append(places, c.placeOf(e.Lbrack)), e.X
	}
	m, x := c.machine, c.expr(base, env).readOnly(len(indexes))
	return c.pure(func() Value {
		v, dynamic := x.get(), false
		for k := len(indexes) - 1; k >= 0; k-- {
			index := indexes[k].get()
			if i, ok := index.(number); ok && i.t == nil {
				if marked, ok := v.(*choice); ok && marked.index == nil {
					v, dynamic = marked.options[0], true
				}
				if l, ok := v.(*list); ok && uint64(i.n) < uint64(len(l.items)) {
					v, dynamic = l.items[i.n], dynamic || i.dynamic
					continue
				}
				if s, ok := v.(str); ok && s.ascii && uint64(i.n) < uint64(len(s.s)) {
					dynamic = dynamic || i.dynamic || s.dynamic
					v = m.boxes[term.Bit(dynamic)].letters[s.s[i.n]%utf8.RuneSelf]
					continue
				}
			}
			m.at = places[k]
			v, dynamic = m.index(m.markIf(dynamic, v), index), false
		}
		if n, ok := v.(number); !dynamic || ok && n.dynamic {
			return v
		}
		return m.markDynamic(v)
	}, append(indexes, x)...)
}
