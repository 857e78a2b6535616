package compile

import (
	"math/bits"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/rules/internal/term"
)

// Moves is a compiled successor generator.
type Moves struct {
	frame    frame
	sieve    sieve
	effects  []effect // one for each guard in the sieve
	weighted bool
}

// effect is what a variant does to a state.
type effect struct {
	first edit // for word 0
	move  graph.Move
	plain bool // first is all there is to it
	*elaboration
}

type elaboration struct {
	edits   []edit // for the other words
	copies  []copying
	program program
	cost    graph.Cost // or -1, for the program's result
}

// edit clears the cells of a word that are written, and flips bits: that sets
// constants and toggles switches.
type edit struct {
	keep, flip uint64
	word       int32
}

// copying moves all the cells that travel the same distance between two words.
type copying struct {
	mask     uint64 // after rotating
	from, to int16
	rotation int32
}

// NewMoves compiles moves. If they are weighted, each successor gets a cost.
func NewMoves(scope *lang.Scope, rules []lang.Rule, weighted bool) *Moves {
	c := newCompiler(scope)
	var variants []variant
	for i := range rules {
		variants = append(variants, c.moveVariants(i, &rules[i])...)
	}
	variants = c.splitAll(variants)
	for i, v := range variants {
		c.Allow(splitWork)
		c.Try(func() { variants[i].guard = c.Binary(term.And, v.guard, c.changes(v)) })
	}
	sieve, rest := newSieve(c.assembler, c.chunks, variants)
	m := &Moves{sieve: sieve, effects: make([]effect, len(variants)), weighted: weighted}
	for i, v := range variants {
		m.effects[i] = c.effectOf(v, rest[i])
		m.effects[i].plain = m.effects[i].plain && !weighted
	}
	m.frame = c.frame
	return m
}

func (c compiler) moveVariants(i int, rule *lang.Rule) []variant {
	when := c.translator.When(rule)
	variants := c.traps(i, when.Trap)
	if when.Value.Is(0) {
		return variants
	}
	writes, cost := c.translator.Effect(rule)
	if cost.Trap.Is(1) {
		writes = nil
	}
	return append(variants, variant{rule: i, guard: when.Value, trap: cost.Trap, writes: writes, cost: cost.Value})
}

// changes returns a condition for the sieve that holds wherever the variant
// changes the state, so that few moves are made only to be dropped.
func (c compiler) changes(v variant) *term.Term {
	some := v.trap
	for _, w := range v.writes {
		if some = c.Binary(term.Or, some, c.Binary(term.Ne, w.Code, c.Read(w.Cell))); c.chunks.holding(some) == nil {
			return c.Const(1)
		}
	}
	if c.chunks.holding(some) == nil {
		return c.Const(1)
	}
	return some
}

func (c compiler) effectOf(v variant, guard []*term.Term) effect {
	e := effect{first: edit{keep: ^uint64(0)}, move: graph.Move(v.rule), elaboration: &elaboration{cost: -1}}
	l := c.begin()
	l.check(opRequire, guard...)
	l.check(opTrap, v.trap)
	for _, w := range v.writes {
		edit, code := e.editOf(w.Cell.Word), w.Code
		switch {
		case code.Op == term.Xor && code.Args[0].Cell == w.Cell && code.Args[1].Op == term.Const:
			edit.flip |= uint64(code.Args[1].Lo) << w.Cell.Shift & w.Cell.Mask()
			continue
		case code.Op == term.Const:
			edit.flip |= uint64(code.Lo) << w.Cell.Shift & w.Cell.Mask()
		case code.Op == term.Read && code.Cell.Width <= w.Cell.Width:
			e.addCopy(code.Cell, w.Cell)
		default:
			l.store(w.Cell, code)
		}
		edit.keep &^= w.Cell.Mask()
	}
	if v.cost.Op == term.Const {
		e.cost = graph.Cost(max(0, v.cost.Lo))
	} else {
		l.give(v.cost)
	}
	e.program = l.end()
	e.plain = len(e.edits)+len(e.copies)+len(e.program) == 0
	return e
}

func (e *effect) editOf(word int) *edit {
	if word == 0 {
		return &e.first
	}
	if len(e.edits) == 0 || e.edits[len(e.edits)-1].word != int32(word) {
		e.edits = append(e.edits, edit{keep: ^uint64(0), word: int32(word)})
	}
	return &e.edits[len(e.edits)-1]
}

func (e *effect) addCopy(from, to *term.Cell) {
	c := copying{from: int16(from.Word), to: int16(to.Word), rotation: int32(to.Shift-from.Shift) & 63}
	i := slices.IndexFunc(e.copies, func(other copying) bool { other.mask = 0; return other == c })
	if i < 0 {
		i, e.copies = len(e.copies), append(e.copies, c)
	}
	e.copies[i].mask |= bits.RotateLeft64(from.Mask(), int(c.rotation))
}

// Fork returns a copy for one goroutine to use.
func (m Moves) Fork() *Moves {
	m.frame = m.frame.clone()
	return &m
}

// Expand appends the successors of a state by the moves from a given one on. It
// returns -1, or stops at a move that only the interpreter can make and returns it.
func (m *Moves) Expand(state []uint64, from graph.Move, next *graph.Successors) graph.Move {
	if len(state) == 1 && from == 0 && !m.weighted {
		return m.expandWord(state, next)
	}
	for b := range m.sieve {
		for set := m.sieve[b].passed(state); set != 0; set &= set - 1 {
			e := &m.effects[b*64+bits.TrailingZeros64(set)]
			if e.move < from {
				continue
			}
			before := len(next.Words)
			next.Words = append(next.Words, state...)
			words := next.Words[before:]
			words[0] = words[0]&e.first.keep ^ e.first.flip
			for _, edit := range e.edits {
				words[edit.word] = words[edit.word]&edit.keep ^ edit.flip
			}
			for _, c := range e.copies {
				words[c.to] |= bits.RotateLeft64(state[c.from], int(c.rotation)) & c.mask
			}
			if end := e.program.run(m.frame, state, words); end != done || slices.Equal(words, state) {
				if next.Words = next.Words[:before]; end == trapped {
					return e.move
				}
				continue
			}
			next.Moves = append(next.Moves, e.move)
			if m.weighted && e.cost < 0 {
				next.Costs = append(next.Costs, graph.Cost(m.frame[result]))
			} else if m.weighted {
				next.Costs = append(next.Costs, e.cost)
			}
		}
	}
	return -1
}

// expandWord is Expand for the usual puzzle, with states of one word and no
// costs. It is the innermost loop of a count, so it keeps the state in a register.
func (m *Moves) expandWord(state []uint64, next *graph.Successors) graph.Move {
	word, words, moves := state[0], next.Words, next.Moves
	for b := range m.sieve {
		effects := m.effects[b*64:]
		for set := m.sieve[b].passed(state); set != 0; set &= set - 1 {
			e := &effects[bits.TrailingZeros64(set)]
			after := word&e.first.keep ^ e.first.flip
			if !e.plain {
				for _, c := range e.copies {
					after |= bits.RotateLeft64(word, int(c.rotation)) & c.mask
				}
				if len(e.program) > 0 {
					stored := [1]uint64{after}
					if end := e.program.run(m.frame, state, stored[:]); end == disabled {
						continue
					} else if end == trapped {
						next.Words, next.Moves = words, moves
						return e.move
					}
					after = stored[0]
				}
			}
			if after != word {
				words, moves = append(words, after), append(moves, e.move)
			}
		}
	}
	next.Words, next.Moves = words, moves
	return -1
}
