package term

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestApply(t *testing.T) {
	for _, c := range []struct {
		op         Op
		x, y, want int64
	}{
		{Div, -7, 2, -4}, {Div, 7, -2, -4}, {Div, -7, -2, 3}, {Div, 7, 0, 0},
		{Mod, -7, 2, 1}, {Mod, 7, -2, -1}, {Mod, -6, 2, 0}, {Mod, 7, 0, 0},
		{Shr, -1, 70, -1}, {Shl, 1, 70, 0},
		{AddOverflows, math.MaxInt64, 1, 1}, {AddOverflows, math.MaxInt64, -1, 0},
		{SubOverflows, 0, math.MinInt64, 1}, {SubOverflows, -1, math.MinInt64, 0},
		{MulOverflows, 1 << 32, 1 << 31, 1}, {MulOverflows, -1 << 32, 1 << 31, 0},
		{ShlOverflows, 1, 63, 1}, {ShlOverflows, -1, 63, 0},
	} {
		if got := Apply(c.op, c.x, c.y); got != c.want {
			t.Errorf("operation %d of %d and %d: got %d, want %d", c.op, c.x, c.y, got, c.want)
		}
	}
}

var (
	low  = &Cell{Width: 3, Max: 4}
	high = &Cell{Shift: 3, Width: 2, Max: 3}
)

func TestEqualTermsAreOnePointer(t *testing.T) {
	b := NewBuilder(1000, 1000)
	x, y, one := b.Read(low), b.Read(high), b.Const(1)
	test := b.Binary(Lt, x, y)
	for name, pair := range map[string][2]*Term{
		"x + y":             {b.Binary(Add, x, y), b.Binary(Add, y, x)},
		"x + 1 - 1":         {b.Binary(Sub, b.Binary(Add, x, one), one), x},
		"x % 5":             {b.Binary(Mod, x, b.Const(5)), x},
		"x < 5":             {b.Binary(Lt, x, b.Const(5)), one},
		"not x < y":         {b.Not(test), b.Binary(Le, y, x)},
		"a test or its not": {b.Binary(Or, test, b.Not(test)), one},
		"[1, 2, 3, 4][y]":   {b.Lookup(y, []int64{1, 2, 3, 4}), b.Binary(Add, y, one)},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s is not simplified", name)
		}
	}
}

func TestTryStopsAtTheBudget(t *testing.T) {
	b := NewBuilder(10, 1000)
	square := func(times int) bool {
		return b.Try(func() {
			for x := b.Read(low); times > 0; times-- {
				x = b.Binary(Mul, x, x)
			}
		})
	}
	if got := [2]bool{square(3), square(30)}; got != [2]bool{true, false} {
		t.Errorf("finished: got %v, want only the first", got)
	}
}

// evaluate computes a term by the definitions of its operations.
func evaluate(t *Term, state []uint64) int64 {
	switch t.Op {
	case Const:
		return t.Lo
	case Read:
		return t.Cell.Get(state)
	case Select:
		return evaluate(t.Args[1+Clamp(evaluate(t.Args[0], state), len(t.Args)-1)], state)
	case Lookup:
		return t.Table[Clamp(evaluate(t.Args[0], state), len(t.Table))]
	}
	return Apply(t.Op, evaluate(t.Args[0], state), evaluate(t.Args[1], state))
}

// randomTerm returns a simplified term, and its value without simplification.
func randomTerm(b *Builder, random *rand.Rand, depth int) (*Term, func(state []uint64) int64) {
	if depth == 0 {
		if cell := []*Cell{low, high, nil}[random.IntN(3)]; cell != nil {
			return b.Read(cell), cell.Get
		}
		n := random.Int64N(7) - 2
		return b.Const(n), func([]uint64) int64 { return n }
	}
	x, xValue := randomTerm(b, random, depth-1)
	y, yValue := randomTerm(b, random, random.IntN(depth))
	switch op := Select + Op(random.IntN(int(Le-Select)+1)); op {
	case Select:
		z, zValue := randomTerm(b, random, depth-1)
		return b.Select(x, []*Term{y, z}), func(s []uint64) int64 { return []int64{yValue(s), zValue(s)}[Clamp(xValue(s), 2)] }
	case Lookup:
		table := []int64{random.Int64N(3), random.Int64N(3), random.Int64N(3)}
		return b.Lookup(x, table), func(s []uint64) int64 { return table[Clamp(xValue(s), 3)] }
	default:
		return b.Binary(op, x, y), func(s []uint64) int64 { return Apply(op, xValue(s), yValue(s)) }
	}
}

func TestSimplificationBoundsAndRewritingKeepValues(t *testing.T) {
	for seed := range uint64(3000) {
		b, random := NewBuilder(1<<20, 1<<20), rand.New(rand.NewPCG(seed, 0))
		term, value := randomTerm(b, random, 4)
		other, otherValue := randomTerm(b, random, 2)
		condition := b.Binary(Ne, other, b.Const(0))
		rewritten, interval := b.Given(condition).Rewrite(term), condition.AsRange()
		for code := range int64(20) {
			state := []uint64{0}
			low.Set(state, code%5)
			high.Set(state, code/5)
			want, holds, within := value(state), otherValue(state) != 0, evaluate(interval.Of, state)
			switch {
			case evaluate(term, state) != want:
				t.Fatalf("seed %d: the simplified term gives %d, want %d", seed, evaluate(term, state), want)
			case want < term.Lo || want > term.Hi:
				t.Fatalf("seed %d: %d is outside the bounds %d to %d", seed, want, term.Lo, term.Hi)
			case evaluate(b.Not(condition), state) != Bit(!holds):
				t.Fatalf("seed %d: the negation is wrong", seed)
			case holds != (within >= interval.Lo && within <= interval.Hi):
				t.Fatalf("seed %d: the range differs from its condition", seed)
			case holds && evaluate(rewritten, state) != want:
				t.Fatalf("seed %d: the rewritten term gives %d, want %d", seed, evaluate(rewritten, state), want)
			}
		}
	}
}
