package graph

import (
	"cmp"
	"math"
	"slices"
)

// storage is how a grower keeps and forgets nodes. Once the Journal is full the
// search goes on in the same arrays, and finish puts the tree back as it was.
type storage struct {
	keeping    bool
	forgetting bool // whether finished branches make room for new ones
	room       int  // so many nodes fit without asking for memory or passing a limit
	kept       struct {
		status     []status
		first, end []EdgeID
		repeats    []NodeID
	}
}

// appendNode adds an illegal leaf to the arrays that addNode and addEdge leave out.
func (g *grower) appendNode(s State, parent NodeID, cost Cost) NodeID {
	n, depth := NodeID(g.Len()), int32(0)
	if parent != NoNode {
		depth = g.depths[parent] + 1
	}
	for _, w := range s { // faster than a call of memmove, for a few words
		g.words = append(g.words, w)
	}
	g.status = append(g.status, status(Illegal))
	g.first, g.end = append(g.first, 0), append(g.end, 0)
	g.parents, g.depths = append(g.parents, parent), append(g.depths, depth)
	g.repeats = append(g.repeats, NoNode)
	if g.byState {
		g.stateOf = append(g.stateOf, NoNode)
	}
	if g.tracing {
		if parent != NoNode {
			cost = g.G(parent).Plus(cost)
		}
		g.scores = append(g.scores, score{g: cost, rival: NoNode, fate: FateIllegal})
	}
	return n
}

// reserve makes room for more nodes, so that adding them cannot reach a limit.
func (g *grower) reserve(more int) error {
	if g.Len()+more > g.room {
		if err := g.enlarge(more); err != nil {
			return err
		}
	}
	if limit := g.options.Limits.States; limit > 0 && int64(g.states.Len()) > limit {
		return &LimitError{Limit: LimitStates, Value: limit}
	}
	if !g.byState && !g.counting {
		return nil
	}
	return cmp.Or(g.states.makeRoom(more), Reserve(g.budget, &g.holdings, more))
}

func (g *grower) enlarge(more int) error {
	total, b := g.Len()+more, g.budget
	if int64(total) > g.mostNodes() && g.keeping && g.journal.Lean {
		g.stopKeeping()
	}
	if int64(total) > g.mostNodes() {
		return &LimitError{Limit: LimitNodes, Value: g.options.Limits.Nodes}
	}
	if total >= math.MaxInt32 {
		return errNumbering()
	}
	err := cmp.Or(g.reserveNodes(b, total), g.reserveEdges(b, more), Reserve(b, &g.words, more*g.width),
		Reserve(b, &g.end, more), Reserve(b, &g.parents, more), Reserve(b, &g.depths, more), Reserve(b, &g.repeats, more))
	if err == nil && g.byState {
		err = Reserve(b, &g.stateOf, more)
	}
	if err == nil && g.tracing {
		err = Reserve(b, &g.scores, more)
	}
	if err == nil && g.keeping {
		err = Reserve(b, &g.Steps, total-len(g.Steps)) // a node is taken once at most
	}
	g.room = int(min(g.mostNodes(), int64(g.capacity())))
	return err
}

// capacity returns how many nodes every array in use has room for.
func (g *grower) capacity() int {
	most := min(cap(g.status), cap(g.arrival), cap(g.first)-1, cap(g.end), cap(g.parents), cap(g.depths), cap(g.repeats),
		cap(g.words)/g.width, cap(g.targets)+1, cap(g.moves)+1, math.MaxInt32-1)
	limit := func(used bool, capacity int) {
		if used {
			most = min(most, capacity)
		}
	}
	limit(g.rules != nil, cap(g.rules))
	limit(g.weighted, cap(g.costs)+1)
	limit(g.byState, cap(g.stateOf))
	limit(g.tracing, cap(g.scores))
	limit(g.keeping, cap(g.Steps))
	return most
}

// mostNodes returns the size that Limits.Nodes allows this tree.
func (g *grower) mostNodes() int64 {
	limit := g.options.Limits.Nodes
	switch {
	case limit == 0 || limit > math.MaxInt32:
		return math.MaxInt64
	case g.forgetting:
		return limit + int64(len(g.kept.status))
	case g.journal.Lean && !g.keeping:
		return limit
	}
	return limit - g.journal.nodes
}

// record counts a step that is done, and keeps it while the Journal has room.
func (g *grower) record(step Step) {
	if step.Outcome != Dropped {
		g.journal.Taken++
		step.Number = g.journal.Taken
	}
	if g.keeping {
		g.Steps, g.journal.Kept = append(g.Steps, step), g.journal.Taken
	}
}

func (g *grower) stopKeeping() {
	_, depthFirst := g.search.Frontier.(*Stack)
	g.keeping, g.journal.full = false, true
	g.forgetting = g.journal.Lean && depthFirst && !g.byState
	g.kept.status, g.kept.repeats = slices.Clone(g.status), slices.Clone(g.repeats)
	g.kept.first, g.kept.end = slices.Clone(g.first), slices.Clone(g.end)
}

// tidy prepares for the step that takes n. A stack has then finished with every
// node that was generated after the siblings of n.
func (g *grower) tidy(n NodeID) {
	if g.keeping && g.journal.Full() && !g.closedMeanwhile(n) {
		g.stopKeeping()
	}
	if g.forgetting && n > 0 {
		g.truncate(max(len(g.kept.status), int(g.end[g.parents[n]])+1))
	}
}

// truncate forgets all but the first nodes. The edge to node n is n - 1.
func (g *grower) truncate(nodes int) {
	if nodes == g.Len() {
		return
	}
	g.words, g.status, g.arrival = g.words[:nodes*g.width], g.status[:nodes], g.arrival[:nodes]
	g.first, g.end, g.scores = g.first[:nodes], g.end[:nodes], g.scores[:nodes]
	g.parents, g.depths, g.repeats = g.parents[:nodes], g.depths[:nodes], g.repeats[:nodes]
	g.targets, g.moves = g.targets[:nodes-1], g.moves[:nodes-1]
	if g.rules != nil {
		g.rules = g.rules[:nodes]
	}
	if g.weighted {
		g.costs = g.costs[:nodes-1]
	}
}

// finish leaves the tree as it was after the last step that was kept.
func (g *grower) finish() {
	g.journal.nodes += int64(g.Len())
	if g.tracing && !g.keeping {
		g.truncate(len(g.kept.status))
		g.status, g.repeats, g.first, g.end = g.kept.status, g.kept.repeats, g.kept.first, g.kept.end
	}
	if len(g.Steps) > 0 {
		g.journal.budget = *g.budget
	}
	g.complete = !slices.ContainsFunc(g.status, func(s status) bool { return s&cut != 0 })
}
