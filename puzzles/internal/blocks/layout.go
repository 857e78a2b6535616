package blocks

import (
	"fmt"
	"math/bits"
	"slices"
	"unicode"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/grid"
)

const mostPieces = 250

// class is the pieces that can stand for each other. A state holds their spots
// in rising order, so that swapping two of them makes no new state.
type class struct {
	height, width int
	offsets       []int // its cells, counted from the top left of its box
	isTarget      bool
	fill          graph.Fill
	letters       []rune // one for each piece
	spots         []spot
	offset, bits  int // where its fields start in a state, and their width
}

// spot is a place for a piece, in reading order.
type spot struct {
	top, left int
	covers    []wordMask
	steps     []step
}

// step leads to a neighbouring spot, and holds the first wordMask that it covers.
type step struct {
	wordMask
	to, way int16
	whole   bool // it covers no other
}

// wordMask is one word of a bitmap of cells.
type wordMask struct {
	word  int
	cells uint64
}

func (c *class) spotAt(top, left int) int {
	i, found := slices.BinarySearchFunc(c.spots, 0, func(s spot, _ int) int {
		if s.top != top {
			return s.top - top
		}
		return s.left - left
	})
	if !found {
		return -1
	}
	return i
}

// spotOf returns the spot of the class's i-th piece.
func (c *class) spotOf(s graph.State, i int) int { return int(s.Field(c.offset+i*c.bits, c.bits)) }

// lies reports whether a piece of the class is on the spot.
func (c *class) lies(s graph.State, spot int) bool {
	for i := range c.letters {
		if c.spotOf(s, i) == spot {
			return true
		}
	}
	return false
}

func (c *class) setSpot(s graph.State, i, spot int) {
	s.SetField(c.offset+i*c.bits, c.bits, uint64(spot))
}

// layOut takes the tray and the classes of pieces from the start.
func (p *puzzle) layOut(g board) error {
	pieces := g.pieces()
	p.pieces = len(pieces)
	if p.pieces > mostPieces {
		return fmt.Errorf("the board has %d pieces; the most is %d", p.pieces, mostPieces)
	}
	p.board = board{g.Shape, slices.Repeat([]rune{empty}, len(g.cells))}
	p.wallSet = make([]uint64, (len(g.cells)+63)/64)
	for cell, r := range g.cells {
		if r == wall {
			p.cells[cell] = wall
			p.wallSet[cell/64] |= 1 << (cell % 64)
		}
	}
	var used []rune
	for _, each := range pieces {
		class, _ := p.classify(each)
		if class < 0 {
			class, p.classes = len(p.classes), append(p.classes, p.newClass(each))
		}
		letter := each.letter
		if slices.Contains(used, letter) {
			letter = p.freshLetter(slices.Concat(used, g.cells))
		}
		used = append(used, letter)
		p.classes[class].letters = append(p.classes[class].letters, letter)
	}
	for _, c := range p.classes {
		c.offset, c.bits = p.bits, max(1, bits.Len(uint(len(c.spots)-1)))
		p.bits += c.bits * len(c.letters)
	}
	p.colourClasses()
	return nil
}

// freshLetter renames a piece that shares its letter, since the two would read
// as one when they touch.
func (p *puzzle) freshLetter(used []rune) rune {
	for r := 'A'; ; r++ {
		if unicode.IsLetter(r) && !slices.Contains(used, r) && !slices.Contains([]rune(p.empties+p.walls), r) {
			return r
		}
	}
}

func (p *puzzle) shapeOf(each piece) (box, []int) {
	b := p.bounds(each)
	offsets := make([]int, len(each.cells))
	for i, cell := range each.cells {
		offsets[i] = cell - b.top*p.Cols - b.left
	}
	return b, offsets
}

// classify returns the class of a piece and its spot, or -1.
func (p *puzzle) classify(each piece) (class, spot int) {
	b, offsets := p.shapeOf(each)
	for i, c := range p.classes {
		if c.isTarget == (each.letter == p.target) && c.width == b.width && slices.Equal(c.offsets, offsets) {
			if spot := c.spotAt(b.top, b.left); spot >= 0 {
				return i, spot
			}
		}
	}
	return -1, -1
}

func (p *puzzle) newClass(first piece) *class {
	b, offsets := p.shapeOf(first)
	c := &class{height: b.height, width: b.width, offsets: offsets, isTarget: first.letter == p.target}
	for top := range p.Rows - b.height + 1 {
		for left := range p.Cols - b.width + 1 {
			if !p.lanes || b.height == 1 && top == b.top || b.width == 1 && left == b.left {
				c.spots = append(c.spots, spot{top: top, left: left, covers: wordMasks(top*p.Cols+left, offsets)})
			}
		}
	}
	for i := range c.spots {
		s := &c.spots[i]
		for way, d := range grid.Directions {
			if to := c.spotAt(s.top+d.Down, s.left+d.Across); to >= 0 {
				covers := c.spots[to].covers
				s.steps = append(s.steps, step{covers[0], int16(to), int16(way), len(covers) == 1})
			}
		}
	}
	return c
}

func wordMasks(corner int, offsets []int) []wordMask {
	var list []wordMask
	for _, offset := range offsets {
		cell := corner + offset
		if len(list) == 0 || list[len(list)-1].word != cell/64 {
			list = append(list, wordMask{word: cell / 64})
		}
		list[len(list)-1].cells |= 1 << (cell % 64)
	}
	return list
}

func (s *spot) overlaps(set []uint64) bool {
	for _, p := range s.covers {
		if set[p.word]&p.cells != 0 {
			return true
		}
	}
	return false
}

// toggle puts a piece on the spot or lifts it off.
func (s *spot) toggle(set []uint64) {
	for _, p := range s.covers {
		set[p.word] ^= p.cells
	}
}

func (p *puzzle) onWall(c *class, spot int) bool { return c.spots[spot].overlaps(p.wallSet) }

// locate returns, for each class, the spots of its pieces on a board, which
// may leave out pieces and walls.
func (p *puzzle) locate(g board) ([][]int, error) {
	if g.Shape != p.Shape {
		return nil, fmt.Errorf("the board is %v, but the start is %v; give both the same shape", g.Shape, p.Shape)
	}
	for cell, r := range g.cells {
		if r != empty && (r == wall) != (p.cells[cell] == wall) {
			return nil, fmt.Errorf("the walls differ from the start's at %s; keep them as they are", g.Position(cell))
		}
	}
	spots := make([][]int, len(p.classes))
	for _, each := range g.pieces() {
		class, spot := p.classify(each)
		if class < 0 || len(spots[class]) == len(p.classes[class].letters) {
			return nil, fmt.Errorf("the start has no piece left that could become %c, at %s; keep the shapes, and the letter of any target",
				each.letter, g.Position(each.cells[0]))
		}
		spots[class] = append(spots[class], spot)
	}
	return spots, nil
}

func (p *puzzle) stateOf(g board) (graph.State, error) {
	spots, err := p.locate(g)
	if err != nil {
		return nil, err
	}
	for i, c := range p.classes {
		if n := len(spots[i]); n < len(c.letters) {
			return nil, fmt.Errorf("a piece like %c of the start is missing; show every piece", c.letters[n])
		}
	}
	return p.pack(spots), nil
}

func (p *puzzle) pack(spots [][]int) graph.State {
	s := make(graph.State, (p.bits+63)/64)
	for class, list := range spots {
		for i, spot := range list {
			p.classes[class].setSpot(s, i, spot)
		}
	}
	return s
}
