package search

import (
	"context"
	"math/big"

	"github.com/stategraph/stategraph/graph"
)

// Optimum is the shortest solutions within a graph or a tree.
type Optimum struct {
	// Route is the first of them.
	Route []graph.EdgeID
	Cost  graph.Cost

	region region
	budget *graph.Budget
	nodes  []bool
	edges  []bool
}

// Shortest returns the shortest solutions within s, or nil if it holds none.
func Shortest(s *graph.Space) (*Optimum, error) {
	budget := s.Budget()
	g, err := guideWithin(s, budget)
	if err != nil || !g.live(0) {
		return nil, err
	}
	if g.left(0).cost == graph.Overflow {
		return nil, graph.ErrOverflow
	}
	return &Optimum{Route: g.firstRoute(), Cost: g.left(0).cost, region: region{g, true}, budget: budget}, nil
}

// MovesToGoal returns what the function [MovesToGoal] would. Callers do not change it.
func (m *Optimum) MovesToGoal() []int32 { return m.region.distances }

// Count returns the number of shortest solutions. It takes linear time unless
// they hold a cycle of zero cost. If it is [graph.Stopped] the number is how many
// it found.
func (m *Optimum) Count(ctx context.Context, o graph.Options) (*big.Int, error) {
	return m.region.count(graph.NewMeter(ctx, &o), m.budget)
}

// QuickCount is like Count, but returns nil rather than take long.
func (m *Optimum) QuickCount() *big.Int {
	budget := *m.budget // what it takes is garbage afterwards
	if count, err := m.region.count(briefly(2_000_000), &budget); err == nil {
		return count
	}
	return nil
}

func briefly(steps int64) *graph.Meter {
	return graph.NewMeter(context.Background(), &graph.Options{Limits: graph.Limits{Steps: steps}})
}

// HasNode reports whether a shortest solution visits n.
func (m *Optimum) HasNode(n graph.NodeID) bool {
	m.mark()
	return m.nodes[n]
}

// HasEdge reports whether a shortest solution takes e. Where there are too many to
// list, it is also true for free moves that only lead round a cycle.
func (m *Optimum) HasEdge(e graph.EdgeID) bool {
	m.mark()
	return m.edges[e]
}

func (m *Optimum) mark() {
	if m.nodes != nil {
		return
	}
	r := m.region
	m.nodes, m.edges = make([]bool, r.Len()), make([]bool, r.EdgeCount())
	m.nodes[0] = true
	take := func(e graph.EdgeID) { m.nodes[r.Target(e)], m.edges[e] = true, true }
	if r.sorted() == nil {
		err := (&lister{region: r, meter: briefly(20_000_000), yield: func(route []graph.EdgeID, shared int) error {
			for _, e := range route[shared:] {
				take(e)
			}
			return nil
		}}).depthFirst()
		if err == nil {
			return
		}
	}
	nodes, _ := r.members()
	for _, n := range nodes {
		for e, end := r.Out(n); e < end; e++ {
			if r.has(n, e) {
				take(e)
			}
		}
	}
}
