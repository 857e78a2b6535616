package graph

import (
	"math"
	"slices"
	"strings"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/encoding"

	"github.com/stategraph/stategraph/graph/internal/escape"
)

var (
	_ gonum.WeightedDirected = (*Graph)(nil)
	_ gonum.WeightedDirected = (*Tree)(nil)
)

// Node is a node as gonum sees it. Assert a gonum node to Node for its tag.
type Node struct {
	space *Space
	id    NodeID
}

// ID returns the node's number.
func (n Node) ID() int64 { return int64(n.id) }

// Tag returns the node's tag.
func (n Node) Tag() Tag { return n.space.Tag(n.id) }

// State returns the node's state.
func (n Node) State() State { return n.space.State(n.id) }

// String returns the text of the node's state.
func (n Node) String() string { return n.space.Text(n.id) }

// Attributes gives gonum's encoders, such as dot.Marshal, the node's text and the
// colour of its tag.
func (n Node) Attributes() []encoding.Attribute {
	fill := [...]string{Valid: "white", Illegal: "lightpink", Duplicate: "lightblue", Goal: "palegreen"}[n.Tag()]
	return []encoding.Attribute{
		label(n.String()), {Key: "class", Value: n.Tag().String()}, {Key: "style", Value: "filled"}, {Key: "fillcolor", Value: fill},
	}
}

// label quotes s, since gonum would pass on "<b>" as HTML and "\N" as Graphviz's escape.
// It joins the pieces of a long string again, which gonum would not take as quoted.
func label(s string) encoding.Attribute {
	return encoding.Attribute{Key: "label", Value: strings.ReplaceAll(string(escape.AppendDOT(nil, s)), `" + "`, "")}
}

// Edge is an edge as gonum sees it: the first of the cheapest moves from one
// node to another.
type Edge struct {
	from, to Node
	id       EdgeID
}

// From returns the node that the edge leaves.
func (e Edge) From() gonum.Node { return e.from }

// To returns the node that the edge enters.
func (e Edge) To() gonum.Node { return e.to }

// ReversedEdge returns the same move with its ends swapped.
func (e Edge) ReversedEdge() gonum.Edge { return Edge{from: e.to, to: e.from, id: e.id} }

// Weight returns the move's cost.
func (e Edge) Weight() float64 { return e.from.space.Cost(e.id).Float() }

// EdgeID returns the edge's number in its Space.
func (e Edge) EdgeID() EdgeID { return e.id }

// Attributes gives gonum's encoders the move's name, and its cost where moves have costs.
func (e Edge) Attributes() []encoding.Attribute {
	s := e.from.space
	name := s.MoveName(s.Source(e.id), e.id)
	if s.weighted {
		name += " (" + s.Cost(e.id).String() + ")"
	}
	return []encoding.Attribute{label(name)}
}

func (s *Space) has(id int64) bool { return id >= 0 && id < int64(s.Len()) }

// Node returns the [Node] with that number, or nil.
func (s *Space) Node(id int64) gonum.Node {
	if !s.has(id) {
		return nil
	}
	return Node{s, NodeID(id)}
}

// Nodes returns all nodes in order.
func (s *Space) Nodes() gonum.Nodes { return &nodes{space: s, count: s.Len()} }

// From returns the nodes one move from id, each once, in move order.
func (s *Space) From(id int64) gonum.Nodes {
	if !s.has(id) {
		return gonum.Empty
	}
	return s.iterate(distinct(s.Targets(NodeID(id))))
}

// To returns the nodes with a move to id, each once, in order.
func (s *Space) To(id int64) gonum.Nodes {
	if !s.has(id) {
		return gonum.Empty
	}
	arcs := s.In(NodeID(id))
	sources := make([]NodeID, len(arcs))
	for i, arc := range arcs {
		sources[i] = arc.From
	}
	return s.iterate(slices.Compact(sources))
}

// distinct returns ids without its repeats, leaving ids itself as it is.
func distinct(ids []NodeID) []NodeID {
	const few = 16
	repeats := len(ids) > few
	for i := 1; i < len(ids) && !repeats; i++ {
		repeats = slices.Contains(ids[:i], ids[i])
	}
	if !repeats {
		return ids
	}
	seen := make(map[NodeID]bool, len(ids))
	return slices.DeleteFunc(slices.Clone(ids), func(id NodeID) bool {
		repeat := seen[id]
		seen[id] = true
		return repeat
	})
}

// cheapest returns the first of the cheapest edges from u to v, or NoEdge.
func (s *Space) cheapest(u, v int64) EdgeID {
	best := NoEdge
	if !s.has(u) || !s.has(v) {
		return best
	}
	consider := func(e EdgeID) {
		if best == NoEdge || s.Cost(e) < s.Cost(best) {
			best = e
		}
	}
	// gonum asks for each neighbour in turn, so scanning a hub would be quadratic.
	const few = 64
	if first, end := s.Out(NodeID(u)); end-first <= few {
		for e := first; e < end; e++ {
			if s.targets[e] == NodeID(v) {
				consider(e)
			}
		}
		return best
	}
	arcs := s.In(NodeID(v))
	i, _ := slices.BinarySearchFunc(arcs, NodeID(u), func(a Arc, u NodeID) int { return int(a.From - u) })
	for ; i < len(arcs) && arcs[i].From == NodeID(u); i++ {
		consider(arcs[i].Edge)
	}
	return best
}

// HasEdgeFromTo reports whether a move leads from u to v.
func (s *Space) HasEdgeFromTo(u, v int64) bool { return s.cheapest(u, v) != NoEdge }

// HasEdgeBetween reports whether a move joins x and y in either direction.
func (s *Space) HasEdgeBetween(x, y int64) bool {
	return s.HasEdgeFromTo(x, y) || s.HasEdgeFromTo(y, x)
}

// Edge returns the [Edge] from u to v, or nil.
func (s *Space) Edge(u, v int64) gonum.Edge { return s.WeightedEdge(u, v) }

// WeightedEdge returns the [Edge] from u to v, or nil.
func (s *Space) WeightedEdge(u, v int64) gonum.WeightedEdge {
	e := s.cheapest(u, v)
	if e == NoEdge {
		return nil
	}
	return Edge{from: Node{s, NodeID(u)}, to: Node{s, NodeID(v)}, id: e}
}

// Weight returns the least cost of a move from x to y, and 0 if they are one node.
func (s *Space) Weight(x, y int64) (w float64, ok bool) {
	if x == y {
		return 0, true
	}
	if e := s.cheapest(x, y); e != NoEdge {
		return s.Cost(e).Float(), true
	}
	return math.Inf(1), false
}

// nodes iterates over ids, or over the first count numbers if ids is nil.
type nodes struct {
	space       *Space
	ids         []NodeID
	count, done int
	valid       bool
}

func (s *Space) iterate(ids []NodeID) gonum.Nodes {
	if len(ids) == 0 {
		return gonum.Empty
	}
	return &nodes{space: s, ids: ids, count: len(ids)}
}

func (it *nodes) Len() int { return it.count - it.done }

func (it *nodes) Reset() { it.done, it.valid = 0, false }

func (it *nodes) Next() bool {
	it.valid = it.done < it.count
	if it.valid {
		it.done++
	}
	return it.valid
}

func (it *nodes) Node() gonum.Node {
	switch {
	case !it.valid:
		return nil
	case it.ids != nil:
		return Node{it.space, it.ids[it.done-1]}
	}
	return Node{it.space, NodeID(it.done - 1)}
}
