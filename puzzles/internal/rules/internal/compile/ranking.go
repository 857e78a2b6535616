package compile

import (
	"math"
	"math/bits"
	"slices"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// Ranking is a mixed-radix encoding. It reads a state's cells as the digits of one
// number, which closes the gaps that cells of three or five values leave
// among the packed states.
// A variable that the moves only permute is one digit: the order of its cells.
type Ranking struct {
	ranks  uint64
	digits []digit
	orders []order
}

const (
	runBits   = 10
	smallBits = 20 // a table by packed state stays in the cache
)

// digit is a run of cells, with their share of the rank for each setting.
type digit struct {
	from   window
	shares *[1 << runBits]uint64 // or nil, for one wide cell
	weight uint64
}

// NewRanking returns a ranking for the states that some moves lead to. It has no
// ranks unless that pays.
func NewRanking(scope *lang.Scope, moves *Moves) *Ranking {
	const mostRankBits = 36
	_, size := cellsOf(scope)
	if size <= smallBits || size > 64 {
		return &Ranking{}
	}
	r := &Ranking{ranks: 1}
	for _, v := range scope.Variables {
		if slices.Contains(moves.permuted, v) {
			r.addOrder(v.Cells)
		} else {
			r.addDigits(v.Cells)
		}
	}
	if n := bits.Len64(r.ranks - 1); n > mostRankBits || n > size-2 {
		return &Ranking{}
	}
	return r
}

// widen makes room for a digit with so many values, and returns its weight.
func (r *Ranking) widen(values uint64) (weight uint64) {
	high, low := bits.Mul64(r.ranks, values)
	weight, r.ranks = r.ranks, low
	if high > 0 {
		r.ranks = math.MaxUint64
	}
	return weight
}

func (r *Ranking) addOrder(cells []*term.Cell) {
	o := order{shift: uint8(cells[0].Shift), width: uint8(cells[0].Width)}
	for i := range cells {
		o.weights = append(o.weights, r.widen(uint64(i+1)))
	}
	r.orders = append(r.orders, o)
}

func (r *Ranking) addDigits(cells []*term.Cell) {
	for _, c := range cells {
		w, weight := windowOf(c), r.widen(uint64(c.Max)+1)
		if c.Width > runBits {
			r.digits = append(r.digits, digit{from: w, weight: weight})
			continue
		}
		if n := len(r.digits); n == 0 || !r.digits[n-1].from.extend(w, runBits) {
			r.digits = append(r.digits, digit{from: w, shares: new([1 << runBits]uint64)})
		}
		d := r.digits[len(r.digits)-1]
		for setting := range d.shares {
			d.shares[setting] += weight * uint64(c.Get([]uint64{uint64(setting) << d.from.shift}))
		}
	}
}

// Ranks returns a bound on the ranks, or 0 if there are none.
func (r *Ranking) Ranks() uint64 { return r.ranks }

// Rank stores the rank of each state. They are one word each.
func (r *Ranking) Rank(states, ranks []uint64) {
	ranks = ranks[:len(states)]
	clear(ranks)
	for i := range r.orders {
		r.orders[i].addRanks(states, ranks)
	}
	for _, d := range r.digits {
		shift, mask := d.from.shift&63, d.from.mask
		if d.shares == nil {
			for i, s := range states {
				ranks[i] += s >> shift & mask * d.weight
			}
			continue
		}
		shares := d.shares
		for i, s := range states {
			ranks[i] += shares[s>>shift&(1<<runBits-1)]
		}
	}
}
