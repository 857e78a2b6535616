package graph

import (
	"math"
	"math/bits"
	"slices"
)

// Index numbers states from 0 in the order in which they are added.
//
// It is a hash table with open addressing. An exploration may turn it into a
// table that is indexed by rank; see direct.go.
type Index struct {
	budget *Budget
	width  int
	count  int
	words  []uint64 // the states, end to end

	slots []uint64 // the high half of a hash above its state's number + 1
	shift uint     // turns a hash into a place in slots
	sink  uint64   // keeps the compiler from dropping warm's loads

	direct
}

// NewIndex returns an empty Index for states of so many words.
func NewIndex(width int, budget *Budget) *Index {
	return &Index{budget: budget, width: width}
}

// Len returns the number of states.
func (x *Index) Len() int { return x.count }

// State returns the state with that number. Callers do not change it.
func (x *Index) State(n NodeID) State { return stateAt(x.words, x.width, int(n)) }

// Find returns the number of s, or NoNode.
func (x *Index) Find(s State) NodeID {
	if x.count == 0 {
		return NoNode
	}
	n, _ := x.probe(s, hash(s))
	return n
}

// Add returns the number of s, and whether s is new.
func (x *Index) Add(s State) (n NodeID, fresh bool, err error) {
	if err := x.makeRoom(1); err != nil {
		return NoNode, false, err
	}
	h := hash(s)
	n, place := x.probe(s, h)
	if n != NoNode {
		return n, false, nil
	}
	return x.insert(s, h, place), true, nil
}

func hash(s State) uint64 {
	var h uint64
	for _, w := range s {
		h = (h ^ w) * 0x9e3779b97f4a7c15
		h ^= h >> 32
	}
	return h * 0xd6e8feb86659fd93
}

// probe returns the number of s, or else NoNode and the free place for it.
func (x *Index) probe(s State, h uint64) (NodeID, uint64) {
	for place := h >> x.shift; ; place = (place + 1) & uint64(len(x.slots)-1) {
		slot := x.slots[place]
		if slot == 0 {
			return NoNode, place
		}
		if n := int(uint32(slot)) - 1; slot>>32 == h>>32 && slices.Equal(x.words[n*x.width:][:len(s)], s) {
			return NodeID(n), place
		}
	}
}

func (x *Index) insert(s State, h, place uint64) NodeID {
	x.count++
	x.slots[place] = h>>32<<32 | uint64(x.count)
	for _, w := range s { // faster than a call of memmove, for a few words
		x.words = append(x.words, w)
	}
	return NodeID(x.count - 1)
}

// addHashed adds states, whose hashes are given. It stores each one's number in
// numbers, and appends the positions of the new ones to fresh.
func (x *Index) addHashed(words, hashes []uint64, numbers []NodeID, fresh []int32) ([]int32, error) {
	if err := x.makeRoom(len(hashes)); err != nil {
		return nil, err
	}
	for i, h := range hashes {
		x.warmAhead(hashes, i)
		s := stateAt(words, x.width, i)
		n, place := x.probe(s, h)
		if n == NoNode {
			n = x.insert(s, h, place)
			fresh = append(fresh, int32(i))
		}
		numbers[i] = n
	}
	return fresh, nil
}

// warmAhead is called before each probe of a series.
func (x *Index) warmAhead(hashes []uint64, i int) {
	if i%warmRun == 0 {
		x.warm(hashes[i:])
	}
}

const warmRun = 128

// warm loads the slots that are about to be probed, and then the states that they
// may be compared with. No load waits for its neighbour, so the cache misses overlap.
func (x *Index) warm(hashes []uint64) {
	hashes = hashes[:min(warmRun, len(hashes))]
	slots, words, shift, sum := x.slots, x.words, x.shift&63, x.sink
	for _, h := range hashes {
		sum += slots[h>>shift]
	}
	for _, h := range hashes {
		slot, n := slots[h>>shift], 1
		if slot>>32 == h>>32 {
			n = int(uint32(slot))
		}
		sum += words[max(n-1, 0)*x.width]
	}
	x.sink = sum
}

// makeRoom prepares for n more states, keeping the table at most 5/8 full.
func (x *Index) makeRoom(n int) error {
	need := x.count + n
	if need >= math.MaxInt32 {
		return errNumbering()
	}
	if err := Reserve(x.budget, &x.words, n*x.width); err != nil || need <= len(x.slots)/8*5 {
		return err
	}
	size := max(6, bits.Len(uint(need/5*8+8)))
	slots, err := Allocate[uint64](x.budget, 1<<size)
	if err != nil {
		return err
	}
	x.shift = uint(64 - size)
	for _, slot := range x.slots {
		if slot != 0 {
			place := slot >> x.shift
			for slots[place] != 0 {
				place = (place + 1) & uint64(len(slots)-1)
			}
			slots[place] = slot
		}
	}
	x.budget.Release(8 * int64(len(x.slots)))
	x.slots = slots
	return nil
}

func errNumbering() error { return &LimitError{Limit: LimitNumbering, Value: math.MaxInt32} }
