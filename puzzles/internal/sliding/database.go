package sliding

import (
	"context"
	"math"
	"math/bits"
)

// cellSet has a bit for each cell. The narrowest that fits saves memory traffic.
type cellSet interface{ uint16 | uint32 | uint64 }

// buildDatabase returns, for each placement of the tiles that belong in
// goalCells, the fewest moves of those tiles alone that bring them there.
// Databases of groups that share no tile may therefore be added. An index holds
// the tiles' cells, the first in the lowest bits.
func (z shape) buildDatabase(ctx context.Context, goalCells []int, blank int) ([]uint8, error) {
	switch {
	case z.Area() <= 16:
		return newPattern[uint16](z, len(goalCells)).search(ctx, goalCells, blank)
	case z.Area() <= 32:
		return newPattern[uint32](z, len(goalCells)).search(ctx, goalCells, blank)
	}
	return newPattern[uint64](z, len(goalCells)).search(ctx, goalCells, blank)
}

// pattern builds an additive pattern database (Korf and Felner) by breadth-first
// search from the goal. Other tiles move for free, so at each placement the blank
// reaches its whole connected region of free cells.
//
// A level is a bitmap of indexes. Visiting them in order makes the accesses to
// the large tables run in a few streams. No move joins two placements of one
// level, since each changes the parity of their Manhattan distance.
type pattern[S cellSet] struct {
	cols, tiles, width     uint
	all, notLeft, notRight uint64
	blanks                 []S // for each index, where the blank has been
	// steps collects moves, each an index with the cell that the tile left.
	steps [1 << 12]uint32
}

func newPattern[S cellSet](z shape, tiles int) *pattern[S] {
	t := &pattern[S]{cols: uint(z.Cols), tiles: uint(tiles), width: uint(z.cellBits())}
	t.blanks = make([]S, 1<<(t.tiles*t.width))
	for cell := range z.Area() {
		t.all |= 1 << cell
		if cell%z.Cols != 0 {
			t.notLeft |= 1 << cell
			t.notRight |= 1 << (cell - 1)
		}
	}
	return t
}

func (t *pattern[S]) search(ctx context.Context, goalCells []int, blank int) ([]uint8, error) {
	goal := uint(0)
	for i, cell := range goalCells {
		goal |= uint(cell) << (uint(i) * t.width)
	}
	moves := make([]uint8, len(t.blanks))
	level, next := make([]uint64, len(moves)/64+1), make([]uint64, len(moves)/64+1)
	t.blanks[goal], level[goal/64] = 1<<blank, 1<<(goal%64)
	for depth, more := 0, true; more; depth++ {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		more = false
		n := uint(0)
		for i, word := range level {
			more = more || word != 0
			for ; word != 0; word &= word - 1 {
				index := uint(64*i + bits.TrailingZeros64(word))
				if moves[index] == 0 {
					moves[index] = uint8(min(depth, math.MaxUint8))
				}
				n = t.visit(index, n)
				if n+4*t.tiles >= uint(len(t.steps)) {
					t.enqueue(t.steps[:n], next)
					n = 0
				}
			}
		}
		t.enqueue(t.steps[:n], next)
		clear(level)
		level, next = next, level
	}
	moves[goal] = 0
	return moves, nil
}

// dilate adds the neighbours of a set of cells.
func (t *pattern[S]) dilate(set uint64) uint64 {
	return set | set<<1&t.notLeft | set>>1&t.notRight | set<<(t.cols&63) | set>>(t.cols&63)
}

// visit flood-fills the blank's region, and adds the tiles' moves to the n steps so far.
// It writes every step and keeps the possible ones, which avoids a branch.
func (t *pattern[S]) visit(index, n uint) uint {
	width := t.width & 7
	free, cellMask, end := t.all, (uint(1)<<width-1)&63, t.tiles*width
	for shift := uint(0); shift < end; shift += width {
		free &^= 1 << (index >> (shift & 63) & cellMask)
	}
	region := t.dilate(t.dilate(t.dilate(uint64(t.blanks[index]))&free)&free) & free
	for wider := t.dilate(region) & free; wider != region; wider = t.dilate(region) & free {
		region = t.dilate(wider) & free
	}
	t.blanks[index] = S(region)
	const last = uint(len(t.steps) - 1)
	// The cells from which a tile can go each way.
	up, down := region<<(t.cols&63), region>>(t.cols&63)
	left, right := region<<1&t.notLeft, region>>1&t.notRight
	rest, cols := index, uint32(t.cols)
	for unit, tiles := uint32(64), t.tiles; tiles > 0; unit, rest, tiles = unit<<width, rest>>width, tiles-1 {
		from := rest & cellMask
		still := uint32(index<<6 | from)
		t.steps[n&last], n = still-unit*cols, n+uint(up>>from&1)
		t.steps[n&last], n = still+unit*cols, n+uint(down>>from&1)
		t.steps[n&last], n = still-unit, n+uint(left>>from&1)
		t.steps[n&last], n = still+unit, n+uint(right>>from&1)
	}
	return n
}

// enqueue puts a placement on the next level if the blank is new to its cell.
func (t *pattern[S]) enqueue(steps []uint32, next []uint64) {
	blanks := t.blanks
	for _, step := range steps {
		index, blank := step>>6, step&63
		known := uint64(blanks[index])
		next[index/64] |= ^known >> blank & 1 << (index % 64)
		blanks[index] = S(known | 1<<blank)
	}
}
