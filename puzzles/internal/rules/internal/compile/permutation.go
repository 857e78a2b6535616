package compile

import (
	"slices"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// The variables that can be ranked by the order of their cells.
const (
	mostPermutedCells = 13
	widestPermuted    = 4
)

// permuted returns the variables whose cells every move only puts in another
// order, where there are fewer orders than settings of the cells.
func (c compiler) permuted(variables []*lang.Variable, variants []variant) (permuted []*lang.Variable) {
	if c.bits <= smallBits || c.bits > 64 {
		return nil
	}
	for _, v := range variables {
		n := len(v.Cells)
		if n > 2 && n <= mostPermutedCells && v.Cells[0].Width <= widestPermuted && v.Values.Len() >= int64(n)/2+1 {
			permuted = append(permuted, v)
		}
	}
	finished := c.Try(func() {
		for i := 0; i < len(variants) && len(permuted) > 0; i++ {
			facts := c.Given(variants[i].guard)
			permuted = slices.DeleteFunc(permuted, func(v *lang.Variable) bool { return !c.onlyPermutes(variants[i], facts, v.Cells) })
		}
	})
	if !finished {
		return nil
	}
	return permuted
}

// onlyPermutes reports whether a variant is sure to write to some cells just
// what it takes from them.
func (c compiler) onlyPermutes(v variant, facts *term.Facts, cells []*term.Cell) bool {
	balance := map[*term.Term]int{}
	for _, w := range v.writes {
		if slices.Contains(cells, w.Cell) {
			balance[facts.Rewrite(w.Code)]++
			balance[facts.Rewrite(c.Read(w.Cell))]--
		}
	}
	for _, surplus := range balance {
		if surplus != 0 {
			return false
		}
	}
	return facts.Rewrite(v.safe).Is(1) // or the interpreter might do anything
}

// order ranks the cells of a permuted variable by their Lehmer code: for each
// cell, how many before it are less. Among the orders of the same values, repeated
// or not, no two have the same code.
type order struct {
	shift, width uint8
	weights      []uint64 // of each cell's count
}

func (o *order) addRanks(states, ranks []uint64) {
	const eachLane = 0x1111_1111_1111_1110
	width, weights := o.width&63, o.weights
	mask := uint64(1)<<width - 1
	for i, s := range states {
		// The four bits of lane v count the cells so far that are less than v.
		var less, rank uint64
		s >>= o.shift & 63
		for _, weight := range weights {
			lane := s & mask * 4 & 63
			rank += less >> lane & 15 * weight
			less += eachLane << lane
			s >>= width
		}
		ranks[i] += rank
	}
}
