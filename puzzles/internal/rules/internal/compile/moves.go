package compile

import (
	"math/bits"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// Moves is a compiled successor generator.
type Moves struct {
	weighted bool
	permuted []*lang.Variable
	selector
}

// NewMoves compiles moves. If they are weighted, each successor gets a cost.
func NewMoves(scope *lang.Scope, rules []lang.Rule, weighted bool) *Moves {
	c := newCompiler(scope, len(rules))
	var variants []variant
	for i := range rules {
		c.translator.Begin(rules[i:])
		when := c.translator.When(&rules[i])
		variants = append(variants, c.condition(i, when.Bailout, false)...)
		if when.Value.Is(0) {
			continue
		}
		writes, cost := c.translator.Effect(&rules[i])
		v := variant{rule: i, guard: when.Value, safe: c.negate(cost.Bailout), cost: cost.Value}
		if !v.safe.Is(0) {
			v.writes = writes
		}
		variants = append(variants, v)
	}
	return &Moves{weighted, c.permuted(scope.Variables, variants), c.newSelector(variants)}
}

// Fork returns a copy for one goroutine to use.
func (m *Moves) Fork() *Moves { return &Moves{m.weighted, m.permuted, m.fork()} }

// Expand appends the successors of a state by the moves from a given one on. It
// returns -1, or stops at a move that only the interpreter can make and returns it.
// The next call may then go on, with the same state, from the move after.
func (m *Moves) Expand(state []uint64, from graph.Move, next *graph.Successors) graph.Move {
	blocks := m.visit(state, from)
	simple := len(state) == 1 && from == 0 && !m.weighted
	for i := range blocks {
		b := &blocks[i]
		set := b.passed(state)
		if set == 0 {
			continue
		}
		if n := len(next.Moves) + 64; cap(next.Moves) < n || cap(next.Words) < n*len(state) {
			next.Moves, next.Words = slices.Grow(next.Moves, 64), slices.Grow(next.Words, 64*len(state))
		}
		if simple && set&b.programs == 0 {
			addSimple(b.effects, set, state[0], next)
		} else if unsure := m.add(b.effects, set, state, from, next); unsure >= 0 {
			return unsure
		}
	}
	return -1
}

// add is Expand for the effects in a set, for which next has room.
func (m *Moves) add(effects []effect, set uint64, state []uint64, from graph.Move, next *graph.Successors) graph.Move {
	for ; set != 0; set &= set - 1 {
		e := &effects[bits.TrailingZeros64(set)]
		if e.move < from {
			continue
		}
		n, end := len(next.Moves), len(next.Words)+len(state)
		after := next.Words[end-len(state) : end]
		after[0] = e.first.of(state[0])
		if len(state) > 1 || e.copies != nil {
			e.finishEdits(state, after)
		}
		if len(e.program) > 0 {
			if outcome := e.program.run(m.frame, state, after); outcome == bailedOut {
				return e.move
			} else if outcome == disabled {
				continue
			}
		}
		if slices.Equal(after, state) {
			continue
		}
		next.Words = next.Words[:end]
		next.Moves = next.Moves[:n+1]
		next.Moves[n] = e.move
		if m.weighted && e.cost < 0 {
			next.Costs = append(next.Costs, graph.Cost(m.frame[result]))
		} else if m.weighted {
			next.Costs = append(next.Costs, e.cost)
		}
	}
	return -1
}

// addSimple is add for the usual case: a state of one word, and no costs or
// programs. It is the innermost loop of a count, so it makes no call, and does not
// branch on whether a move changes the state.
func addSimple(effects []effect, set, word uint64, next *graph.Successors) {
	n := len(next.Moves)
	words, moves, added := (*[64]uint64)(next.Words[n:n+64]), (*[64]graph.Move)(next.Moves[n:n+64]), 0
	for ; set != 0; set &= set - 1 {
		e := &effects[bits.TrailingZeros64(set)]
		after := e.first.of(word)
		for _, c := range e.copies {
			after |= c.of(word)
		}
		words[added&63], moves[added&63] = after, e.move
		added += int(term.Bit(after != word))
	}
	next.Words = next.Words[:n+added]
	next.Moves = next.Moves[:n+added]
}
