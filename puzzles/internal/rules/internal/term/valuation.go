package term

// Valuation computes terms in one state, each of them once.
type Valuation struct {
	state  []uint64
	values map[*Term]int64
}

// Reset turns to a state, which it keeps.
func (v *Valuation) Reset(state []uint64) {
	if v.values == nil {
		v.values = map[*Term]int64{}
	}
	clear(v.values)
	v.state = state
}

// Of returns the value of t.
func (v *Valuation) Of(t *Term) int64 {
	switch t.Op {
	case Const:
		return t.Lo
	case Read:
		return t.Cell.Get(v.state)
	}
	n, known := v.values[t]
	if known {
		return n
	}
	switch first := v.Of(t.Args[0]); t.Op {
	case Select:
		n = v.Of(t.Args[1+Clamp(first, len(t.Args)-1)])
	case Lookup:
		n = t.Table[Clamp(first, len(t.Table))]
	default:
		n = Apply(t.Op, first, v.Of(t.Args[1]))
	}
	v.values[t] = n
	return n
}
