package sliding

import (
	"fmt"
	"slices"
)

const (
	leastSide = 2
	mostSide  = 10
	mostCells = mostSide * mostSide
)

// shape is the size of a board. The zero value stands for one not yet known.
type shape struct{ rows, cols int }

func (z shape) cells() int { return z.rows * z.cols }

func (z shape) String() string { return fmt.Sprintf("%dx%d", z.rows, z.cols) }

func (z shape) allowed() bool {
	return min(z.rows, z.cols) >= leastSide && max(z.rows, z.cols) <= mostSide
}

// distance returns the number of steps between two cells.
func (z shape) distance(a, b int) int {
	down, across := a/z.cols-b/z.cols, a%z.cols-b%z.cols
	return max(down, -down) + max(across, -across)
}

// neighbour returns the cell next to cell, or -1 at the edge.
func (z shape) neighbour(cell int, d direction) int {
	row, col := cell/z.cols+d.down, cell%z.cols+d.across
	if row < 0 || row >= z.rows || col < 0 || col >= z.cols {
		return -1
	}
	return row*z.cols + col
}

// direction is where the blank goes.
type direction struct {
	name         string
	down, across int
}

var directions = [4]direction{{"up", -1, 0}, {"down", 1, 0}, {"left", 0, -1}, {"right", 0, 1}}

// board lists the tiles row by row. The blank is 0.
type board []uint8

// blankFirst returns 0,1,2…
func (z shape) blankFirst() board {
	b := make(board, z.cells())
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
	if z == (shape{3, 3}) {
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

func (z shape) blankRow(b board) int { return slices.Index(b, 0) / z.cols }

// parity is the same for two boards exactly when moves lead from one to the
// other: a move up or down carries a tile past cols-1 others.
func (z shape) parity(b board) int {
	return (b.inversions() + (z.cols-1)*z.blankRow(b)) % 2
}

// advance steps to the next board in dictionary order, if there is one.
func (b board) advance() bool {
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
