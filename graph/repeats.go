package graph

import "slices"

// Repeats says which arrivals at a state are duplicates.
type Repeats string

// The meanings of a repeat.
const (
	RepeatsSeen     Repeats = "seen"     // a state generated before
	RepeatsExpanded Repeats = "expanded" // a state taken from OPEN before
	RepeatsOnPath   Repeats = "path"     // a state on the path from the root
	RepeatsNone     Repeats = "none"     // nothing
)

// repeatFinder is what a grower remembers in order to know a repeat.
type repeatFinder struct {
	byState  bool // whether repeats are seen or expanded
	counting bool // whether states is filled all the same, for Limits.States or for jumping
	jumping  bool // whether repeats lie on the path, and the search is not depth-first
	states   *Index
	stateOf  []NodeID  // by node, if byState: its state's number in states
	holdings []holding // by state, if byState
	path     rootPath
}

type holding struct {
	node   NodeID // the one that a further arrival would repeat, or NoNode
	closed bool
}

func (g *grower) prepareRepeats() {
	limits := g.options.Limits
	g.states = NewIndex(g.width, g.budget)
	g.byState = g.search.Repeats == RepeatsSeen || g.search.Repeats == RepeatsExpanded
	_, depthFirst := g.search.Frontier.(*Stack)
	g.jumping = g.search.Repeats == RepeatsOnPath && !depthFirst
	g.counting = g.jumping || !g.tracing && limits.States > 0 && (limits.Nodes == 0 || limits.States < limits.Nodes)
}

// compare looks for an earlier node with the state s of the new node n.
func (g *grower) compare(n NodeID, s State) (Fate, NodeID, error) {
	if !g.byState {
		if g.counting {
			if _, fresh, err := g.states.Add(s); err != nil || fresh {
				return FateNew, NoNode, err
			}
		}
		if rival := g.onPath(g.parents[n], s); rival != NoNode {
			return FateRepeat, rival, nil
		}
		return FateNew, NoNode, nil
	}
	state, fresh, err := g.states.Add(s)
	if err != nil {
		return FateNew, NoNode, err
	}
	if g.stateOf[n] = state; fresh {
		g.holdings = append(g.holdings, holding{node: NoNode})
	}
	switch held := g.holdings[state]; {
	case held.node == NoNode:
		return FateNew, NoNode, nil
	case !held.closed && g.search.Replace && g.G(n) < g.G(held.node):
		return FateReplaces, held.node, nil
	case held.closed && g.reopens(n, held.node):
		return FateReopens, held.node, nil
	default:
		return FateRepeat, held.node, nil
	}
}

// onPath returns the node between the root and n whose state is s, or NoNode. A
// jump between two long branches is dear, so it is not made for a mere undo.
func (g *grower) onPath(n NodeID, s State) NodeID {
	if g.jumping {
		if before := g.parents[n]; before != NoNode && slices.Equal(g.State(before), s) {
			return before
		}
		g.path.moveTo(g.Space, n)
	}
	return g.path.find(g.Space, s)
}

func (g *grower) reopens(n, closed NodeID) bool { return g.search.Reopen && g.G(n) < g.G(closed) }

// admit notes that n is no repeat. A rival that it replaces stays in the frontier,
// and is passed over when its turn comes.
func (g *grower) admit(n NodeID, fate Fate, rival NodeID) {
	if g.search.Repeats == RepeatsSeen {
		g.holdings[g.stateOf[n]] = holding{node: n}
	}
	if fate == FateReplaces {
		g.supersede(rival, n)
		g.waiting--
	}
}

func (g *grower) holder(n NodeID) NodeID { return g.holdings[g.stateOf[n]].node }

// replaced reports whether a cheaper node has taken the place of n in OPEN.
func (g *grower) replaced(n NodeID) bool {
	return g.search.Replace && g.search.Repeats == RepeatsSeen && g.holder(n) != n
}

// closedMeanwhile reports whether n became a repeat while it waited in OPEN.
func (g *grower) closedMeanwhile(n NodeID) bool {
	return g.search.Repeats == RepeatsExpanded && g.holder(n) != NoNode && !g.reopens(n, g.holder(n))
}

// close puts the step's node in CLOSED.
func (g *grower) close(step *Step) {
	n := step.Node
	if g.byState && (g.tracing || g.search.Repeats == RepeatsExpanded) {
		if held := g.holder(n); held != n {
			step.Displaced = held
		}
		g.holdings[g.stateOf[n]] = holding{node: n, closed: true}
	}
	step.Tie = g.keeping && g.tied(n)
}

// rootPath is the set of nodes from the root to the one last expanded. It is a
// chained hash table whose entries come and go as on a stack, so it takes no
// more memory than the path is long.
type rootPath struct {
	links    []pathLink // by depth
	heads    []int32    // by hash: 1 + the depth of the deepest link with it, or 0
	climbing []NodeID
}

type pathLink struct {
	node  NodeID
	above int32 // the next link in the chain, as in heads
	hash  uint32
}

// find returns the node on the path whose state is s, or NoNode.
func (p *rootPath) find(space *Space, s State) NodeID {
	if len(p.links) == 0 {
		return NoNode
	}
	h := uint32(hash(s) >> 32)
	for i := *p.head(h); i != 0; i = p.links[i-1].above {
		if link := p.links[i-1]; link.hash == h && slices.Equal(space.State(link.node), s) {
			return link.node
		}
	}
	return NoNode
}

func (p *rootPath) head(hash uint32) *int32 { return &p.heads[int(hash)&(len(p.heads)-1)] }

// moveTo makes the path end at n. It touches only the part that changes, which
// in a depth-first search is one node.
func (p *rootPath) moveTo(space *Space, n NodeID) {
	shared := int(space.depths[n]) + 1
	for p.climbing = p.climbing[:0]; n != NoNode; n, shared = space.parents[n], shared-1 {
		if len(p.climbing) > 0 && shared <= len(p.links) && p.links[shared-1].node == n {
			break
		}
		p.climbing = append(p.climbing, n)
	}
	for ; len(p.links) > shared; p.links = p.links[:len(p.links)-1] {
		last := p.links[len(p.links)-1]
		*p.head(last.hash) = last.above
	}
	for _, m := range slices.Backward(p.climbing) {
		p.links = append(p.links, pathLink{node: m, hash: uint32(hash(space.State(m)) >> 32)})
		unchained := len(p.links) - 1
		if 4*len(p.links) > len(p.heads) {
			p.heads, unchained = make([]int32, max(256, 4*len(p.heads))), 0
		}
		for i := unchained; i < len(p.links); i++ {
			head := p.head(p.links[i].hash)
			p.links[i].above, *head = *head, int32(i+1)
		}
	}
}
