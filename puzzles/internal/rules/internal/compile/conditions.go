package compile

import (
	"math/bits"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// Conditions is a compiled list of rules, of which the first that holds counts.
type Conditions struct {
	// No rule holds unless these bits of the first word have this value.
	mask, value uint64
	selector
}

// NewConditions compiles the `when` of each rule.
func NewConditions(scope *lang.Scope, rules []lang.Rule) *Conditions {
	c := newCompiler(scope, len(rules))
	c.limitConditions()
	var variants []variant
	for i := range rules {
		c.translator.Begin(rules[i:])
		when := c.translator.When(&rules[i])
		variants = append(variants, c.condition(i, when.Bailout, false)...)
		variants = append(variants, c.condition(i, when.Value, true)...)
	}
	compiled := &Conditions{selector: c.newSelector(variants)}
	if len(variants) == 1 { // as for most goals
		for _, part := range variants[0].guard.Parts(term.And) {
			if cell, code := equalityTest(part); cell != nil && cell.Word == 0 {
				compiled.mask, compiled.value = compiled.mask|cell.Mask(), compiled.value|uint64(code)<<cell.Shift
			}
		}
	}
	return compiled
}

// Fork returns a copy for one goroutine to use.
func (c *Conditions) Fork() *Conditions { return &Conditions{c.mask, c.value, c.fork()} }

// Excludes reports whether one masked comparison shows that no rule holds.
func (c *Conditions) Excludes(state []uint64) bool { return state[0]&c.mask != c.value }

// First returns the first rule, from a given one on, that holds, or -1. If it is
// not sure, only the interpreter can tell whether that rule holds, and the next call
// may go on, with the same state, from the rule after.
func (c *Conditions) First(state []uint64, from int) (rule int, sure bool) {
	blocks := c.visit(state, graph.Move(from))
	for b := range blocks {
		block := &blocks[b]
		for set := block.passed(state); set != 0; set &= set - 1 {
			if e := &block.effects[bits.TrailingZeros64(set)]; int(e.move) >= from {
				if len(e.program) == 0 {
					return int(e.move), true
				}
				if end := e.program.run(c.frame, state, nil); end != disabled {
					return int(e.move), end == done
				}
			}
		}
	}
	return -1, true
}

// Estimate is a compiled heuristic. It serves one goroutine.
type Estimate struct {
	frame   frame
	program program
}

// NewEstimate compiles a heuristic.
func NewEstimate(scope *lang.Scope, e *lang.Expr) *Estimate {
	c := newCompiler(scope, 1)
	c.limitConditions()
	estimate, a := c.translator.Estimate(e), newAssembler(c.bits, true)
	l := a.begin()
	l.check(bailedOut, term.Ranges(c.negate(estimate.Bailout).Parts(term.And)))
	l.emitResult(estimate.Value)
	program := l.end()
	return &Estimate{a.frame, program}
}

// Of returns the estimate for a state. If it is not sure, only the interpreter can tell.
func (e *Estimate) Of(state []uint64) (estimate graph.Cost, sure bool) {
	end := e.program.run(e.frame, state, nil)
	return graph.Cost(e.frame[result]), end == done
}

// limitConditions leaves to the interpreter what would take long to translate, and then to run.
func (c compiler) limitConditions() { c.translator.Limit(200_000+64*c.bits, 5000+16*c.bits) }

// negate returns the condition that there is no bailout, or false if that is too much work.
func (c compiler) negate(bailout *term.Term) *term.Term {
	safe := c.Const(term.Bit(bailout.Is(0)))
	c.Try(func() { safe = c.Not(bailout) })
	return safe
}
