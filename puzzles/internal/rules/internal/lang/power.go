package lang

import (
	"math"
	"strconv"

	"go.starlark.net/syntax"
)

// power computes `base ** exponent`. It is exact if the exponent is whole.
func (m *machine) power(base, exponent Value) Value {
	return m.each(base, func(base Value) Value {
		return m.known(exponent, func(exponent Value) Value { return m.raise(base, exponent) })
	})
}

// raise is power for a known exponent, by repeated squaring.
func (m *machine) raise(base, exponent Value) Value {
	if !isNumeric(base) || !isNumeric(exponent) {
		m.fail("** does not work on %s and %s; give it numbers", base.noun(), exponent.noun())
	}
	n, isWhole := asWhole(exponent)
	if !isWhole || n.n == math.MinInt64 {
		return m.inFloatingPoint(base, func(x float64) float64 { return math.Pow(x, toFloat(exponent)) })
	}
	result := m.markIf(isDynamic(base), m.box(whole(1)))
	_, wholeBase := base.(number)
	if _, wholeExponent := exponent.(number); !wholeBase || !wholeExponent || n.n < 0 {
		result = m.binary(syntax.SLASH, result, result)
	}
	if n.n < 0 {
		base = m.binary(syntax.SLASH, result, base)
	}
	for rest := max(n.n, -n.n); rest > 0; rest >>= 1 {
		if rest&1 == 1 {
			result = m.binary(syntax.STAR, result, base)
		}
		if rest > 1 {
			base = m.binary(syntax.STAR, base, base)
		}
	}
	return result
}

func (m *machine) sqrt(args []Value) Value { return m.inFloatingPoint(args[0], math.Sqrt) }

// inFloatingPoint returns a root of a number as the decimal that Python would print.
func (m *machine) inFloatingPoint(v Value, root func(float64) float64) Value {
	return m.known(v, func(v Value) Value {
		if !isNumeric(v) || fraction(v).Sign() < 0 {
			m.fail("%s has no root; give a number, 0 or more", brief(v))
		}
		m.spend(decimalSteps)
		x := root(toFloat(v))
		if math.IsInf(x, 0) && fraction(v).Sign() == 0 {
			m.fail(divisionByZero)
		}
		d, ok := Decimal(strconv.FormatFloat(x, 'g', -1, 64))
		if !ok {
			m.fail("overflow: this power has too many digits; use a smaller exponent")
		}
		return d
	})
}

func toFloat(v Value) float64 {
	x, _ := fraction(v).Float64()
	return x
}
