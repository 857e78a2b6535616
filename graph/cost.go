package graph

import (
	"errors"
	"math"
	"strconv"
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
