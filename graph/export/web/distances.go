package web

import (
	"context"
	"errors"
	"math"
	"slices"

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

// cheapest returns the cost and the moves of the cheapest route to a goal, or "" and 0
// if that is unknown or moves have no costs.
func (d *goalDistances) cheapest(at place) (cost string, moves int32) {
	if !d.knowsCost(at) {
		return "", 0
	}
	left := d.costs.Left(at.inWhole)
	return left.Cost.String(), left.Moves
}

// onlyGoal returns the puzzle's goal state if it is known to have just one, and else nil.
func (d *goalDistances) onlyGoal() graph.State {
	first := slices.Index(d.distances, 0)
	if first < 0 || !d.graph.Complete() || slices.Contains(d.distances[first+1:], 0) {
		return nil
	}
	return d.graph.State(graph.NodeID(first))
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
	case d.knowsCost(from) && d.knowsCost(to):
		return d.judgeByCost(space, e, from, to)
	case to.distance < from.distance:
		return closer, hinted
	case to.distance == from.distance:
		return level, suboptimal
	}
	return further, suboptimal
}

// judgeByCost measures the distance to a goal as hints do: by cost, and then by moves.
func (d *goalDistances) judgeByCost(space *graph.Space, e graph.EdgeID, from, to place) (v verdict, optimality int32) {
	before, after := d.costs.Left(from.inWhole), d.costs.Left(to.inWhole)
	v = [...]verdict{closer, level, further}[1+after.Compare(before)]
	switch {
	case from.distance == 0:
		return v, suboptimal
	case d.graph.Move(d.costs.FirstStep(from.inWhole)) == space.Move(e):
		return v, hinted
	case space.Cost(e).Plus(after.Cost) == before.Cost:
		return v, cheapest
	}
	return v, suboptimal
}
