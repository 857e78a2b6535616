package slice

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/paths"
	"github.com/stategraph/stategraph/graph/internal/wording"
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

// ShowsGoal reports whether a goal is in the slice.
func (s *Slice) ShowsGoal() bool {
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
	s.Centred = s.Centred || o.From != nil
	if !o.Depth.IsSet() && space.Complete() {
		return
	}
	dropped := s.keep(func(n graph.NodeID) bool { return o.Depth.Allows(space.Depth(n)) })
	if dropped > 0 {
		s.Route = nil // it may be cut too
	}
	depth, bounded := o.Depth.Value()
	atDepth, atGoal := dropped > 0, false
	for n := range s.Nodes() {
		if space.Cut(n) {
			stopped := o.StopAtGoal && space.Tag(n) == graph.Goal
			atGoal, atDepth = atGoal || stopped, atDepth || !stopped && bounded && space.Depth(n) == depth
		}
	}
	switch {
	case s.Centred && bounded:
		s.Note(wording.SliceWithinRadius, depth, s.centreName())
	case atDepth:
		s.noteCut(depth)
	}
	if atGoal {
		s.Note(wording.SliceStopsAtGoal)
	}
}

func (s *Slice) noteCut(depth int) { s.Note(wording.SliceCutAtDepth, strconv.Itoa(depth), depth) }

// Hide leaves out the nodes to which tagOf gives one of the tags, and says so.
func (s *Slice) Hide(tags []graph.Tag, tagOf func(graph.NodeID) graph.Tag) {
	s.hidden = tags
	notes := [...]wording.Message{graph.Illegal: wording.SliceHidesIllegal, graph.Duplicate: wording.SliceHidesDuplicate}
	for _, tag := range graph.Tags {
		if !slices.Contains(tags, tag) {
			continue
		}
		dropped := s.keep(func(n graph.NodeID) bool { return tagOf(n) != tag })
		if dropped > 0 {
			s.Note(notes[tag], dropped)
		}
	}
}

// keepSolvable keeps the nodes that lead to a goal, and in a tree also those that lead to a cut.
func (s *Slice) keepSolvable() error {
	space := s.Space
	distances, err := paths.MovesTo(space, func(n graph.NodeID) bool { return space.Tag(n) == graph.Goal }, nil, budget.After(space))
	if err != nil {
		return err
	}
	note := wording.SliceHidesUnsolvable
	if space.IsTree() {
		note = wording.SliceHidesBranches
		for n := graph.NodeID(space.Len() - 1); n > 0; n-- {
			if space.Cut(n) || distances[n] >= 0 {
				distances[n], distances[space.Parent(n)] = 0, 0
			}
		}
	}
	dropped := s.keep(func(n graph.NodeID) bool { return distances[n] >= 0 })
	if dropped > 0 {
		s.Note(note, dropped)
	}
	if distances[0] < 0 {
		s.Note(wording.SliceUnsolvable)
	}
	return nil
}

// KeepShortest leaves out all that is on no shortest solution. The Space must hold them all.
func (s *Slice) KeepShortest() error {
	best, err := paths.FindShortest(s.Space)
	if err != nil {
		return err
	}
	if !s.Space.IsTree() {
		s.Kind = Say(wording.SliceShortest)
	}
	if best == nil {
		s.keep(func(graph.NodeID) bool { return false })
		s.Note(wording.SliceNoneFound)
		return nil
	}
	s.keepSolutions(best)
	which := Say(wording.SliceSoleSolution)
	if count := best.QuickCount(); count == nil {
		which = Say(wording.SliceSomeSolution)
	} else if count.BitLen() > 1 {
		which = Say(wording.SliceAllSolutions, count)
	}
	note, length := wording.SliceOnlyShortest, Length(s.Space.Puzzle(), s.Space.Path(best.Route))
	if s.Space.IsTree() {
		note, s.RouteName = wording.SliceOnlyShortestInTree, Say(wording.SliceRouteShortestInTree, length)
	}
	s.Note(note, which, length)
	return nil
}

func (s *Slice) keepSolutions(best *paths.Shortest) {
	s.keep(best.HasNode)
	s.edges = make([]bool, s.Space.EdgeCount())
	for n := range s.Nodes() {
		for e, end := s.Space.Out(n); e < end; e++ {
			s.edges[e] = best.HasEdge(e)
		}
	}
	s.markFirst(best)
}

// centreName returns the label of the centre, unless that would read as code in a sentence.
func (s *Slice) centreName() string {
	label, err := ability.Label(s.Puzzle(), s.Space.State(0))
	if err != nil || strings.ContainsAny(label, "=[]/|\n") {
		return wording.SliceCentre.Text()
	}
	return label
}
