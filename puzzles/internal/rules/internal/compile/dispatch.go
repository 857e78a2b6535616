package compile

import (
	"slices"

	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// node holds variants in order, or else a child for each code of a cell.
type node struct {
	blocks []block

	on       window
	children []*node
}

func (n *node) leafOf(state []uint64) []block {
	for n.children != nil {
		n = n.children[n.on.get(state)]
	}
	return n.blocks
}

// instructions returns the length of the programs in a node's first leaf.
func (n *node) instructions() (count int) {
	for n.children != nil {
		n = n.children[0]
	}
	for _, b := range n.blocks {
		for i := range b.effects {
			count += len(b.effects[i].program)
		}
	}
	return count
}

// guarded is a variant with the parts of its guard that are still to be tested.
type guarded struct {
	*variant
	parts []*term.Term
}

// equalityTest returns the cell that a condition compares with one code, or nil.
func equalityTest(condition *term.Term) (cell *term.Cell, code int64) {
	if r := condition.AsRange(); r.Of.Op == term.Read && r.Lo == r.Hi {
		return r.Of.Cell, r.Lo
	}
	return nil, 0
}

// dispatch returns a tree whose leaves hold few variants, as far as their guards
// ask for one code of one cell, as in `at == i`.
func (s *blockBuilder) dispatch(variants []guarded, depth int) *node {
	const mostDepth = 6
	var cell *term.Cell
	if len(variants) > 64 && depth < mostDepth {
		cell = dispatchCell(variants)
	}
	if cell == nil {
		return s.leaf(variants)
	}
	groups := make([][]guarded, cell.Max+1)
	for _, v := range variants {
		i := slices.IndexFunc(v.parts, func(part *term.Term) bool { c, _ := equalityTest(part); return c == cell })
		if i >= 0 {
			_, code := equalityTest(v.parts[i])
			groups[code] = append(groups[code], guarded{v.variant, slices.Delete(slices.Clone(v.parts), i, i+1)})
			continue
		}
		for code := range groups {
			groups[code] = append(groups[code], v)
		}
	}
	n, empty := &node{on: windowOf(cell), children: make([]*node, len(groups))}, s.leaf(nil)
	for code, group := range groups {
		n.children[code] = empty
		if group != nil {
			n.children[code] = s.dispatch(group, depth+1)
		}
	}
	return n
}

// dispatchCell returns the cell that divides the variants best, or nil. Those that
// do not ask about it go to every child, so they must be few.
func dispatchCell(variants []guarded) (best *term.Cell) {
	asking := map[*term.Cell]int{}
	var cells []*term.Cell
	for _, v := range variants {
		var seen *term.Cell
		for _, part := range v.parts {
			if cell, _ := equalityTest(part); cell != nil && cell != seen {
				asking[cell]++
				if asking[cell] == 1 {
					cells = append(cells, cell)
				}
				seen = cell
			}
		}
	}
	n := len(variants)
	least := n / 2
	for _, cell := range cells {
		if cell.Max > int64(16*n) {
			continue
		}
		codes, others := int(cell.Max)+1, max(0, n-asking[cell])
		if each := others + asking[cell]/codes; each < least && others*codes <= n {
			best, least = cell, each
		}
	}
	return best
}
