package lang

import (
	"math/bits"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// variables holds a state as values. Each variable is unpacked once, on first use. After that
// a new state changes only the cells that differ, and a move is undone from its log of stores.
type variables struct {
	before  []Value // which cannot be assigned to
	working []Value // copies that can
	now     []Value // working inside `do`, and otherwise nil
	touched []bool  // the variables that the stores are to
	stores  []store
	homes   []*home // by the bits of a known state
}

// home is where the values of a cell are.
type home struct {
	cell            *term.Cell
	values          *Domain
	before, working *Value
}

func (m *machine) prepareVariables() {
	if n := len(m.scope.Variables); m.before == nil {
		m.before, m.working, m.touched = make([]Value, n), make([]Value, n), make([]bool, n)
		m.homes = make([]*home, 64*len(m.state))
	}
}

// variable returns a loaded variable's value: inside `do`, with the changes so far.
func (m *machine) variable(v *Variable) Value {
	m.reads++
	if m.now != nil {
		return m.now[v.index]
	}
	return m.before[v.index]
}

func (m *machine) loadVariable(v *Variable) {
	if m.state == nil && m.terms == nil {
		m.reads++
		m.fail("%s is part of the state, and this must be constant; use params", v.Name)
	}
	m.prepareVariables()
	m.load(v, v.Shape, v.Cells, &m.before[v.index], &m.working[v.index])
}

func (m *machine) load(v *Variable, shape []Dimension, cells []*term.Cell, before, working *Value) {
	switch {
	case len(shape) > 0:
		d := shape[0]
		fixed := &list{items: make([]Value, d.Len), keys: d.keys, frozen: true}
		copied := &list{items: make([]Value, d.Len), keys: d.keys, stored: true, variable: int16(v.index)}
		for i := range d.Len {
			m.load(v, shape[1:], d.Part(cells, i), &fixed.items[i], &copied.items[i])
		}
		*before, *working = fixed, copied
	case m.terms != nil:
		*before = m.decode(v.Values, fromTerm(m.terms.Read(cells[0]), integer))
		*working = *before
	default:
		h := &home{cells[0], v.Values, before, working}
		for bit := range h.cell.Width {
			m.homes[h.cell.Offset()+bit] = h
		}
		m.refresh(h)
	}
}

func (m *machine) refresh(h *home) {
	v := m.decode(h.values, whole(h.cell.Get(m.state)))
	*h.before, *h.working = v, v
}

// setState turns to a copy of a known state.
func (m *machine) setState(s graph.State) {
	m.forget()
	if m.before == nil {
		m.state = append(m.state[:0], s...)
	}
	for i, word := range s {
		differing := word ^ m.state[i]
		m.state[i] = word
		for differing != 0 {
			h := m.homes[64*i+bits.TrailingZeros64(differing)]
			differing &= differing - 1
			if h != nil {
				m.refresh(h)
				differing &^= h.cell.Mask()
			}
		}
	}
}

// forget drops all that was worked out for a state.
func (m *machine) forget() {
	m.undo()
	m.pool.reuse()
	clear(m.named)
}

// undo takes back the assignments of the last `do`.
func (m *machine) undo() {
	for i := len(m.stores) - 1; i >= 0; i-- {
		s := &m.stores[i]
		if l := s.list; l != nil {
			l.items[s.index], l.first, l.end, m.touched[l.variable] = s.old, 0, 0, false
		} else {
			m.working[s.index], m.touched[s.index] = s.old, false
		}
	}
	m.stores = m.stores[:0]
}

// eachChange calls write with the new code of each cell that `do` may have changed,
// having checked the value against the variable's values.
func (m *machine) eachChange(write func(cell *term.Cell, code number)) {
	for i, touched := range m.touched {
		if !touched {
			continue
		}
		v := m.scope.Variables[i]
		if len(v.Shape) == 0 {
			m.changedCells(v, 0, m.before[i:i+1], m.now[i:i+1], nil, write)
		} else {
			m.changedRows(v, 0, len(v.Cells), m.before[i].(*list), m.now[i].(*list), write)
		}
	}
}

// changedRows is eachChange for a list of so many cells, from the one with that number.
func (m *machine) changedRows(v *Variable, cell, cells int, before, now *list, write func(*term.Cell, number)) {
	if cells == 0 {
		return
	}
	if _, nested := before.items[0].(*list); !nested {
		m.changedCells(v, cell+int(now.first), before.items[now.first:now.end], now.items[now.first:now.end], now, write)
		return
	}
	each, inner := cells/len(now.items), len(v.Shape) > 2
	for i, item := range now.items {
		if row := item.(*list); inner || row.end > 0 {
			m.changedRows(v, cell+i*each, each, before.items[i].(*list), row, write)
		}
	}
}

func (m *machine) changedCells(v *Variable, cell int, before, now []Value, within *list, write func(*term.Cell, number)) {
	d := v.Values
	for i, value := range now {
		n, isNumber := value.(number)
		old, wasNumber := before[i].(number)
		switch {
		case isNumber && wasNumber && n == old, !isNumber && value == before[i]:
			continue
		case isNumber && n.t == nil && d.step == 1 && n.n >= d.first && uint64(n.n-d.first) < uint64(d.count):
			write(v.Cells[cell+i], whole(n.n-d.first))
		default:
			write(v.Cells[cell+i], m.storable(v, cell+i, value, within, i))
		}
	}
}

// storable returns the code of a value for a cell, which is that far into the changed part of its list.
func (m *machine) storable(v *Variable, cell int, value Value, within *list, i int) number {
	return m.each(value, func(value Value) Value {
		code, missing := m.encode(v.Values, value)
		if m.violated(missing) {
			cure := "widen values, or rule the move out with when"
			if _, ok := value.(decimal); ok {
				cure = "divide with // to get a whole number"
			}
			m.at = m.lastStore(v, within, i)
			m.fail("%s becomes %s, which is outside its values (%s); %s", v.CellName(cell), brief(value), v.Values, cure)
		}
		return m.box(code)
	}).(number)
}

// lastStore returns the place of the assignment that gave a cell its value.
func (m *machine) lastStore(v *Variable, within *list, i int) place {
	for _, s := range slices.Backward(m.stores) {
		if s.list == nil && s.index == v.index || within != nil && s.list == within && s.index == int(within.first)+i {
			return s.at
		}
	}
	return m.stores[len(m.stores)-1].at
}
