package sliding

import "math/bits"

// rankedCells is the largest board whose ranks fit in memory.
const rankedCells = 12

// ranker numbers the n!/2 boards of one parity with a few table look-ups.
//
// Without the blank, the tiles fall into four groups of up to three:
//
//	a a a  b b b  c c c  d d
//
// A rank is a mixed-radix number. Its digits are which tiles are in a, which
// of the rest are in b, which of the last five are in d, the order within each
// group, and last the blank's cell, so that a sideways move stays close in
// memory. Parity settles one swap, so a has three orders instead of six.
type ranker struct {
	// set numbers the set of tiles in a group, which is given as 12 bits.
	set [1 << 12]uint8
	// own holds, for each group, the digits that depend on it alone, weighted.
	own [4][1 << 12]uint32
	// front is the digit of b given a, and back that of d given c, by set.
	front, back             [256][256]uint8
	frontWeight, backWeight uint32
}

func (p *puzzle) Ranks() uint64 {
	if p.Area() > rankedCells {
		return 0
	}
	return p.Size(p.start).Uint64()
}

func (p *puzzle) Rank(states, ranks []uint64) {
	r := p.ranker()
	ranks = ranks[:len(states)]
	for i, word := range states {
		zeros := zeroNibbles(word)
		before := (zeros ^ (zeros - 1)) >> 4
		tiles := word&before | word>>4&^before
		a, b, c := tiles&0xfff, tiles>>12&0xfff, tiles>>24&0xfff
		rank := uint32(bits.TrailingZeros64(zeros|1<<63)>>2) + r.own[0][a] + r.own[1][b] + r.own[2][c] +
			uint32(r.front[r.set[a]][r.set[b]])*r.frontWeight
		if d := tiles >> 36 & 0xfff; d != 0 {
			rank += r.own[3][d] + uint32(r.back[r.set[c]][r.set[d]])*r.backWeight
		}
		ranks[i] = uint64(rank)
	}
}

func newRanker(cells int) *ranker {
	r := &ranker{}
	tiles := cells - 1
	var sets [4][]uint // the sets of 0 to 3 tiles, in the order of their numbers
	for set := range uint(1) << tiles {
		if size := bits.OnesCount(set); size < len(sets) {
			sets[size] = append(sets[size], set)
		}
	}
	var sizes [4]int
	for g := range sizes {
		sizes[g] = min(3, max(0, tiles-3*g))
	}
	weight := cells
	digit := func(radix int) int {
		weight *= radix
		return weight / radix
	}
	for g := 3; g > 0; g-- {
		unit := digit([]int{1, 1, 2, 6}[sizes[g]])
		r.fillGroup(g, sets[sizes[g]], func(_, order int) int { return order * unit })
	}
	r.backWeight = uint32(digit(choose(sizes[2]+sizes[3], sizes[3])))
	r.frontWeight = uint32(digit(choose(tiles-3, sizes[1])))
	r.fillGroup(0, sets[3], func(set, order int) int { return (3*set + order/2) * weight })
	fillPairs(&r.front, sets[3], sets[sizes[1]], func(a, _ uint) uint { return ^a })
	fillPairs(&r.back, sets[sizes[2]], sets[sizes[3]], func(c, d uint) uint { return c | d })
	return r
}

// fillGroup enters every order of every set, in dictionary order, in which
// orders 2k and 2k+1 differ by one swap.
func (r *ranker) fillGroup(g int, sets []uint, value func(set, order int) int) {
	for number, set := range sets {
		var group board
		for ; set != 0; set &= set - 1 {
			group = append(group, uint8(bits.TrailingZeros(set)+1))
		}
		for order, more := 0, true; more; order, more = order+1, group.nextPermutation() {
			packed := 0
			for i, tile := range group {
				packed |= int(tile) << (4 * i)
			}
			r.set[packed], r.own[g][packed] = uint8(number), uint32(value(number, order))
		}
	}
}

// fillPairs numbers each second set among the subsets of its size of a pool.
func fillPairs(table *[256][256]uint8, firsts, seconds []uint, pool func(first, second uint) uint) {
	for i, first := range firsts {
		for j, second := range seconds {
			if first&second != 0 {
				continue
			}
			from := pool(first, second)
			for k := 1; second != 0; k, second = k+1, second&(second-1) {
				table[i][j] += uint8(choose(bits.OnesCount(from&(second&-second-1)), k))
			}
		}
	}
}

// choose returns the binomial coefficient, for k up to 3.
func choose(n, k int) int {
	return [...]int{1, n, n * (n - 1) / 2, n * (n - 1) * (n - 2) / 6}[k]
}
