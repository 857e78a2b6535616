package analysis

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/search"
)

// The distances that are not a number of moves.
const (
	// NoGoal is for an illegal node, and one from which no goal can be reached.
	NoGoal int32 = -1
	// Unknown is for a node whose distance a move that was left out could change.
	Unknown int32 = -2
)

// Distances returns, for each node, the fewest moves from its state to a goal in
// the puzzle itself, or NoGoal or Unknown. In a tree all arrivals at one state
// have the same distance, whether or not a goal lies below them.
func Distances(s *graph.Space) ([]int32, error) {
	o, err := newOutlook(s, s.Budget(), nil)
	if err != nil {
		return nil, err
	}
	for n := range o.toCut {
		o.toGoal[n] = o.distance(graph.NodeID(n))
	}
	return o.toGoal, nil
}

// outlook is what lies ahead of each node, by the moves that were explored.
type outlook struct {
	*graph.Space
	budget *graph.Budget
	twins  []graph.NodeID // in a tree: the next node with the same state, in a ring
	// undoable says that every legal move can be undone, so that the edges out of
	// a node serve for those into it.
	undoable bool
	queue    []graph.NodeID // room for any one pass over the nodes

	toGoal []int32 // moves to the nearest goal, or -1
	toCut  []int32 // moves to the nearest open node, or -1; nil if nothing is cut
}

// newOutlook works out toGoal unless it is given.
func newOutlook(s *graph.Space, budget *graph.Budget, toGoal []int32) (*outlook, error) {
	o := &outlook{Space: s, budget: budget, toGoal: toGoal}
	o.undoable = !s.IsTree() && s.Complete() && search.SoleGoal(s.Puzzle()) != nil
	var err error
	if toGoal != nil || !o.undoable {
		err = budget.Take(s.ReverseBytes() + 4*int64(len(toGoal)))
	}
	if err == nil {
		o.queue, err = graph.Allocate[graph.NodeID](budget, s.Len())
	}
	if err == nil && s.IsTree() {
		err = o.linkTwins()
	}
	if err == nil && toGoal == nil {
		o.toGoal, err = o.movesTo(o.isGoal)
	}
	if err == nil && !s.Complete() {
		o.toCut, err = o.movesTo(o.openTest())
	}
	return o, err
}

// scratch returns a budget for tables that are dropped before the next is made.
func (o *outlook) scratch() *graph.Budget {
	left := *o.budget
	return &left
}

func (o *outlook) nodes() graph.NodeID { return graph.NodeID(o.Len()) }

func (o *outlook) isGoal(n graph.NodeID) bool { return o.Tag(n) == graph.Goal }

// isOpen reports whether a solution could go on from n by a move that was left out.
func (o *outlook) isOpen(n graph.NodeID) bool { return o.Cut(n) && !o.isGoal(n) }

// openTest is isOpen, but for a tree's states that are expanded at another node.
func (o *outlook) openTest() func(graph.NodeID) bool {
	if o.twins == nil {
		return o.isOpen
	}
	expanded := make([]bool, o.Len())
	for n := range o.nodes() {
		if len(o.Targets(n)) > 0 && !o.Cut(n) {
			for twin := n; !expanded[twin]; twin = o.twins[twin] {
				expanded[twin] = true
			}
		}
	}
	return func(n graph.NodeID) bool { return o.isOpen(n) && !expanded[n] }
}

func (o *outlook) linkTwins() (err error) {
	if o.twins, err = graph.Allocate[graph.NodeID](o.budget, o.Len()); err != nil {
		return err
	}
	states, firsts := graph.NewIndex(len(o.State(0)), o.budget), o.queue
	for n := range o.nodes() {
		state, fresh, err := states.Add(o.State(n))
		if err != nil {
			return err
		}
		if fresh {
			firsts[state], o.twins[n] = n, n
		}
		o.twins[n], o.twins[firsts[state]] = o.twins[firsts[state]], n
	}
	return nil
}

// movesTo searches backwards from all the ends at once.
func (o *outlook) movesTo(isEnd func(graph.NodeID) bool) ([]int32, error) {
	moves, err := graph.Allocate[int32](o.budget, o.Len())
	if err != nil {
		return nil, err
	}
	for n := range moves {
		moves[n] = -1
	}
	queue := o.queue[:0]
	reach := func(n graph.NodeID, distance int32) {
		for moves[n] < 0 {
			moves[n], queue = distance, append(queue, n)
			if o.twins != nil {
				n = o.twins[n]
			}
		}
	}
	for n := range o.nodes() {
		if isEnd(n) {
			reach(n, 0)
		}
	}
	for i := 0; i < len(queue); i++ {
		n := queue[i]
		if !o.undoable {
			for _, arc := range o.In(n) {
				reach(arc.From, moves[n]+1)
			}
			continue
		}
		for _, from := range o.Targets(n) {
			if moves[from] < 0 && o.Tag(from) != graph.Illegal {
				moves[from], queue = moves[n]+1, append(queue, from)
			}
		}
	}
	return moves, nil
}

// distance returns what [Distances] does for one node. An open node is at least
// one move from a goal, so a route that is no longer than that is the best.
func (o *outlook) distance(n graph.NodeID) int32 {
	d := o.toGoal[n]
	if o.toCut == nil || o.toCut[n] < 0 || d >= 0 && d <= o.toCut[n]+1 {
		return d
	}
	return Unknown
}

// isLost reports whether n is legal and is known to lead to no goal.
func (o *outlook) isLost(n graph.NodeID) bool {
	return o.distance(n) == NoGoal && o.Tag(n) != graph.Illegal
}
