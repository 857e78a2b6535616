package search

import (
	"errors"

	"github.com/stategraph/stategraph/graph"
)

// lister holds what both orders of listing share.
type lister struct {
	region
	meter  *graph.Meter
	budget *graph.Budget
	length graph.Bound
	limit  int64
	yield  Visitor // nil when only counting

	found  int64
	longer bool // there is a solution that the length leaves out

	// The route in hand, and for each node its place on that route, from 1.
	route []graph.EdgeID
	place []int32
	detours
}

// errEnough ends a listing at the first solution beyond its limit.
var errEnough = errors.New("there are more solutions")

// emit reports the route in hand, whose first shared edges are as last time.
func (l *lister) emit(shared int) error {
	if l.limit > 0 && l.found == l.limit {
		return errEnough
	}
	l.found++
	if l.yield == nil {
		return nil
	}
	return l.yield(l.route, shared)
}

// tooLong reports whether the length rules out going on by e after so many moves
// of the route in hand. Until it has seen a solution that is lost this way, it
// looks for one, so that the listing knows whether it is complete.
func (l *lister) tooLong(moves int, e graph.EdgeID) (bool, error) {
	if l.length.Allows(moves + 1 + int(l.distances[l.Target(e)])) {
		return false, nil
	}
	if l.longer {
		return true, nil
	}
	tail, _, err := l.detour(moves, e)
	l.longer = tail != nil
	return true, err
}

// blocks reports whether n is among the states of the route's first so many moves.
func (l *lister) blocks(moves int, n graph.NodeID) bool {
	return l.place[n] != 0 && int(l.place[n]) <= moves+1
}
