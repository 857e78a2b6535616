package lang

import (
	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// Bindings is a chain of local names, innermost first. Nil has none.
type Bindings struct {
	name  string
	value Value
	outer *Bindings
}

func (b *Bindings) with(name string, v Value) *Bindings {
	return &Bindings{name: name, value: v, outer: b}
}

func (b *Bindings) find(name string) *Bindings {
	for b != nil && b.name != name {
		b = b.outer
	}
	return b
}

// current returns the values that some locals have now.
func (b *Bindings) current() *Bindings {
	if b == nil {
		return nil
	}
	return b.outer.current().with(b.name, b.value.(*local).value)
}

// local is where a local name keeps its value.
type local struct {
	value Value

	// The rest is for a name that `do` assigns.
	assignable bool
	initial    *local // the name from the rule's `for` that it starts as, if any
	assigned   number
	// The latest assignment is all that matters further along its own path.
	latest     Value
	latestPath *term.Term
}

func (*local) noun() string { return "a name" }

func (m *machine) setLocal(l *local, v Value) {
	m.aliased = m.aliased || m.holds(v, isStored)
	l.latest, l.latestPath = v, m.path.t
	if l.value != nil {
		v = m.merge(m.path, v, l.value)
	}
	l.value, l.assigned = v, m.or(l.assigned, m.path)
}

func (m *machine) readLocal(l *local, name string) Value {
	if l.latestPath != nil && m.path.t != nil && m.path.t.Implies(l.latestPath) {
		return l.latest
	}
	if m.violated(m.not(l.assigned)) {
		m.fail("%s has no value yet; assign it first, in every branch", name)
	}
	return l.value
}

func (c compiler) name(name *syntax.Ident, env *Bindings) *node {
	m, at := c.machine, c.placeOf(name.NamePos)
	if b := env.find(name.Name); b != nil {
		l := b.value.(*local)
		x := c.computed(func() Value {
			m.at = at
			return m.readLocal(l, name.Name)
		})
		if !l.assignable || m.terms == nil {
			x.at = &l.value
		}
		return x
	}
	switch g := m.scope.names[name.Name]; {
	case g != nil && g.constant != nil:
		return constantNode(g.constant)
	case g != nil && g.variable != nil:
		v := g.variable
		return c.computed(func() Value {
			if m.before == nil || m.before[v.index] == nil {
				m.at = at
				m.loadVariable(v)
			}
			return m.variable(v)
		})
	case g != nil && !g.definition.isFunction:
		depth := c.nesting
		return c.computed(func() Value {
			m.at = at
			return m.namedValue(g, depth)
		})
	}
	return c.computed(func() Value {
		m.at = at
		g := m.scope.names[name.Name]
		if g == nil {
			m.fail("%s", m.scope.unknown(name.Name, env))
		} else if g.constant == nil { // or it has become a word, while the file loads
			m.fail("%s", notCalled(name.Name))
		}
		return g.constant
	})
}

// namedValue returns what a named expression gave before the move. Its use is nested so deep.
func (m *machine) namedValue(g *global, depth int) Value {
	if g.constant != nil {
		return g.constant
	}
	if m.named == nil {
		m.named = make([]namedValue, len(m.scope.definitions))
	}
	named := &m.named[g.definition.index]
	if named.value == nil {
		reads := m.reads
		m.descend(depth)
		*named = m.evalNamed(g.definition)
		m.depth -= depth
		if m.scope.loading && m.reads == reads {
			g.constant = named.value
			return named.value
		}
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
