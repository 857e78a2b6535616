package diagram

import (
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/slice"
)

// trackPieces lets the pieces of an [ability.Tracker] keep their names: along the route,
// and elsewhere from the node through which each was first reached.
func (f *Figure) trackPieces(s *slice.Slice) {
	space := s.Space
	tracker, tracks := graph.As[ability.Tracker](space.Puzzle())
	if !tracks || f.Style.Nodes == Dots {
		return
	}
	ids, texts := slices.Collect(s.Nodes()), map[graph.NodeID]string{}
	track := func(id, before graph.NodeID) {
		i, shown := slices.BinarySearch(ids, id)
		if !shown || texts[id] != "" {
			return
		}
		var from graph.State
		if texts[before] != "" {
			from = space.State(before)
		}
		text, picture := tracker.Track(space.State(id), from, texts[before])
		f.Nodes[i].Label, texts[id] = text, text
		if f.Style.Nodes == Pictures {
			f.Nodes[i].Picture = picture
		}
	}
	var at graph.NodeID
	track(at, graph.NoNode)
	for _, e := range s.Route {
		if first, end := space.Out(at); first <= e && e < end { // else the route has yet to pass the centre
			track(space.Target(e), at)
			at = space.Target(e)
		}
	}
	for _, id := range ids {
		track(id, space.Parent(id))
	}
}
