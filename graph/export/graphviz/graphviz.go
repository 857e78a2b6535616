// Package graphviz writes figures as DOT.
package graphviz

import (
	"context"
	"io"

	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/writer/dot"
)

// WriteDOT writes a figure as DOT. Where the figure has a layout that Graphviz would
// not find, the DOT carries it, and plain `dot` draws it as it stands.
func WriteDOT(ctx context.Context, w io.Writer, f *figure.Figure) error {
	return dot.Write(ctx, w, (*diagram.Figure)(f))
}
