package graph

import (
	"math"
	"slices"
)

// direct is the form of an Index in which a state's rank is its place. A graph
// needs each state's number there; a count needs only a bit.
type direct struct {
	numbers []NodeID // by rank: the state's number + 1
	marks   []uint64 // by rank, a bit each
	backlog backlog  // with marks, it takes the place of the Index's words
}

// keyer turns states into the keys of an Index: hashes, or else ranks.
type keyer struct {
	ranked Ranked // nil if a state is its own rank
	ranks  uint64 // 0 if there are none
	width  int
}

func newKeyer(p Puzzle) keyer {
	const mostBits = 40
	k := keyer{width: len(p.Start())}
	if bits := p.Describe().Bits; k.width == 1 && bits > 0 && bits <= mostBits {
		k.ranks = 1 << bits
	}
	if r, ok := p.(Ranked); ok {
		if ranks := r.Ranks(); ranks > 0 && ranks <= 1<<mostBits && (k.ranks == 0 || ranks < k.ranks) {
			k.ranked, k.ranks = r, ranks
		}
	}
	return k
}

// keys returns the states' keys, in buffer unless they are the words themselves.
func (k keyer) keys(words []uint64, byRank bool, buffer *[]uint64) []uint64 {
	if byRank && k.ranked == nil {
		return words
	}
	n := len(words) / k.width
	*buffer = slices.Grow((*buffer)[:0], n)
	keys := (*buffer)[:n]
	if byRank {
		k.ranked.Rank(words, keys)
		return keys
	}
	for i := range keys {
		keys[i] = hash(stateAt(words, k.width, i))
	}
	return keys
}

func (x *Index) byRank() bool { return x.numbers != nil || x.marks != nil }

// considerRanks turns to a table by rank once that is not much larger than the
// hash table, so that a small search of a large space stays small.
func (x *Index) considerRanks(k keyer, numbered bool) {
	bytes := int64(k.ranks/8 + 8)
	if numbered {
		bytes = 4 * int64(k.ranks)
	}
	if x.byRank() || k.ranks == 0 || bytes > 128*int64(x.count) {
		return
	}
	var err error
	if numbered {
		err = x.useNumbers(k)
	} else {
		err = x.useMarks(k)
	}
	if err == nil { // or else hashing may still fit
		x.budget.Release(8 * int64(len(x.slots)))
		x.slots = nil
	}
}

func (x *Index) useNumbers(k keyer) (err error) {
	if x.numbers, err = Allocate[NodeID](x.budget, int(k.ranks)); err != nil {
		return err
	}
	for n, rank := range k.keys(x.words, true, new([]uint64)) {
		x.numbers[rank] = NodeID(n + 1)
	}
	return nil
}

func (x *Index) useMarks(k keyer) error {
	budget, waiting := *x.budget, backlog{} // nothing is spent unless all of it fits
	marks, err := Allocate[uint64](&budget, int(k.ranks/64+1))
	if err != nil {
		return err
	}
	all := mark(marks, k.keys(x.words, true, new([]uint64)), make([]int32, x.count))
	if err := waiting.push(&budget, x.words, x.width, all); err != nil {
		return err
	}
	budget.Release(8 * int64(cap(x.words)))
	*x.budget, x.marks, x.backlog, x.words = budget, marks, waiting, nil
	return nil
}

// addAll adds states, whose keys are given, and returns the positions of the new
// ones in the memory of fresh. Unless the Index holds only marks, it stores each
// state's number in numbers. Both buffers are as long as keys.
func (x *Index) addAll(words, keys []uint64, numbers []NodeID, fresh []int32) ([]int32, error) {
	switch {
	case x.marks != nil:
		x.sink += touch(x.marks, keys, 6)
		fresh = mark(x.marks, keys, fresh)
		if err := x.backlog.push(x.budget, words, x.width, fresh); err != nil {
			return nil, err
		}
		x.count += len(fresh)
		return fresh, nil
	case x.numbers == nil:
		return x.addHashed(words, keys, numbers, fresh[:0])
	case x.count+len(keys) >= math.MaxInt32:
		return nil, errNumbering()
	}
	x.sink += uint64(touch(x.numbers, keys, 0))
	fresh = number(x.numbers, NodeID(x.count), keys, numbers, fresh)
	if err := Reserve(x.budget, &x.words, len(fresh)*x.width); err != nil {
		return nil, err
	}
	x.words = gather(x.words, words, x.width, fresh)
	x.count += len(fresh)
	return fresh, nil
}

// touch loads the entries of a large table that are about to be used. A loop this
// short has many more cache misses under way at once than mark or number can.
//
//go:noinline
func touch[T uint64 | NodeID](table []T, ranks []uint64, shift uint) (sum T) {
	const cached = 6 << 20 // bytes
	if int64(len(table))*sizeOf[T]() > cached {
		for _, rank := range ranks {
			sum += table[rank>>(shift&63)]
		}
	}
	return sum
}

// mark and number have no branch on whether a state is new: it cannot be
// predicted, and would cost more than the rest of the loop. Inlined, they would run
// out of registers.
//
//go:noinline
func mark(marks, ranks []uint64, fresh []int32) []int32 {
	n := 0
	for i, rank := range ranks {
		word := marks[rank>>6]
		marks[rank>>6] = word | 1<<(rank&63)
		fresh[n] = int32(i)
		n += int(^word >> (rank & 63) & 1)
	}
	return fresh[:n]
}

//go:noinline
func number(table []NodeID, count NodeID, ranks []uint64, numbers []NodeID, fresh []int32) []int32 {
	n := NodeID(0)
	for i, rank := range ranks {
		entry := table[rank]
		unseen := (entry - 1) >> 31 // all ones, or zero
		fresh[n] = int32(i)
		n -= unseen
		entry |= (count + n) & unseen
		table[rank], numbers[i] = entry, entry-1
	}
	return fresh[:n]
}

// gather appends the states at the positions to dst, which has room.
func gather(dst, words []uint64, width int, positions []int32) []uint64 {
	added := dst[len(dst) : len(dst)+len(positions)*width]
	for w := range width {
		for i, position := range positions {
			added[i*width+w] = words[int(position)*width+w]
		}
	}
	return dst[:len(dst)+len(added)]
}

// lookUp is Find for any form of Index. With only marks, a known state is node 0.
func (x *Index) lookUp(s State, key uint64) NodeID {
	var n NodeID
	switch {
	case x.marks != nil:
		return NodeID(x.marks[key>>6]>>(key&63)&1) - 1
	case x.numbers != nil:
		n = x.numbers[key] - 1
	default:
		n, _ = x.probe(s, key)
	}
	// A state that the start cannot reach may share a rank with one that it can.
	if n == NoNode || int(n) >= x.count || !slices.Equal(x.State(n), s) {
		return NoNode
	}
	return n
}

// span returns the words of the states from number first up to end, or of as many
// of them as lie together.
func (x *Index) span(first, end int) []uint64 {
	if x.marks != nil {
		return x.backlog.span(first, end, x.width)
	}
	return x.words[first*x.width : end*x.width]
}
