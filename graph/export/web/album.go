package web

import (
	"encoding/binary"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/figure/canvas"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/internal/vector"
)

// album holds a picture for each node, as rows of sprites. Pictures have most of
// their rows in common, and rows most of their sprites, so it keeps each once.
type album struct {
	firstRow, row, firstSprite, sprite column

	rowNumbers    map[string]int32
	spriteNumbers map[sprite]int32
	sprites       []sprite

	// These are reused from picture to picture.
	blocks    []diagram.Block
	tall, key []byte
}

// sprite is a cell, or a block of joined ones, in its place along a row. The first
// of each row is empty, and gives the row's size.
type sprite struct {
	graph.Cell
	column, columns int    // where it begins, and how many the picture has
	tall            string // for each row that it covers: 1 if that holds any text
}

func newAlbum() *album {
	return &album{firstRow: column{0}, firstSprite: column{0}, rowNumbers: map[string]int32{}, spriteNumbers: map[sprite]int32{}}
}

// add appends a picture, which may be nil.
func (a *album) add(p graph.Picture) {
	if columns := p.Columns(); columns > 0 {
		a.blocks, a.tall = diagram.AppendBlocks(a.blocks[:0], p), a.tall[:0]
		for _, row := range p {
			a.tall = append(a.tall, byte(flag(diagram.HasText(row))))
		}
		blocks := a.blocks
		for row := range p {
			count := 0
			for count < len(blocks) && blocks[count].Row == row {
				count++
			}
			a.row.add(a.rowNumber(row, blocks[:count], columns))
			blocks = blocks[count:]
		}
	}
	a.firstRow.add(a.row.end())
}

// repeat appends the picture that a node has already.
func (a *album) repeat(node int32) {
	a.row = append(a.row, a.row[a.firstRow[node]:a.firstRow[node+1]]...)
	a.firstRow.add(a.row.end())
}

func (a *album) rowNumber(row int, blocks []diagram.Block, columns int) int32 {
	key := append(binary.AppendUvarint(a.key[:0], uint64(columns)), a.tall[row])
	for _, b := range blocks {
		for _, n := range [...]int{b.Column, b.Columns, b.Rows, len(b.Cell.Text), len(b.Cell.Fill)} {
			key = binary.AppendUvarint(key, uint64(n))
		}
		key = append(append(append(key, b.Cell.Text...), b.Cell.Fill...), a.tall[row:][:b.Rows]...)
	}
	a.key = key
	if number, known := a.rowNumbers[string(key)]; known {
		return number
	}
	a.addSprite(sprite{columns: columns, tall: string(a.tall[row:][:1])})
	for _, b := range blocks {
		cell := graph.Cell{Text: b.Cell.Text, Fill: b.Cell.Fill, Span: b.Columns, Joined: true}
		a.addSprite(sprite{cell, b.Column, columns, string(a.tall[row:][:b.Rows])})
	}
	number := int32(len(a.rowNumbers))
	a.rowNumbers[string(key)] = number
	a.firstSprite.add(a.sprite.end())
	return number
}

func (a *album) addSprite(s sprite) {
	number, known := a.spriteNumbers[s]
	if !known {
		number = int32(len(a.sprites))
		a.spriteNumbers[s], a.sprites = number, append(a.sprites, s)
	}
	a.sprite.add(number)
}

// draw has the figure package measure and draw the sprites. It returns a group for
// each, and the album's columns.
func (a *album) draw(font vector.Font, colours *palette) (*canvas.Drawing, map[string]column) {
	d := &canvas.Drawing{Size: layout.Size{W: 1, H: 1}, Groups: make([]vector.Group, len(a.sprites))}
	width, height := make(column, len(a.sprites)), make(column, len(a.sprites))
	// In one figure, pictures with as many columns share the widths of those.
	nodes, places := map[int][]diagram.Node{}, make([]int, len(a.sprites))
	for i, s := range a.sprites {
		places[i], nodes[s.columns] = len(nodes[s.columns]), append(nodes[s.columns], diagram.Node{Picture: s.alone()})
	}
	figures := map[int]*twice[diagram.Figure]{}
	for columns, list := range nodes {
		figures[columns] = new(twice[diagram.Figure])
		for setting, theme := range colours.themes {
			figures[columns][setting] = diagram.Figure{Style: diagram.Style{Theme: theme, Font: string(font), Nodes: diagram.Pictures}, Nodes: list}
		}
	}
	for i, s := range a.sprites {
		var groups twice[vector.Group]
		for setting, theme := range colours.themes {
			grid := figures[s.columns][setting].Face(places[i]).Grid
			if s.Fill == graph.FillLand {
				grid.Rows[0][min(s.column, 1)].Fill = theme.Line + "1a" // a tint, through which a tag's fill shows
			}
			grid.Draw(&groups[setting], layout.Point{})
			width[i], height[i] = int32(grid.Size.W-grid.Widths[s.columns]), int32(grid.Size.H)
		}
		colours.blend(&groups[0], groups[1])
		d.Groups[i] = groups[0]
	}
	return d, map[string]column{
		"firstRow": a.firstRow, "row": a.row, "firstSprite": a.firstSprite, "sprite": a.sprite,
		"spriteWidth": width, "spriteHeight": height,
	}
}

// alone returns a picture of nothing but the sprite. A further column keeps the
// heights of its rows.
func (s sprite) alone() graph.Picture {
	p := make(graph.Picture, len(s.tall))
	for r := range p {
		if s.column > 0 {
			p[r] = append(p[r], graph.Cell{Span: s.column})
		}
		p[r] = append(p[r], s.Cell)
		if rest := s.columns - s.column - s.Columns(); rest > 0 {
			p[r] = append(p[r], graph.Cell{Span: rest})
		}
		p[r] = append(p[r], graph.Cell{Text: " "[:s.tall[r]]})
	}
	return p
}
