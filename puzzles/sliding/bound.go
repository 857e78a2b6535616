package sliding

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/stategraph/stategraph/graph"
)

const (
	// exploredCells is the largest board that a search from both ends does best.
	exploredCells = 10
	// patternCells is the largest board whose cells fit a word, as a set.
	patternCells = 64
	// leastGroup is the fewest tiles whose database improves on linear conflict.
	leastGroup = 4
	// builders is how many databases are built at once.
	builders = 2
)

// LowerBounds starts with a bound that costs nothing to build. Additive pattern
// databases follow, small ones and then large ones.
func (p *puzzle) LowerBounds() []graph.LowerBound {
	if p.cells() <= exploredCells || !p.solvable() {
		return nil
	}
	name, first := "linear conflict", p.linearConflict
	if p.cells() <= wordCells {
		name, first = "Manhattan distance", p.manhattan
	}
	bounds := []graph.LowerBound{{Name: name, Build: func(context.Context) (func(graph.State) int, error) {
		return first(), nil
	}}}
	for _, indexBits := range []int{20, 25} {
		if size := indexBits / p.cellBits(); size >= leastGroup && p.cells() <= patternCells {
			bounds = append(bounds, p.patternBound(size))
		}
	}
	return bounds
}

// cellBits is the width of a cell's number.
func (z shape) cellBits() int { return bits.Len(uint(z.cells() - 1)) }

func (p *puzzle) patternBound(size int) graph.LowerBound {
	groups := p.partition(p.homes()[0], size)
	bound := graph.LowerBound{Name: fmt.Sprintf("pattern databases of %d tiles", size)}
	for i, group := range groups {
		entries, placements := int64(1)<<(len(group)*p.cellBits()), int64(1)
		for placed := range group {
			placements *= int64(p.cells() - placed)
		}
		bound.After += placements
		bound.Bytes += entries
		if i < builders {
			// A set of cells for each entry, and the queue as it grows.
			bound.Bytes += entries<<p.cellBits()/8 + 16*placements
		}
	}
	bound.Build = func(ctx context.Context) (func(graph.State) int, error) {
		databases := make([][]uint8, len(groups))
		work, ctx := errgroup.WithContext(ctx)
		work.SetLimit(builders)
		for i, group := range groups {
			work.Go(func() (err error) {
				databases[i], err = p.buildDatabase(ctx, group, p.homes()[0])
				return err
			})
		}
		if err := work.Wait(); err != nil {
			return nil, err
		}
		if p.cells() <= wordCells {
			return p.wordLookup(groups, databases), nil
		}
		return p.wideLookup(groups, databases), nil
	}
	return bound
}

// partition splits the cells other than blank into compact groups, since
// neighbours hinder each other most. Each group starts far from the blank.
func (z shape) partition(blank, size int) [][]int {
	var free []int
	for cell := range z.cells() {
		if cell != blank {
			free = append(free, cell)
		}
	}
	slices.SortStableFunc(free, func(a, b int) int { return z.distance(b, blank) - z.distance(a, blank) })
	var groups [][]int
	for len(free) > 0 {
		var group []int
		for len(group) < size && len(free) > 0 {
			nearest := slices.MinFunc(free, func(a, b int) int { return z.spread(a, group) - z.spread(b, group) })
			group = append(group, nearest)
			free = slices.DeleteFunc(free, func(cell int) bool { return cell == nearest })
		}
		groups = append(groups, group)
	}
	for z.tighten(groups) {
	}
	return groups
}

// spread sums the distances from a cell to those of a group.
func (z shape) spread(cell int, group []int) int {
	sum := 0
	for _, other := range group {
		sum += z.distance(cell, other)
	}
	return sum
}

// tighten swaps two cells if that makes their groups more compact.
func (z shape) tighten(groups [][]int) bool {
	for g, one := range groups {
		for _, other := range groups[:g] {
			for i, a := range one {
				for j, b := range other {
					if z.spread(b, one)+z.spread(a, other)-2*z.distance(a, b) < z.spread(a, one)+z.spread(b, other) {
						one[i], other[j] = b, a
						return true
					}
				}
			}
		}
	}
	return false
}

// views lists the board as it is and, if one keeps the blank's goal in place,
// a reflection. A reflected state is as far from the goal as the state, so one
// database gives two bounds.
func (p *puzzle) views() []func(cell int) int {
	bottom, right := p.rows-1, p.cols-1
	reflections := []func(row, col int) (int, int){
		func(row, col int) (int, int) { return col, row },
		func(row, col int) (int, int) { return right - col, bottom - row },
		func(row, col int) (int, int) { return row, right - col },
		func(row, col int) (int, int) { return bottom - row, col },
	}
	if p.rows != p.cols {
		reflections = reflections[2:]
	}
	views := []func(int) int{func(cell int) int { return cell }}
	for _, reflect := range reflections {
		view := func(cell int) int {
			row, col := reflect(cell/p.cols, cell%p.cols)
			return row*p.cols + col
		}
		if blank := p.homes()[0]; view(blank) == blank {
			return append(views, view)
		}
	}
	return views
}

// wordLookup finds the indexes of all groups at once, side by side in a word.
func (p *puzzle) wordLookup(groups [][]int, databases [][]uint8) func(graph.State) int {
	homes, order := p.homes(), slices.Concat(groups...)
	var tables []byteTable[uint64]
	for _, view := range p.views() {
		tables = append(tables, tabulate(p, func(tile, cell int) uint64 {
			return uint64(view(cell)) << (4 * slices.Index(order, view(homes[tile])))
		})...)
	}
	stride := 4 * len(groups[0])
	return func(s graph.State) int {
		best := 0
		for i := range tables {
			indexes, sum := tables[i].sum(s[0]), 0
			for _, database := range databases {
				sum += int(database[indexes&uint64(len(database)-1)])
				indexes >>= stride & 63
			}
			best = max(best, sum)
		}
		return best
	}
}

// wideLookup also asks linear conflict, which sees pairs that the groups split.
func (p *puzzle) wideLookup(groups [][]int, databases [][]uint8) func(graph.State) int {
	homes, views, conflict, width := p.homes(), p.views(), p.linearConflict(), p.cellBits()
	goal := p.unpack(p.goal)
	seenAs, tiles := make([][patternCells]uint8, len(views)), make([][]board, len(views))
	for v, view := range views {
		for _, cell := range homes {
			seenAs[v][cell] = uint8(view(cell))
		}
		for _, group := range groups {
			var members board
			for _, home := range slices.Backward(group) {
				members = append(members, goal[view(home)])
			}
			tiles[v] = append(tiles[v], members)
		}
	}
	return func(s graph.State) int {
		var cellOf [patternCells]uint8
		for cell := range homes {
			cellOf[p.tile(s, cell)%patternCells] = uint8(cell)
		}
		best := conflict(s)
		for v := range tiles {
			sum := 0
			for g, members := range tiles[v] {
				index := 0
				for _, tile := range members {
					index = index<<(width&63) | int(seenAs[v][cellOf[tile%patternCells]%patternCells])
				}
				sum += int(databases[g][index])
			}
			best = max(best, sum)
		}
		return best
	}
}
