// Package term holds what is left of an expression once its constants are
// folded: whole-number arithmetic over the cells of a state.
//
// A term never fails. Sums wrap, division by zero gives 0 and an index is
// clamped. Whoever builds a term also builds the condition under which that
// would matter, so terms can be simplified, reordered and tabulated freely.
package term

import (
	"math"
	"math/bits"
)

// Cell is where one value lies in a packed state. It holds a code from 0 to Max
// and never straddles two words.
type Cell struct {
	Word, Shift, Width int
	Max                int64
}

// Mask returns the cell's bits within its word.
func (c *Cell) Mask() uint64 { return (1<<c.Width - 1) << c.Shift }

// Get returns the cell's code in a state.
func (c *Cell) Get(state []uint64) int64 { return int64(state[c.Word] & c.Mask() >> c.Shift) }

// Set stores a code, which must fit.
func (c *Cell) Set(state []uint64, code int64) {
	state[c.Word] = state[c.Word]&^c.Mask() | uint64(code)<<c.Shift
}

// Offset returns the number of the cell's lowest bit in the whole state.
func (c *Cell) Offset() int { return c.Word*64 + c.Shift }

// Op is the operation at the root of a term.
type Op uint8

// The operations. Those from Add on take two arguments. A comparison gives 0 or
// 1, and And and Or serve for conditions as well as bits.
const (
	Const  Op = iota
	Read      // the code in Cell
	Select    // Args[1+Args[0]]
	Lookup    // Table[Args[0]]
	Add
	Sub
	Mul
	Div
	Mod
	And
	Or
	Xor
	Shl
	Shr
	Min
	Max
	Eq
	Ne
	Lt
	Le
	AddOverflows
	SubOverflows
	MulOverflows
	ShlOverflows
)

// Term is an immutable node. Equal terms of one [Builder] are the same pointer.
type Term struct {
	Op Op
	// Wide reports that the term reads too many bits for Reads to list.
	Wide  bool
	Args  []*Term
	Cell  *Cell
	Table []int64
	// Lo and Hi bound the value in every state. They are equal only in a Const.
	Lo, Hi int64
	// Reads lists the cells that the value depends on, in order.
	Reads []*Cell
	// Size is the number of operations in the term as a tree, up to a ceiling.
	Size int32

	id, depth int32
	negation  *Term
}

// Is reports whether t is the constant n.
func (t *Term) Is(n int64) bool { return t.Op == Const && t.Lo == n }

// IsCondition reports whether t is always 0 or 1.
func (t *Term) IsCondition() bool { return t.Lo >= 0 && t.Hi <= 1 }

// Parts returns the distinct conditions that op, And or Or, joins into t.
func (t *Term) Parts(op Op) []*Term {
	if t.Op != op {
		return []*Term{t}
	}
	var parts []*Term
	seen := map[*Term]bool{}
	var visit func(t *Term)
	visit = func(t *Term) {
		if seen[t] {
			return
		}
		seen[t] = true
		if t.joins(op) {
			visit(t.Args[0])
			visit(t.Args[1])
		} else {
			parts = append(parts, t)
		}
	}
	visit(t)
	return parts
}

func (t *Term) joins(op Op) bool {
	return t.Op == op && t.Args[0].IsCondition() && t.Args[1].IsCondition()
}

// Implies reports whether the condition t is other, or plainly contains it as
// one of several that must all hold.
func (t *Term) Implies(other *Term) bool { return t.contains(And, other, 6) }

func (t *Term) contains(op Op, part *Term, depth int) bool {
	return t == part || depth > 0 && t.joins(op) &&
		(t.Args[0].contains(op, part, depth-1) || t.Args[1].contains(op, part, depth-1))
}

// Apply computes an operation of two arguments. Division rounds down, as in Python.
func Apply(op Op, x, y int64) int64 {
	switch op {
	case Add:
		return x + y
	case Sub:
		return x - y
	case Mul:
		return x * y
	case Div:
		if y == 0 {
			return 0
		}
		return x/y - Bit(x%y != 0 && x^y < 0)
	case Mod:
		if y == 0 {
			return 0
		}
		return x%y + y*Bit(x%y != 0 && x^y < 0)
	case And:
		return x & y
	case Or:
		return x | y
	case Xor:
		return x ^ y
	case Shl:
		return x << uint64(y)
	case Shr:
		return x >> uint64(y)
	case Min:
		return min(x, y)
	case Max:
		return max(x, y)
	case Eq:
		return Bit(x == y)
	case Ne:
		return Bit(x != y)
	case Lt:
		return Bit(x < y)
	case Le:
		return Bit(x <= y)
	}
	return Bit(overflows(op, x, y))
}

func overflows(test Op, x, y int64) bool {
	switch test {
	case AddOverflows:
		return (x+y < x) != (y < 0)
	case SubOverflows:
		return (x-y > x) != (y < 0)
	case MulOverflows:
		high, low := bits.Mul64(uint64(x), uint64(y))
		return int64(high)-x>>63&y-y>>63&x != int64(low)>>63
	}
	return x<<uint64(y)>>uint64(y) != x
}

// OverflowTest returns the operation that tells whether op overflows, if it can.
func OverflowTest(op Op) (test Op, can bool) {
	switch op {
	case Add:
		return AddOverflows, true
	case Sub:
		return SubOverflows, true
	case Mul:
		return MulOverflows, true
	case Shl:
		return ShlOverflows, true
	}
	return 0, false
}

// Bit returns 1 for true and 0 for false.
func Bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// Clamp returns the position nearest to index in a list of n items.
func Clamp(index int64, n int) int { return int(max(0, min(index, int64(n-1)))) }

// bounds returns an interval that holds op's result for all values of x and y.
func bounds(op Op, x, y *Term) (lo, hi int64) {
	switch op {
	case Add, Sub, Mul, Shl:
		if test, _ := OverflowTest(op); !mayOverflow(test, x, y) {
			lo, hi = corners(op, x, y)
			if op == Mul && x == y {
				lo = max(lo, 0)
			}
			return lo, hi
		}
	case Min, Max:
		return corners(op, x, y)
	case Div:
		if y.Lo > 0 {
			return corners(op, x, y)
		}
		if x.Lo > math.MinInt64 {
			most := max(x.Hi, -x.Lo)
			return -most, most
		}
	case Mod:
		return min(0, max(y.Lo, -math.MaxInt64)+1), max(1, y.Hi) - 1
	case Shr:
		if y.Lo >= 0 {
			return corners(op, x, y)
		}
		return min(x.Lo, 0), max(x.Hi, 0)
	case And, Or, Xor:
		return bitBounds(op, x, y)
	case Eq, Ne:
		if x.Hi < y.Lo || y.Hi < x.Lo {
			return Bit(op == Ne), Bit(op == Ne)
		}
		return 0, 1
	case Lt, Le:
		return corners(op, x, y)
	default:
		return 0, Bit(mayOverflow(op, x, y))
	}
	return math.MinInt64, math.MaxInt64
}

// corners bounds an operation that is monotone in each argument.
func corners(op Op, x, y *Term) (lo, hi int64) {
	a, b, c, d := Apply(op, x.Lo, y.Lo), Apply(op, x.Lo, y.Hi), Apply(op, x.Hi, y.Lo), Apply(op, x.Hi, y.Hi)
	return min(a, b, c, d), max(a, b, c, d)
}

func mayOverflow(test Op, x, y *Term) bool {
	_, hi := corners(test, x, y)
	return hi == 1 || test == ShlOverflows && y.Lo < 0
}

func bitBounds(op Op, x, y *Term) (lo, hi int64) {
	ones := int64(1)<<bits.Len64(uint64(max(x.Hi, y.Hi, ^x.Lo, ^y.Lo))) - 1
	switch {
	case op == And && x.Lo >= 0 && y.Lo >= 0:
		return 0, min(x.Hi, y.Hi)
	case op == And && x.Lo >= 0:
		return 0, x.Hi
	case op == And && y.Lo >= 0:
		return 0, y.Hi
	case op == Or && x.Lo >= 0 && y.Lo >= 0:
		return max(x.Lo, y.Lo), ones
	case x.Lo >= 0 && y.Lo >= 0:
		return 0, ones
	}
	return ^ones, ones
}
