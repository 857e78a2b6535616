package blocks

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

func (p *puzzle) Parse(typed string) (graph.State, error) {
	g, err := p.parseGrid(typed)
	if err != nil {
		return nil, err
	}
	return p.stateOf(g)
}

func (p *puzzle) AppendText(dst []byte, s graph.State) []byte {
	p.canvas = p.paint(p.canvas, s)
	return p.appendBoard(dst, p.canvas)
}

// paint overwrites canvas with the letters of s.
func (p *puzzle) paint(canvas []rune, s graph.State) []rune {
	canvas = append(canvas[:0], p.cells...)
	for _, c := range p.classes {
		for i, letter := range c.letters {
			p.stamp(canvas, c, c.spotOf(s, i), letter)
		}
	}
	return canvas
}

func (p *puzzle) stamp(canvas []rune, c *class, spot int, letter rune) {
	corner := c.spots[spot].top*p.cols + c.spots[spot].left
	for _, offset := range c.offsets {
		canvas[corner+offset] = letter
	}
}

// appendBoard ends a board of one row with a slash, to tell it from a flat one.
func (p *puzzle) appendBoard(dst []byte, canvas []rune) []byte {
	for row := range p.rows {
		for _, r := range canvas[row*p.cols:][:p.cols] {
			if r == wall {
				r = rune(p.walls[0])
			}
			dst = utf8.AppendRune(dst, r)
		}
		if row < p.rows-1 || p.rows == 1 {
			dst = append(dst, '/')
		}
	}
	return dst
}

// goalText is a board that shows the pieces that matter.
func (p *puzzle) goalText() string {
	canvas := slices.Clone(p.cells)
	placed := make([]int, len(p.classes))
	for _, w := range p.wishes {
		c := p.classes[w.class]
		p.stamp(canvas, c, w.spot, c.letters[placed[w.class]])
		placed[w.class]++
	}
	return string(p.appendBoard(nil, canvas))
}

// Picture makes the target red and marks the piece that moved. Other pieces are
// coloured so that those that touch differ.
func (p *puzzle) Picture(s, from graph.State) (graph.Picture, error) {
	g := grid{p.rows, p.cols, p.paint(nil, s)}
	fills := map[rune]graph.Fill{empty: graph.FillLand, wall: graph.FillWall, p.target: "red"}
	widest := 1
	for _, c := range p.classes {
		for i, letter := range c.letters {
			widest = max(widest, text.Width(string(letter)))
			if from != nil && !c.lies(from, c.spotOf(s, i)) {
				fills[letter] = graph.FillMark
			}
		}
	}
	for _, each := range g.pieces() {
		if _, ok := fills[each.letter]; !ok {
			fills[each.letter] = g.freeFill(each, fills)
		}
	}
	picture := make(graph.Picture, p.rows)
	for cell, r := range g.cells {
		label := string(r)
		if r == empty {
			label = " "
		}
		label += strings.Repeat(" ", max(0, widest-text.Width(label)))
		picture[cell/p.cols] = append(picture[cell/p.cols], graph.Cell{Text: label, Fill: fills[r], Joined: r != empty && r != wall})
	}
	return picture, nil
}

// freeFill returns a colour that no neighbour of the piece has yet.
func (g grid) freeFill(each piece, fills map[rune]graph.Fill) graph.Fill {
	free := []graph.Fill{graph.FillTile, "teal", "purple", "brown", "pink"}
	for _, cell := range each.cells {
		for _, d := range directions {
			if next := g.neighbour(cell, d); next >= 0 && len(free) > 1 {
				free = slices.DeleteFunc(free, func(f graph.Fill) bool { return f == fills[g.cells[next]] })
			}
		}
	}
	return free[0]
}
