// Package canvas holds a finished picture, which is laid out and needs only to be written.
package canvas

import (
	"github.com/stategraph/stategraph/graph/internal/layout"
	"github.com/stategraph/stategraph/graph/internal/vector"
)

// Drawing is a picture: groups of shapes, from back to front. Lengths are in points.
type Drawing struct {
	Size layout.Size
	// Pixels, unless zero, is the size at which to show it, at 96 pixels to the inch.
	Pixels      layout.Size
	Title       string
	Description string
	Font        vector.Font
	Background  vector.Color // "" for none
	Groups      []vector.Group
}
