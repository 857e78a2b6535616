package term

import "slices"

// Range is the condition that a term lies from Lo to Hi. It is empty if Lo > Hi.
type Range struct {
	Of     *Term
	Lo, Hi int64
}

// AsRange returns a range that holds exactly when the condition t does.
func (t *Term) AsRange() Range {
	if len(t.Args) != 2 || t.Op == Select {
		return Range{t, 1, 1}
	}
	switch x, y := t.Args[0], t.Args[1]; {
	case (t.Op == Le || t.Op == Lt) && x.Op == Const:
		return y.Within(x.Lo+Bit(t.Op == Lt), y.Hi)
	case y.Op != Const:
	case t.Op == Le || t.Op == Lt:
		return x.Within(x.Lo, y.Lo-Bit(t.Op == Lt))
	case t.Op == Eq:
		return x.Within(y.Lo, y.Lo)
	case t.Op == Ne && (y.Lo == x.Lo || y.Lo == x.Hi):
		return x.Within(x.Lo+Bit(y.Lo == x.Lo), x.Hi-Bit(y.Lo == x.Hi))
	case t.Op == Xor && y.Lo == 1 && x.IsCondition():
		return x.Within(0, 0)
	}
	return Range{t, 1, 1}
}

// Within returns the condition that t is from lo to hi, with constants moved out
// of t, so that x - 1 >= 0 and x > 0 are the same range.
func (t *Term) Within(lo, hi int64) Range {
	lo, hi = max(lo, t.Lo), min(hi, t.Hi)
	switch {
	case lo > hi:
	case t.Op == Add && t.Args[1].Op == Const && !mayOverflow(AddOverflows, t.Args[0], t.Args[1]):
		return t.Args[0].Within(lo-t.Args[1].Lo, hi-t.Args[1].Lo)
	case t.Op == Sub && t.Args[0].Op == Const && !mayOverflow(SubOverflows, t.Args[0], t.Args[1]):
		return t.Args[1].Within(t.Args[0].Lo-hi, t.Args[0].Lo-lo)
	}
	return Range{t, lo, hi}
}

// Implies reports whether r is a part of another range of the same term.
func (r Range) Implies(other Range) bool {
	return r.Of == other.Of && r.Lo >= other.Lo && r.Hi <= other.Hi
}

// Ranges returns ranges that all hold exactly when the conditions do, one for each term.
func Ranges(conditions []*Term) (ranges []Range) {
	places := map[*Term]int{}
	for _, t := range conditions {
		r := t.AsRange()
		if i, ok := places[r.Of]; ok {
			ranges[i].Lo, ranges[i].Hi = max(ranges[i].Lo, r.Lo), min(ranges[i].Hi, r.Hi)
		} else if !t.Is(1) {
			places[r.Of], ranges = len(ranges), append(ranges, r)
		}
	}
	return ranges
}

// Facts rewrites terms for the states that meet a condition.
type Facts struct {
	b     *Builder
	known map[*Term]Range
	cells []*Cell // that the facts read, apart from wide ones
	done  map[*Term]*Term
}

// Given returns the facts that a condition states.
func (b *Builder) Given(condition *Term) *Facts {
	parts := condition.Parts(And)
	b.Spend(len(parts))
	f := &Facts{b: b, known: map[*Term]Range{}, done: map[*Term]*Term{}}
	for _, r := range Ranges(parts) {
		f.known[r.Of] = r
	}
	for _, part := range parts {
		f.Fix(part, 1)
		f.Fix(b.Not(part), 0)
	}
	return f
}

// Fix adds the fact that t has the value n.
func (f *Facts) Fix(t *Term, n int64) {
	f.known[t] = Range{t, n, n}
	for _, c := range t.Reads {
		if !slices.Contains(f.cells, c) {
			f.cells = append(f.cells, c)
		}
	}
}

// Rewrite returns a term that equals t wherever the facts hold.
func (f *Facts) Rewrite(t *Term) *Term {
	if !t.Wide && !slices.ContainsFunc(t.Reads, func(c *Cell) bool { return slices.Contains(f.cells, c) }) {
		return t
	}
	result := f.done[t]
	if result == nil {
		f.b.Spend(1)
		result = f.decide(t)
		if len(result.Args) > 0 {
			result = f.decide(f.b.rebuild(t, f.Rewrite))
		}
		f.done[t] = result
	}
	return result
}

// decide returns the constant that the facts make of t, or else t.
func (f *Facts) decide(t *Term) *Term {
	if r, ok := f.known[t]; ok && r.Lo == r.Hi {
		return f.b.Const(r.Lo)
	}
	if t.Op < Eq || t.Op > Le {
		return t
	}
	for i, test := range [...]*Term{t, f.b.Not(t)} {
		asked := test.AsRange()
		if r, ok := f.known[asked.Of]; ok && r.Implies(asked) {
			return f.b.Const(Bit(i == 0))
		} else if ok && (r.Hi < asked.Lo || r.Lo > asked.Hi) {
			return f.b.Const(Bit(i != 0))
		}
	}
	return t
}
