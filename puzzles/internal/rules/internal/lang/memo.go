package lang

import "slices"

// pureCall is a call whose result depends on nothing but a few numbers and strings.
type pureCall struct {
	function *definition
	args     [4]Value
}

type memoEntry struct {
	value Value
	steps int
}

// invokeMemoised is invoke with memoisation. It serves pictures, which repeat a few calls and
// change no result. A call takes as many steps when it is found in the memo, so that
// no limit depends on what was drawn before.
func (m *machine) invokeMemoised(d *definition, args []Value) Value {
	const mostCalls, mostSteps = 4096, 1000
	call := pureCall{function: d}
	if copy(call.args[:], args) < len(args) || slices.ContainsFunc(args, isUnfitKey) {
		return m.invoke(d, args)
	}
	if known, ok := m.memo[call]; ok {
		m.spend(known.steps)
		return known.value
	}
	reads, steps := m.reads, m.steps
	v := m.invoke(d, args)
	steps -= m.steps
	if m.reads == reads && steps <= mostSteps && len(m.memo) < mostCalls {
		m.memo[call] = memoEntry{v, steps}
	}
	return v
}

func isUnfitKey(v Value) bool {
	const longest = 64
	s, isString := v.(str)
	_, isNumber := v.(number)
	return !isNumber && (!isString || len(s.s) > longest)
}
