package sliding

import (
	"context"
	"math"
	"math/bits"
)

// cellSet has a bit for each cell. The narrowest that fits saves memory traffic.
type cellSet interface{ uint16 | uint32 | uint64 }

// buildDatabase returns, for each placement of the tiles that belong in the
// cells homes, the fewest moves of those tiles alone that bring them there.
// Databases of groups that share no tile may therefore be added. An index holds
// the tiles' cells, the first in the lowest bits.
func (z shape) buildDatabase(ctx context.Context, homes []int, blank int) ([]uint8, error) {
	switch {
	case z.cells() <= 16:
		return newPattern[uint16](z, len(homes)).search(ctx, homes, blank)
	case z.cells() <= 32:
		return newPattern[uint32](z, len(homes)).search(ctx, homes, blank)
	}
	return newPattern[uint64](z, len(homes)).search(ctx, homes, blank)
}

// pattern searches breadth-first from the goal. Other tiles move for free, so
// a node is a placement with the whole region that the blank can roam.
type pattern[S cellSet] struct {
	cols, tiles, width     int
	all, notLeft, notRight S
	around                 [patternCells]S
	seen                   []S // for each index, where the blank has been
	moves                  []uint8
	next                   []arrival[S]
}

// arrival is a placement with the cell that the blank has just entered.
type arrival[S cellSet] struct {
	index uint32
	blank S
}

func newPattern[S cellSet](z shape, tiles int) *pattern[S] {
	t := &pattern[S]{cols: z.cols, tiles: tiles, width: z.cellBits()}
	t.seen, t.moves = make([]S, 1<<(tiles*t.width)), make([]uint8, 1<<(tiles*t.width))
	for cell := range z.cells() {
		t.all |= 1 << cell
		if cell%z.cols != 0 {
			t.notLeft |= 1 << cell
			t.notRight |= 1 << (cell - 1)
		}
	}
	for cell := range z.cells() {
		t.around[cell] = t.widen(1<<cell) & t.all &^ (1 << cell)
	}
	return t
}

func (t *pattern[S]) widen(set S) S {
	wide := uint64(set)
	return set | set<<1&t.notLeft | set>>1&t.notRight | S(wide<<(t.cols&63)|wide>>(t.cols&63))
}

func (t *pattern[S]) search(ctx context.Context, homes []int, blank int) ([]uint8, error) {
	first := arrival[S]{blank: 1 << blank}
	for i, cell := range homes {
		first.index |= uint32(cell) << (i * t.width)
	}
	level := []arrival[S]{first}
	for depth := 0; len(level) > 0; depth++ {
		for i, a := range level {
			if i%(1<<16) == 0 && ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
			if t.seen[a.index]&a.blank == 0 {
				t.visit(a, uint8(min(depth, math.MaxUint8)))
			}
		}
		level, t.next = t.next, level[:0]
	}
	return t.moves, nil
}

func (t *pattern[S]) visit(a arrival[S], depth uint8) {
	free, cellMask := t.all, uint32(1)<<t.width-1
	for i, rest := 0, a.index; i < t.tiles; i, rest = i+1, rest>>(t.width&31) {
		free &^= S(uint64(1) << (rest & cellMask & 63))
	}
	region := a.blank
	for wider := t.widen(region) & free; wider != region; wider = t.widen(region) & free {
		region = wider
	}
	if t.seen[a.index] == 0 {
		t.moves[a.index] = depth
	}
	t.seen[a.index] |= region
	for shift := 0; shift < t.tiles*t.width; shift += t.width {
		from := a.index >> (shift & 31) & cellMask & 63
		left := S(uint64(1) << from)
		for targets := t.around[from] & region; targets != 0; targets &= targets - 1 {
			to := uint32(bits.TrailingZeros64(uint64(targets)))
			if index := a.index ^ (from^to)<<(shift&31); t.seen[index]&left == 0 {
				t.next = append(t.next, arrival[S]{index, left})
			}
		}
	}
}
