package lang

import (
	"slices"

	"go.starlark.net/syntax"
)

// node is an expression compiled to a closure, with its names resolved. It belongs to one
// machine. There is no recursion, so each name and each argument has one fixed place.
type node struct {
	at   *Value       // where the value is, if it is at hand
	run  func() Value // otherwise
	test func() number
	// steps is the work of the parts that always run. Whoever runs the node spends it.
	steps    int
	constant Value
}

func (x *node) get() Value {
	if v := *x.at; v != nil {
		return v
	}
	return x.run()
}

// compiler turns syntax into closures. In its Bindings, each value is a *local.
type compiler struct {
	*machine
	code    *code
	nesting int

	comparingLetters bool // see byLetters, which compiles its operands twice
}

func (c compiler) placeOf(at syntax.Position) place { return place{c.code, at} }

// computed returns a node that always evaluates some operands, of which any may be nil.
func (c compiler) computed(run func() Value, operands ...*node) *node {
	x := &node{at: &c.nothing, run: run, steps: 1}
	for _, operand := range operands {
		if operand != nil {
			x.steps += operand.steps
		}
	}
	return x
}

// pure is computed for an operation that depends on its operands alone. It folds constants.
func (c compiler) pure(run func() Value, operands ...*node) *node {
	const mostSteps = 500
	x, m := c.computed(run, operands...), c.machine
	for _, operand := range operands {
		if operand != nil && operand.constant == nil {
			return x
		}
	}
	at, steps, depth, pool := m.at, m.steps, m.depth, m.pool
	m.steps, m.depth, m.pool = mostSteps-x.steps, 0, pools{}
	memoising := m.memoising
	m.memoising = false
	if m.steps > 0 {
		_ = catch(func() { x.constant = run() }) // a fault is one only if the code is reached
	}
	m.at, m.steps, m.depth, m.pool, m.memoising = at, steps, depth, pool, memoising
	return x.readOnly(0)
}

// predicate is pure for an operation that gives a truth value.
func (c compiler) predicate(test func() number, operands ...*node) *node {
	m := c.machine
	x := c.pure(func() Value { return m.box(test()) }, operands...)
	x.test = test
	return x
}

func constantNode(v Value) *node { return &node{at: &v, steps: 1, constant: v} }

// readOnly notes that nothing can assign to so many outer levels of the value's lists.
// A constant with no more levels than that need not be made afresh.
func (x *node) readOnly(levels int) *node {
	if x.constant != nil && *x.at == nil && levelsOf(x.constant) <= levels {
		x.at = &x.constant
	}
	return x
}

const allLevels = mostNesting

// levelsOf returns how deeply the lists that could be assigned to are nested in a folded constant.
func levelsOf(v Value) (levels int) {
	var parts []Value
	switch v := v.(type) {
	case *list:
		if v.frozen {
			return 0
		}
		parts, levels = v.items, 1
	case *dict:
		parts = v.values
	}
	for _, part := range parts {
		if isCompound(part) {
			levels = max(levels, 2)
			if l, ok := part.(*list); !ok || len(l.items) > 16 || hasCompound(l.items) {
				return allLevels
			}
		}
	}
	return levels
}

func isCompound(v Value) bool {
	switch v.(type) {
	case *list, *dict:
		return true
	}
	return false
}

func hasCompound(items []Value) bool { return slices.ContainsFunc(items, isCompound) }

// program is a whole expression or block, compiled for the names that a rule's `for` binds.
type program struct {
	names []*local
	root  *node

	locals []*local // of a block
	body   func()
}

// declare gives a program a local for each of some names, and returns those as bindings.
func (p *program) declare(names *Bindings) *Bindings {
	if names == nil {
		return nil
	}
	l := &local{}
	p.names = append(p.names, l)
	return p.declare(names.outer).with(names.name, l)
}

func (p *program) bind(names *Bindings) {
	for _, l := range p.names {
		l.value, names = names.value, names.outer
	}
}

// value evaluates a whole expression.
func (m *machine) value(e *Expr, names *Bindings) Value {
	if e.constant != nil {
		return e.constant
	}
	p := m.programs[e]
	if p == nil {
		p = &program{}
		p.root = compiler{machine: m}.whole(e, p.declare(names))
		if m.programs == nil {
			m.programs = map[*Expr]*program{}
		}
		m.programs[e] = p
	}
	p.bind(names)
	outer := m.at
	m.at = e.start()
	m.spend(p.root.steps)
	v := p.root.get()
	m.at = outer
	return v
}

func (c compiler) whole(e *Expr, env *Bindings) *node {
	c.code = e.code
	switch {
	case e.constant != nil:
		return constantNode(e.constant)
	case e.tree != nil:
		return c.expr(e.tree, env)
	}
	items := make([]*node, len(e.items))
	for i, item := range e.items {
		items[i] = c.whole(item, env)
	}
	return c.listOf(items)
}
