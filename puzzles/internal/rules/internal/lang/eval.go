package lang

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// Bindings is a chain of local names, innermost first. Nil has none.
type Bindings struct {
	name  string
	value Value
	local *local // instead of value, for a name that `do` assigns
	outer *Bindings
}

func (b *Bindings) with(name string, v Value) *Bindings {
	return &Bindings{name: name, value: v, outer: b}
}

func (b *Bindings) clone() *Bindings {
	if b == nil {
		return nil
	}
	return b.outer.clone().with(b.name, b.value)
}

func (b *Bindings) find(name string) *Bindings {
	for b != nil && b.name != name {
		b = b.outer
	}
	return b
}

// findLocal is find, with a step for every few names passed.
func (m *machine) findLocal(b *Bindings, name string) *Bindings {
	passed := 0
	for ; b != nil && b.name != name; b = b.outer {
		passed++
	}
	m.spend(passed / 16)
	return b
}

// value evaluates a whole expression.
func (m *machine) value(e *Expr, env *Bindings) (v Value) {
	outer := m.at
	m.at = e.start()
	switch {
	case e.constant != nil:
		v = e.constant
	case e.tree != nil:
		v = m.eval(e.tree, env)
	default:
		m.enter()
		items := make([]Value, len(e.items))
		for i, item := range e.items {
			items[i] = m.value(item, env)
		}
		m.leave()
		v = &list{items: items}
	}
	m.at = outer
	return v
}

func (m *machine) eval(e syntax.Expr, env *Bindings) (v Value) {
	m.enter()
	switch e := e.(type) {
	case *syntax.Ident:
		v = m.lookUp(e, env)
	case *syntax.Literal:
		v = e.Value.(Value) // left there by checkSubset
	case *syntax.ParenExpr:
		v = m.eval(e.X, env)
	case *syntax.ListExpr:
		v = &list{items: m.evalAll(e.List, env)}
	case *syntax.TupleExpr:
		v = &list{items: m.evalAll(e.List, env)}
	case *syntax.DictExpr:
		v = m.dictLiteral(e, env)
	case *syntax.Comprehension:
		v = m.comprehension(e, env)
	case *syntax.CondExpr:
		v = m.branch(m.truthOf(m.eval(e.Cond, env)),
			func() Value { return m.eval(e.True, env) }, func() Value { return m.eval(e.False, env) })
	case *syntax.UnaryExpr:
		x := m.eval(e.X, env)
		m.point(e.OpPos)
		v = m.unary(e.Op, x)
	case *syntax.BinaryExpr:
		v = m.evalBinary(e, env)
	case *syntax.IndexExpr:
		x, index := m.eval(e.X, env), m.eval(e.Y, env)
		m.point(e.Lbrack)
		v = m.index(x, index)
	case *syntax.SliceExpr:
		x, limits := m.eval(e.X, env), m.evalAll([]syntax.Expr{e.Lo, e.Hi, e.Step}, env)
		m.point(e.Lbrack)
		v = m.slice(x, limits)
	case *syntax.CallExpr:
		v = m.call(e, env)
	}
	m.leave()
	return v
}

// evalAll evaluates in order. An absent expression gives nil.
func (m *machine) evalAll(exprs []syntax.Expr, env *Bindings) []Value {
	values := make([]Value, len(exprs))
	for i, e := range exprs {
		if e != nil {
			values[i] = m.eval(e, env)
		}
	}
	return values
}

func (m *machine) evalBinary(e *syntax.BinaryExpr, env *Bindings) Value {
	if m.terms != nil && (e.Op == syntax.EQL || e.Op == syntax.NEQ) {
		for _, sides := range [][2]syntax.Expr{{e.X, e.Y}, {e.Y, e.X}} {
			if letters, word := m.joinedLetters(sides[0], sides[1], env); letters != nil {
				return m.binary(e.Op, letters, word)
			}
		}
	}
	x := m.eval(e.X, env)
	if e.Op != syntax.AND && e.Op != syntax.OR {
		y := m.eval(e.Y, env)
		m.point(e.OpPos)
		if e.Op == syntax.PERCENT && isOneListField(x, e.Y) {
			y = &list{items: []Value{y}}
		}
		return m.binary(e.Op, x, y)
	}
	condition := m.truthOf(x)
	if n, ok := x.(number); ok && n.t != nil && (e.Op == syntax.AND || n.t.IsCondition()) {
		x = number{n: term.Bit(e.Op == syntax.OR), form: n.form, dynamic: true} // its value if it decides
	}
	left, right := func() Value { return x }, func() Value { return m.eval(e.Y, env) }
	if e.Op == syntax.AND {
		return m.branch(condition, right, left)
	}
	return m.branch(condition, left, right)
}

// isOneListField recognises `"%s" % [v]`, in which the list is one value and no tuple of them.
func isOneListField(format Value, args syntax.Expr) bool {
	switch args.(type) {
	case *syntax.ListExpr, *syntax.Comprehension:
		s, _ := format.(str)
		return strings.Count(s.s, "%") == 1 && strings.Contains(s.s, "%s")
	}
	return false
}

func (m *machine) lookUp(name *syntax.Ident, env *Bindings) Value {
	m.point(name.NamePos)
	if b := m.findLocal(env, name.Name); b != nil {
		if b.local != nil {
			return m.readLocal(b)
		}
		return b.value
	}
	switch g := m.scope.names[name.Name]; {
	case g == nil:
		panic(m.failure("%s", m.scope.unknown(name.Name, env)))
	case g.constant != nil:
		return g.constant
	case g.variable != nil:
		return m.variable(g.variable)
	case g.definition.isFunction:
		panic(m.failure("%s", notCalled(name.Name)))
	default:
		return m.namedValue(g)
	}
}

// namedValue returns what a named expression gave before the move.
func (m *machine) namedValue(g *global) Value {
	named, ok := m.named[g.definition]
	if !ok {
		reads := m.reads
		named = m.evalNamed(g.definition)
		if m.scope.loading && m.reads == reads {
			g.constant = named.value
			return named.value
		}
		if m.named == nil {
			m.named = map[*definition]namedValue{}
		}
		m.named[g.definition] = named
	}
	m.reads++
	if m.violated(named.bailout) {
		m.bailOut()
	}
	return named.value
}

// evalNamed evaluates a definition apart from the place of its first use.
func (m *machine) evalNamed(d *definition) namedValue {
	path, bailout, assumed, now := m.path, m.bailout, m.assumed, m.now
	defer func() { m.path, m.bailout, m.assumed, m.now = path, bailout, assumed, now }()
	m.path, m.bailout, m.assumed, m.now = truth(true), truth(false), nil, nil
	v := m.value(d.body, nil)
	m.freeze(v)
	return namedValue{v, m.bailout}
}

func (m *machine) dictLiteral(e *syntax.DictExpr, env *Bindings) Value {
	var keys, values []Value
	for _, entry := range e.List {
		entry := entry.(*syntax.DictEntry)
		keys, values = append(keys, m.eval(entry.Key, env)), append(values, m.eval(entry.Value, env))
	}
	m.point(e.Lbrace)
	return m.knownThroughout(&list{items: keys}, func(keys Value) Value { return m.newDict(m.items(keys), values) })
}

func (m *machine) comprehension(e *syntax.Comprehension, env *Bindings) Value {
	g := m.newListBuilder()
	g.dynamic = m.loop(e.Clauses, env, func(env *Bindings) {
		if entry, ok := e.Body.(*syntax.DictEntry); ok {
			g.add(&list{items: []Value{m.eval(entry.Key, env), m.eval(entry.Value, env)}})
		} else {
			g.add(m.eval(e.Body, env))
		}
	})
	if !e.Curly {
		return g.result()
	}
	m.point(e.Lbrack)
	return m.knownThroughout(g.result(), func(pairs Value) Value {
		var keys, values []Value
		for _, pair := range m.items(pairs) {
			keys, values = append(keys, m.items(pair)[0]), append(values, m.items(pair)[1])
		}
		return m.newDict(keys, values)
	})
}

// loop calls body for each binding that the clauses of a comprehension make. It
// reports whether the state has a say in which those are. The bindings last only
// as long as the call.
func (m *machine) loop(clauses []syntax.Node, env *Bindings, body func(*Bindings)) (dynamic bool) {
	if len(clauses) == 0 {
		body(env)
		return false
	}
	m.enter()
	switch clause := clauses[0].(type) {
	case *syntax.IfClause:
		condition := m.truthOf(m.eval(clause.Cond, env))
		m.when(condition, func() { dynamic = m.loop(clauses[1:], env, body) })
		dynamic = dynamic || condition.dynamic
	case *syntax.ForClause:
		items := m.eval(clause.X, env)
		dynamic = isDynamic(items)
		m.point(clause.In)
		m.refuseEndless(items)
		names := make([]Bindings, 0, countTargets(clause.Vars)) // serve every turn
		m.iterate(items, func(item Value) bool {
			inner, bound := env, names
			m.unpack(clause.Vars, item, func(target syntax.Expr, v Value) {
				bound = append(bound, Bindings{name: target.(*syntax.Ident).Name, value: v, outer: inner})
				inner = &bound[len(bound)-1]
			})
			dynamic = m.loop(clauses[1:], inner, body) || dynamic
			return true
		})
	}
	m.leave()
	return dynamic
}

// unpack matches a value to a target such as `a, (b, c)`.
func (m *machine) unpack(target syntax.Expr, v Value, assign func(target syntax.Expr, v Value)) {
	target, parts := targetParts(target)
	if parts == nil {
		assign(target, v)
		return
	}
	m.point(syntax.Start(target))
	for i, item := range m.exactly(len(parts), v) {
		m.unpack(parts[i], item, assign)
	}
}

func countTargets(target syntax.Expr) (n int) {
	eachTarget(target, func(syntax.Expr) { n++ })
	return n
}

// targetParts returns a target without parentheses, and its parts if it has any.
func targetParts(target syntax.Expr) (syntax.Expr, []syntax.Expr) {
	switch t := target.(type) {
	case *syntax.ParenExpr:
		return targetParts(t.X)
	case *syntax.TupleExpr:
		return t, t.List
	case *syntax.ListExpr:
		return t, t.List
	}
	return target, nil
}

// exactly returns a copy of the items of v, of which there must be n.
func (m *machine) exactly(n int, v Value) []Value {
	checked := m.eachSequence(v, func(items []Value) Value {
		if len(items) != n {
			m.fail("this gives %d values where %d are wanted; make the two the same length", len(items), n)
		}
		return &list{items: items}
	})
	m.spend(n)
	if l, ok := checked.(*list); ok {
		return slices.Clone(l.items)
	}
	items := make([]Value, n)
	for i := range items {
		items[i] = m.index(checked, whole(i))
	}
	return items
}
