package graph

import (
	"encoding/binary"
	"iter"
	"math"
	"slices"

	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/table"
)

// routeLog holds the move that discovered each node of a breadth-first search, in about two
// bytes. Parents never decrease, so an entry is the step from the parent before and the move,
// as varints. It can only be read a layer at a time.
type routeLog struct {
	pages  [][]byte // so that growing copies nothing
	layers []logLayer
	length int    // in entries
	parent NodeID // of the last entry
}

// logLayer is where the entries of a layer begin. The roots have none.
type logLayer struct {
	first, parent NodeID
	page, offset  int32
}

type logEntry struct {
	parent NodeID
	move   Move
	legal  bool
}

func (l *routeLog) beginLayer(memory *budget.Memory, first int) error {
	layer := logLayer{first: NodeID(first), parent: l.parent}
	if last := len(l.pages) - 1; last >= 0 {
		layer.page, layer.offset = int32(last), int32(len(l.pages[last]))
	}
	err := budget.Reserve(memory, &l.layers, 1)
	if err == nil {
		l.layers = append(l.layers, layer)
	}
	return err
}

// add logs the fresh successors of the batch's states from first on. That state is the node base.
func (l *routeLog) add(memory *budget.Memory, b *batch, first, base int, fresh []int32) error {
	const longestEntry, largestPage = 2 * binary.MaxVarintLen32, 1 << 20
	l.length += len(fresh)
	if l.length >= math.MaxInt32-1 {
		return table.ErrFull()
	}
	last := len(l.pages) - 1
	if need := longestEntry * len(fresh); last < 0 || cap(l.pages[last])-len(l.pages[last]) < need {
		page, err := budget.Allocate[byte](memory, max(need, min(1024<<min(last+1, 10), largestPage)))
		if err != nil {
			return err
		}
		l.pages, last = append(l.pages, page[:0]), last+1
	}
	page, state := l.pages[last], first
	for _, position := range fresh {
		i := b.ends[first] + position
		for b.ends[state+1] <= i {
			state++
		}
		parent := NodeID(base + state - first)
		step := uint64(parent-l.parent) << 1
		if len(b.rules) > 0 && b.rules[i] != Legal {
			step |= 1
		}
		page, l.parent = binary.AppendUvarint(binary.AppendUvarint(page, step), uint64(uint32(b.next.Moves[i]))), parent
	}
	l.pages[last] = page
	return nil
}

// entries yields those of the nodes from a layer's first on.
func (l *routeLog) entries(layer logLayer) iter.Seq2[NodeID, logEntry] {
	return func(yield func(NodeID, logEntry) bool) {
		n, parent, offset := layer.first, layer.parent, layer.offset
		for _, page := range l.pages[layer.page:] {
			for rest := page[offset:]; len(rest) > 0; n++ {
				step, stepBytes := binary.Uvarint(rest)
				move, moveBytes := binary.Uvarint(rest[stepBytes:])
				rest, parent = rest[stepBytes+moveBytes:], parent+NodeID(step>>1)
				if !yield(n, logEntry{parent, Move(move), step&1 == 0}) {
					return
				}
			}
			offset = 0
		}
	}
}

// depth returns the number of moves from a root to node n.
func (l *routeLog) depth(n NodeID) int {
	depth, _ := slices.BinarySearchFunc(l.layers, n+1, func(layer logLayer, n NodeID) int { return int(layer.first - n) })
	return depth
}

// routeTo returns the moves that lead to node n, and their root. It reads at most the whole log.
func (l *routeLog) routeTo(n NodeID) (root NodeID, moves []Move) {
	moves = make([]Move, l.depth(n))
	for i := len(moves) - 1; i >= 0; i-- {
		for m, entry := range l.entries(l.layers[i]) {
			if m == n {
				n, moves[i] = entry.parent, entry.move
				break
			}
		}
	}
	return n, moves
}
