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
	dynamic := isDynamic(v)
	switch v := unwrap(v).(type) {
	case *choice:
		m.eachOption(v, func(option Value) Value {
			m.iterate(option, func(item Value) bool { return visit(m.markDynamic(item)) })
			return m.box(truth(true))
		})
	case *guardedList:
		for i, item := range v.items {
			m.spend(1)
			m.when(v.present[i], func() { visit(m.markDynamic(item)) })
		}
	case span:
		for i := range v.count {
			m.spend(1)
			if !visit(m.box(number{n: v.at(i), dynamic: dynamic})) {
				return
			}
		}
	case *list:
		for i := range v.items {
			m.spend(1)
			if !visit(m.markIf(dynamic, m.currentItem(v, i))) {
				return
			}
		}
	default:
		if s, ok := v.(str); ok && s.set != nil {
			m.iterate(m.known(s, func(s Value) Value { return m.listWith(m.items(s)) }), visit)
			return
		}
		m.iterate(m.markIf(dynamic, m.asList(v)), visit)
	}
}

// asList returns a list itself, and the items of anything else as one.
func (m *machine) asList(v Value) *list {
	if l, ok := v.(*list); ok {
		return l
	}
	return m.listWith(m.items(v))
}

// currentItem returns an item of a list as it is now.
func (m *machine) currentItem(l *list, i int) Value {
	if l.sources == nil {
		return l.items[i]
	}
	return m.itemOfSources(l, i)
}

func (m *machine) itemOfSources(l *list, i int) Value {
	sources := l.sources.items
	if l.reverses {
		return m.currentItem(sources[0].(*list), len(l.items)-1-i)
	}
	row := m.newList(len(sources))
	for j, source := range sources {
		row.items[j] = m.currentItem(source.(*list), i)
	}
	return row
}

// lazyList returns n items that zip some lists, or reverse one. In the header of
// a `for` statement, each is made again when the loop comes to it.
func (m *machine) lazyList(n int, sources *list, reverses bool) *list {
	m.reserve(int64(n))
	l := m.newList(n)
	l.sources, l.reverses = sources, reverses
	for i := range l.items {
		l.items[i] = m.itemOfSources(l, i)
	}
	if m.inLoopHeader && m.now != nil {
		m.visited = append(m.visited, sources.items...)
		m.aliased = m.aliased || slices.ContainsFunc(sources.items, isStored)
	} else {
		l.sources = nil
	}
	return l
}
