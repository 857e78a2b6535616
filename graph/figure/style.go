package figure

import (
	"github.com/stategraph/stategraph/graph/internal/appearance"
	"github.com/stategraph/stategraph/graph/internal/diagram"
)

// Style is how a figure looks. The zero value gives the defaults.
type Style struct {
	// Theme is [Light], [Dark] or [Print]. Nil is light, or on a page the reader's setting.
	Theme *appearance.Theme
	// Nodes is "picture", "text" or "dot". The default suits the number of nodes.
	Nodes string
	// Layout is "layered", in rows from the start onwards, or "stress", in the
	// graph's own shape. The default is the puzzle's choice, such as the positions of its
	// states; a Direction then asks for rows.
	Layout string
	// Direction is "down" or "right". The default is down, but a long graph runs right,
	// and a long, thin figure is folded.
	Direction string
	// Font names a font family.
	Font string
	// Title replaces the puzzle's name and the kind of figure.
	Title string
	// Fit is "slide" (1920x1080), "page" (A4 upright) or pixels such as "1024x768". The figure
	// gets that shape, and whatever the style leaves open is chosen to make its text legible.
	Fit string
	// Labels is "full", "short" or "none": how much of its name a move shows. Costs always show.
	Labels              string
	NoLegend, NoCaption bool
	// SeparateArrows draws a move and its undo as two arrows.
	SeparateArrows bool
	// Initials cuts the words in pictures short, which makes a figure narrower.
	Initials bool
	// Blank makes a worksheet: only the start shows its state and tag.
	Blank bool
	// Heuristic names one whose estimate is shown at each state, or is "none". By default the
	// graph of a map shows the map's estimates. A trace shows those that it used.
	Heuristic string
}

// Validate returns an error if a field holds none of its choices.
func (s Style) Validate() error { return diagram.Style(s).Validate() }

// Light returns the theme for a white page.
func Light() *appearance.Theme { return appearance.Light() }

// Dark returns the theme for a dark slide.
func Dark() *appearance.Theme { return appearance.Dark() }

// Print returns the theme with no colour at all.
func Print() *appearance.Theme { return appearance.Print() }
