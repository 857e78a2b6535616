package graph

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Cost is an exact amount in millionths, so that 0.1 + 0.2 ties with 0.3.
type Cost int64

const (
	// Unit is the cost of a move unless the puzzle says otherwise.
	Unit Cost = 1_000_000
	// MaxCost is the greatest cost of one move, and the greatest size of an estimate.
	MaxCost = 1_000_000_000_000 * Unit
	// Overflow stands for any total too great to hold.
	Overflow Cost = 9 * MaxCost
	// Infinite is the cost of a route that does not exist.
	Infinite Cost = math.MaxInt64
)

// ErrOverflow is the error for a result whose cost is Overflow.
var ErrOverflow = errors.New("the total cost reaches 9,000,000,000,000, the most that can be held exactly; use a larger unit of cost")

// Plus adds two finite costs. A sum that is too great becomes Overflow.
func (c Cost) Plus(d Cost) Cost {
	if d > 0 && c > Overflow-d {
		return Overflow
	}
	return c + d
}

// Float returns the cost in units, to the nearest float.
func (c Cost) Float() float64 { return float64(c) / float64(Unit) }

// Append appends the cost in units, as the shortest exact decimal.
func (c Cost) Append(dst []byte) []byte {
	if c < 0 {
		dst, c = append(dst, '-'), -c
	}
	dst = strconv.AppendInt(dst, int64(c/Unit), 10)
	if c%Unit != 0 {
		dst = append(dst, '.')
	}
	for rest, place := c%Unit, Unit/10; rest != 0; rest, place = rest%place, place/10 {
		dst = append(dst, byte('0'+rest/place))
	}
	return dst
}

func (c Cost) String() string { return string(c.Append(nil)) }

// MarshalJSON writes the cost as an exact JSON number.
func (c Cost) MarshalJSON() ([]byte, error) { return c.Append(nil), nil }

// ParseCost reads the decimal cost of a move: zero or more, in whole millionths.
func ParseCost(text string) (Cost, error) {
	c, exact, err := parseDecimal(text)
	switch {
	case err != nil:
		return 0, err
	case c < 0:
		return 0, fmt.Errorf("the cost %s is negative; costs are zero or more", text)
	case !exact:
		return 0, fmt.Errorf("the cost %s is finer than a millionth; round it to six decimals", text)
	}
	return c, nil
}

// ParseEstimate reads a decimal estimate, which may be negative and rounds down.
func ParseEstimate(text string) (Cost, error) {
	c, _, err := parseDecimal(text)
	return c, err
}

// parsePlain reads the usual forms, such as 12 and 0.5, far faster than big.Rat.
func parsePlain(text string) (c Cost, ok bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if whole == "" || len(whole) > 12 || len(fraction) > 6 {
		return 0, false
	}
	for _, digits := range [...]string{whole, fraction, "000000"[len(fraction):]} {
		for _, digit := range []byte(digits) {
			if digit < '0' || digit > '9' {
				return 0, false
			}
			c = 10*c + Cost(digit-'0')
		}
	}
	return c, true
}

func parseDecimal(text string) (c Cost, exact bool, err error) {
	if c, ok := parsePlain(text); ok {
		return c, true, nil
	}
	// The float screens out what big.Rat would spend long on, such as 1e999999.
	rough, err := strconv.ParseFloat(text, 64)
	if errors.Is(err, strconv.ErrSyntax) || strings.Trim(text, "0123456789+-.eE") != "" {
		return 0, false, fmt.Errorf("%q is not a number; write it like 12 or 0.5", text)
	}
	tooGreat := func() error { return fmt.Errorf("%s is beyond 1,000,000,000,000; use a larger unit of cost", text) }
	if math.Abs(rough) > MaxCost.Float() {
		return 0, false, tooGreat()
	}
	if rough == 0 {
		digits, _, _ := strings.Cut(strings.ToLower(text), "e")
		return 0, !strings.ContainsAny(digits, "123456789"), nil
	}
	r, ok := new(big.Rat).SetString(text)
	if !ok {
		return 0, false, fmt.Errorf("%q has too many digits", text)
	}
	r.Mul(r, big.NewRat(int64(Unit), 1))
	if c = Cost(new(big.Int).Div(r.Num(), r.Denom()).Int64()); max(c, -c) > MaxCost {
		return 0, false, tooGreat()
	}
	return c, r.IsInt(), nil
}
