package table

import "slices"

// Stack is a set of numbered states that come and go last in, first out, as those on the
// path of a depth-first search do. It is a chained hash table that holds only the numbers,
// and takes no more memory than the path is long.
type Stack struct {
	entries []stackEntry // from the bottom up
	heads   []int32      // by hash: 1 + the place of the topmost entry with it, or 0
}

type stackEntry struct {
	number int32
	below  int32 // the next entry in the chain, as in heads
	hash   uint32
}

// Len returns the number of states.
func (k *Stack) Len() int { return len(k.entries) }

// Number returns the number of the state at a place, from 0 at the bottom.
func (k *Stack) Number(place int) int32 { return k.entries[place].number }

// Find returns the number of s, or None. Words holds the states in the order of their numbers.
func (k *Stack) Find(s, words []uint64) int32 {
	if len(k.entries) == 0 {
		return None
	}
	h := uint32(Hash(s) >> 32)
	for i := *k.head(h); i != 0; i = k.entries[i-1].below {
		if e := k.entries[i-1]; e.hash == h && slices.Equal(At(words, len(s), int(e.number)), s) {
			return e.number
		}
	}
	return None
}

func (k *Stack) head(hash uint32) *int32 { return &k.heads[int(hash)&(len(k.heads)-1)] }

// Push puts the state s on top.
func (k *Stack) Push(number int32, s []uint64) {
	k.entries = append(k.entries, stackEntry{number: number, hash: uint32(Hash(s) >> 32)})
	unchained := len(k.entries) - 1
	if 4*len(k.entries) > len(k.heads) {
		k.heads, unchained = make([]int32, max(256, 4*len(k.heads))), 0
	}
	for i := unchained; i < len(k.entries); i++ {
		head := k.head(k.entries[i].hash)
		k.entries[i].below, *head = *head, int32(i+1)
	}
}

// Truncate pops all but n states.
func (k *Stack) Truncate(n int) {
	for ; len(k.entries) > n; k.entries = k.entries[:len(k.entries)-1] {
		top := k.entries[len(k.entries)-1]
		*k.head(top.hash) = top.below
	}
}
