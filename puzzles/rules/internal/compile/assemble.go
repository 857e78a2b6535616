package compile

import (
	"math"
	"slices"

	"github.com/stategraph/stategraph/puzzles/rules/internal/term"
)

// The first registers have fixed uses.
const (
	discard  = iota // takes the result of an instruction that has none
	result          // a program's value
	reserved        // how many there are
)

const (
	mostTableBits    = 12
	mostInstructions = 1 << 21 // of all the programs together
)

// assembler makes the programs and tables of one part of a puzzle.
type assembler struct {
	frame     frame
	constants map[int64]int32
	scratch   []int32 // the registers that every program may reuse
	tables    map[*term.Term]instruction
	state     []uint64 // for tabulating
	// effort is how many more operations may be spent on tables that only save time.
	effort int
	room   int // for instructions
}

// newAssembler returns an assembler for states of so many bits. A small puzzle
// gets few tables, since it would be explored before they were made.
func newAssembler(bits int) *assembler {
	return &assembler{
		frame: make(frame, reserved), constants: map[int64]int32{}, tables: map[*term.Term]instruction{},
		state: make([]uint64, bits/64+1), effort: 1 << min(bits, 20), room: mostInstructions,
	}
}

func (a *assembler) register(value int64) int32 {
	a.frame = append(a.frame, value)
	return int32(len(a.frame) - 1)
}

// listing is a program being written.
type listing struct {
	*assembler
	program   program
	computed  map[*term.Term]int32
	tabulates bool
}

func (a *assembler) begin() *listing {
	return &listing{assembler: a, computed: map[*term.Term]int32{}, tabulates: true}
}

// end returns the program, or one that traps if there is no room for it.
func (l *listing) end() program {
	if l.room -= len(l.program); l.room < 0 {
		l.room = 0
		return program{{op: opTrap, x: l.constant(1)}}[:min(1, len(l.program))]
	}
	return slices.Clone(l.program)
}

func (a *assembler) constant(n int64) int32 {
	if _, ok := a.constants[n]; !ok {
		a.constants[n] = a.register(n)
	}
	return a.constants[n]
}

// check adds opRequire or opTrap for each of the conditions.
func (l *listing) check(op term.Op, conditions ...*term.Term) {
	for _, t := range conditions {
		if !t.Is(term.Bit(op == opRequire)) {
			x := l.value(t)
			l.program = append(l.program, instruction{op: op, to: discard, x: x})
		}
	}
}

func (l *listing) store(cell *term.Cell, t *term.Term) {
	x := l.value(t)
	l.program = append(l.program, instruction{op: opStore, to: discard, x: x, from: windowOf(cell)})
}

// give leaves a value in the result register.
func (l *listing) give(t *term.Term) {
	x := l.value(t)
	l.program = append(l.program, instruction{op: term.Or, to: result, x: x, y: x})
}

// value adds the code for a term, and returns the register that holds it.
func (l *listing) value(t *term.Term) int32 {
	if t.Op == term.Const {
		return l.constant(t.Lo)
	}
	if r, ok := l.computed[t]; ok || len(l.program) > l.room && l.tabulates {
		return r
	}
	in, ok := l.tabulated(t)
	if !ok {
		in = l.operation(t)
	}
	if len(l.computed) == len(l.scratch) {
		l.scratch = append(l.scratch, l.register(0))
	}
	in.to = l.scratch[len(l.computed)]
	l.program, l.computed[t] = append(l.program, in), in.to
	return in.to
}

func (l *listing) operation(t *term.Term) instruction {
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

// tabulated returns a lookup for a term that reads few bits, where that pays.
func (l *listing) tabulated(t *term.Term) (instruction, bool) {
	if in, ok := l.tables[t]; ok || !l.tabulates || t.Wide {
		return in, ok
	}
	// A large table leaves the nearest cache, and must save more to pay.
	bits := t.ReadBits()
	cost := int(min(t.Size, 1000)) << bits
	if bits > mostTableBits || t.Size < 2 || bits > 8 && t.Size < 5 || cost > l.effort {
		return instruction{}, false
	}
	var runs []window
	for _, c := range t.Reads {
		w := windowOf(c)
		if last := len(runs) - 1; last >= 0 && runs[last].word == w.word && runs[last].shift+runs[last].width == w.shift {
			runs[last].width += w.width
			runs[last].mask = 1<<runs[last].width - 1
		} else {
			runs = append(runs, w)
		}
	}
	if len(runs) > 2 {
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
	l.tabulates = false
	l.give(t)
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
