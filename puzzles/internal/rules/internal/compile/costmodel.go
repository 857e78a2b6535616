package compile

import "github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"

// The cost model counts instructions for each state. It only guides choices between
// equivalent code.
const (
	variantCost = 0.25 // its share of a block
	programCost = 6    // to start one, and to mispredict how it ends
)

// walk visits each term of a variant's program once, and its arguments if visit
// returns true.
func (c compiler) walk(v variant, visit func(*term.Term) bool) {
	seen := map[*term.Term]bool{}
	var enter func(t *term.Term)
	enter = func(t *term.Term) {
		if t.Op == term.Const || seen[t] {
			return
		}
		seen[t] = true
		if visit(t) {
			for _, arg := range t.Args {
				enter(arg)
			}
		}
	}
	for _, part := range v.guard.Parts(term.And) {
		if c.chunks.holding(part) == nil {
			enter(part)
		}
	}
	for _, w := range v.writes {
		if writeKindOf(w) == byProgram {
			enter(w.Code)
		}
	}
	enter(v.safe)
	enter(v.cost)
}

// passRate guesses the share of states in which the guard tables pass a guard.
func (c compiler) passRate(guard *term.Term) float64 {
	p := 1.0
	for _, part := range guard.Parts(term.And) {
		cell, _ := equalityTest(part)
		switch r := part.AsRange(); {
		case c.chunks.holding(part) == nil && cell == nil:
		case r.Of.Op == term.Read:
			p *= float64(r.Hi-r.Lo+1) / float64(r.Of.Hi+1)
		case part.Op == term.Ne:
			p *= 1 - 1/float64(part.Reads[0].Max+1)
		case part.Op == term.Eq:
			p /= float64(part.Reads[0].Max + 1)
		default:
			p /= 2
		}
	}
	return max(p, 1e-9)
}

// expectedCost returns the expected cost of a variant in one state. Favour multiplies its pass rate.
func (c compiler) expectedCost(v variant, favour float64) float64 {
	return c.costOf(v, c.instructions(v), favour)
}

// spentCost is expectedCost that counts as the builder's work.
func (c compiler) spentCost(v variant, favour float64) float64 {
	instructions := c.instructions(v)
	c.Spend(instructions)
	return c.costOf(v, instructions, favour)
}

func (c compiler) instructions(v variant) (n int) {
	c.walk(v, func(t *term.Term) bool {
		n++
		return len(t.Reads) != 1
	})
	return n
}

func (c compiler) costOf(v variant, instructions int, favour float64) float64 {
	if instructions == 0 {
		return variantCost
	}
	return variantCost + favour*c.passRate(v.guard)*float64(programCost+instructions)
}

// guardCost returns the instructions that the guards need for each rule, if they share all that they can.
func (c compiler) guardCost(variants []variant) int {
	seen := map[*term.Term]bool{}
	for _, v := range variants {
		c.walk(variant{guard: v.guard, safe: c.Const(1), cost: c.Const(0)}, func(t *term.Term) bool {
			first := !seen[t]
			seen[t] = true
			return first && !tabulates(t)
		})
	}
	return len(seen) / (variants[len(variants)-1].rule + 1)
}

// commonTerms finds common subexpressions: the terms that are best computed once
// for each state, since several of its programs are likely to need them.
func (c compiler) commonTerms(variants []variant) (common []*term.Term) {
	const worthwhile, mostVisits = 1.5, 1 << 20
	needs, visits := map[*term.Term]float64{}, 0
	for _, v := range variants {
		passRate := c.passRate(v.guard)
		c.walk(v, func(t *term.Term) bool {
			// A check tests a comparison's arguments, and has no use for its result.
			if before := needs[t]; !t.IsCondition() || t.AsRange().Of == t && t.Op != term.And {
				needs[t] += passRate
				if before < worthwhile && needs[t] >= worthwhile {
					common = append(common, t)
				}
			}
			visits++
			return visits < mostVisits && !tabulates(t)
		})
	}
	return common
}
