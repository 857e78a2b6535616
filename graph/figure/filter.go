package figure

import (
	"fmt"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/paths"
	"github.com/stategraph/stategraph/graph/text"
)

// keep leaves out the nodes that fail the test, but never node 0. It returns
// how many went.
func (s *Slice) keep(test func(graph.NodeID) bool) (dropped int) {
	for n := range s.Nodes() {
		if n == 0 || test(n) {
			continue
		}
		if s.nodes == nil {
			s.nodes = slices.Repeat([]bool{true}, s.Space.Len())
		}
		s.nodes[n] = false
		dropped++
	}
	return dropped
}

// show adds node n, and returns 1 if it was missing.
func (s *Slice) show(n graph.NodeID) int {
	if s.Shows(n) {
		return 0
	}
	s.nodes[n] = true
	return 1
}

func (s *Slice) showsGoal() bool {
	for n := range s.Nodes() {
		if s.Space.Tag(n) == graph.Goal {
			return true
		}
	}
	return false
}

// LimitDepth applies the options' depth to a space that may go deeper, and says
// what the options leave out.
func (s *Slice) LimitDepth(o graph.Options) {
	space := s.Space
	s.centred = o.From != nil
	if !o.Depth.IsSet() && space.Complete() {
		return
	}
	dropped := s.keep(func(n graph.NodeID) bool { return o.Depth.Allows(space.Depth(n)) })
	if dropped > 0 {
		s.Route = nil // it may be cut too
	}
	depth, bounded := o.Depth.Value()
	atRim, atGoal := dropped > 0, false
	for n := range s.Nodes() {
		if space.Cut(n) {
			stopped := o.StopAtGoal && space.Tag(n) == graph.Goal
			atGoal, atRim = atGoal || stopped, atRim || !stopped && bounded && space.Depth(n) == depth
		}
	}
	switch {
	case s.centred && bounded:
		s.Notes = append(s.Notes, fmt.Sprintf("Only what lies within %s of %s is shown.", text.Count(depth, "move"), space.Text(0)))
	case atRim:
		s.Notes = append(s.Notes, cutAt(depth))
	}
	if atGoal {
		s.Notes = append(s.Notes, "Moves from a goal are left out.")
	}
}

func cutAt(depth int) string {
	return fmt.Sprintf("Cut at depth %d: what lies more than %s from the start is left out.", depth, text.Count(depth, "move"))
}

func (s *Slice) hide(tags []graph.Tag) {
	for _, tag := range graph.Tags {
		if !slices.Contains(tags, tag) {
			continue
		}
		if dropped := s.keep(func(n graph.NodeID) bool { return s.Space.Tag(n) != tag }); dropped > 0 {
			s.Notes = append(s.Notes, "Left out: "+text.Count(dropped, tag.String()+" node")+".")
		}
	}
}

// keepSolvable keeps, in a tree, the branches that end in a goal or are cut.
func (s *Slice) keepSolvable() error {
	space := s.Space
	distances, err := paths.MovesTo(space, func(n graph.NodeID) bool { return space.Tag(n) == graph.Goal }, nil, budget.After(space))
	if err != nil {
		return err
	}
	what := "from which no goal can be reached"
	if space.IsTree() {
		what = "on branches that end without a goal"
		for n := graph.NodeID(space.Len() - 1); n > 0; n-- {
			if space.Cut(n) || distances[n] >= 0 {
				distances[n], distances[space.Parent(n)] = 0, 0
			}
		}
	}
	if dropped := s.keep(func(n graph.NodeID) bool { return distances[n] >= 0 }); dropped > 0 {
		s.Notes = append(s.Notes, "Left out: "+text.Count(dropped, "node")+" "+what+".")
	}
	if distances[0] < 0 {
		s.Notes = append(s.Notes, "There is no solution, so only the start is shown.")
	}
	return nil
}

// keepShortest needs a space that holds every shortest solution.
func (s *Slice) keepShortest() error {
	best, err := paths.FindShortest(s.Space)
	if err != nil {
		return err
	}
	if !s.Space.IsTree() {
		s.Kind = "shortest solutions"
	}
	if best == nil {
		s.keep(func(graph.NodeID) bool { return false })
		s.Notes = append(s.Notes, "No solution was found, so only the start is shown.")
		return nil
	}
	s.keepOptimum(best)
	which := "the one shortest solution"
	if count := best.QuickCount(); count == nil {
		which = "a shortest solution"
	} else if count.BitLen() > 1 {
		which = "the " + text.Number(count) + " shortest solutions"
	}
	if s.Space.IsTree() {
		which, s.RouteName = which+" in this tree", s.RouteName+", in this tree"
	}
	s.Notes = append(s.Notes, fmt.Sprintf("Every state and move that is not on %s (%s) is left out.",
		which, lengthOf(s.Space.Puzzle(), s.Space.Path(best.Route))))
	return nil
}

func (s *Slice) keepOptimum(best *paths.Shortest) {
	s.keep(best.HasNode)
	s.edges = make([]bool, s.Space.EdgeCount())
	for n := range s.Nodes() {
		for e, end := s.Space.Out(n); e < end; e++ {
			s.edges[e] = best.HasEdge(e)
		}
	}
	s.markFirst(best)
}
