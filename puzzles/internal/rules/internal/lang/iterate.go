package lang

import (
	"slices"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// compact turns a guarded list into a choice among lists of each length.
func (m *machine) compact(s *guardedList) Value {
	m.spend(len(s.items) * len(s.items))
	packed := make([]Value, len(s.items))
	// place[i][j] is the condition that item i is present with j before it.
	place := make([][]number, len(s.items))
	exactly, count := []number{truth(true)}, whole(0)
	for i, present := range s.present {
		next := append(slices.Clone(exactly), truth(false))
		for j := len(exactly) - 1; j >= 0; j-- {
			next[j] = m.and(exactly[j], m.not(present))
			exactly[j] = m.and(exactly[j], present)
			next[j+1] = m.or(next[j+1], exactly[j])
		}
		place[i], exactly, count = exactly, next, m.apply(term.Add, count, present, integer)
	}
	for i, item := range slices.Backward(s.items) {
		for j, here := range place[i] {
			if packed[j] == nil {
				packed[j] = item
			} else {
				packed[j] = m.choose(here, item, packed[j])
			}
		}
	}
	options := make([]Value, len(packed)+1)
	for n := range options {
		// Frozen, since an assignment to this copy would be lost.
		options[n] = &list{items: packed[:n], frozen: true}
	}
	return m.pick(count, options)
}

// iterate calls visit for each item of v, under the condition that it is there.
// Visit returns false if no more items are wanted in any state.
func (m *machine) iterate(v Value, visit func(item Value) bool) {
	switch v := v.(type) {
	case *choice:
		m.eachOption(v, func(option Value) Value {
			m.iterate(option, func(item Value) bool { return visit(m.markDynamic(item)) })
			return truth(true)
		})
	case *guardedList:
		for i, item := range v.items {
			m.spend(1)
			m.when(v.present[i], func() { visit(m.markDynamic(item)) })
		}
	case span:
		for i := range v.count {
			m.spend(1)
			if !visit(m.box(whole(v.at(i)))) {
				return
			}
		}
	default:
		if s, ok := v.(str); ok && s.dynamic {
			m.iterate(m.known(s, func(s Value) Value { return &list{items: m.items(s)} }), visit)
			return
		}
		items := m.items(v)
		for i := range items {
			m.spend(1)
			if !visit(currentItem(v, items, i)) {
				return
			}
		}
	}
}

// currentItem returns an item of a sequence as it is now, given [machine.items] of it.
func currentItem(sequence Value, items []Value, i int) Value {
	if l, ok := sequence.(*list); ok && l.current != nil {
		return l.current(i)
	}
	return items[i]
}

// lazyList returns the n items that item makes from some sources. In the header of
// a `for` statement, each is made again when the loop comes to it.
func (m *machine) lazyList(n int, sources []Value, item func(i int) Value) *list {
	m.reserve(int64(n))
	l := &list{items: make([]Value, n)}
	for i := range l.items {
		l.items[i] = item(i)
	}
	if m.inLoopHeader && m.now != nil {
		l.current, m.visited = item, append(m.visited, sources...)
		m.aliased = m.aliased || slices.ContainsFunc(sources, isStored)
	}
	return l
}

// listBuilder collects the items of a list that is made under conditions.
type listBuilder struct {
	m    *machine
	base number // the path on which the list is made
	guardedList
	dynamic, conditional bool
}

func (m *machine) newListBuilder() *listBuilder { return &listBuilder{m: m, base: m.path} }

func (g *listBuilder) add(item Value) {
	present := truth(true)
	if g.m.path.t != g.base.t {
		present, g.conditional = g.m.path, true
	}
	if len(g.items) == mostItems {
		g.m.reserve(mostItems + 1)
	}
	if g.items == nil {
		g.items = make([]Value, 0, 8)
	}
	g.items = append(g.items, item)
	if g.m.terms != nil {
		g.present = append(g.present, present)
	}
}

func (g *listBuilder) result() Value {
	switch {
	case g.conditional:
		return &g.guardedList
	case g.dynamic:
		return g.m.markDynamic(&list{items: g.items})
	}
	return &list{items: g.items}
}
