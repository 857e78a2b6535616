package compile

import (
	"math/bits"

	"github.com/stategraph/stategraph/puzzles/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/rules/internal/term"
)

// Ranking reads a state's cells as the digits of one number, which closes the
// gaps that cells of three or five values leave among the packed states.
type Ranking struct {
	ranks  uint64
	digits []digit
}

const runBits = 10

// digit is a run of cells, with their share of the rank for each setting.
type digit struct {
	from   window
	shares *[1 << runBits]uint64 // or nil, for one wide cell
	weight uint64
}

// NewRanking returns a ranking, which has no ranks unless it pays.
func NewRanking(scope *lang.Scope) *Ranking {
	const (
		smallBits    = 20 // a table by packed state stays in the cache
		mostRankBits = 36
	)
	cells, size := cellsOf(scope)
	r := &Ranking{ranks: 1}
	if size <= smallBits || size > 64 {
		return &Ranking{}
	}
	for len(cells) > 0 {
		run, width := 1, cells[0].Width
		for ; run < len(cells) && width+cells[run].Width <= runBits; run++ {
			width += cells[run].Width
		}
		d := digit{from: windowOf(&term.Cell{Shift: cells[0].Shift, Width: width}), weight: r.ranks}
		if width <= runBits {
			d.shares = new([1 << runBits]uint64)
		}
		for _, c := range cells[:run] {
			for setting := 0; d.shares != nil && setting < len(d.shares); setting++ {
				d.shares[setting] += r.ranks * uint64(c.Get([]uint64{uint64(setting) << d.from.shift}))
			}
			if bits.Len64(r.ranks)+c.Width > 63 {
				return &Ranking{}
			}
			r.ranks *= uint64(c.Max + 1)
		}
		r.digits, cells = append(r.digits, d), cells[run:]
	}
	if n := bits.Len64(r.ranks - 1); n > mostRankBits || n > size-2 {
		return &Ranking{}
	}
	return r
}

// Ranks returns a bound on the ranks, or 0 if there are none.
func (r *Ranking) Ranks() uint64 { return r.ranks }

// Rank stores the rank of each state. They are one word each.
func (r *Ranking) Rank(states, ranks []uint64) {
	ranks = ranks[:len(states)]
	clear(ranks)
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
