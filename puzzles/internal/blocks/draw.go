package blocks

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/grid"
)

func (p *puzzle) Parse(typed string) (graph.State, error) {
	g, _, err := p.readBoard(typed, "state")
	if err != nil {
		return nil, err
	}
	return p.stateOf(g)
}

func (p *puzzle) AppendText(dst []byte, s graph.State) []byte {
	p.painted = p.paint(p.painted, s)
	return p.appendBoard(dst, p.painted)
}

// paint overwrites its buffer with the letters of s.
func (p *puzzle) paint(painted []rune, s graph.State) []rune {
	painted = append(painted[:0], p.cells...)
	for _, c := range p.classes {
		for i, letter := range c.letters {
			p.paintPiece(painted, c, c.spotOf(s, i), letter)
		}
	}
	return painted
}

func (p *puzzle) paintPiece(painted []rune, c *class, spot int, letter rune) {
	corner := c.spots[spot].top*p.Cols + c.spots[spot].left
	for _, offset := range c.offsets {
		painted[corner+offset] = letter
	}
}

// appendBoard ends a board of one row with a slash, to tell it from a flat one.
func (p *puzzle) appendBoard(dst []byte, painted []rune) []byte {
	for row := range p.Rows {
		for _, r := range painted[row*p.Cols:][:p.Cols] {
			if r == wall {
				r = rune(p.walls[0])
			}
			dst = utf8.AppendRune(dst, r)
		}
		if row < p.Rows-1 || p.Rows == 1 {
			dst = append(dst, '/')
		}
	}
	return dst
}

// goalText is a board that shows the pieces that matter, or "" if there is no goal.
func (p *puzzle) goalText() string {
	if p.placements == nil {
		return ""
	}
	painted := slices.Clone(p.cells)
	placed := make([]int, len(p.classes))
	for _, at := range p.placements {
		c := p.classes[at.class]
		p.paintPiece(painted, c, at.spot, c.letters[placed[at.class]])
		placed[at.class]++
	}
	return string(p.appendBoard(nil, painted))
}

// Picture makes the target red and marks the piece that moved. Other pieces are
// coloured so that those that touch differ.
func (p *puzzle) Picture(s, from graph.State) (graph.Picture, error) {
	g := board{p.Shape, p.paint(nil, s)}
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
	picture := make(graph.Picture, p.Rows)
	for cell, r := range g.cells {
		label := string(r)
		if r == empty {
			label = " "
		}
		label += strings.Repeat(" ", max(0, widest-text.Width(label)))
		picture[cell/p.Cols] = append(picture[cell/p.Cols], graph.Cell{Text: label, Fill: fills[r], Joined: r != empty && r != wall})
	}
	return picture, nil
}

// freeFill returns a colour that no neighbour of the piece has yet.
func (g board) freeFill(each piece, fills map[rune]graph.Fill) graph.Fill {
	free := []graph.Fill{graph.FillTile, "teal", "purple", "brown", "pink"}
	for _, cell := range each.cells {
		for _, d := range grid.Directions {
			if next := g.Neighbour(cell, d); next >= 0 && len(free) > 1 {
				free = slices.DeleteFunc(free, func(f graph.Fill) bool { return f == fills[g.cells[next]] })
			}
		}
	}
	return free[0]
}
