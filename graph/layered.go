package graph

import (
	"context"

	"github.com/stategraph/stategraph/graph/internal/budget"
)

// LayeredBFS is a breadth-first search that its caller advances a layer at a time. It
// numbers states as a [Graph] does, and keeps only the first route to each.
type LayeredBFS struct{ e *explorer }

// NewLayeredBFS returns a search whose frontier is the start.
func NewLayeredBFS(ctx context.Context, p Puzzle, o Options) (*LayeredBFS, error) {
	return newLayeredBFS(ctx, p, o, &budget.Memory{Limit: o.Limits.Memory})
}

// Another returns a search of everything that from reaches, which shares Limits.Memory with b.
func (b *LayeredBFS) Another(from State) (*LayeredBFS, error) {
	return newLayeredBFS(b.e.ctx, b.e.graph.puzzle, Options{Limits: b.e.options.Limits, From: from}, b.e.memory)
}

func newLayeredBFS(ctx context.Context, p Puzzle, o Options, memory *budget.Memory) (*LayeredBFS, error) {
	e, err := newExplorer(ctx, p, o, keepRoutes, memory)
	if err != nil {
		return nil, err
	}
	return &LayeredBFS{e}, nil
}

// Advance expands the frontier, so that the next layer becomes the frontier. After an
// error it may not be called again.
func (b *LayeredBFS) Advance() error { return b.e.expandLayer() }

// Frontier returns the nodes, from first up to end, that are not yet expanded.
func (b *LayeredBFS) Frontier() (first, end NodeID) {
	return NodeID(b.e.expanded), NodeID(b.e.index.Len())
}

// Radius returns the depth of the frontier.
func (b *LayeredBFS) Radius() int { return b.e.depth }

// Summary returns the counts so far. Goals are counted once they are expanded.
func (b *LayeredBFS) Summary() Summary { return b.e.summary }

// State returns the state of node n.
func (b *LayeredBFS) State(n NodeID) State { return b.e.index.State(int32(n)) }

// Legal reports whether node n breaks no rule.
func (b *LayeredBFS) Legal(n NodeID) bool { return b.e.graph.Rule(n) == Legal }

// Depth returns the number of moves from the start to node n.
func (b *LayeredBFS) Depth(n NodeID) int { return b.e.graph.Depth(n) }

// Find returns the node of state s, or NoNode.
func (b *LayeredBFS) Find(s State) NodeID { return b.e.graph.Find(s) }

// PathTo returns the first of the routes to node n that have the fewest moves.
func (b *LayeredBFS) PathTo(n NodeID) Path { return b.e.pathTo(n) }
