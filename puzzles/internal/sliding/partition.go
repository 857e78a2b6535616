package sliding

import "slices"

// partition splits the cells other than blank into compact groups, since
// neighbouring tiles interact most. The first group surrounds the blank, so
// that one database sees the last moves of a solution, which cuts the search to
// a third. The others start far from it:
//
//	. a a b
//	a a a b
//	c c b b
//	c c c b
func (z shape) partition(blank, size int) [][]int {
	free := make([]int, z.Area())
	for cell := range free {
		free[cell] = cell
	}
	if 2*blank >= len(free) {
		slices.Reverse(free) // so that ties fall alike from either end
	}
	// Nearest first, keeping to the rows beside the blank's, which leaves the rest in one piece.
	remoteness := func(cell int) int {
		rows := max(cell/z.Cols-blank/z.Cols, blank/z.Cols-cell/z.Cols)
		return 2*z.Distance(cell, blank) + 4*max(0, rows-1) - min(1, rows)
	}
	slices.SortStableFunc(free, func(a, b int) int { return remoteness(a) - remoteness(b) })
	groups, free := [][]int{free[1 : size+1]}, free[size+1:]
	slices.Reverse(free)
	for len(free) > 0 {
		groups = append(groups, z.takeGroup(&free, size))
	}
	for z.swapCloser(groups[1:]) {
	}
	return groups
}

// takeGroup takes the first free cell, and then those nearest to the ones taken.
func (z shape) takeGroup(free *[]int, size int) []int {
	var group []int
	for len(group) < size && len(*free) > 0 {
		nearest := slices.MinFunc(*free, func(a, b int) int { return z.distanceSum(a, group) - z.distanceSum(b, group) })
		group = append(group, nearest)
		*free = slices.DeleteFunc(*free, func(cell int) bool { return cell == nearest })
	}
	return group
}

// distanceSum sums the distances from a cell to those of a group.
func (z shape) distanceSum(cell int, group []int) int {
	sum := 0
	for _, other := range group {
		sum += z.Distance(cell, other)
	}
	return sum
}

// swapCloser swaps two cells if that makes their groups more compact.
func (z shape) swapCloser(groups [][]int) bool {
	for g, one := range groups {
		for _, other := range groups[:g] {
			for i, a := range one {
				for j, b := range other {
					if z.distanceSum(b, one)+z.distanceSum(a, other)-2*z.Distance(a, b) < z.distanceSum(a, one)+z.distanceSum(b, other) {
						one[i], other[j] = b, a
						return true
					}
				}
			}
		}
	}
	return false
}
