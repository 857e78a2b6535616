package blocks

import (
	"slices"
	"unicode/utf8"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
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

// goalWords says where the pieces that matter must lie.
func (p *puzzle) goalWords(typed typedGoal) string {
	switch {
	case len(p.placements) > 1 && p.goal != nil:
		return "every piece in its given place"
	case len(p.placements) > 1:
		return text.Count(len(p.placements), "piece") + " in their given places"
	case p.placements == nil:
		return ""
	}
	c := p.classes[p.placements[0].class]
	at, who := c.spots[p.placements[0].spot], string(c.letters[0])
	if len(c.letters) > 1 && !p.lanes {
		who = "a piece like " + who
	}
	switch {
	case typed.isPlace || typed.cells != nil:
		return who + " at " + p.Position(at.top*p.Cols+at.left)
	case p.lanes:
		return who + " at the right edge"
	}
	return who + " at the bottom centre"
}
