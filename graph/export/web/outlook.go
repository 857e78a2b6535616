package web

import (
	"context"
	"errors"
	"math"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/fit"
	"github.com/stategraph/stategraph/graph/internal/paths"
	"github.com/stategraph/stategraph/graph/internal/reach"
	"github.com/stategraph/stategraph/graph/limit"
)

// statesToLookAhead bounds the states that are explored only for their distances.
// They are fewer where each has many moves, which is what takes the memory.
func statesToLookAhead(p graph.Puzzle, from graph.State) int64 {
	const most = 2_000_000
	var next graph.Successors
	_ = p.Expand(from, &next) // exploring meets a fault again
	return max(fit.PageStates, min(most, fit.PageMoves/int64(next.Len()+1)))
}

// verdict is what a move does to the distance from a goal.
type verdict int32

const (
	noVerdict verdict = iota
	closer
	level
	further
	illegal
	deadEnd
)

func verdictNames() []string {
	return []string{"", "closer", "no closer", "further", "illegal", "dead end"}
}

// The merits of a move.
const (
	ordinary int32 = iota
	cheapest       // it begins a route of least cost
	hinted         // and hints that follow it never go round in circles
)

// outlook knows the way to a goal, which may lead beyond what the page shows.
type outlook struct {
	graph     *graph.Graph // nil if nothing is known
	distances []int32
	toGoal    *paths.ToGoal // nil unless moves have costs and the graph is complete
}

// lookAhead uses whole if it is not nil, and else explores as much as is cheap.
func lookAhead(ctx context.Context, p graph.Puzzle, whole *graph.Graph, o graph.Options) (*outlook, error) {
	g := whole
	if g == nil {
		o.StopAtGoal, o.Depth = false, graph.Bound{}
		if !o.Unreachable {
			o.Depth = graph.AtMost(math.MaxInt32) // so that a huge puzzle is not refused outright
		}
		if most := statesToLookAhead(p, o.Origin(p)); o.Limits.States == 0 || o.Limits.States > most {
			o.Limits.States = most
		}
		// A limit or a fault beyond the page only leaves distances unknown.
		if g, _ = graph.Explore(ctx, p, o); g == nil || ctx.Err() != nil {
			return &outlook{}, ctx.Err()
		}
	}
	distances, err := reach.AllDistances(g.Space)
	if _, limited := errors.AsType[*limit.Error](err); limited && whole == nil {
		return &outlook{}, nil
	}
	ahead := &outlook{graph: g, distances: distances}
	if err == nil && p.Describe().Weighted && g.Complete() {
		ahead.toGoal, err = paths.NewToGoal(g.Space, new(budget.Memory))
	}
	return ahead, err
}

// place is a node of the page, as the outlook knows it.
type place struct {
	twin     graph.NodeID // in the outlook's graph, or NoNode
	distance int32
}

func (o *outlook) locate(space *graph.Space, n graph.NodeID) place {
	at := place{graph.NoNode, reach.Unknown}
	switch {
	case o.graph == nil:
	case o.graph.Space == space:
		at.twin = n
	default:
		at.twin = o.graph.Find(space.State(n))
	}
	switch {
	case space.Tag(n) == graph.Illegal:
		at.distance = reach.NoGoal
	case space.Tag(n) == graph.Goal:
		at.distance = 0
	case at.twin != graph.NoNode:
		at.distance = o.distances[at.twin]
	}
	return at
}

func (o *outlook) knowsCost(at place) bool {
	return o.toGoal != nil && at.twin != graph.NoNode && o.toGoal.Left(at.twin).Cost < graph.Overflow
}

// leastCost returns what is left to pay, or "" if that is unknown or just the distance.
func (o *outlook) leastCost(at place) string {
	if !o.knowsCost(at) {
		return ""
	}
	return o.toGoal.Left(at.twin).Cost.String()
}

// judge says what the edge e of a space does.
func (o *outlook) judge(space *graph.Space, e graph.EdgeID, from, to place) (v verdict, merit int32) {
	switch {
	case space.Tag(space.Target(e)) == graph.Illegal:
		return illegal, ordinary
	case space.Puzzle().Describe().Goal == "":
		return noVerdict, ordinary
	case to.distance == reach.NoGoal:
		return deadEnd, ordinary
	case from.distance < 0 || to.distance < 0:
		return noVerdict, ordinary
	case to.distance < from.distance:
		v, merit = closer, hinted
	case to.distance == from.distance:
		v = level
	default:
		v = further
	}
	switch {
	case !o.knowsCost(from) || !o.knowsCost(to) || from.distance == 0:
		return v, merit
	case o.graph.Move(o.toGoal.FirstStep(from.twin)) == space.Move(e):
		return v, hinted
	case space.Cost(e).Plus(o.toGoal.Left(to.twin).Cost) == o.toGoal.Left(from.twin).Cost:
		return v, cheapest
	}
	return v, ordinary
}
