package lang

import "slices"

// pureCall is a call whose result depends on nothing but a few numbers and strings.
type pureCall struct {
	function *definition
	args     [4]Value
}

type outcome struct {
	value Value
	steps int
}

// recall is invoke for pictures, which are mostly made of the same few pieces, and
// assign to none of them. A call takes as many steps when it is remembered, so that
// no limit depends on what was drawn before.
func (m *machine) recall(d *definition, args []Value) Value {
	const mostCalls, mostSteps = 4096, 1000
	call := pureCall{function: d}
	if copy(call.args[:], args) < len(args) || slices.ContainsFunc(args, isBulky) {
		return m.invoke(d, args)
	}
	if known, ok := m.remembered[call]; ok {
		m.spend(known.steps)
		return known.value
	}
	reads, steps := m.reads, m.steps
	v := m.invoke(d, args)
	if steps -= m.steps; m.reads == reads && steps <= mostSteps && len(m.remembered) < mostCalls {
		m.remembered[call] = outcome{v, steps}
	}
	return v
}

func isBulky(v Value) bool {
	const longest = 64
	s, isString := v.(str)
	_, isNumber := v.(number)
	return !isNumber && (!isString || len(s.s) > longest)
}
