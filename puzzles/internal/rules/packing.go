package rules

import (
	"math/bits"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/lang"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/source"
	"github.com/stategraph/stategraph/puzzles/internal/rules/internal/term"
)

// packing gives each cell the bits that its values need, in order, within one word.
type packing struct {
	word, shift int
	used        int // bits, with one for a cell that needs none
}

func (p *packing) place(v *lang.Variable, at *source.Snippet) error {
	cells, greatest := 1, v.Values.Len()-1
	for _, d := range v.Shape {
		cells *= d.Len
	}
	width := bits.Len64(uint64(greatest))
	p.used += cells * max(width, 1)
	if p.used > lang.MostCells {
		return at.Errorf("with %s the state takes %s bits, and the limit is %s; give it fewer cells or fewer values",
			v.Name, text.Number(p.used), text.Number(lang.MostCells))
	}
	for range cells {
		if p.shift+width > 64 {
			p.word, p.shift = p.word+1, 0
		}
		v.Cells = append(v.Cells, &term.Cell{Word: p.word, Shift: p.shift, Width: width, Max: greatest})
		p.shift += width
	}
	return nil
}

func (p *packing) end() int { return 64*p.word + p.shift }

func (p *packing) newState() graph.State { return make(graph.State, p.word+1) }
