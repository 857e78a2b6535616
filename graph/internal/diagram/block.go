package diagram

import (
	"slices"

	"github.com/stategraph/stategraph/graph"
)

// Block is a cell in its place in a picture, together with those that are joined to it.
type Block struct {
	Cell          graph.Cell
	Row, Column   int // of its top left corner
	Rows, Columns int // how many it covers
}

// AppendBlocks appends the blocks of a picture in the order of their corners.
func AppendBlocks(dst []Block, p graph.Picture) []Block {
	first := len(dst)
	for r, row := range p {
		for i, column := 0, 0; i < len(row); i++ {
			b := Block{Cell: row[i], Row: r, Column: column, Rows: 1, Columns: row[i].Columns()}
			for ; b.Cell.Joined && i+1 < len(row) && row[i+1] == b.Cell; i++ {
				b.Columns += b.Cell.Columns()
			}
			column += b.Columns
			if above := b.likeAbove(dst[first:]); above != nil {
				above.Rows++
			} else {
				dst = append(dst, b)
			}
		}
	}
	return dst
}

// likeAbove returns the earlier block that b continues downwards, or nil.
func (b *Block) likeAbove(earlier []Block) *Block {
	for i := len(earlier) - 1; i >= 0 && b.Cell.Joined; i-- {
		if above := &earlier[i]; above.Column == b.Column && above.Row+above.Rows == b.Row {
			if above.Columns == b.Columns && above.Cell == b.Cell {
				return above
			}
			break
		}
	}
	return nil
}

// HasText reports whether a row of a picture is as tall as a letter, and no thin strip.
func HasText(row []graph.Cell) bool {
	return slices.ContainsFunc(row, func(c graph.Cell) bool { return c.Text != "" })
}
