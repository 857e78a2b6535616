package lang

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// arena hands out memory in order. What it hands out may hold old content.
type arena[T any] struct {
	block []T
	used  int
}

func (a *arena[T]) take(n int) []T {
	if a.used+n > len(a.block) {
		a.grow(n)
	}
	a.used += n
	return a.block[a.used-n : a.used : a.used]
}

// grow leaves the full block to the garbage collector.
func (a *arena[T]) grow(n int) {
	const largest = 1 << 14
	a.block, a.used = make([]T, max(n, min(2*len(a.block)+2, largest))), 0
}

// pools holds the lists made for one state. The interpreter reuses them for the next.
type pools struct {
	values  arena[Value]
	lists   arena[list]
	choices arena[choice]
}

func (p *pools) reuse() { p.values.used, p.lists.used, p.choices.used = 0, 0, 0 }

// newList returns a list of n items, which the caller must set.
func (m *machine) newList(n int) *list { return m.listWith(m.pool.values.take(n)) }

// listWith returns a list that keeps the slice.
func (m *machine) listWith(items []Value) *list {
	l := &m.pool.lists.take(1)[0]
	*l = list{items: items}
	return l
}

// copyOf returns a copy of some values.
func (m *machine) copyOf(values ...Value) []Value {
	copied := m.pool.values.take(len(values))
	copy(copied, values)
	return copied
}

// listOf returns a list of a copy of the items.
func (m *machine) listOf(items ...Value) *list { return m.listWith(m.copyOf(items...)) }

// Putting a number or a string into a Value would allocate. The commonest are made once,
// as constant and as dynamic, and each machine remembers the others that it has met.
type boxes [2]struct {
	integers [smallNumbers]Value
	truths   [2]Value
	letters  [utf8.RuneSelf]Value
}

const smallNumbers, leastSmall = 256, -32

var commonBoxes = sync.OnceValue(func() *boxes {
	all := new(boxes)
	for i := range all {
		b, dynamic := &all[i], i == 1
		for n := range b.integers {
			b.integers[n] = number{n: int64(n + leastSmall), dynamic: dynamic}
		}
		for n := range b.truths {
			b.truths[n] = number{n: int64(n), form: boolean, dynamic: dynamic}
		}
		for r := range b.letters {
			b.letters[r] = str{s: string(rune(r)), dynamic: dynamic, ascii: true}
		}
	}
	return all
})

// box returns a number as a value.
func (m *machine) box(n number) Value {
	b := &m.boxes[term.Bit(n.dynamic)]
	switch i := uint64(n.n - leastSmall); {
	case n.t != nil || n.form == eitherForm:
		return n
	case n.form == boolean:
		return b.truths[n.n&1]
	case i < smallNumbers:
		return b.integers[i]
	}
	return m.boxLarge(n)
}

// boxLarge keeps recent numbers in a two-way set-associative cache.
func (m *machine) boxLarge(n number) Value {
	const bits = 11
	if !m.memoising {
		return n
	}
	if m.largeNumbers == nil {
		m.largeNumbers = make([][2]Value, 1<<bits)
	}
	set := &m.largeNumbers[uint64(n.n)*0x9e3779b97f4a7c15>>(64-bits)]
	for _, v := range set {
		if known, ok := v.(number); ok && known == n {
			return v
		}
	}
	set[0], set[1] = n, set[0]
	return set[0]
}

// boxString returns a known string as a value.
func (m *machine) boxString(s string, dynamic bool) Value {
	const longest, most = 256, 4096
	if len(s) == 1 && s[0] < utf8.RuneSelf {
		return m.boxes[term.Bit(dynamic)].letters[s[0]]
	}
	if len(s) > longest {
		return str{s: s, dynamic: dynamic}
	}
	known := &m.strings[term.Bit(dynamic)]
	v := (*known)[s]
	if v == nil {
		if *known == nil || len(*known) == most {
			*known = map[string]Value{}
		}
		s = strings.Clone(s) // it may be a small part of a long one
		v = newStr(s, dynamic)
		(*known)[s] = v
	}
	return v
}
