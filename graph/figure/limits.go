package figure

import (
	"errors"

	"github.com/stategraph/stategraph/graph/figure/layout"
)

// The most that can be laid out within a couple of seconds, and then viewed.
const (
	// MaxNodes bounds a figure that is drawn node by node.
	MaxNodes = 5_000
	// MaxDots bounds a figure whose nodes are [Dots].
	MaxDots        = 200_000
	maxEdges       = 10_500
	maxSpan        = 30_000
	maxStressNodes = 2_500
	maxDotEdges    = 2_500 // more would hide the dots
)

// The greatest spans that Graphviz lays out in about a second.
const (
	quickSpan         = 4_000
	quickLabelledSpan = 1_500
)

// ErrTooLarge is the error for a figure that is not [Figure.Drawable].
var ErrTooLarge = errors.New("the figure is too large")

// Drawable reports whether [Figure.Arrange] would take at most a couple of
// seconds and give a picture that can be viewed.
func (f *Figure) Drawable() bool {
	switch {
	case f.Style.Layout == Stress:
		return len(f.Nodes) <= maxStressNodes && len(f.Edges) <= maxEdges
	case f.Style.Nodes == Dots:
		return len(f.Nodes) <= MaxDots
	}
	return len(f.Nodes) <= MaxNodes && len(f.Edges) <= maxEdges && f.span() <= maxSpan
}

// Pinned reports whether DOT carries our layout instead of leaving it to Graphviz.
func (f *Figure) Pinned() bool {
	return f.frozen || (f.Style.Layout == Stress || f.Style.Nodes == Dots || f.folded) && f.Drawable()
}

// QuickForGraphviz reports whether dot would render the figure's DOT in about a second.
func (f *Figure) QuickForGraphviz() bool {
	if f.Pinned() {
		return len(f.Nodes) <= MaxNodes
	}
	return len(f.Nodes) <= quickSpan && f.span() <= quickSpan
}

func (f *Figure) span() int { return layout.Span(f.links(), f.Ranks()) }
