package lang

import (
	"slices"
	"strings"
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
			return m.zip([]Value{List([]Value{List(d.keys), List(d.values)})})
		})),
		define("join", "items", 1, func(m *machine, args []Value) Value {
			return m.resolveAll(args, byItem, func(args []Value) Value {
				separator, ok := args[0].(str)
				if !ok {
					m.fail(`%s has no .join; write ", ".join(items)`, args[0].noun())
				}
				return m.join(separator.s, m.items(args[1]))
			})
		}),
		define("keys", "", 0, onDict(func(_ *machine, d *dict, _ []Value) Value { return &list{items: d.keys, frozen: true} })),
		define("values", "", 0, onDict(func(_ *machine, d *dict, _ []Value) Value { return &list{items: d.values, frozen: true} })),
	}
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
	if s, ok := args[0].(str); ok {
		return m.withStrings(s, args[1], func(s, part string) Value { return whole(strings.Count(s, part)) })
	}
	if c, ok := args[0].(*choice); ok {
		return m.eachOption(c, func(v Value) Value { return m.count([]Value{v, args[1]}) })
	}
	count := foldStart(whole(0), args[0])
	m.eachPresent(args[0], func(item Value, present number) {
		count = m.apply(term.Add, count, m.and(present, m.equal(item, args[1])), integer)
	})
	return count
}

// find computes .index.
func (m *machine) find(args []Value) Value {
	sought := args[1]
	require := func(missing number) {
		if m.violated(missing) {
			m.fail(".index does not find %s; test it first with in", brief(sought))
		}
	}
	return m.each(args[0], func(v Value) Value {
		if s, ok := v.(str); ok {
			return m.withStrings(s, sought, func(s, part string) Value {
				before, _, found := strings.Cut(s, part)
				require(truth(!found))
				return whole(utf8.RuneCountInString(before))
			})
		}
		if s, ok := v.(span); ok {
			return m.each(sought, func(item Value) Value {
				position, missing := m.positionIn(s, item)
				require(missing)
				return position
			})
		}
		var matches []number
		found := truth(false)
		for _, item := range m.items(v) {
			matches = append(matches, m.equal(item, sought))
			found = m.or(found, matches[len(matches)-1])
			if found.is(1) {
				break
			}
		}
		require(m.not(found))
		var position Value = number{n: int64(len(matches) - 1), dynamic: found.dynamic}
		for i, match := range slices.Backward(matches) {
			position = m.choose(match, whole(i), position)
		}
		return position
	})
}

// joinedLetters turns the two sides of `"".join(letters) == word` into lists, or returns
// nil. They compare cell by cell, where the joined string has too many cases.
func (m *machine) joinedLetters(joined, other syntax.Expr, env *Bindings) (letters, word Value) {
	call, ok := joined.(*syntax.CallExpr)
	if !ok || m.siteOf(call).name != "join" {
		return nil, nil
	}
	method, ok := call.Fn.(*syntax.DotExpr)
	if !ok || m.eval(method.X, env) != (str{}) {
		return nil, nil
	}
	l, ok := m.arguments(m.siteOf(call), call.Args, env)[0].(*list)
	if !ok || !m.holds(l, isUnknown) || slices.ContainsFunc(l.items, func(v Value) bool { return !m.isLetter(v) }) {
		return nil, nil
	}
	s, ok := m.eval(other, env).(str)
	if !ok || s.set != nil {
		return nil, nil
	}
	return m.markDynamic(l), &list{items: m.items(s)}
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
	parts, size := make([]string, len(items)), 0
	for i, item := range items {
		s, ok := item.(str)
		if !ok {
			m.fail(".join needs strings, not %s; convert each item with str", item.noun())
		}
		parts[i], size = s.s, size+len(s.s)+len(separator)
	}
	m.reserve(int64(size))
	return str{s: strings.Join(parts, separator)}
}
