package graph

import "context"

// Wave is a breadth-first search that its caller advances a layer at a time. It
// numbers states as a Graph does, and keeps only the first route to each.
type Wave struct{ e *explorer }

// NewWave returns a Wave whose front is the start. Its tables come out of the
// budget, which several waves may share.
func NewWave(ctx context.Context, p Puzzle, o Options, budget *Budget) (*Wave, error) {
	o.Unreachable = false
	e, err := newExplorer(ctx, p, o, keepRoutes, budget)
	if err != nil {
		return nil, err
	}
	return &Wave{e}, nil
}

// Advance expands the front, so that the next layer becomes the front.
func (w *Wave) Advance() error { return w.e.step() }

// Front returns the nodes, from first up to end, that are not yet expanded.
func (w *Wave) Front() (first, end NodeID) { return NodeID(w.e.expanded), NodeID(w.e.index.Len()) }

// Radius returns the depth of the front.
func (w *Wave) Radius() int { return w.e.depth }

// Summary returns the counts so far. Goals are counted once they are expanded.
func (w *Wave) Summary() Summary { return w.e.summary }

// State returns the state of node n.
func (w *Wave) State(n NodeID) State { return w.e.index.State(n) }

// Legal reports whether node n breaks no rule.
func (w *Wave) Legal(n NodeID) bool { return w.e.space.Rule(n) == Legal }

// Depth returns the number of moves from the start to node n.
func (w *Wave) Depth(n NodeID) int { return w.e.space.Depth(n) }

// Find returns the node of state s, or NoNode.
func (w *Wave) Find(s State) NodeID { return find(w.e.index, w.e.workers[0].keyer, s) }

// PathTo returns the first of the routes to node n that have the fewest moves.
func (w *Wave) PathTo(n NodeID) Path {
	w.e.space.words = w.e.index.words
	return w.e.space.PathTo(n)
}
