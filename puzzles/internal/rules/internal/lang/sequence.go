package lang

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// items returns what a loop over v visits. The caller must not change them.
func (m *machine) items(v Value) []Value {
	switch v := unwrap(v).(type) {
	case *list:
		return v.items
	case *dict:
		return v.keys
	case span:
		return m.numbersIn(v)
	case str:
		if v.set != nil {
			m.bailOut()
		}
		m.spend(len(v.s))
		items := m.pool.values.take(len(v.s))[:0]
		for letter := range strings.SplitSeq(v.s, "") {
			items = append(items, m.boxString(letter, v.dynamic))
		}
		return items
	}
	panic(m.failure("%s has no items; give a list, a range or a string", v.noun()))
}

func (m *machine) numbersIn(s span) []Value {
	m.reserve(s.count)
	items := m.pool.values.take(int(s.count))
	for i := range items {
		items[i] = m.box(whole(s.at(int64(i))))
	}
	return items
}

// eachList is eachSequence for an f that needs a list itself.
func (m *machine) eachList(v Value, f func(*list) Value) Value {
	return m.each(v, func(v Value) Value {
		if l, ok := v.(*list); ok {
			return f(l)
		}
		return m.eachSequence(v, func(items []Value) Value { return f(m.listWith(items)) })
	})
}

// eachSequence applies f to the items of each thing that v may be.
func (m *machine) eachSequence(v Value, f func([]Value) Value) Value {
	return m.each(v, func(v Value) Value {
		if _, ok := v.(str); ok {
			return m.known(v, func(v Value) Value { return f(m.items(v)) })
		}
		return f(m.items(v))
	})
}

// eachPresent calls visit for each item that v may have, with the condition
// that it has it. Unlike iterate, it leaves the path as it is.
func (m *machine) eachPresent(v Value, visit func(item Value, present number)) {
	s, ok := v.(*guardedList)
	if !ok && isUnknown(v) {
		g := &listBuilder{m: m, base: m.path}
		m.iterate(v, func(item Value) bool { g.add(item); return true })
		s, ok = &g.guardedList, true
	}
	if ok {
		for i, item := range s.items {
			m.spend(1)
			visit(item, m.markDynamic(s.present[i]).(number))
		}
		return
	}
	items, present := m.items(v), number{n: 1, form: boolean, dynamic: isDynamic(v)}
	m.spend(len(items))
	for _, item := range items {
		visit(item, present)
	}
}

// foldStart returns the first value of a fold over v, which depends on the state if
// the length of v does.
func foldStart(n number, v Value) number {
	n.dynamic = isDynamic(v)
	return n
}

func (m *machine) length(v Value) number {
	switch v := v.(type) {
	case *list:
		return whole(len(v.items))
	case span:
		return whole(v.count)
	case *choice:
		return m.eachOption(v, func(v Value) Value { return m.box(m.length(v)) }).(number)
	case *guardedList:
		count := foldStart(whole(0), v)
		m.eachPresent(v, func(_ Value, present number) { count = m.apply(term.Add, count, present, integer) })
		return count
	case str:
		if v.set != nil {
			return m.known(v, func(v Value) Value { return m.length(v) }).(number)
		}
		m.spend(len(v.s) / 16)
		return number{n: int64(utf8.RuneCountInString(v.s)), dynamic: v.dynamic}
	}
	return whole(len(m.items(v)))
}

func (m *machine) index(x, index Value) Value {
	if l, ok := x.(*list); ok {
		if i, ok := index.(number); ok {
			return m.pick(m.position(i, int64(len(l.items))), l.items)
		}
	}
	return m.eachPair(x, index, func(x, index Value) Value {
		switch x := x.(type) {
		case *list:
			return m.pick(m.place(x, index), x.items)
		case *dict:
			return m.get(x, index, nil)
		case span:
			steps := m.apply(term.Mul, m.position(m.wholeIndex(index), x.count), whole(x.step), integer)
			return m.box(m.apply(term.Add, steps, whole(x.first), integer))
		case str:
			if i, ok := index.(number); ok && i.t == nil && x.set == nil {
				return m.letter(x, i)
			}
			return m.eachSequence(x, func(letters []Value) Value {
				return m.pick(m.position(m.wholeIndex(index), int64(len(letters))), letters)
			})
		}
		panic(m.failure("%s cannot be indexed; remove the brackets, or give the variable a size", x.noun()))
	})
}

// letter indexes a known string by a known number.
func (m *machine) letter(s str, index number) Value {
	m.spend(len(s.s) / 8)
	at, rest := m.position(index, int64(utf8.RuneCountInString(s.s))), s.s
	for i := int64(0); ; i++ {
		_, size := utf8.DecodeRuneInString(rest)
		if i == at.n {
			return m.boxString(rest[:size], s.dynamic || at.dynamic)
		}
		rest = rest[size:]
	}
}

func (m *machine) wholeIndex(index Value) number {
	n, ok := index.(number)
	if isList(index) {
		m.fail("an index must be a whole number, not a list; write a[r, c] as a[r][c]")
	} else if !ok {
		m.fail("an index must be a whole number, not %s; divide with //, or find a position with .index", index.noun())
	}
	return n
}

// place returns the position in a list that a number or a word stands for.
func (m *machine) place(l *list, index Value) number {
	if _, isWord := index.(str); !isWord || l.keys == nil {
		return m.position(m.wholeIndex(index), int64(len(l.items)))
	}
	return m.known(index, func(word Value) Value {
		i, ok := l.keys[word.(str).s]
		if !ok {
			m.fail("there is no cell %s; %s", brief(word), text.Suggest(word.(str).s, slices.Sorted(maps.Keys(l.keys))))
		}
		return m.box(whole(i))
	}).(number)
}

// position checks an index into so many items, and counts a constant negative
// one from the end.
func (m *machine) position(index number, length int64) number {
	if index.t == nil && index.n >= 0 && index.n < length {
		return index
	}
	index = m.decide(index)
	if !index.dynamic && index.n < 0 && index.n >= -length {
		return whole(index.n + length)
	}
	switch {
	case !m.violated(m.outside(index, 0, length-1)) && length > 0:
	case length == 0:
		m.fail("the index is out of range, since there are no items; test the length first")
	case index.t != nil:
		m.bailOut()
	case index.dynamic && index.n < 0:
		m.fail("the index %d is negative and depends on the state, so it is out of range; test it first, or write %% %d to wrap round",
			index.n, length)
	default:
		m.fail("the index %d is out of range; keep it from 0 to %d, with when or if", index.n, length-1)
	}
	return index
}

// slice takes a slice, given as a sequence and three limits.
func (m *machine) slice(parts []Value) Value {
	return m.resolveAll(parts, byValue, func(parts []Value) Value {
		if _, ok := parts[0].(*dict); ok {
			m.fail("a dict cannot be sliced; index it with a key")
		}
		picked := m.slicePositions(parts[1:], m.length(parts[0]).n)
		if s, ok := parts[0].(span); ok {
			step := m.arithmetic(syntax.STAR, whole(s.step), whole(picked.step)).n
			return span{s.at(picked.first), step, picked.count}
		}
		all := m.items(parts[0])
		m.reserve(picked.count)
		items := m.pool.values.take(int(picked.count))
		for i := range items {
			items[i] = all[picked.at(int64(i))]
		}
		if _, ok := parts[0].(str); ok {
			return m.join("", items)
		}
		return m.listWith(items)
	})
}

// slicePositions returns the positions that known limits pick from so many items.
func (m *machine) slicePositions(limits []Value, length int64) span {
	step := int64(1)
	if limits[2] != nil {
		step = m.wholeIndex(limits[2]).n
	}
	least, most := int64(0), length
	ends := [2]int64{least, most}
	if step < 0 {
		least, most = -1, length-1
		ends = [2]int64{most, least}
	}
	for i, limit := range limits[:2] {
		if limit != nil {
			n := m.wholeIndex(limit).n
			if n < 0 {
				n += length
			}
			ends[i] = max(least, min(n, most))
		}
	}
	return m.newSpan(ends[0], ends[1], step)
}

func (m *machine) newSpan(first, end, step int64) span {
	if step == 0 {
		m.fail("the step is 0; give a step above or below 0")
	}
	if first == end || (first < end) != (step > 0) {
		return span{first, 1, 0}
	}
	distance := m.arithmetic(syntax.MINUS, whole(max(first, end)), whole(min(first, end))).n
	count := (distance-1)/step*(1-2*term.Bit(step < 0)) + 1
	if count == 1 {
		step = 1
	}
	return span{first, step, count}
}

func (m *machine) newDict(keys, values []Value) *dict {
	d := &dict{places: make(map[string]int, len(keys))}
	for i, key := range keys {
		hash := string(m.hash(key))
		if at, repeated := d.places[hash]; repeated {
			d.values[at] = values[i]
			continue
		}
		d.places[hash] = len(d.keys)
		d.keys, d.values = append(d.keys, key), append(d.values, values[i])
	}
	return d
}

// get returns the value for a key, or else the fallback, if there is one.
func (m *machine) get(d *dict, key, fallback Value) Value {
	if m.terms != nil && m.holds(key, isUnknown) {
		return m.knownThroughout(key, func(key Value) Value { return m.get(d, key, fallback) })
	}
	if i, ok := d.places[string(m.hash(key))]; ok {
		return m.markIf(m.holds(key, isDynamic), d.values[i])
	}
	if fallback == nil {
		m.fail("the dict has no key %s; test it first with in, or use .get(key, default)", brief(key))
	}
	return m.markIf(m.holds(key, isDynamic), fallback)
}

// hash returns bytes, good until the next call, that two known keys share exactly when they are equal.
func (m *machine) hash(key Value) []byte {
	m.buffer = m.appendHash(m.buffer[:0], key)
	m.spend(len(m.buffer) / 8)
	return m.buffer
}

func (m *machine) appendHash(b []byte, key Value) []byte {
	if n, ok := asWhole(unwrap(key)); ok {
		return binary.AppendVarint(append(b, 'n'), n.n)
	}
	switch v := unwrap(key).(type) {
	case decimal:
		return append(append(append(b, '/'), v.RatString()...), ' ')
	case str:
		m.spend(len(v.s) / 8)
		return append(binary.AppendVarint(append(b, 's'), int64(len(v.s))), v.s...)
	case *list, span:
		m.enter()
		b = append(b, '[')
		for _, item := range m.items(key) {
			m.spend(1)
			b = m.appendHash(b, item)
		}
		m.leave()
		return append(b, ']')
	}
	panic(m.failure("%s cannot be a key; use a number, a string or a tuple", key.noun()))
}
