package lang

import (
	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// blockState is the progress of one `do`. Every statement runs under m.path, and
// an assignment keeps the old value for the states that are off that path.
type blockState struct {
	left, broke  number // the conditions under which this turn of a loop, and the loop, have ended
	aliased      bool   // a local name refers to a list of the state
	copying      bool   // the value being worked out goes straight into the state
	inLoopHeader bool   // the value being worked out is what a `for` loops over
	stores       []store
	visited      []Value // what the enclosing loops are over
}

// store records an assignment, so that a bad value can be traced to its line.
type store struct {
	variable *Variable // if it was assigned as a whole
	list     *list
	index    int64
	at       place
}

// local is a name that `do` assigns.
type local struct {
	value    Value
	assigned number
	// The latest assignment is all that matters further along its own path.
	latest     Value
	latestPath *term.Term
}

// execute runs a block and leaves the variables that it touched in m.now.
func (m *machine) execute(b *Block, env *Bindings) {
	m.spend(len(m.scope.Variables)/4 + len(b.locals))
	m.now = make([]Value, len(m.scope.Variables))
	m.blockState = blockState{left: truth(false), broke: truth(false), stores: m.stores[:0], visited: m.visited[:0]}
	for _, name := range b.locals {
		l := &local{assigned: truth(false)}
		if bound := m.findLocal(env, name); bound != nil {
			l.value, l.assigned = bound.value, truth(true)
		}
		env = &Bindings{name: name, local: l, outer: env}
	}
	m.block(b.statements, env)
}

func (m *machine) block(statements []syntax.Stmt, env *Bindings) {
	m.spend(len(statements) / 4)
	for _, s := range statements {
		m.when(m.not(m.left), func() { m.statement(s, env) })
	}
}

func (m *machine) statement(s syntax.Stmt, env *Bindings) {
	m.enter()
	switch s := s.(type) {
	case *syntax.AssignStmt:
		m.assignment(s, env)
	case *syntax.IfStmt:
		condition := m.truthOf(m.eval(s.Cond, env))
		m.when(condition, func() { m.block(s.True, env) })
		m.when(m.not(condition), func() { m.block(s.False, env) })
	case *syntax.ForStmt:
		m.forStatement(s, env)
	case *syntax.BranchStmt:
		if s.Token != syntax.PASS {
			m.left = m.or(m.left, m.path)
		}
		if s.Token == syntax.BREAK {
			m.broke = m.or(m.broke, m.path)
		}
	}
	m.leave()
}

func (m *machine) forStatement(s *syntax.ForStmt, env *Bindings) {
	outerLoops := len(m.visited)
	items := m.loopHeader(s.X, env)
	m.visited = append(m.visited, items)
	m.aliased = m.aliased || m.holds(items, isStored)
	left, broke := m.left, m.broke
	defer func() { m.left, m.broke, m.visited = left, broke, m.visited[:outerLoops] }()
	m.broke = truth(false)
	m.point(s.For)
	if isEndless(items) && !m.breaks(s) {
		m.refuseEndless(items)
	}
	m.iterate(items, func(item Value) bool {
		m.when(m.not(m.broke), func() {
			m.left = truth(false)
			m.assign(s.Vars, item, env)
			m.block(s.Body, env)
		})
		return !m.broke.is(1)
	})
}

// loopHeader evaluates what a `for` statement loops over.
func (m *machine) loopHeader(e syntax.Expr, env *Bindings) Value {
	m.inLoopHeader = true
	defer func() { m.inLoopHeader = false }()
	return m.eval(e, env)
}

// breaks reports whether a loop holds a break.
func (m *machine) breaks(loop *syntax.ForStmt) (found bool) {
	syntax.Walk(loop, func(n syntax.Node) bool {
		m.spend(1)
		branch, ok := n.(*syntax.BranchStmt)
		found = found || ok && branch.Token == syntax.BREAK
		_, isExpr := n.(syntax.Expr)
		return !found && !isExpr
	})
	return found
}

func (m *machine) record(s store) {
	const steps = 8 // for its memory
	m.spend(steps)
	m.stores = append(m.stores, s)
}

func (m *machine) assignment(s *syntax.AssignStmt, env *Bindings) {
	if s.Op == syntax.EQ {
		m.assign(s.LHS, m.evalFor(s.LHS, s.RHS, env), env)
		return
	}
	old, operand := m.eval(s.LHS, env), m.eval(s.RHS, env)
	m.point(s.OpPos)
	if _, isTuple := unparen(s.RHS).(*syntax.TupleExpr); !isTuple {
		m.requireUnshared(old, s.Op, env)
	}
	m.assign(s.LHS, m.binary(s.Op-syntax.PLUS_EQ+syntax.PLUS, old, operand), env)
}

// requireUnshared refuses += or *= on a list that is part of the state, has another name,
// or is being looped over. Python would change a list in place but not a tuple, and here the
// two are one type.
func (m *machine) requireUnshared(v Value, op syntax.Token, env *Bindings) {
	switch v := v.(type) {
	case *choice:
		for _, option := range v.options {
			m.spend(1)
			m.requireUnshared(option, op, env)
		}
	case *list:
		if v.stored {
			m.fail("this list is part of the state, and in Python %s would change its length there; "+
				"make a new list, as in a = a + [v]", op)
		} else if !v.frozen {
			m.requireOneReference(v, op, env)
		}
	case *guardedList:
		m.requireOneReference(v, op, env)
	}
}

func (m *machine) requireOneReference(l Value, op syntax.Token, env *Bindings) {
	references := 0
	count := func(v Value) bool {
		if v == l {
			references++
		}
		return false
	}
	for b := env; b != nil; b = b.outer {
		if b.local != nil {
			m.holds(b.local.value, count)
		}
	}
	for _, visited := range m.visited {
		if _, isChoice := unwrap(visited).(*choice); isChoice {
			m.holds(visited, count)
		} else {
			count(unwrap(visited))
		}
	}
	if references > 1 {
		m.fail("this list has another name or is being looped over, and in Python %s would change it there too; "+
			"make a new list, as in a = a + [v]", op)
	}
}

// evalFor evaluates what is assigned to a target.
func (m *machine) evalFor(target, value syntax.Expr, env *Bindings) Value {
	if name := rootOf(target); m.terms != nil && name != nil && m.findLocal(env, name.Name) == nil {
		m.copying = true
		defer func() { m.copying = false }()
	}
	return m.eval(value, env)
}

func (m *machine) assign(target syntax.Expr, v Value, env *Bindings) {
	m.unpack(target, v, func(target syntax.Expr, v Value) {
		switch target := target.(type) {
		case *syntax.Ident:
			m.point(target.NamePos)
			if b := m.findLocal(env, target.Name); b != nil {
				m.setLocal(b.local, v)
			} else {
				m.setVariable(m.scope.names[target.Name].variable, v)
			}
		case *syntax.IndexExpr:
			container, index := m.eval(target.X, env), m.eval(target.Y, env)
			m.point(target.Lbrack)
			m.eachPair(container, index, func(container, index Value) Value {
				l := m.assignable(container)
				m.setItem(l, m.place(l, index), v)
				return truth(true)
			})
		case *syntax.SliceExpr:
			parts := m.evalAll([]syntax.Expr{target.X, target.Lo, target.Hi, target.Step}, env)
			m.point(target.Lbrack)
			m.resolveAll(parts, byValue, func(parts []Value) Value {
				l := m.assignable(parts[0])
				positions := m.slicePositions(parts[1:], int64(len(l.items)))
				for i, item := range m.exactly(int(positions.count), v) {
					m.setItem(l, whole(positions.at(int64(i))), item)
				}
				return truth(true)
			})
		}
	})
}

func (m *machine) assignable(v Value) *list {
	l, ok := v.(*list)
	if !ok {
		m.fail("%s has no cells to assign; assign it as a whole", v.noun())
	}
	if l.frozen {
		m.fail("this list is a param or a definition, which cannot change; copy it first with list(...)")
	}
	return l
}

func (m *machine) setLocal(l *local, v Value) {
	m.aliased = m.aliased || m.holds(v, isStored)
	l.latest, l.latestPath = v, m.path.t
	if l.value != nil {
		v = m.merge(m.path, v, l.value)
	}
	l.value, l.assigned = v, m.or(l.assigned, m.path)
}

func isStored(v Value) bool {
	l, ok := v.(*list)
	return ok && l.stored
}

func (m *machine) readLocal(b *Bindings) Value {
	l := b.local
	if l.latestPath != nil && m.path.t != nil && m.path.t.Implies(l.latestPath) {
		return l.latest
	}
	if m.violated(m.not(l.assigned)) {
		m.fail("%s has no value yet; assign it first, in every branch", b.name)
	}
	return l.value
}

// merge returns the value that an assignment under a condition leaves.
func (m *machine) merge(condition number, assigned, old Value) Value {
	if condition.is(1) {
		return assigned
	}
	return m.choose(condition, assigned, old)
}

func (m *machine) setVariable(v *Variable, value Value) {
	m.now[v.index] = m.replace(m.path, value, m.variable(v))
	m.record(store{variable: v, at: m.at})
}

func (m *machine) setItem(l *list, position number, v Value) {
	m.aliased = m.aliased || !l.stored && m.holds(v, isStored)
	first, last := position.n, position.n
	if position.t != nil {
		first, last = max(0, position.t.Lo), min(int64(len(l.items)-1), position.t.Hi)
	}
	for i := first; i <= last; i++ {
		m.spend(1)
		switch here := m.and(m.path, m.test(term.Eq, position, whole(i))); {
		case here.is(0):
		case l.stored:
			l.items[i] = m.replace(here, v, l.items[i])
			m.record(store{list: l, index: i, at: m.at})
		default:
			l.items[i] = m.merge(here, v, l.items[i])
		}
	}
}

// replace is merge for a part of the state, which keeps its shape and takes a
// copy of any list.
func (m *machine) replace(condition number, assigned, old Value) Value {
	row, ok := old.(*list)
	if !ok || !row.stored {
		if isList(unwrap(assigned)) {
			m.fail("a list cannot be stored in a single cell; store one of its items, or give the variable a size")
		}
		return m.merge(condition, assigned, old)
	}
	if condition.t != nil && m.aliased {
		// Whether the local name still refers to the state would depend on the path.
		m.bailOut()
	}
	if isNumeric(assigned) {
		m.fail("a number cannot replace a list; write [value] * %d, or assign to one cell", len(row.items))
	}
	items := m.exactly(len(row.items), assigned)
	for i, item := range items {
		items[i] = m.replace(condition, item, row.items[i])
	}
	return &list{items: items, keys: row.keys, stored: true}
}
