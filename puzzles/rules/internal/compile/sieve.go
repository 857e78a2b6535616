package compile

import (
	"slices"
	"sort"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/rules/internal/term"
)

const (
	chunkBits       = 8
	widestChunkBits = 12
	// sieveRoom bounds the entries of all the tables, and sieveEffort the work on them.
	sieveRoom   = 1 << 21
	sieveEffort = 1 << 25
)

// chunks tells each cell's chunk: a run of neighbouring cells that fits in a
// byte, or one cell that is a little wider. A cell that is much wider has none.
type chunks map[*term.Cell]*window

func chunksOf(cells []*term.Cell) chunks {
	all := chunks{}
	var open *window
	for _, c := range cells {
		if c.Width > widestChunkBits {
			continue
		}
		if w := windowOf(c); open == nil || !open.extend(w, chunkBits) {
			open = &w
		}
		all[c] = open
	}
	return all
}

// holding returns the one chunk that a term reads, or nil.
func (c chunks) holding(t *term.Term) *window {
	if len(t.Reads) == 0 || c[t.Reads[0]] != c[t.Reads[len(t.Reads)-1]] {
		return nil
	}
	return c[t.Reads[0]]
}

// block tests up to 64 guards at once, with a bit for each.
type block struct {
	all      uint64
	programs uint64 // the variants that have one
	quads    []quad
	wide     []screen
	effects  []effect
}

// screen gives, for each value of a chunk, the guards that it does not rule out.
type screen struct {
	passes []uint64
	chunk  *window
}

// quad is four screens of a byte each, in one word, which need no loop and no
// check of bounds. One that has fewer repeats its last.
type quad struct {
	passes [4]*[1 << chunkBits]uint64
	shifts [4]uint8
	word   int32
}

// passed returns the guards that no screen rules out.
func (b *block) passed(state []uint64) uint64 {
	set := b.all
	for i := range b.quads {
		q := &b.quads[i]
		word := state[q.word]
		set &= q.passes[0][uint8(word>>(q.shifts[0]&63))] & q.passes[1][uint8(word>>(q.shifts[1]&63))] &
			q.passes[2][uint8(word>>(q.shifts[2]&63))] & q.passes[3][uint8(word>>(q.shifts[3]&63))]
	}
	for _, s := range b.wide {
		set &= s.passes[s.chunk.get(state)]
	}
	return set
}

// blocksFrom drops the blocks that have only rules before a given one.
func blocksFrom(blocks []block, rule graph.Move) []block {
	return blocks[sort.Search(len(blocks), func(i int) bool {
		effects := blocks[i].effects
		return effects[len(effects)-1].move >= rule
	}):]
}

// install gives the block its screens.
func (b *block) install(screens []screen) {
	slices.SortFunc(screens, func(x, y screen) int { return int(x.chunk.word - y.chunk.word) })
	filled := 0
	for _, s := range screens {
		if s.chunk.width > chunkBits {
			b.wide = append(b.wide, s)
			continue
		}
		if filled%4 == 0 || b.quads[len(b.quads)-1].word != s.chunk.word {
			b.quads, filled = append(b.quads, quad{word: s.chunk.word}), 0
		}
		q := &b.quads[len(b.quads)-1]
		passes := (*[1 << chunkBits]uint64)(slices.Repeat(s.passes, 1<<(chunkBits-s.chunk.width)))
		for i := filled; i < 4; i++ {
			q.passes[i], q.shifts[i] = passes, s.chunk.shift
		}
		filled++
	}
}

// siever makes the blocks of one selector.
type siever struct {
	*assembler
	chunks        chunks
	failures      map[*term.Term][]uint16
	screens       []screen // of the block being made
	entries, work int      // what is left of sieveRoom and sieveEffort
}

func newSiever(a *assembler, c chunks) *siever {
	return &siever{a, c, map[*term.Term][]uint16{}, nil, sieveRoom, sieveEffort}
}

// leaf tabulates the parts of each guard that read one chunk, and leaves the
// others to the variant's program.
func (s *siever) leaf(variants []guarded) *node {
	n := &node{}
	for group := range slices.Chunk(variants, 64) {
		b := block{all: 1<<len(group) - 1, effects: make([]effect, len(group))}
		s.screens = nil
		for i, v := range group {
			var rest []*term.Term
			for _, part := range v.parts {
				if !s.screen(&b, part, 1<<i) {
					rest = append(rest, part)
				}
			}
			b.effects[i] = s.effectOf(v.variant, rest)
			b.programs |= uint64(min(len(b.effects[i].program), 1)) << i
		}
		b.install(s.screens)
		n.blocks = append(n.blocks, b)
	}
	return n
}

// screen has a block clear a bit wherever a condition fails, if it can.
func (s *siever) screen(b *block, condition *term.Term, bit uint64) bool {
	chunk := s.chunks.holding(condition)
	if chunk == nil || s.work < 0 {
		return false
	}
	i := slices.IndexFunc(s.screens, func(other screen) bool { return other.chunk == chunk })
	if size := 1 << chunk.width; i < 0 {
		if s.entries < size {
			return false
		}
		i, s.entries = len(s.screens), s.entries-max(size, 1<<chunkBits)
		s.screens = append(s.screens, screen{slices.Repeat([]uint64{b.all}, size), chunk})
	}
	failing, known := s.failures[condition]
	if !known {
		failing = s.failingValues(condition, chunk)
		s.failures[condition] = failing
	}
	s.work -= len(failing) / 4
	for _, value := range failing {
		s.screens[i].passes[value] &^= bit
	}
	return true
}

// failingValues returns the values of a chunk for which a condition is false.
func (s *siever) failingValues(condition *term.Term, chunk *window) (failing []uint16) {
	s.work -= int(min(condition.Size, 1<<16))<<condition.ReadBits() + 1<<chunk.width
	holds := s.tabulate(condition)
	for value := range 1 << chunk.width {
		index, filled := 0, 0
		for _, c := range condition.Reads {
			index |= value >> (c.Shift - int(chunk.shift)) & (1<<c.Width - 1) << filled
			filled += c.Width
		}
		if holds[index] == 0 {
			failing = append(failing, uint16(value))
		}
	}
	return failing
}
