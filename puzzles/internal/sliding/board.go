package sliding

import (
	"slices"

	"github.com/stategraph/stategraph/puzzles/internal/grid"
)

const (
	leastSide = 2
	mostSide  = 10
	mostCells = mostSide * mostSide
)

// shape is the size of a board, with what follows from it for sliding tiles.
type shape struct{ grid.Shape }

func (z shape) allowed() bool {
	return min(z.Rows, z.Cols) >= leastSide && max(z.Rows, z.Cols) <= mostSide
}

// board lists the tiles row by row. The blank is 0.
type board []uint8

// blankFirst returns 0,1,2…
func (z shape) blankFirst() board {
	b := make(board, z.Area())
	for i := range b {
		b[i] = uint8(i)
	}
	return b
}

// blankLast returns 1,2…,0.
func (z shape) blankLast() board { return append(z.blankFirst()[1:], 0) }

// usualStart returns 0,1,2…, with the last two swapped if only that can reach 1,2…,0.
func (z shape) usualStart() board {
	b := z.blankFirst()
	if z.parity(b) != z.parity(z.blankLast()) {
		slices.Reverse(b[len(b)-2:])
	}
	return b
}

// usualGoals lists the goals that courses assume.
func (z shape) usualGoals() []board {
	goals := []board{z.blankLast(), z.blankFirst()}
	if z.Rows == 3 && z.Cols == 3 {
		goals = append(goals, board{1, 2, 3, 8, 0, 4, 7, 6, 5})
	}
	return goals
}

// inversions counts the pairs of tiles in which the greater comes first.
func (b board) inversions() int {
	count := 0
	for i, tile := range b {
		for _, later := range b[i+1:] {
			if later != 0 && later < tile {
				count++
			}
		}
	}
	return count
}

func (z shape) blankRow(b board) int { return slices.Index(b, 0) / z.Cols }

// parity is the same for two boards exactly when moves lead from one to the
// other: a move up or down carries a tile past cols-1 others.
func (z shape) parity(b board) int {
	return (b.inversions() + (z.Cols-1)*z.blankRow(b)) % 2
}

// nextPermutation steps to the next board in dictionary order, if there is one.
func (b board) nextPermutation() bool {
	i := len(b) - 2
	for i >= 0 && b[i] > b[i+1] {
		i--
	}
	if i < 0 {
		return false
	}
	j := len(b) - 1
	for b[j] < b[i] {
		j--
	}
	b[i], b[j] = b[j], b[i]
	slices.Reverse(b[i+1:])
	return true
}
