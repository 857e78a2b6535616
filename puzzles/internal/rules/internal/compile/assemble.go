package compile

import (
	"math"
	"slices"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// result is the register that takes a program's value.
const result = 0

const (
	mostTableBits    = 12
	mostInstructions = 1 << 21 // of all the programs together
)

// assembler makes the programs and tables of one part of a puzzle.
type assembler struct {
	frame     frame
	constants map[int64]int32
	scratch   []int32              // the registers that every program may reuse
	shared    map[*term.Term]int32 // the registers that are set for each state
	tables    map[*term.Term]instruction
	state     []uint64 // for tabulating
	// effort is how many more operations may be spent on tables that only save time.
	effort int
	room   int // for instructions
}

// newAssembler returns an assembler for states of so many bits. A small puzzle
// gets few tables, since it would be explored before they were made.
func newAssembler(bits int, tables bool) *assembler {
	a := &assembler{
		frame: make(frame, result+1), constants: map[int64]int32{}, tables: map[*term.Term]instruction{},
		state: make([]uint64, bits/64+1), room: mostInstructions,
	}
	if tables {
		a.effort = 1 << min(bits, 20)
	}
	return a
}

// share returns a program that computes terms for all the programs made later.
func (a *assembler) share(terms []*term.Term) program {
	l := a.begin()
	for _, t := range terms {
		l.value(t)
	}
	if len(l.program) > a.room {
		return nil
	}
	a.shared, a.scratch = l.computed, a.scratch[len(l.computed):]
	return l.end()
}

func (a *assembler) register(value int64) int32 {
	a.frame = append(a.frame, value)
	return int32(len(a.frame) - 1)
}

// emitter holds a program while it is emitted.
type emitter struct {
	*assembler
	program  program
	computed map[*term.Term]int32
	order    []*term.Term // the computed terms
	alone    bool         // it is run to fill a table, with no help from other programs
}

func (a *assembler) begin() *emitter {
	return &emitter{assembler: a, computed: map[*term.Term]int32{}}
}

// end returns the program, or one that bails out if there is no room for it.
func (l *emitter) end() program {
	l.room -= len(l.program)
	if l.room < 0 {
		l.room = 0
		return program{l.stop(bailedOut)}[:min(1, len(l.program))]
	}
	return slices.Clone(l.program)
}

func (a *assembler) constant(n int64) int32 {
	if _, ok := a.constants[n]; !ok {
		a.constants[n] = a.register(n)
	}
	return a.constants[n]
}

// check adds code that stops with an outcome unless all the ranges hold.
func (l *emitter) check(otherwise outcome, ranges []term.Range) {
	for _, r := range ranges {
		in := l.stop(otherwise)
		switch {
		case r.Lo > r.Hi:
		case r.Of.Op == term.Read:
			in.op, in.y, in.from, in.hi.mask = opTest, l.constant(r.Lo), windowOf(r.Of.Cell), uint64(r.Hi-r.Lo)
		default:
			in.x, in.y, in.from.mask = l.value(r.Of), l.constant(r.Lo), uint64(r.Hi-r.Lo)
		}
		l.program = append(l.program, in)
	}
}

func (l *emitter) stop(end outcome) instruction {
	return instruction{op: opCheck, x: l.constant(1), y: l.constant(0), z: int32(end)}
}

func (l *emitter) store(cell *term.Cell, t *term.Term) {
	x := l.value(t)
	l.program = append(l.program, instruction{op: opStore, x: x, y: l.constant(cell.Max), from: windowOf(cell)})
}

// emitResult leaves a value in the result register.
func (l *emitter) emitResult(t *term.Term) {
	x := l.value(t)
	l.program = append(l.program, instruction{op: term.Or, to: result, x: x, y: x})
}

// value adds the code for a term, and returns the register that holds it.
func (l *emitter) value(t *term.Term) int32 {
	if t.Op == term.Const {
		return l.constant(t.Lo)
	}
	if r, ok := l.shared[t]; ok && !l.alone {
		return r
	}
	if r, ok := l.computed[t]; ok || len(l.program) > l.room && !l.alone {
		return r
	}
	in, ok := matching(t)
	if !ok {
		in, ok = l.tabulated(t)
	}
	if !ok {
		in = l.operation(t)
	}
	in.to = l.assign(t)
	l.program = append(l.program, in)
	return in.to
}

// assign gives a term the next scratch register.
func (l *emitter) assign(t *term.Term) int32 {
	n := len(l.order)
	if n == len(l.scratch) {
		l.scratch = append(l.scratch, l.register(0))
	}
	l.computed[t], l.order = l.scratch[n], append(l.order, t)
	return l.scratch[n]
}

func (l *emitter) operation(t *term.Term) instruction {
	args := make([]int32, len(t.Args))
	for i, arg := range t.Args {
		args[i] = l.value(arg)
	}
	switch {
	case t.Op == term.Read:
		return instruction{op: t.Op, from: windowOf(t.Cell)}
	case t.Op == term.Lookup:
		return instruction{op: t.Op, x: args[0], operands: &operands{table: t.Table}}
	case t.Op == term.Select && t.Args[0].IsCondition():
		return instruction{op: opIf, x: args[0], y: args[1], z: args[2]}
	case t.Op == term.Select:
		return instruction{op: t.Op, x: args[0], operands: &operands{options: args[1:]}}
	}
	op := t.Op
	if x, y := t.Args[0], t.Args[1]; x.Lo >= 0 && y.Op == term.Const && y.Lo > 0 && max(x.Hi, y.Hi) <= math.MaxUint32 {
		switch op {
		case term.Div:
			op = opDivide
		case term.Mod:
			op = opModulo
		}
	}
	return instruction{op: op, x: args[0], y: args[1]}
}

// matching returns one masked comparison for a condition that some cells of a word have given codes.
func matching(t *term.Term) (in instruction, ok bool) {
	const mostCells = 8
	if t.Op != term.Eq && t.Op != term.And || !t.IsCondition() || t.Size > 3*mostCells {
		return in, false
	}
	in.op = opMatch
	for i, part := range t.Parts(term.And) {
		cell, code := equalityTest(part)
		if cell == nil || !part.IsCondition() || i > 0 && int32(cell.Word) != in.from.word || in.from.mask&cell.Mask() != 0 {
			return in, false
		}
		in.from.word, in.from.mask, in.hi.mask = int32(cell.Word), in.from.mask|cell.Mask(), in.hi.mask|uint64(code)<<cell.Shift
	}
	return in, true
}

// tabulates reports whether a table would be quicker than computing a term. A
// large table leaves the nearest cache, and must save more to pay.
func tabulates(t *term.Term) bool {
	bits := t.ReadBits()
	return !t.Wide && bits <= mostTableBits && (t.Size >= 5 || t.Size >= 2 && bits <= 8)
}

// tabulated returns a lookup for a term that reads few bits, where that pays.
func (l *emitter) tabulated(t *term.Term) (instruction, bool) {
	if in, ok := l.tables[t]; ok || l.alone || !tabulates(t) {
		return in, ok
	}
	var runs []window
	for _, c := range t.Reads {
		if w := windowOf(c); runs == nil || !runs[len(runs)-1].extend(w, mostTableBits) {
			runs = append(runs, w)
		}
	}
	cost := int(min(t.Size, 1000)) << t.ReadBits()
	if len(runs) > 2 || cost > l.effort {
		return instruction{}, false
	}
	l.effort -= cost
	runs = append(runs, window{})
	l.tables[t] = instruction{op: opTable, from: runs[0], hi: runs[1], operands: &operands{table: l.tabulate(t)}}
	return l.tables[t], true
}

// tabulate returns a term's value for each setting of the cells that it reads,
// indexed by their bits put side by side.
func (a *assembler) tabulate(t *term.Term) []int64 {
	l := a.begin()
	l.alone = true
	l.emitResult(t)
	table := make([]int64, 1<<t.ReadBits())
	for i := range table {
		rest := int64(i)
		for _, c := range t.Reads {
			c.Set(a.state, rest&(1<<c.Width-1))
			rest >>= c.Width
		}
		l.program.run(a.frame, a.state, nil)
		table[i] = a.frame[result]
	}
	return table
}
