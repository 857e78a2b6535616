package search

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"github.com/stategraph/stategraph/graph"
)

// Query says which solutions to list or count. The zero value is all, in order.
type Query struct {
	// Shortest keeps only the solutions of least cost.
	Shortest bool
	// MaxLength keeps only the solutions of at most so many moves.
	MaxLength graph.Bound
	// Limit is the most solutions to take; 0 is no limit.
	Limit int64
	// DepthFirst lists in move order alone, in constant memory.
	DepthFirst bool
}

// Visitor receives a solution as edges of the graph. The first shared edges are
// those of the solution before. The route is valid only during the call.
type Visitor func(route []graph.EdgeID, shared int) error

// Tally is the outcome of listing or counting solutions.
type Tally struct {
	// Count is the total if Complete, else how many were found.
	Count    *big.Int
	Complete bool
	// More is set if the Limit cut the list. Total is then the number of all that
	// the query asks for, if that is quick to know, or else nil.
	More  bool
	Total *big.Int
	// Reason says why there is no solution, if that is certain.
	Reason string
}

// Solutions lists or counts the solutions of one puzzle.
type Solutions struct {
	// Graph holds the solutions' nodes and edges. It is nil if none was needed.
	Graph *graph.Graph
	Query Query

	options graph.Options
	reason  string
	partial bool  // a cut in the graph may hide solutions
	stopped error // why exploring ended early
}

// Prepare explores as much of p as the query needs. If exploring is
// [graph.Stopped], List and Count give what was found and return that error.
func Prepare(ctx context.Context, p graph.Puzzle, q Query, o graph.Options) (*Solutions, error) {
	o.Depth, o.StopAtGoal = o.Depth.And(q.MaxLength), true
	q.MaxLength = o.Depth
	s := &Solutions{Query: q, options: o, reason: refute(p, o)}
	if s.reason != "" {
		return s, nil
	}
	var err error
	if q.Shortest {
		err = s.exploreShortest(ctx, p)
	} else if s.Graph, err = graph.Explore(ctx, p, o); s.Graph != nil {
		s = Within(s.Graph, q, o)
	}
	if err != nil && !graph.Stopped(err) {
		return nil, err
	}
	s.partial, s.stopped = s.partial || err != nil, err
	return s, nil
}

// exploreShortest leaves the graph nil unless the least cost is certain.
func (s *Solutions) exploreShortest(ctx context.Context, p graph.Puzzle) error {
	o := s.options
	if p.Describe().Weighted {
		o.Depth = graph.Bound{} // a longer solution may cost less, and then no short one is shortest
	}
	first, err := Solve(ctx, p, o)
	if s.reason, s.partial = first.Reason, !first.Complete; first.Path == nil {
		return err
	}
	g, err := ExploreShortest(ctx, p, *first.Path, o)
	if err == nil || g != nil && g.Summary().Depth > first.Path.Len() { // it holds the first at least
		s.Graph = g
	}
	return err
}

// Within returns the solutions in a graph that is already explored. Shortest then
// means shortest within it.
func Within(g *graph.Graph, q Query, o graph.Options) *Solutions {
	s := &Solutions{Graph: g, Query: q, options: o}
	for n := graph.NodeID(0); !g.Complete() && int(n) < g.Len() && !s.partial; n++ {
		s.partial = g.Cut(n) && g.Tag(n) != graph.Goal
	}
	return s
}

// List calls visit with each solution in turn, and stops at its first error. If it
// is [graph.Stopped] the tally counts the solutions visited.
func (s *Solutions) List(ctx context.Context, visit Visitor) (Tally, error) {
	return s.run(ctx, visit, func(l *lister) (*big.Int, error) {
		list := l.ordered
		if s.Query.DepthFirst {
			list = l.depthFirst
		}
		err := list()
		return big.NewInt(l.found), err
	})
}

// Count counts the solutions, without listing them where it can.
func (s *Solutions) Count(ctx context.Context) (Tally, error) {
	return s.run(ctx, nil, func(l *lister) (*big.Int, error) {
		if !l.length.IsSet() && l.limit == 0 {
			return l.count(l.meter, l.budget)
		}
		err := l.depthFirst()
		return big.NewInt(l.found), err
	})
}

func (s *Solutions) run(ctx context.Context, visit Visitor, walk func(*lister) (*big.Int, error)) (Tally, error) {
	t := Tally{Count: new(big.Int), Complete: !s.partial, Reason: s.reason}
	if s.Graph == nil || s.Graph.Summary().Goals == 0 {
		if s.Graph != nil && t.Complete {
			t.Reason = cmp.Or(refute(s.Graph.Puzzle(), s.options), exhausted(s.Graph.Summary().States))
		}
		return t, s.stopped
	}
	budget := s.Graph.Budget()
	g, err := guideWithin(s.Graph.Space, budget)
	if err == nil && g.left(0).cost == graph.Overflow {
		err = graph.ErrOverflow
	}
	if err != nil {
		t.Complete = false
		return t, cmp.Or(s.stopped, err)
	}
	l := &lister{
		region: region{g, s.Query.Shortest}, meter: graph.NewMeter(ctx, &s.options), budget: budget,
		length: s.Query.MaxLength, limit: s.Query.Limit, yield: visit,
	}
	if l.cheapest && l.extents == nil && l.length.Allows(int(l.distances[0])) {
		l.length = graph.Bound{} // they all have that one length
	}
	t.Count, err = walk(l)
	if t.More = errors.Is(err, errEnough); t.More {
		err = nil
		if order := l.sorted(); order != nil && !s.partial && !l.length.IsSet() {
			t.Total = l.countAcyclic(order)
		}
	}
	t.Complete = t.Complete && err == nil && !t.More && !l.longer
	return t, cmp.Or(err, s.stopped)
}
