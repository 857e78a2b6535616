package compile

import (
	"github.com/stategraph/stategraph/puzzles/rules/internal/term"
)

const (
	chunkBits = 8
	// mostScreens bounds the memory of a sieve, at 2 KiB each.
	mostScreens = 1 << 14
	// sieveEffort bounds the operations spent on tabulating conditions.
	sieveEffort = 1 << 24
)

// chunk is a run of neighbouring cells that fits in a byte.
type chunk struct{ word, shift int }

// chunks tells each cell's chunk. A cell wider than a byte has none.
type chunks map[*term.Cell]*chunk

func chunksOf(cells []*term.Cell) chunks {
	all := chunks{}
	var open *chunk
	for _, c := range cells {
		if c.Width > chunkBits {
			continue
		}
		if open == nil || open.word != c.Word || c.Shift+c.Width > open.shift+chunkBits {
			open = &chunk{c.Word, c.Shift}
		}
		all[c] = open
	}
	return all
}

// holding returns the one chunk that a term reads, or nil.
func (c chunks) holding(t *term.Term) *chunk {
	if len(t.Reads) == 0 || c[t.Reads[0]] != c[t.Reads[len(t.Reads)-1]] {
		return nil
	}
	return c[t.Reads[0]]
}

// sieve tests many guards at once, 64 to a block.
type sieve []block

// block has a bit for each of its guards.
type block struct {
	all     uint64
	screens []screen
}

// screen gives, for each value of a chunk, the guards that it does not rule out.
type screen struct {
	passes      *[1 << chunkBits]uint64
	word, shift int32
}

// passed returns the guards that no screen rules out.
func (b *block) passed(state []uint64) uint64 {
	set := b.all
	for _, s := range b.screens {
		set &= s.passes[uint8(state[s.word]>>(s.shift&63))]
	}
	return set
}

// newSieve tabulates the parts of each variant's guard that read one chunk, and
// returns the other parts.
func newSieve(a *assembler, c chunks, variants []variant) (s sieve, rest [][]*term.Term) {
	s, rest = make(sieve, (len(variants)+63)/64), make([][]*term.Term, len(variants))
	failures := map[*term.Term][]uint8{}
	screens, effort := 0, sieveEffort
	var tables map[*chunk]*[1 << chunkBits]uint64
	for i, v := range variants {
		b, bit := &s[i/64], uint64(1)<<(i%64)
		if b.all |= bit; bit == 1 {
			tables = map[*chunk]*[1 << chunkBits]uint64{}
		}
		for _, part := range v.guard.Parts(term.And) {
			in := c.holding(part)
			if _, known := failures[part]; in != nil && !known {
				if cost := int(part.Size) << part.ReadBits(); cost <= effort {
					failures[part], effort = failingValues(a, part, in), effort-cost
				}
			}
			failing, known := failures[part]
			if !known || tables[in] == nil && screens == mostScreens {
				rest[i] = append(rest[i], part)
				continue
			}
			if tables[in] == nil {
				tables[in], screens = new([1 << chunkBits]uint64), screens+1
				for value := range tables[in] {
					tables[in][value] = ^uint64(0)
				}
				b.screens = append(b.screens, screen{tables[in], int32(in.word), int32(in.shift)})
			}
			passes := tables[in]
			for _, value := range failing {
				passes[value] &^= bit
			}
		}
	}
	return s, rest
}

// failingValues returns the values of a chunk for which a condition is false.
func failingValues(a *assembler, condition *term.Term, in *chunk) (failing []uint8) {
	holds := a.tabulate(condition)
	for value := range 1 << chunkBits {
		index, filled := 0, 0
		for _, c := range condition.Reads {
			index |= value >> (c.Shift - in.shift) & (1<<c.Width - 1) << filled
			filled += c.Width
		}
		if holds[index] == 0 {
			failing = append(failing, uint8(value))
		}
	}
	return failing
}
