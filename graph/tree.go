package graph

import "context"

// Tree is a search tree: one node per arrival at a state, numbered as they are
// generated. Goal, illegal and duplicate nodes are leaves.
type Tree struct {
	*Space
	repeats  []NodeID
	strategy Strategy
}

// Strategy is the order in which an exhaustive Tree grows.
type Strategy string

const (
	// DepthFirst takes a state on the path from the root as a repeat. The goal
	// leaves of its tree are all the solutions.
	DepthFirst Strategy = "dfs"
	// BreadthFirst takes any state generated before as a repeat.
	BreadthFirst Strategy = "bfs"
)

// NewTree builds the exhaustive search tree of p. If it is [Stopped] it returns
// the tree so far, whose unexpanded nodes are cut, with the error.
func NewTree(ctx context.Context, p Puzzle, strategy Strategy, o Options) (*Tree, error) {
	s := Search{Frontier: new(Stack), Repeats: RepeatsOnPath}
	if strategy == BreadthFirst {
		s = Search{Frontier: new(Queue), Repeats: RepeatsSeen}
	}
	run, err := s.Grow(ctx, p, o)
	if run == nil {
		return nil, err
	}
	run.strategy = strategy
	return run.Tree, err
}

// Strategy returns the strategy that NewTree was given.
func (t *Tree) Strategy() Strategy { return t.strategy }

// Repeats returns the node that the duplicate n repeats, or else NoNode.
func (t *Tree) Repeats(n NodeID) NodeID { return t.repeats[n] }

// TagCounts returns the number of nodes with each tag.
func (s *Space) TagCounts() [len(Tags)]int {
	var counts [len(Tags)]int
	for _, st := range s.status {
		counts[st.tag()]++
	}
	return counts
}
