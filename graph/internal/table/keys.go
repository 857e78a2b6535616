package table

import "slices"

// Keyer turns states into the keys of an Index: hashes, or else ranks. It serves one goroutine.
type Keyer struct {
	Width int
	// Ranks bounds the ranks. It is 0 if states have none.
	Ranks uint64
	// Rank stores the rank of each state. If it is nil, a state is one word and its own rank.
	Rank func(states, ranks []uint64)
}

// Keys returns the states' keys, in buffer unless they are the words themselves.
func (k *Keyer) Keys(words []uint64, byRank bool, buffer *[]uint64) []uint64 {
	if byRank && k.Rank == nil {
		return words
	}
	n := len(words) / k.Width
	*buffer = slices.Grow((*buffer)[:0], n)
	keys := (*buffer)[:n]
	if byRank {
		k.Rank(words, keys)
		return keys
	}
	for i := range keys {
		keys[i] = Hash(At(words, k.Width, i))
	}
	return keys
}

// Find returns the number of s in any form of Index, or None.
func (k *Keyer) Find(x *Index, s []uint64) int32 {
	if !x.ByRank() {
		return x.LookUp(s, Hash(s))
	}
	if rank := k.Keys(s, true, new([]uint64))[0]; rank < k.Ranks {
		return x.LookUp(s, rank)
	}
	return None
}
