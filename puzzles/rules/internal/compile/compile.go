// Package compile turns the terms of a rule file into tables and short programs
// over packed words, which run with no allocation.
//
//	split.go     a rule becomes variants, which each assume a cell or two
//	dispatch.go  where there are very many, a cell's value picks those that matter
//	sieve.go     tables tell which of these a state enables, 64 at a time
//	effect.go    what each does is masks and rotations as far as it can be
//	assemble.go  and whatever remains is a program (program.go)
//
// Compiled code never reports an error. Where there may be one it says that it
// is unsure, and the caller asks the interpreter.
package compile

import (
	"sync"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/rules/internal/term"
)

// Patience is how many states are served by code that is quick to make, before it
// pays to make code that is quick to run.
const Patience = 2048

// compiler holds what compiling one part of a puzzle needs. The parts share
// nothing, so each can be compiled when it is first wanted.
type compiler struct {
	*term.Builder
	chunks     chunks
	bits       int // of a state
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

// newCompiler returns a compiler with the time and the memory for so many rules.
func newCompiler(scope *lang.Scope, rules int) compiler {
	cells, size := cellsOf(scope)
	terms := term.NewBuilder(3_000_000+300*rules, 500_000+15*rules)
	return compiler{terms, chunksOf(cells), size, lang.NewTranslator(scope, terms)}
}

// variant is a rule for some of the states: those that pass its guard.
type variant struct {
	rule   int
	guard  *term.Term
	safe   *term.Term // where it fails, the interpreter must take over
	writes []lang.Write
	cost   *term.Term
}

// condition returns variants that do nothing but pass where guard holds. One
// such as `a or b` gives a variant for each part, of which several may pass.
func (c compiler) condition(rule int, guard *term.Term, safe bool) (variants []variant) {
	const most = 1024
	parts := guard.Parts(term.Or)
	if len(parts) > most || c.chunks.holding(guard) != nil {
		parts = []*term.Term{guard}
	}
	for _, part := range parts {
		if !part.Is(0) {
			variants = append(variants, variant{rule: rule, guard: part, safe: c.Const(term.Bit(safe)), cost: c.Const(0)})
		}
	}
	return variants
}

// selector finds the variants that a state may enable. It serves one goroutine.
type selector struct {
	root   *node
	frame  frame
	shared program // computes what several variants need

	patience int // states until tuned takes over
	tuned    func() selector
	ready    bool // root is all there is to it

	_ [64]byte // keeps two workers' selectors off one cache line
}

func (c compiler) newSelector(variants []variant) selector {
	s := c.arrange(variants, false)
	if len(variants) > 0 && len(variants) <= mostTuned {
		s.patience, s.ready = Patience, false
		s.tuned = sync.OnceValue(func() selector { return c.arrange(c.splitAll(variants), true) })
	}
	return s
}

func (c compiler) arrange(variants []variant, tuned bool) (s selector) {
	a := newAssembler(c.bits, tuned)
	if tuned {
		s.shared = a.share(c.commonTerms(variants))
	}
	guards := make([]guarded, len(variants))
	for i := range variants {
		guards[i] = guarded{&variants[i], variants[i].guard.Parts(term.And)}
	}
	s.root = newSiever(a, c.chunks).dispatch(guards, 0)
	s.frame, s.ready = a.frame, len(s.shared) == 0 && s.root.children == nil
	return s
}

func (s selector) fork() selector {
	s.frame = s.frame.clone()
	return s
}

// visit readies the frame for a state, and returns the blocks with its variants from
// a given rule on. Past the first rule, it goes on with the state of the last visit.
func (s *selector) visit(state []uint64, from graph.Move) []block {
	if s.ready && from == 0 {
		return s.root.blocks
	}
	return s.descend(state, from)
}

func (s *selector) descend(state []uint64, from graph.Move) []block {
	if from > 0 {
		return blocksFrom(s.root.leafOf(state), from)
	}
	if s.tuned != nil {
		if s.patience--; s.patience < 0 {
			*s = s.tuned().fork()
		}
	}
	if len(s.shared) > 0 {
		s.shared.run(s.frame, state, nil)
	}
	return s.root.leafOf(state)
}
