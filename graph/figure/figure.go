// Package figure chooses what a picture of a state space shows, and how it looks.
//
// A [Slice] is part of a graph or tree, and [New] makes a [Figure] of it. Package
// export writes either in any format.
package figure

import (
	"context"

	"github.com/stategraph/stategraph/graph/figure/canvas"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/slice"
)

// Figure is one picture. Its Title, a string, and its Caption, a list of sentences,
// may be changed until it is first drawn or written.
type Figure diagram.Figure

// New makes the figure of a slice. It takes memory for each node and edge, whatever
// their number; export.Save takes a slice of any size.
func New(s *Slice, style Style) (*Figure, error) {
	f, err := diagram.New((*slice.Slice)(s), diagram.Style(style))
	return (*Figure)(f), err
}

// Draw lays the figure out and returns its shapes.
func (f *Figure) Draw(ctx context.Context) (*canvas.Drawing, error) {
	return (*diagram.Figure)(f).Draw(ctx)
}
