package lang

import (
	"slices"
	"strconv"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// Variable is a part of the state.
type Variable struct {
	Name   string
	Values *Domain
	Shape  []Dimension  // empty for a single value
	Cells  []*term.Cell // row by row

	index      int
	openValues bool // other params could give it other values
}

// Dimension is one direction of a variable's cells.
type Dimension struct {
	Len   int
	Words []string // the words that index it, if any
	keys  map[string]int
	open  bool // other params could give it another length
}

// Part returns those of some cells that have index i in this, their first dimension.
func (d Dimension) Part(cells []*term.Cell, i int) []*term.Cell {
	each := len(cells) / d.Len
	return cells[i*each : (i+1)*each]
}

// CellName returns a name such as a[1][2] for the cell with that number.
func (v *Variable) CellName(cell int) string { return v.indexed(cell, true) }

func (v *Variable) indexed(cell int, byWords bool) string {
	indexes := ""
	for _, d := range slices.Backward(v.Shape) {
		index := strconv.Itoa(cell % d.Len)
		if byWords && d.Words != nil {
			index = d.Words[cell%d.Len]
		}
		indexes, cell = "["+index+"]"+indexes, cell/d.Len
	}
	return v.Name + indexes
}

// Test returns the code of a condition: that the cell with that number has a code.
func (v *Variable) Test(cell int, code int64) string {
	if v.Values.words != nil {
		return v.indexed(cell, false) + " == " + syntax.Quote(v.Values.words[code], false)
	}
	return v.indexed(cell, false) + " == int(\"" + strconv.FormatInt(v.Values.Number(code), 10) + "\")"
}

// variable returns a variable's value: inside `do`, with the changes so far.
func (m *machine) variable(v *Variable) Value {
	m.reads++
	if m.state == nil && m.terms == nil {
		m.fail("%s is part of the state, and this must be constant; use params", v.Name)
	}
	if m.before == nil {
		m.before = make([]Value, len(m.scope.Variables))
	}
	if m.before[v.index] == nil {
		m.before[v.index] = m.load(v, v.Shape, v.Cells)
	}
	if m.now == nil {
		return m.before[v.index]
	}
	if m.now[v.index] == nil {
		m.now[v.index] = m.mutableCopy(m.before[v.index])
	}
	return m.now[v.index]
}

func (m *machine) load(v *Variable, shape []Dimension, cells []*term.Cell) Value {
	m.spend(1)
	switch {
	case len(shape) > 0:
		l := &list{items: make([]Value, shape[0].Len), keys: shape[0].keys, frozen: true}
		for i := range l.items {
			l.items[i] = m.load(v, shape[1:], shape[0].Part(cells, i))
		}
		return l
	case m.terms != nil:
		return m.decode(v.Values, fromTerm(m.terms.Read(cells[0]), integer))
	}
	return m.decode(v.Values, whole(cells[0].Get(m.state)))
}

// mutableCopy returns a copy of a variable's value that `do` may assign to.
func (m *machine) mutableCopy(v Value) Value {
	l, ok := v.(*list)
	if !ok {
		return v
	}
	m.spend(1 + len(l.items)/4) // with the search for changes
	items := slices.Clone(l.items)
	for i := 0; i < len(items) && isList(items[i]); i++ {
		items[i] = m.mutableCopy(items[i])
	}
	return &list{items: items, keys: l.keys, stored: true}
}

// changes calls write with the new code of each cell that `do` has assigned,
// having checked the value against the variable's values.
func (m *machine) changes(write func(cell *term.Cell, code number)) {
	for i, now := range m.now {
		if now == nil {
			continue
		}
		v, cell := m.scope.Variables[i], 0
		var visit func(before, now Value, within *list, index int)
		visit = func(before, now Value, within *list, index int) {
			if old, ok := before.(*list); ok {
				row := now.(*list)
				for j, item := range row.items {
					visit(old.items[j], item, row, j)
				}
				return
			}
			if before != now {
				m.at = m.lastStore(v, within, index)
				write(v.Cells[cell], m.storable(v, cell, now))
			}
			cell++
		}
		visit(m.before[i], now, nil, 0)
	}
}

func (m *machine) storable(v *Variable, cell int, value Value) number {
	return m.each(value, func(value Value) Value {
		code, missing := m.encode(v.Values, value)
		if m.violated(missing) {
			cure := "widen values, or rule the move out with when"
			if _, ok := value.(decimal); ok {
				cure = "divide with // to get a whole number"
			}
			m.fail("%s becomes %s, which is outside its values (%s); %s", v.CellName(cell), brief(value), v.Values, cure)
		}
		return code
	}).(number)
}

// lastStore returns the place of the assignment that gave a cell its value.
func (m *machine) lastStore(v *Variable, within *list, index int) place {
	if m.terms == nil {
		for _, s := range slices.Backward(m.stores) {
			if s.variable == v || within != nil && s.list == within && s.index == int64(index) {
				return s.at
			}
		}
	}
	return m.stores[len(m.stores)-1].at
}
