package compile

import (
	"math/bits"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/rules/internal/term"
)

// translationWork bounds the terms of one part of a puzzle, and so its memory.
const translationWork = 3_000_000

// compiler holds what compiling one part of a puzzle needs. The parts share
// nothing, so each can be compiled when it is first wanted.
type compiler struct {
	splitter
	*assembler
	translator *lang.Translator
}

// cellsOf returns the cells of a state in order, and the bits that they span.
func cellsOf(scope *lang.Scope) (cells []*term.Cell, size int) {
	for _, v := range scope.Variables {
		for _, c := range v.Cells {
			cells, size = append(cells, c), c.Offset()+c.Width
		}
	}
	return cells, size
}

func newCompiler(scope *lang.Scope) compiler {
	cells, size := cellsOf(scope)
	terms := term.NewBuilder(translationWork)
	return compiler{splitter{terms, chunksOf(cells)}, newAssembler(size), lang.NewTranslator(scope, terms)}
}

// traps returns variants that hand a rule to the interpreter where trap holds.
func (c compiler) traps(rule int, trap *term.Term) []variant {
	return c.alternatives(variant{rule: rule, guard: trap, trap: c.Const(1), cost: c.Const(0)})
}

// alternatives splits a guard such as `a or b` into a variant for each part, of
// which several may pass.
func (c compiler) alternatives(v variant) (variants []variant) {
	const most = 1024
	parts := v.guard.Parts(term.Or)
	if len(parts) > most || c.chunks.holding(v.guard) != nil {
		return []variant{v}
	}
	for _, v.guard = range parts {
		if !v.guard.Is(0) {
			variants = append(variants, v)
		}
	}
	return variants
}

// Conditions is a compiled list of rules, of which the first that holds counts.
type Conditions struct {
	frame frame
	sieve sieve
	tests []test
}

type test struct {
	rule    int
	trapped bool
	rest    program
}

// NewConditions compiles the `when` of each rule.
func NewConditions(scope *lang.Scope, rules []lang.Rule) *Conditions {
	c := newCompiler(scope)
	var variants []variant
	for i := range rules {
		when := c.translator.When(&rules[i])
		variants = append(variants, c.traps(i, when.Trap)...)
		variants = append(variants, c.alternatives(variant{rule: i, guard: when.Value, trap: c.Const(0), cost: c.Const(0)})...)
	}
	variants = c.splitAll(variants)
	sieve, rest := newSieve(c.assembler, c.chunks, variants)
	compiled := &Conditions{sieve: sieve}
	for i, v := range variants {
		l := c.begin()
		l.check(opRequire, rest[i]...)
		compiled.tests = append(compiled.tests, test{v.rule, v.trap.Is(1), l.end()})
	}
	compiled.frame = c.frame
	return compiled
}

// Fork returns a copy for one goroutine to use.
func (c Conditions) Fork() *Conditions {
	c.frame = c.frame.clone()
	return &c
}

// First returns the first rule, from a given one on, that holds, or -1. If it is
// not sure, only the interpreter can tell whether that rule holds.
func (c *Conditions) First(state []uint64, from int) (rule int, sure bool) {
	for b := range c.sieve {
		for set := c.sieve[b].passed(state); set != 0; set &= set - 1 {
			t := &c.tests[b*64+bits.TrailingZeros64(set)]
			if t.rule < from {
				continue
			}
			if len(t.rest) == 0 {
				return t.rule, !t.trapped
			}
			if end := t.rest.run(c.frame, state, nil); end != disabled {
				return t.rule, end == done && !t.trapped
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
	c := newCompiler(scope)
	estimate, l := c.translator.Estimate(e), c.begin()
	l.check(opTrap, estimate.Trap)
	l.give(estimate.Value)
	program := l.end()
	return &Estimate{c.frame, program}
}

// Of returns the estimate for a state. If it is not sure, only the interpreter can tell.
func (e *Estimate) Of(state []uint64) (estimate graph.Cost, sure bool) {
	end := e.program.run(e.frame, state, nil)
	return graph.Cost(e.frame[result]), end == done
}
