package web

import (
	"encoding/binary"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure"
)

// album holds a picture for each node. Pictures have most of their rows in common,
// and rows most of their cells, so it keeps each of those once.
type album struct {
	firstRow, row, firstCell, cell column

	rowNumbers  map[string]int32
	cellNumbers map[placedCell]int32
	key         []byte
}

// placedCell is a cell with its column, in a picture of so many columns.
type placedCell struct {
	graph.Cell
	column, columns int
}

func newAlbum() *album {
	return &album{firstRow: column{0}, firstCell: column{0}, rowNumbers: map[string]int32{}, cellNumbers: map[placedCell]int32{}}
}

// add appends a picture, which may be nil.
func (a *album) add(p graph.Picture) {
	if columns := p.Columns(); columns > 0 {
		for _, row := range p {
			a.row.add(a.rowNumber(row, columns))
		}
	}
	a.firstRow.add(a.row.end())
}

func (a *album) rowNumber(row []graph.Cell, columns int) int32 {
	key := binary.AppendUvarint(a.key[:0], uint64(columns))
	for _, c := range row {
		key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(c.Span)), uint64(len(c.Text)))
		key = append(append(append(key, c.Text...), c.Fill...), 0)
	}
	a.key = key
	if number, known := a.rowNumbers[string(key)]; known {
		return number
	}
	at := 0
	for _, c := range row {
		a.cell.add(a.cellNumber(placedCell{c, at, columns}))
		at += c.Columns()
	}
	if at < columns {
		a.cell.add(a.cellNumber(placedCell{graph.Cell{Span: columns - at}, at, columns}))
	}
	number := int32(len(a.rowNumbers))
	a.rowNumbers[string(key)] = number
	a.firstCell.add(a.cell.end())
	return number
}

func (a *album) cellNumber(c placedCell) int32 {
	number, known := a.cellNumbers[c]
	if !known {
		number = int32(len(a.cellNumbers))
		a.cellNumbers[c] = number
	}
	return number
}

// columns has the figure package measure and colour the cells.
func (a *album) columns(style figure.Style, colours *palette, words *vocabulary) map[string]column {
	cells := make([]placedCell, len(a.cellNumbers))
	byColumns := map[int][]int{}
	for c, number := range a.cellNumbers {
		cells[number] = c
	}
	for number, c := range cells {
		byColumns[c.columns] = append(byColumns[c.columns], number)
	}
	measured := make([]twice[figure.GridCell], len(cells))
	for _, numbers := range byColumns {
		// In one figure, pictures share the widths of their columns.
		nodes := make([]figure.Node, len(numbers))
		for i, number := range numbers {
			nodes[i].Picture = cells[number].alone()
		}
		for setting, theme := range colours.themes {
			f := figure.Figure{Style: figure.Style{Theme: theme, Font: style.Font, Nodes: figure.Pictures}, Nodes: nodes}
			for i, number := range numbers {
				measured[number][setting] = f.Face(i).Grid.Rows[0][min(cells[number].column, 1)]
			}
		}
	}
	var width, height, text, fill, ink, piece column
	for _, c := range measured {
		width.add(int32(c[0].W))
		height.add(int32(c[0].H))
		text.add(words.number(c[0].Text))
		fill.add(words.number(string(colours.variable(c[0].Fill, c[1].Fill))))
		ink.add(words.number(string(colours.variable(c[0].Ink, c[1].Ink))))
		piece.add(flag(c[0].Piece))
	}
	return map[string]column{
		"firstRow": a.firstRow, "row": a.row, "firstCell": a.firstCell, "cell": a.cell,
		"cellWidth": width, "cellHeight": height, "cellText": text, "cellFill": fill, "cellInk": ink, "cellPiece": piece,
	}
}

// alone returns a picture of one row that holds only the cell, in its place.
func (c placedCell) alone() graph.Picture {
	row := []graph.Cell{{Span: c.column}, c.Cell, {Span: c.columns - c.column - c.Columns()}}
	if row[2].Span == 0 {
		row = row[:2]
	}
	if c.column == 0 {
		row = row[1:]
	}
	return graph.Picture{row}
}
