package diagram

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/appearance"
	"github.com/stategraph/stategraph/graph/internal/vector"
	"github.com/stategraph/stategraph/graph/text"
)

// Style is how a figure looks. Its fields are those of figure.Style, which describes them.
type Style struct {
	Theme                                                *appearance.Theme
	Nodes, Layout, Direction, Font, Title, Fit, Labels   string
	NoLegend, NoCaption, SeparateArrows, Initials, Blank bool
	Heuristic                                            string
}

// The node styles.
const (
	Pictures = "picture" // the puzzle's picture, or its text if it has none
	Texts    = "text"
	Dots     = "dot" // a point
)

// The layouts.
const (
	Layered = "layered" // in rows, from the start onwards
	Stress  = "stress"  // in the graph's own shape
	// Positions is where the puzzle puts its states. It is the default for a graph that has
	// them, unless a Direction asks for rows.
	Positions = "positions"
)

// The directions.
const (
	Down  = "down"
	Right = "right"
)

// The labels of moves. Each kind shows the costs.
const (
	FullLabels  = "full"
	ShortLabels = "short"
	NoLabels    = "none"
)

// The sizes of text. Writers that set text themselves use the same.
const (
	TitleSize   = 18
	StateSize   = 13
	CaptionSize = smallestSize
	CellSize    = smallestSize
	NoteSize    = smallestSize
	MoveSize    = smallestSize

	smallestSize = 12
)

// Family returns the font.
func (s Style) Family() vector.Font { return vector.Font(s.Font) }

// Padding returns the room between a node's outline and what it holds.
func (s Style) Padding() float64 {
	if s.tight() {
		return 4
	}
	return 6
}

// tight reports whether nodes keep close round their text, to leave it the room of a sheet.
func (s Style) tight() bool { return s.Fit != "" }

// Validate returns an error if a field holds none of its choices.
func (s Style) Validate() error {
	check := func(field, value string, choices ...string) error {
		if value == "" || slices.Contains(choices, value) {
			return nil
		}
		return fmt.Errorf("the style has %s %q; choose %s", field, value, text.Series(choices, "or"))
	}
	if _, err := ParseSheet(cmp.Or(s.Fit, Slide)); err != nil {
		return err
	}
	return cmp.Or(check("Labels", s.Labels, FullLabels, ShortLabels, NoLabels), check("Nodes", s.Nodes, Pictures, Texts, Dots),
		check("Layout", s.Layout, Layered, Stress, Positions), check("Direction", s.Direction, Down, Right))
}

// withDefaults returns the style for a figure of so many nodes, with every choice made.
func (s Style) withDefaults(p graph.Puzzle, nodes int) Style {
	if s.Theme == nil {
		s.Theme = appearance.Light()
	}
	if s.Nodes == "" && nodes > maxPictures {
		s.Nodes = Texts
	}
	s.Nodes = cmp.Or(s.Nodes, Pictures)
	if s.Layout == Positions { // until the states prove to have them
		s.Layout = ""
	}
	s.Layout = cmp.Or(s.Layout, p.Describe().Layout, Layered)
	s.Direction = cmp.Or(s.Direction, Down)
	return s
}
