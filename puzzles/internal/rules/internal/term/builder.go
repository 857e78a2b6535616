package term

import (
	"encoding/binary"
	"slices"
)

const (
	mostDepth     = 20_000
	mostSize      = 1 << 20
	mostReadBits  = 16
	mostTableSize = 1 << 20
)

// Builder makes terms, with algebraic simplification, interval analysis and hash-consing. It serves one goroutine.
type Builder struct {
	terms     map[key]*Term
	constants map[int64]*Term
	work      int // what may still be spent, in terms made or sought
	room      int // the most terms
	failures  int
}

type key struct {
	op   Op
	x, y int32
	rest string
}

type exhausted struct{}

// NewBuilder returns a builder that gives up after so much work, or so many terms.
func NewBuilder(work, room int) *Builder {
	return &Builder{terms: map[key]*Term{}, constants: map[int64]*Term{}, work: work, room: room}
}

// Try calls build, and reports false if the builder gave up on the way. Every
// other method but Const must be called within it.
func (b *Builder) Try(build func()) (finished bool) {
	defer func() {
		if r := recover(); r != nil && r != (exhausted{}) {
			panic(r)
		}
		b.failures += int(Bit(!finished))
	}()
	build()
	return true
}

// TryWithin is Try that also gives up after so much work, or so many new terms.
func (b *Builder) TryWithin(work, terms int, build func()) (finished bool) {
	reserve, room := max(0, b.work-work), b.room
	b.work, b.room = b.work-reserve, min(room, len(b.terms)+terms)
	finished = b.Try(build)
	b.work, b.room = b.work+reserve, room
	return finished
}

// Failures returns how often the builder has given up.
func (b *Builder) Failures() int { return b.failures }

// IsSpent reports whether the work allowed is used up.
func (b *Builder) IsSpent() bool { return b.work < 0 }

// Len returns the number of terms.
func (b *Builder) Len() int { return len(b.terms) }

// Allow sets the work that may be spent from now on.
func (b *Builder) Allow(work int) { b.work = work }

// Spend counts work that a caller does on terms.
func (b *Builder) Spend(work int) {
	b.work -= work
	if b.work < 0 {
		panic(exhausted{})
	}
}

// Const returns the constant n.
func (b *Builder) Const(n int64) *Term {
	t := b.constants[n]
	if t == nil {
		t = &Term{Lo: n, Hi: n, id: -int32(len(b.constants)) - 1}
		b.constants[n] = t
	}
	return t
}

// Read returns the code in a cell.
func (b *Builder) Read(c *Cell) *Term {
	return b.intern(key{op: Read, x: int32(c.Offset())}, Term{Cell: c, Hi: c.Max, Reads: []*Cell{c}})
}

// intern returns the one term with that key, completing t if it is new.
func (b *Builder) intern(k key, t Term) *Term {
	if t.Lo == t.Hi {
		return b.Const(t.Lo)
	}
	b.Spend(1 + len(k.rest)/32)
	if old := b.terms[k]; old != nil {
		return old
	}
	made := t
	made.Op, made.id, made.Size = k.op, int32(len(b.terms)), 1
	for _, arg := range t.Args {
		made.Size = min(made.Size+arg.Size, mostSize)
		made.depth = max(made.depth, arg.depth+1)
		made.addReads(arg)
	}
	if made.depth > mostDepth || len(b.terms) >= b.room {
		panic(exhausted{})
	}
	b.terms[k] = &made
	return &made
}

func (t *Term) addReads(arg *Term) {
	t.Wide = t.Wide || arg.Wide
	if !t.Wide && t.Reads == nil {
		t.Reads = arg.Reads
		return
	}
	for _, c := range arg.Reads {
		if !t.Wide && !slices.Contains(t.Reads, c) {
			at, _ := slices.BinarySearchFunc(t.Reads, c, func(a, b *Cell) int { return a.Offset() - b.Offset() })
			t.Reads = slices.Insert(slices.Clip(t.Reads), at, c)
			t.Wide = t.ReadBits() > mostReadBits
		}
	}
	if t.Wide {
		t.Reads = nil
	}
}

// ReadBits returns the number of bits in Reads.
func (t *Term) ReadBits() int {
	n := 0
	for _, c := range t.Reads {
		n += c.Width
	}
	return n
}

// Select returns options[index], with the index clamped.
func (b *Builder) Select(index *Term, options []*Term) *Term {
	first, last := Clamp(index.Lo, len(options)), Clamp(index.Hi, len(options))
	if first > 0 && first < last {
		index = b.Binary(Sub, index, b.Const(int64(first)))
	}
	options = options[first : last+1]
	b.Spend(len(options) / 8)
	if !slices.ContainsFunc(options, func(t *Term) bool { return t != options[0] }) {
		return options[0]
	}
	if index.IsCondition() && options[0].IsCondition() && options[1].IsCondition() {
		return b.chooseCondition(index, options[1], options[0])
	}
	if t := b.selectAsLookup(index, options); t != nil {
		return t
	}
	t := Term{Args: append([]*Term{index}, options...), Lo: options[0].Lo, Hi: options[0].Hi}
	ids := make([]byte, 0, 4*len(options))
	for _, o := range options {
		t.Lo, t.Hi = min(t.Lo, o.Lo), max(t.Hi, o.Hi)
		ids = binary.LittleEndian.AppendUint32(ids, uint32(o.id))
	}
	return b.intern(key{op: Select, x: index.id, rest: string(ids)}, t)
}

func (b *Builder) chooseCondition(condition, yes, no *Term) *Term {
	switch {
	case yes.Is(1):
		return b.Binary(Or, condition, no)
	case no.Is(1):
		return b.Binary(Or, b.Not(condition), yes)
	}
	return b.Binary(Or, b.Binary(And, condition, yes), b.Binary(And, b.Not(condition), no))
}

// selectAsLookup makes one table of options that are constants or tables over
// one column, as the rows of a maze are. It returns nil for any others.
func (b *Builder) selectAsLookup(row *Term, options []*Term) *Term {
	var column *Term
	width := 1
	for _, o := range options {
		switch {
		case o.Op == Const:
		case o.Op == Lookup && (column == nil || column == o.Args[0]):
			column, width = o.Args[0], max(width, len(o.Table))
		default:
			return nil
		}
	}
	// A chain of ifs, as a search makes, would double the table with each link.
	if width*len(options) > mostTableSize || column != nil && row.IsCondition() {
		return nil
	}
	table := make([]int64, 0, width*len(options))
	for _, o := range options {
		for i := range int64(width) {
			if o.Op == Const {
				table = append(table, o.Lo)
			} else {
				table = append(table, o.Table[Clamp(i, len(o.Table))])
			}
		}
	}
	if column != nil {
		start := b.Binary(Mul, b.clamp(row, len(options)), b.Const(int64(width)))
		row = b.Binary(Add, start, b.clamp(column, width))
	}
	return b.Lookup(row, table)
}

func (b *Builder) clamp(index *Term, n int) *Term {
	return b.Binary(Max, b.Binary(Min, index, b.Const(int64(n-1))), b.Const(0))
}

// Lookup returns table[index], with the index clamped. It keeps the table.
func (b *Builder) Lookup(index *Term, table []int64) *Term {
	if index.Op == Lookup {
		both := make([]int64, len(index.Table))
		for i, n := range index.Table {
			both[i] = table[Clamp(n, len(table))]
		}
		return b.Lookup(index.Args[0], both)
	}
	first, last := Clamp(index.Lo, len(table)), Clamp(index.Hi, len(table))
	reached := table[first : last+1]
	if first == last {
		return b.Const(reached[0])
	}
	b.Spend(len(table) / 8)
	counts := index.Lo >= 0 && index.Hi == int64(last)
	for i, n := range reached {
		counts = counts && n == reached[0]+int64(i)
	}
	if index.IsCondition() && reached[0] == 1 && reached[1] == 0 {
		return b.Not(index)
	}
	if counts {
		return b.Binary(Add, index, b.Const(reached[0]-index.Lo))
	}
	content := make([]byte, 0, len(table))
	for _, n := range table {
		content = binary.AppendVarint(content, n)
	}
	return b.intern(key{op: Lookup, x: index.id, rest: string(content)},
		Term{Args: []*Term{index}, Table: table, Lo: slices.Min(reached), Hi: slices.Max(reached)})
}
