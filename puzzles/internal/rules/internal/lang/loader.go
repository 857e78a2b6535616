package lang

import (
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// MostCells is the most cells that a state may have, and the most bits.
const MostCells = 4096

// Loader evaluates what must be constant, within one allowance for a whole file.
type Loader struct{ m *machine }

// NewLoader returns the loader of a scope.
func NewLoader(s *Scope) *Loader {
	l := &Loader{newMachine(s)}
	l.m.steps = loadSteps
	return l
}

func (l *Loader) with(e *Expr, use func(v Value)) error {
	return l.m.run(e.start(), func() { use(l.m.value(e, nil)) }).err("")
}

// Holds evaluates a constant condition.
func (l *Loader) Holds(e *Expr) (holds bool, err error) {
	err = l.with(e, func(v Value) { holds = l.m.truthOf(v).is(1) })
	return holds, err
}

// IsFixed reports whether an expression is no question about a state: it gives
// neither a truth value nor a number that depends on the state.
func IsFixed(scope *Scope, e *Expr, s graph.State) (fixed bool) {
	in := NewInterpreter(scope)
	in.Visit(s)
	in.m.run(e.start(), func() {
		n, ok := in.m.value(e, nil).(number)
		fixed = !ok || n.form != boolean && !n.dynamic
	})
	return fixed
}

// SetValues gives a variable its values, and makes constants of their words.
func (l *Loader) SetValues(v *Variable, e *Expr) error {
	err := l.with(e, func(values Value) { v.Values = l.m.newDomain(values) })
	if err != nil {
		return err
	}
	v.openValues = l.m.scope.usesParams(e)
	return l.m.scope.addWords(e.code.snippet, v.Values.words)
}

// SetShape gives a variable its size: a length, a list of words, or a list of those.
func (l *Loader) SetShape(v *Variable, e *Expr) error {
	const mostDimensions = 8
	m := l.m
	err := l.with(e, func(size Value) {
		sizes := []Value{size}
		if given, ok := size.(*list); ok && len(given.items) > 0 {
			if _, isWord := given.items[0].(str); !isWord {
				sizes = given.items
			}
		}
		if len(sizes) > mostDimensions {
			m.fail("size has %d dimensions, and the limit is %d; for one row of cells give its length", len(sizes), mostDimensions)
		}
		cells := 1
		for i, size := range sizes {
			d, written := m.dimension(size), e
			if len(e.items) == len(sizes) {
				written = e.items[i]
			}
			d.open = m.scope.usesParams(written)
			v.Shape, cells = append(v.Shape, d), cells*max(d.Len, 1)
			if cells > MostCells {
				m.fail("%s has more than %s cells, and a state may have %[2]s bits; make it smaller", v.Name, text.Number(MostCells))
			}
		}
	})
	for _, d := range v.Shape {
		if err == nil {
			err = m.scope.addWords(e.code.snippet, d.Words)
		}
	}
	return err
}

func (m *machine) dimension(size Value) Dimension {
	if n, ok := size.(number); ok && n.n >= 0 {
		return Dimension{Len: int(min(n.n, MostCells+1))}
	}
	const cure = "give a length, [rows, cols], or a list of distinct words"
	words, ok := size.(*list)
	if !ok {
		m.fail("%s cannot be a size; %s", brief(size), cure)
	}
	d := Dimension{Len: len(words.items), keys: map[string]int{}}
	for i, item := range words.items {
		word, ok := item.(str)
		if _, repeated := d.keys[word.s]; !ok || repeated {
			m.fail("%s cannot be a size; %s", brief(size), cure)
		}
		d.Words, d.keys[word.s] = append(d.Words, word.s), i
	}
	return d
}

// SetStart stores a variable's start value in a state.
func (l *Loader) SetStart(v *Variable, e *Expr, start graph.State) error {
	m, cell := l.m, 0
	var fill func(value Value, shape []Dimension, written *Expr)
	fill = func(value Value, shape []Dimension, written *Expr) {
		m.at = written.start()
		code, missing := m.encode(v.Values, value)
		if len(shape) == 0 {
			if !missing.is(0) {
				m.fail("%s starts as %s, which is outside its values (%s); change the start or widen values",
					v.CellName(cell), brief(value), v.Values)
			}
			v.Cells[cell].Set(start, code.n)
			cell++
			return
		}
		parts := slices.Repeat([]Value{value}, shape[0].Len)
		if missing.is(1) {
			parts = m.startParts(v, value, shape[0])
		}
		for i, part := range parts {
			if len(written.items) == len(parts) {
				fill(part, shape[1:], written.items[i])
			} else {
				fill(part, shape[1:], written)
			}
		}
	}
	return l.with(e, func(value Value) { fill(value, v.Shape, e) })
}

// startParts divides a start among the items of a dimension. A string may be a
// row of letters.
func (m *machine) startParts(v *Variable, value Value, d Dimension) []Value {
	if byWord, ok := value.(*dict); ok && len(byWord.keys) == len(d.Words) {
		var parts []Value
		for _, word := range d.Words {
			parts = append(parts, m.get(byWord, str{s: word}, nil))
		}
		value = List(parts)
	}
	if s, isString := value.(str); !isList(value) && (!isString || !v.Values.Spells(s.s)) {
		return slices.Repeat([]Value{value}, d.Len)
	}
	if n := m.length(value).n; n != int64(d.Len) {
		m.fail("the start of %s has %s where its size asks for %d; give that many, or one value for all",
			v.Name, text.Count(n, "item"), d.Len)
	}
	return m.items(value)
}

// FoldDefinitions evaluates the definitions, once the variables are complete. From here
// on, what does not depend on the state's values is constant, such as len(a).
func (l *Loader) FoldDefinitions(start graph.State) error {
	l.m.state = start
	for _, d := range l.m.scope.definitions {
		if g := l.m.scope.names[d.name]; !d.isFunction && g.constant == nil {
			// Any other fault is one only where the definition is used.
			if f := l.m.run(d.body.start(), func() { l.m.namedValue(g, 0) }); f != nil && f.limit {
				return f.err("")
			}
		}
	}
	l.m.scope.loading = false
	return nil
}

// Expand returns the bindings that a `for` makes; room is how many there may be
// and tooMany the message beyond that. A nil loop makes one, with no names.
func (l *Loader) Expand(loop *Loop, room int, tooMany string) (all []*Bindings, err error) {
	if loop == nil {
		return []*Bindings{nil}, nil
	}
	m, at := l.m, place{code: loop.code}
	err = m.run(at, func() {
		const notConstant = "for depends on the state; loop over constants, and test the state under when"
		g := &generator{}
		g.run = compiler{machine: m, code: loop.code}.clauses(g, loop.clauses, nil, func(env *Bindings) func() {
			return func() {
				m.at = at
				all = append(all, env.current())
				if len(all) > room {
					m.fail("%s", tooMany)
				}
				for b := all[len(all)-1]; b != nil; b = b.outer {
					m.freeze(b.value)
					if m.holds(b.value, isDynamic) {
						m.fail(notConstant)
					}
				}
			}
		})
		g.start()
		if g.dynamic {
			m.at = at
			m.fail(notConstant)
		}
	}).err("")
	return all, err
}

// Name fills in the name of a rule.
func (l *Loader) Name(t *Template, env *Bindings) (name string, err error) {
	err = l.m.run(place{code: t.code}, func() {
		name = l.m.fill(t, env, func(v Value) {
			if l.m.holds(v, isDynamic) {
				l.m.fail("a name cannot depend on the state; use the names from for, and test them under when")
			}
		})
	}).err("")
	return name, err
}
