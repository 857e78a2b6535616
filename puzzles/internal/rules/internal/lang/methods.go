package lang

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

func methods() []builtin {
	return []builtin{
		define("count", "item", 1, (*machine).count),
		define("get", "key default", 2, onDict(func(m *machine, d *dict, args []Value) Value { return m.get(d, args[0], args[1]) })),
		define("index", "item", 1, (*machine).find),
		define("items", "", 0, onDict(func(m *machine, d *dict, _ []Value) Value {
			return m.zip(m.copyOf(m.listOf(m.listWith(d.keys), m.listWith(d.values))))
		})),
		define("join", "items", 1, func(m *machine, args []Value) Value {
			return m.resolveItems(args, nil, func(args []Value) Value {
				separator, ok := args[0].(str)
				if !ok {
					m.fail(`%s has no .join; write ", ".join(items)`, args[0].noun())
				}
				return m.join(separator.s, m.items(args[1]))
			})
		}),
		define("keys", "", 0, onDict(func(m *machine, d *dict, _ []Value) Value { return m.frozenList(d.keys) })),
		define("split", "sep maxsplit", 0, (*machine).split),
		define("values", "", 0, onDict(func(m *machine, d *dict, _ []Value) Value { return m.frozenList(d.values) })),
	}
}

func (m *machine) frozenList(items []Value) *list {
	l := m.listWith(items)
	l.frozen = true
	return l
}

func onDict(run func(m *machine, d *dict, args []Value) Value) func(*machine, []Value) Value {
	return func(m *machine, args []Value) Value {
		return m.each(args[0], func(v Value) Value {
			d, ok := v.(*dict)
			if !ok {
				m.fail("this method is for a dict, not %s; use an index or a loop", v.noun())
			}
			return run(m, d, args[1:])
		})
	}
}

func (m *machine) count(args []Value) Value {
	if _, ok := args[0].(str); ok {
		return m.withStrings(args[0], args[1], func(s, part string) Value { return m.box(whole(strings.Count(s, part))) })
	}
	if count, ok := m.countKnown(unwrap(args[0]), args[1]); ok {
		count.dynamic = count.dynamic || isDynamic(args[0])
		return m.box(count)
	}
	if c, ok := args[0].(*choice); ok {
		return m.eachOption(c, func(v Value) Value { return m.count(m.copyOf(v, args[1])) })
	}
	count := foldStart(whole(0), args[0])
	m.eachPresent(args[0], func(item Value, present number) {
		count = m.apply(term.Add, count, m.and(present, m.equal(item, args[1])), integer)
	})
	return m.box(count)
}

// countKnown counts a number in a list, if that is all known numbers.
func (m *machine) countKnown(v, item Value) (count number, ok bool) {
	l, isList := v.(*list)
	sought, isNumber := item.(number)
	if !isList || !isNumber || m.terms != nil || len(l.items) == 0 {
		return count, false
	}
	for _, other := range l.items {
		n, ok := other.(number)
		if !ok {
			return count, false
		}
		count.n += term.Bit(n.n == sought.n)
		count.dynamic = count.dynamic || n.dynamic || sought.dynamic
	}
	m.spend(2 * len(l.items))
	return count, true
}

// find computes .index.
func (m *machine) find(args []Value) Value {
	sought := args[1]
	m.decidePosition(sought)
	require := func(missing number) {
		if m.violated(missing) {
			m.fail(".index does not find %s; test it first with in", brief(sought))
		}
	}
	return m.each(args[0], func(v Value) Value {
		if _, ok := v.(str); ok {
			return m.withStrings(v, sought, func(s, part string) Value {
				before, _, found := strings.Cut(s, part)
				require(truth(!found))
				return m.box(whole(utf8.RuneCountInString(before)))
			})
		}
		if s, ok := v.(span); ok {
			return m.each(sought, func(item Value) Value {
				position, missing := m.positionIn(s, item)
				require(missing)
				return m.box(position)
			})
		}
		type candidate struct {
			position int
			match    number
		}
		var candidates []candidate // where only the state can tell
		found, last := truth(false), 0
		for i, item := range m.items(v) {
			match := m.equal(item, sought)
			found, last = m.or(found, match), i
			if match.t != nil {
				candidates = append(candidates, candidate{i, match})
			}
			if found.is(1) {
				break
			}
		}
		m.spend(0)
		require(m.not(found))
		position := m.box(number{n: int64(last), dynamic: found.dynamic})
		for _, c := range slices.Backward(candidates) {
			position = m.choose(c.match, whole(c.position), position)
		}
		return position
	})
}

// byLetters lets the translator compare the two sides of `"".join(letters) == word` as lists,
// where the joined string has too many cases. For anything else it returns the plain comparison.
func (c compiler) byLetters(e *syntax.BinaryExpr, env *Bindings, plain *node) *node {
	if c.terms == nil || e.Op != syntax.EQL && e.Op != syntax.NEQ {
		return plain
	}
	for _, sides := range [][2]syntax.Expr{{e.X, e.Y}, {e.Y, e.X}} {
		call, ok := sides[0].(*syntax.CallExpr)
		if !ok || len(call.Args) != 1 {
			continue
		}
		method, ok := call.Fn.(*syntax.DotExpr)
		if !ok || method.Name.Name != "join" || c.comparingLetters {
			continue
		}
		c.comparingLetters = true
		_, items := keyword(call.Args[0])
		m, operands := c.machine, c.exprs([]syntax.Expr{method.X, items, sides[1]}, env)
		return c.predicate(func() number {
			values := m.evalAll(operands)
			separator, isText := values[0].(str)
			l, isList := values[1].(*list)
			word, isWord := values[2].(str)
			if !isText || separator.s != "" || separator.dynamic || !isWord || word.set != nil ||
				!isList || !m.holds(l, isUnknown) || slices.ContainsFunc(l.items, func(v Value) bool { return !m.isLetter(v) }) {
				return plain.test()
			}
			return m.compare(e.Op, m.markDynamic(l), m.asList(word))
		}, operands...)
	}
	return plain
}

// isLetter reports whether v is one character in every state.
func (m *machine) isLetter(v Value) bool {
	s, ok := v.(str)
	if !ok {
		return false
	}
	codes := m.setOf(s).codes
	m.spend(len(codes))
	return !slices.ContainsFunc(codes, func(code int64) bool {
		letter, size := utf8.DecodeRuneInString(m.words[code])
		return letter == utf8.RuneError || size < len(m.words[code])
	})
}

// join joins known strings.
func (m *machine) join(separator string, items []Value) Value {
	size := 0
	for _, item := range items {
		s, ok := item.(str)
		if !ok {
			m.fail(".join needs strings, not %s; convert each item with str", item.noun())
		}
		size += len(s.s) + len(separator)
	}
	m.reserve(int64(size))
	m.buffer = m.buffer[:0]
	for i, item := range items {
		if i > 0 {
			m.buffer = append(m.buffer, separator...)
		}
		m.buffer = append(m.buffer, item.(str).s...)
	}
	if known := m.strings[0][string(m.buffer)]; known != nil {
		return known
	}
	return m.boxString(string(m.buffer), false)
}

// split divides a string at a separator, or with none at each run of spaces.
func (m *machine) split(args []Value) Value {
	return m.resolveAll(args, byValue, func(args []Value) Value {
		s, isText := args[0].(str)
		separator, separatorIsText := args[1].(str)
		limit, limitIsNumber := args[2].(number)
		if !isText || args[1] != nil && (!separatorIsText || separator.s == "") || args[2] != nil && !limitIsNumber {
			m.fail(`.split is for a string, with a separator that is not empty; write text.split(), text.split(",") or text.split(",", 1)`)
		}
		if args[2] == nil {
			limit.n = -1
		}
		m.spend(len(s.s))
		parts := m.pool.values.take(len(s.s) + 1)[:0]
		for rest, more := s.s, true; more; limit.n-- {
			var part string
			switch {
			case args[1] == nil:
				part, rest = cutWord(rest, limit.n == 0)
				if part == "" {
					return m.listWith(parts)
				}
			case limit.n == 0:
				part, more = rest, false
			default:
				part, rest, more = strings.Cut(rest, separator.s)
			}
			parts = append(parts, m.boxString(part, false))
		}
		return m.listWith(parts)
	})
}

// cutWord skips spaces and returns the next word, or with all whatever is left.
func cutWord(s string, all bool) (word, rest string) {
	isSpace := func(r rune) bool { return unicode.IsSpace(r) || r >= 0x1c && r <= 0x1f }
	s = strings.TrimLeftFunc(s, isSpace)
	if end := strings.IndexFunc(s, isSpace); end >= 0 && !all {
		return s[:end], s[end:]
	}
	return s, ""
}
