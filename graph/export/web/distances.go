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

// statesToExplore bounds the states that are explored only for their distances.
// They are fewer where each has many moves, which is what takes the memory.
func statesToExplore(p graph.Puzzle, from graph.State) int64 {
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

// verdictNames are what the script and the style sheets call the verdicts.
func verdictNames() []string {
	return []string{"", "closer", "no-closer", "further", "illegal", "dead-end"}
}

// The optimality of a move.
const (
	suboptimal int32 = iota
	cheapest         // it begins a route of least cost
	hinted           // it is the one cheapest move that a hint names, so hints never go round in a cycle
)

// goalDistances holds each state's distance from a goal, by routes that may leave the page.
type goalDistances struct {
	graph     *graph.Graph // nil if nothing is known
	distances []int32
	costs     *paths.ToGoal // nil unless moves have costs and the graph is complete
}

// findGoalDistances uses whole if it is not nil, and else explores as much as is cheap.
func findGoalDistances(ctx context.Context, p graph.Puzzle, whole *graph.Graph, o graph.Options) (*goalDistances, error) {
	g := whole
	if g == nil {
		all := graph.Options{
			From: o.From, Unreachable: o.Unreachable,
			Limits: o.Limits.And(graph.Limits{States: statesToExplore(p, o.Origin(p))}),
		}
		if !o.Unreachable {
			all.Depth = graph.AtMost(math.MaxInt32) // so that a huge puzzle is not refused outright
		}
		// A limit or a fault beyond the page only leaves distances unknown.
		g, _ = graph.Explore(ctx, p, all)
		if g == nil || ctx.Err() != nil {
			return &goalDistances{}, ctx.Err()
		}
	}
	distances, err := reach.AllDistances(g.Space)
	if _, limited := errors.AsType[*limit.Error](err); limited && whole == nil {
		return &goalDistances{}, nil
	}
	toGoal := &goalDistances{graph: g, distances: distances}
	if err == nil && p.Describe().Weighted && g.Complete() {
		toGoal.costs, err = paths.NewToGoal(g.Space, new(budget.Memory))
	}
	return toGoal, err
}

// place is where a node of the page lies in the whole puzzle.
type place struct {
	inWhole  graph.NodeID // in the graph of the goalDistances, or NoNode
	distance int32
}

func (d *goalDistances) locate(space *graph.Space, n graph.NodeID) place {
	at := place{graph.NoNode, reach.Unknown}
	switch {
	case d.graph == nil:
	case d.graph.Space == space:
		at.inWhole = n
	default:
		at.inWhole = d.graph.Find(space.State(n))
	}
	switch {
	case space.Tag(n) == graph.Illegal:
		at.distance = reach.NoGoal
	case space.Tag(n) == graph.Goal:
		at.distance = 0
	case at.inWhole != graph.NoNode:
		at.distance = d.distances[at.inWhole]
	}
	return at
}

func (d *goalDistances) knowsCost(at place) bool {
	return d.costs != nil && at.inWhole != graph.NoNode && d.costs.Left(at.inWhole).Cost < graph.Overflow
}

// leastCost returns what is left to pay, or "" if that is unknown or just the distance.
func (d *goalDistances) leastCost(at place) string {
	if !d.knowsCost(at) {
		return ""
	}
	return d.costs.Left(at.inWhole).Cost.String()
}

// judge says what the edge e of a space does.
func (d *goalDistances) judge(space *graph.Space, e graph.EdgeID, from, to place) (v verdict, optimality int32) {
	switch {
	case space.Tag(space.Target(e)) == graph.Illegal:
		return illegal, suboptimal
	case space.Puzzle().Describe().Goal == "":
		return noVerdict, suboptimal
	case to.distance == reach.NoGoal:
		return deadEnd, suboptimal
	case from.distance < 0 || to.distance < 0:
		return noVerdict, suboptimal
	case to.distance < from.distance:
		v, optimality = closer, hinted
	case to.distance == from.distance:
		v = level
	default:
		v = further
	}
	switch {
	case !d.knowsCost(from) || !d.knowsCost(to) || from.distance == 0:
		return v, optimality
	case d.graph.Move(d.costs.FirstStep(from.inWhole)) == space.Move(e):
		return v, hinted
	case space.Cost(e).Plus(d.costs.Left(to.inWhole).Cost) == d.costs.Left(from.inWhole).Cost:
		return v, cheapest
	}
	return v, suboptimal
}
