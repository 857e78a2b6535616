package lang

import (
	"math"
	"math/big"
	"strings"

	"go.starlark.net/syntax"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// decimalSteps is what one operation on fractions costs.
const decimalSteps = 20

func (m *machine) unary(op syntax.Token, x Value) Value {
	return m.each(x, func(x Value) Value {
		if !isNumeric(x) {
			m.fail("%s needs a number, not %s; check what follows it", op, x.noun())
		}
		switch op {
		case syntax.MINUS:
			return m.binary(op, m.box(whole(0)), x)
		case syntax.PLUS:
			return m.binary(op, x, m.box(whole(0)))
		}
		return m.binary(syntax.CIRCUMFLEX, x, m.box(whole(-1)))
	})
}

func (m *machine) binary(op syntax.Token, x, y Value) Value {
	if op == syntax.STARSTAR {
		return m.power(x, y)
	}
	if a, ok := x.(number); ok && op != syntax.SLASH {
		if b, ok := y.(number); ok {
			return m.box(m.arithmetic(op, a, b))
		}
	}
	if format, ok := unwrap(x).(str); ok && op == syntax.PERCENT {
		return m.knownThroughout(m.listOf(format, y), func(both Value) Value {
			return m.percent(m.items(both)[0].(str).s, unwrap(m.items(both)[1]))
		})
	}
	return m.eachPair(x, y, func(x, y Value) Value { return m.combine(op, x, y) })
}

// combine computes an operator for anything but two plain numbers.
func (m *machine) combine(op syntax.Token, x, y Value) Value {
	a, aIsNumber := x.(number)
	b, bIsNumber := y.(number)
	switch {
	case aIsNumber && bIsNumber && op != syntax.SLASH:
		return m.box(m.arithmetic(op, a, b))
	case op == syntax.PLUS && isList(x) && isList(y):
		first, second := m.items(x), m.items(y)
		m.reserve(int64(len(first) + len(second)))
		both := m.newList(len(first) + len(second))
		copy(both.items, first)
		copy(both.items[len(first):], second)
		return both
	}
	return m.resolveAll(m.copyOf(x, y), byValue, func(both []Value) Value {
		x, y := both[0], both[1]
		s, xIsString := x.(str)
		t, yIsString := y.(str)
		switch {
		case isNumeric(x) && isNumeric(y):
			return m.decimalArithmetic(op, fraction(x), fraction(y))
		case op == syntax.PLUS && xIsString && yIsString:
			m.reserve(int64(len(s.s) + len(t.s)))
			return str{s: s.s + t.s}
		case op == syntax.STAR && bIsNumber && (xIsString || isList(x)):
			return m.repeat(x, y.(number).n)
		case op == syntax.STAR && aIsNumber && (yIsString || isList(y)):
			return m.repeat(y, x.(number).n)
		}
		panic(m.failure("%s does not work on %s and %s; check both sides, or convert one with int, str or list",
			op, x.noun(), y.noun()))
	})
}

func (m *machine) repeat(v Value, times int64) Value {
	count := func(length int) int {
		if length == 0 || times <= 0 {
			return 0
		}
		m.reserve(times)
		m.reserve(times * int64(length))
		return int(times)
	}
	if s, ok := v.(str); ok {
		return str{s: strings.Repeat(s.s, count(len(s.s)))}
	}
	items := m.items(v)
	repeated := m.newList(count(len(items)) * len(items))
	for rest := repeated.items; len(rest) > 0; rest = rest[len(items):] {
		copy(rest, items)
	}
	return repeated
}

func operation(op syntax.Token) term.Op {
	return [...]term.Op{
		syntax.PLUS: term.Add, syntax.MINUS: term.Sub, syntax.STAR: term.Mul, syntax.SLASHSLASH: term.Div,
		syntax.PERCENT: term.Mod, syntax.AMP: term.And, syntax.PIPE: term.Or, syntax.CIRCUMFLEX: term.Xor,
		syntax.LTLT: term.Shl, syntax.GTGT: term.Shr,
	}[op]
}

const divisionByZero = "division by zero; test the divisor first, with when or if"

func (m *machine) arithmetic(token syntax.Token, x, y number) number {
	op, result, overflows := operation(token), integer, truth(false)
	if x.t == nil && y.t == nil && y.form == integer && y.n > 0 && y.n < 1<<31 && x.n == int64(int32(x.n)) && op != term.Shl {
		return number{n: term.Apply(op, x.n, y.n), dynamic: x.dynamic || y.dynamic} // nothing can go wrong
	}
	switch op {
	case term.Div, term.Mod:
		if m.violated(m.not(y)) {
			m.fail(divisionByZero)
		}
		if op == term.Div {
			overflows = m.and(m.test(term.Eq, x, whole(int64(math.MinInt64))), m.test(term.Eq, y, whole(-1)))
		}
	case term.Shl, term.Shr:
		if m.violated(m.test(term.Lt, y, whole(0))) {
			m.fail("a shift by %d; shift by 0 or more", y.n)
		}
	case term.And, term.Or, term.Xor:
		if x.form != integer && y.form != integer {
			result = max(x.form, y.form)
		}
	}
	if test, can := term.OverflowTest(op); can {
		overflows = m.test(test, x, y)
	}
	if m.violated(overflows) {
		m.fail("overflow: %d %s %d does not fit in 64 bits; keep numbers between -(1 << 63) and (1 << 63) - 1", x.n, token, y.n)
	}
	return m.apply(op, x, y, result)
}

// fraction returns the value of a known number or a decimal, or else nil.
func fraction(v Value) *big.Rat {
	switch v := v.(type) {
	case number:
		return new(big.Rat).SetInt64(v.n)
	case decimal:
		return v.Rat
	}
	return nil
}

func floor(r *big.Rat) *big.Int { return new(big.Int).Div(r.Num(), r.Denom()) }

func (m *machine) decimalArithmetic(op syntax.Token, x, y *big.Rat) Value {
	m.spend(decimalSteps)
	r := new(big.Rat)
	switch op {
	case syntax.PLUS:
		r.Add(x, y)
	case syntax.MINUS:
		r.Sub(x, y)
	case syntax.STAR:
		r.Mul(x, y)
	case syntax.SLASH, syntax.SLASHSLASH, syntax.PERCENT:
		if y.Sign() == 0 {
			m.fail(divisionByZero)
		}
		r.Quo(x, y)
		if op != syntax.SLASH {
			r.SetInt(floor(r))
		}
		if op == syntax.PERCENT {
			r.Sub(x, r.Mul(r, y))
		}
	default:
		m.fail("bit operations need whole numbers, not decimals; divide with // or use int")
	}
	if max(r.Num().BitLen(), r.Denom().BitLen()) > mostDecimalBits {
		m.fail("overflow: this decimal has too many digits; round it with int")
	}
	return decimal{r}
}

// truthOf returns whether Python takes v as true.
func (m *machine) truthOf(v Value) number {
	switch v := v.(type) {
	case number:
		if v.t == nil {
			return number{n: term.Bit(v.n != 0), form: boolean, dynamic: v.dynamic}
		}
		return m.test(term.Ne, v, whole(0))
	case str:
		return m.not(m.equalStrings(v, str{}))
	case decimal:
		return truth(v.Sign() != 0)
	case pictureCell:
		return truth(true)
	case *choice:
		return m.eachOption(v, func(v Value) Value { return m.box(m.truthOf(v)) }).(number)
	case *guardedList:
		some := truth(false)
		for _, present := range v.present {
			some = m.or(some, present)
		}
		return m.markDynamic(some).(number)
	}
	return m.test(term.Ne, m.length(v), whole(0))
}
