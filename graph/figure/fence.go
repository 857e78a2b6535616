package figure

import (
	"context"
	"encoding/binary"
	"errors"
	"iter"
	"math/big"
	"slices"

	"github.com/stategraph/stategraph/graph"
)

// fence is a puzzle that expands only some of its states, so that a slice can
// reach along a path without exploring everything to that depth.
type fence struct {
	graph.Puzzle
	states  []graph.State
	deepest map[string]int // for each of the states, the greatest depth at which a tree expands it

	// When it is also a tree's frontier:
	graph.Frontier
	open    graph.Bound // the depths at which every node is expanded
	run     *graph.Run
	current graph.NodeID
	refused map[graph.NodeID]bool
}

func newFence(p graph.Puzzle) *fence { return &fence{Puzzle: p, deepest: map[string]int{}} }

func keyOf(s graph.State) string {
	key := make([]byte, 0, 32)
	for _, word := range s {
		key = binary.LittleEndian.AppendUint64(key, word)
	}
	return string(key)
}

func (f *fence) admit(s graph.State, deepest int) {
	key := keyOf(s)
	before, known := f.deepest[key]
	if !known {
		f.states = append(f.states, s)
	}
	f.deepest[key] = max(before, deepest)
}

func (f *fence) Expand(s graph.State, next *graph.Successors) error {
	deepest, inside := f.deepest[keyOf(s)]
	if f.Frontier == nil {
		if !inside {
			return nil
		}
		return f.Puzzle.Expand(s, next)
	}
	if depth := f.run.Depth(f.current); f.open.Allows(depth+1) || inside && depth <= deepest {
		return f.Puzzle.Expand(s, next)
	}
	f.refused[f.current] = mayMove(f.Puzzle, s)
	return nil
}

// mayMove reports whether s has a move, or a fault that hides whether it has.
func mayMove(p graph.Puzzle, s graph.State) bool {
	var moves graph.Successors
	return p.Expand(s, &moves) != nil || moves.Len() > 0
}

func (f *fence) Add(run *graph.Run, children []graph.NodeID) {
	f.run = run
	f.Frontier.Add(run, children)
}

func (f *fence) Take() graph.NodeID {
	f.current = f.Frontier.Take()
	return f.current
}

func (f *fence) Picture(s, from graph.State) (graph.Picture, error) {
	return graph.Draw(f.Puzzle, s, from)
}

func (f *fence) Label(s graph.State) (string, error) { return graph.Label(f.Puzzle, s) }

func (f *fence) LegalCount() *big.Int { return big.NewInt(int64(len(f.states))) }

func (f *fence) LegalStates() iter.Seq[graph.State] { return slices.Values(f.states) }

// stretched returns the same slice of a graph that also holds the path.
func (s *Slice) stretched(ctx context.Context, path graph.Path, o graph.Options, faithful bool) (*Slice, error) {
	p, deepest, stopsAtGoal := s.puzzle(), path.Len(), o.StopAtGoal
	fenced := newFence(p)
	for _, state := range path.States {
		fenced.admit(state, 0)
	}
	for n := range s.Nodes() {
		deepest = max(deepest, s.Space.Depth(n))
		if s.Space.Tag(n) != graph.Illegal {
			fenced.admit(s.Space.State(n), 0)
		}
	}
	o.Depth = graph.Bound{}
	switch {
	case !faithful:
		// What is shown may lie apart from the path, so all of it is listed.
		p, o.Unreachable, o.StopAtGoal = fenced, true, false
	case s.centred:
		o.From = nil
	default:
		o.Depth = graph.AtMost(deepest)
	}
	g, err := graph.Explore(ctx, p, o)
	if err != nil {
		return nil, err
	}

	wider := *s
	wider.Space, wider.graph, wider.nodes = g.Space, g, make([]bool, g.Len())
	wider.Route, wider.edges, wider.stitched = nil, make([]bool, g.EdgeCount()), !faithful
	for n := range s.Nodes() {
		twin := g.Find(s.Space.State(n))
		if twin == graph.NoNode {
			return nil, errors.New("the start does not reach the centre, so a data file cannot hold both; leave out the path")
		}
		wider.nodes[twin] = true
		for e, end := s.Space.Out(n); e < end; e++ {
			if s.ShowsEdge(e) {
				wider.edges[edgeOf(g.Space, twin, s.Space.Move(e))] = true
			}
		}
	}
	if s.edges == nil && !stopsAtGoal { // every move between the states shows, the path's too
		wider.edges = nil
	}
	return &wider, nil
}
