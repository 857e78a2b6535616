package fit

import (
	"context"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/slice"
	"github.com/stategraph/stategraph/graph/search"
)

// SearchedGraph returns the graph to draw parts of a trace on, less the nodes with a tag to
// hide: the whole graph unless the search would be lost in it, and else what the search
// generated. If even that cannot be drawn it returns [diagram.ErrTooLarge].
func SearchedGraph(ctx context.Context, t *search.Trace, parts []diagram.TracePart, hide []graph.Tag, style diagram.Style, limits graph.Limits) (*slice.Slice, error) {
	most := int(min(max(previewNodes, 2*t.Expanded), diagram.MaxNodes))
	if t.Puzzle.Describe().Board != nil {
		most = diagram.MaxNodes
	}
	for _, most := range [...]int{most, 0} {
		s, err := slice.Searched(ctx, diagram.NodesOf(t, parts), most, limits)
		if err != nil {
			return nil, err
		}
		s.Hide(hide, s.Space.Tag)
		if SVG.holds(s, style) || style.Nodes == diagram.Dots && SVG.Admits(s, style) {
			return s, nil
		}
		if s.Restricted {
			break
		}
	}
	return nil, diagram.ErrTooLarge
}

// SideBySide reports whether the trees of so many parts of a trace can be viewed together.
func SideBySide(t *search.Trace, parts []diagram.TracePart) bool {
	nodes := 0
	for _, part := range parts {
		nodes += part.Len(t)
	}
	return nodes <= diagram.MaxNodes
}
