package compile

import "github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"

// The operations that programs have besides those of terms.
const (
	opTable  = term.ShlOverflows + 1 + iota // a tabulated term
	opCheck                                 // stop with the outcome z + x*to unless x - y is from 0 to from.mask
	opTest                                  // opCheck with the bits from in place of x, and hi.mask for the range
	opMatch                                 // whether the bits from.mask of a word are hi.mask
	opStore                                 // put x into a cell of the next state, or bail out if it is not from 0 to y
	opModulo                                // Mod, where no sign needs care
	opDivide                                // Div, likewise
	opIf                                    // Select between two: y unless x, else z
)

// instruction computes register to from registers x and y.
type instruction struct {
	op       term.Op
	to       int32
	x, y, z  int32
	from, hi window // the bits that it reads or stores; hi is for tables
	*operands
}

// operands holds what only a few operations need.
type operands struct {
	table   []int64
	options []int32
}

// window is a run of bits in one word of a state.
type window struct {
	mask         uint64 // after shifting
	word         int32
	shift, width uint8
}

func windowOf(c *term.Cell) window {
	return window{1<<c.Width - 1, int32(c.Word), uint8(c.Shift), uint8(c.Width)}
}

// extend adds the bits that come next, if they do and the result is not too wide.
func (w *window) extend(next window, mostBits uint8) bool {
	if w.word != next.word || w.shift+w.width != next.shift || w.width+next.width > mostBits {
		return false
	}
	w.width += next.width
	w.mask = 1<<w.width - 1
	return true
}

func (w *window) get(state []uint64) uint64 { return state[w.word] >> (w.shift & 63) & w.mask }

// outcome is how a program ends.
type outcome int32

const (
	done outcome = iota
	disabled
	bailedOut
	effectLeft // the move's condition holds, and the tracer must tell the rest
	firstExit  // and so on, for the guards of a trace
)

// program is straight-line code. Its registers are a frame.
type program []instruction

// frame is the scratch memory in which one goroutine runs compiled code. It
// starts with the constants.
type frame []int64

// cacheLine is the spare words that keep two workers' memory apart.
const cacheLine = 8

func (f frame) clone() frame {
	return append(make(frame, 0, len(f)+cacheLine), f...)
}

// run reads state and stores into next, whose stored cells must be clear.
func (p program) run(r frame, state, next []uint64) outcome {
	for i := range p {
		in := &p[i]
		x, y := r[in.x], r[in.y]
		switch in.op {
		case term.Read:
			x = int64(in.from.get(state))
		case opTable:
			x = in.table[in.from.get(state)|in.hi.get(state)<<(in.from.width&63)]
		case opMatch:
			x = term.Bit(state[in.from.word]&in.from.mask == in.hi.mask)
		case term.Lookup:
			x = in.table[term.Clamp(x, len(in.table))]
		case term.Select:
			x = r[in.options[term.Clamp(x, len(in.options))]]
		case opIf:
			x = y ^ (y^r[in.z])&-x
		case term.Add:
			x += y
		case term.Sub:
			x -= y
		case term.Mul:
			x *= y
		case opDivide:
			x = int64(uint32(x) / uint32(y))
		case opModulo:
			x = int64(uint32(x) % uint32(y))
		case term.And:
			x &= y
		case term.Or:
			x |= y
		case term.Xor:
			x ^= y
		case term.Shl:
			x <<= uint64(y)
		case term.Shr:
			x >>= uint64(y)
		case term.Min:
			x = y ^ (x^y)&-term.Bit(x < y) // a branch here would often be mispredicted
		case term.Max:
			x = y ^ (x^y)&-term.Bit(x > y)
		case term.Eq:
			x = term.Bit(x == y)
		case term.Ne:
			x = term.Bit(x != y)
		case term.Lt:
			x = term.Bit(x < y)
		case term.Le:
			x = term.Bit(x <= y)
		case opCheck:
			if uint64(x-y) > in.from.mask {
				return outcome(in.z + int32(x)*in.to)
			}
			continue
		case opTest:
			if code := in.from.get(state); code-uint64(y) > in.hi.mask {
				return outcome(in.z + int32(code)*in.to)
			}
			continue
		case opStore:
			if uint64(x) > uint64(y) {
				return bailedOut
			}
			next[in.from.word] |= uint64(x) << (in.from.shift & 63)
			continue
		default:
			x = term.Apply(in.op, x, y)
		}
		r[in.to] = x
	}
	return done
}
