package graph

import (
	"cmp"
	"context"
	"math"
)

// Repeats says which arrivals at a state are duplicates.
type Repeats string

// The meanings of a repeat.
const (
	RepeatsSeen   Repeats = "seen" // a state generated before
	RepeatsOnPath Repeats = "path" // a state on the path from the root
)

// Search is the loop that grows every Tree: take a node from the frontier,
// generate its children, add those that are neither illegal nor repeats.
type Search struct {
	Frontier Frontier
	Repeats  Repeats
}

// Grow runs the search. If it is [Stopped] it returns the tree so far with the error.
func (s Search) Grow(ctx context.Context, p Puzzle, o Options) (*Tree, error) {
	g, err := newGrower(p, s, o)
	if err != nil {
		return nil, err
	}
	for n := s.Frontier.Take(); n != NoNode; n = s.Frontier.Take() {
		if err == nil {
			err = ctx.Err()
		}
		if err == nil {
			err = g.expand(n)
			o.Report(int64(g.Len()), "node")
		}
		if Stopped(err) {
			g.markCut(n)
		} else if err != nil {
			return nil, err
		}
	}
	return g.Tree, err
}

// grower is a Tree that is being built.
type grower struct {
	*Tree
	search  Search
	options Options

	states  *Index
	stateOf []NodeID // by node: its state's number in states
	holders []NodeID // by state: the node that a further arrival would repeat
	path    []NodeID // by depth: the nodes from the root to the one last expanded

	next Successors
	open []NodeID
}

func newGrower(p Puzzle, s Search, o Options) (*grower, error) {
	root := o.Origin(p)
	if err := RequireLegal(p, "start", root); err != nil {
		return nil, err
	}
	space := newSpace(p)
	space.complete, space.budget = true, NewBudget(0)
	g := &grower{Tree: &Tree{Space: space}, search: s, options: o, states: NewIndex(len(root), space.budget)}
	if err := g.addArrival(root, NoNode, Legal); err != nil {
		return nil, err
	}
	space.budget.limit = o.Limits.Memory // the root is free, so that there is always a result
	s.Frontier.Add(g.open)
	return g, nil
}

func (g *grower) markCut(n NodeID) {
	g.status[n] |= cut
	g.complete = false
}

// expand generates all children of n, or none.
func (g *grower) expand(n NodeID) error {
	g.next.Reset()
	err := g.puzzle.Expand(g.State(n), &g.next)
	if !g.options.Depth.Allows(g.Depth(n) + 1) {
		if err != nil || g.next.Len() > 0 {
			g.markCut(n)
		}
		return nil
	}
	if err != nil {
		return g.PathTo(n).Blame(g.puzzle, err)
	}
	if err := g.reserve(g.next.Len()); err != nil {
		return err
	}
	if g.search.Repeats == RepeatsOnPath {
		g.moveTo(n)
	}
	g.open = g.open[:0]
	g.first[n] = EdgeID(len(g.targets))
	for i := range g.next.Len() {
		child := stateAt(g.next.Words, g.width, i)
		rule, err := g.puzzle.Breaks(child)
		if err != nil {
			path := g.PathTo(n)
			path.States, path.Moves = append(path.States, child), append(path.Moves, g.next.Moves[i])
			return path.Blame(g.puzzle, err)
		}
		g.addNode(EdgeID(len(g.targets)), rule)
		g.addEdge(NodeID(g.Len()), &g.next, i)
		if err := g.addArrival(child, n, rule); err != nil {
			return err
		}
	}
	g.end[n] = EdgeID(len(g.targets))
	g.search.Frontier.Add(g.open)
	return nil
}

// addArrival completes a new node for state s, tags it, and lists it in open if
// it is to be expanded.
func (g *grower) addArrival(s State, parent NodeID, rule Rule) error {
	n, depth := NodeID(g.Len()), int32(0)
	if parent != NoNode {
		depth = g.depths[parent] + 1
	}
	g.words = append(g.words, s...)
	g.status = append(g.status, status(Illegal))
	g.first, g.end = append(g.first, 0), append(g.end, 0)
	g.parents, g.depths = append(g.parents, parent), append(g.depths, depth)
	g.repeats, g.stateOf = append(g.repeats, NoNode), append(g.stateOf, NoNode)
	if rule != Legal {
		return nil
	}
	goal, err := g.puzzle.IsGoal(s)
	if err != nil {
		return g.PathTo(n).Blame(g.puzzle, err)
	}
	if goal {
		g.status[n] = status(Goal)
		return nil
	}
	state, fresh, err := g.states.Add(s)
	if err != nil {
		return err
	}
	g.stateOf[n] = state
	if fresh {
		g.holders = append(g.holders, n)
	} else if holder := g.holders[state]; g.search.Repeats == RepeatsSeen || g.onPath(holder) {
		g.status[n], g.repeats[n] = status(Duplicate), holder
		return nil
	}
	g.status[n] = status(Valid)
	g.open = append(g.open, n)
	return nil
}

func (g *grower) onPath(n NodeID) bool {
	depth := int(g.depths[n])
	return depth < len(g.path) && g.path[depth] == n
}

// moveTo makes the path end at n. It touches only the part that changes, which
// in a depth-first search is one node.
func (g *grower) moveTo(n NodeID) {
	for len(g.path) <= g.Depth(n) {
		g.path = append(g.path, NoNode)
	}
	g.path = g.path[:g.Depth(n)+1]
	for ; n != NoNode && !g.onPath(n); n = g.parents[n] {
		g.path[g.depths[n]], g.holders[g.stateOf[n]] = n, n
	}
}

// reserve makes room for more nodes, so that adding them cannot reach a limit.
func (g *grower) reserve(more int) error {
	total, b := g.Len()+more, g.budget
	if limit := g.options.Limits.Nodes; limit > 0 && int64(total) > limit {
		return &LimitError{Limit: LimitNodes, Value: limit}
	}
	if limit := g.options.Limits.States; limit > 0 && int64(g.states.Len()) > limit {
		return &LimitError{Limit: LimitStates, Value: limit}
	}
	if total >= math.MaxInt32 {
		return errNumbering()
	}
	return cmp.Or(g.reserveNodes(b, total), g.reserveEdges(b, more), g.states.makeRoom(more),
		Reserve(b, &g.words, more*g.width), Reserve(b, &g.end, more),
		Reserve(b, &g.parents, more), Reserve(b, &g.depths, more),
		Reserve(b, &g.repeats, more), Reserve(b, &g.stateOf, more), Reserve(b, &g.holders, more))
}
