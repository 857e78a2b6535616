package search

// redundancy tells which pairs of moves need not be tried one after the other.
type redundancy struct {
	pairs [][]bool // by the first move and the second
	// after and before hold, by move, the same as bit sets of the first 64 moves.
	after, before []uint64
}

// newRedundancy returns nil if there are no pairs.
func newRedundancy(pairs [][]bool) *redundancy {
	if pairs == nil {
		return nil
	}
	r := &redundancy{pairs, make([]uint64, len(pairs)), make([]uint64, len(pairs))}
	for first, row := range pairs {
		for second, redundant := range row {
			if redundant {
				r.after[first] |= 1 << second
				r.before[second] |= 1 << first
			}
		}
	}
	return r
}
