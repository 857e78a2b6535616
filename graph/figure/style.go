package figure

import (
	"github.com/stategraph/stategraph/graph/figure/canvas"
)

// Style is how a figure looks. The zero value gives the defaults.
type Style struct {
	Theme     *Theme    // nil for [Light]
	Nodes     NodeStyle // "" to suit the number of nodes
	Layout    Layout    // "" for the puzzle's choice
	Direction Direction // "" for Down, with a long, thin figure folded
	Font      canvas.Font
	Title     string // "" for the puzzle's name and the kind of figure
	NoLegend  bool
	// SeparateArrows draws a move and its undo as two arrows.
	SeparateArrows bool
	// Initials cuts the words in pictures short, which makes a figure narrower.
	Initials bool
	// Blank makes a worksheet: only the start shows its state and tag.
	Blank bool
}

// NodeStyle is what stands for a state.
type NodeStyle string

// The node styles.
const (
	Pictures NodeStyle = "picture" // the puzzle's picture, or its text if it has none
	Texts    NodeStyle = "text"
	Dots     NodeStyle = "dot" // a point
)

// Layout is a way to place the nodes.
type Layout string

// The layouts.
const (
	Layered Layout = "layered" // in rows, from the start onwards
	Stress  Layout = "stress"  // in the graph's own shape
)

// Direction is the way in which the rows of a layered figure follow each other.
type Direction string

// The directions.
const (
	Down  Direction = "down"
	Right Direction = "right"
)

// The sizes of text. Writers that set text themselves use the same.
const (
	TitleSize   = 18
	CaptionSize = 12
	StateSize   = 13
	CellSize    = 12
	NoteSize    = 11
	MoveSize    = 12
)
