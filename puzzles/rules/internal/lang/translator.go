package lang

import (
	"github.com/stategraph/stategraph/puzzles/rules/internal/term"
)

// Translation stays well within what the interpreter may spend, so that it never
// gives an answer where the interpreter would refuse.
const (
	ruleSteps        = 2_000_000
	translationSteps = 20_000_000
)

// Translator turns rules into terms. What is too large for it, it leaves to the
// interpreter with a trap that always holds.
type Translator struct {
	m     *machine
	steps int // what is left for all further rules
}

// NewTranslator returns a translator for a loaded scope.
func NewTranslator(s *Scope, terms *term.Builder) *Translator {
	m := newMachine(s)
	m.terms = terms
	return &Translator{m, translationSteps}
}

// Result is a term that gives the right value in every state where Trap is 0.
type Result struct{ Value, Trap *term.Term }

// Write is a new code for a cell.
type Write struct {
	Cell *term.Cell
	Code *term.Term
}

// When translates the condition of a rule.
func (t *Translator) When(r *Rule) Result {
	t.steps += stepsPerRule / 2
	return t.translate(func() number { return t.m.enabled(r) })
}

// Effect translates the `do` of a move. The result's value is the cost.
func (t *Translator) Effect(r *Rule) (writes []Write, cost Result) {
	cost = t.translate(func() number {
		t.m.effect(r, func(cell *term.Cell, code number) { writes = append(writes, Write{cell, t.m.termOf(code)}) })
		return t.m.cost(r)
	})
	return writes, cost
}

// Estimate translates a heuristic.
func (t *Translator) Estimate(e *Expr) Result {
	return t.translate(func() number { return t.m.amount(t.m.value(e, nil), true) })
}

func (t *Translator) translate(f func() number) Result {
	m, allowed := t.m, min(ruleSteps, t.steps)
	result := Result{m.terms.Const(0), m.terms.Const(1)}
	m.steps = allowed
	m.terms.Try(func() {
		m.run(place{}, func() {
			if value := f(); m.steps >= 0 {
				result = Result{m.termOf(value), m.termOf(m.trap)}
			}
		})
	})
	t.steps -= allowed - m.steps
	return result
}
