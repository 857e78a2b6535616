// Package blocks holds the sliding-block puzzles: Klotski, whose pieces of any
// shape slide in all directions, and Rush Hour, whose vehicles keep to a lane.
package blocks

import (
	"cmp"
	"fmt"
	"slices"
	"unicode"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/option"
)

// family is what sets the two puzzles apart.
type family struct {
	name, about string
	usual       string // the default board
	details     []string
	// empties and walls are the characters that are read; the first is written.
	empties, walls string
	lanes          bool   // pieces are straight and move only along their length
	wholeMove      string // what counts as a move under metric=move
	flatShape      string // the boards that need no separator between rows
}

// NewKlotski returns a puzzle of blocks in a tray, one of which must reach a place.
func NewKlotski(settings option.Settings) (graph.Puzzle, error) {
	f := &family{
		name:  "klotski",
		about: "Slide blocks in a tray until the target reaches its place.",
		usual: "HAAI/HAAI/JBBK/JNOK/P..Q",
		details: []string{
			"A board has a letter for each piece, . @ or 0 for an empty cell and # for a wall, with rows on lines or split by /.",
			"Cells of one letter that do not touch are separate pieces.",
			"Pieces of one shape are interchangeable, except the target. They take their letters in reading order, so a move names them by their first cell: r4c2 is row 4, column 2.",
			"The target must reach the bottom centre, unless --goal gives its row,column or a board of the pieces that matter.",
		},
		empties: ".@0_", walls: "#",
		wholeMove: "one piece, any distance, round corners",
		flatShape: "5x4 or square board",
	}
	return f.open(settings)
}

// NewRushHour returns a puzzle of vehicles in a jam, one of which must reach the right edge.
func NewRushHour(settings option.Settings) (graph.Puzzle, error) {
	f := &family{
		name:  "rush-hour",
		about: "Slide vehicles along their lanes until the target reaches the right edge.",
		usual: "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM",
		details: []string{
			"A board has a letter for each vehicle, o or . for an empty cell and x for a wall: 36 characters, or any square grid.",
			"A line of Michael Fogleman's database may be pasted as it is. The default board is its hardest.",
			"--goal may give the target's row,column, or a board of the vehicles that matter.",
		},
		empties: ".o_", walls: "x#",
		lanes:     true,
		wholeMove: "one vehicle, any distance",
		flatShape: "square board",
	}
	return f.open(settings)
}

// flatColumns returns the width of a board typed as one row, or 0.
func (f *family) flatColumns(cells int) int {
	if cells == 5*4 && !f.lanes {
		return 4
	}
	return squareSide(cells)
}

func (f *family) open(settings option.Settings) (graph.Puzzle, error) {
	values := option.Read(f.name, []graph.Option{
		{Name: "target", Default: "A", About: "the letter of the piece that must reach the goal"},
		{Name: "metric", Default: "move", About: "what counts as a move: move (" + f.wholeMove + ") or step (one cell)"},
	}, settings.Options)
	p := &puzzle{family: f, stepwise: values.Choice("metric", "move", "step") == "step"}
	if values.Text("target") == "" {
		values.Reject("target", "give the letter of a piece")
	}
	if err := values.Err(); err != nil {
		return nil, err
	}
	if err := p.readStart(cmp.Or(settings.Start, f.usual), values.Text("target")); err != nil {
		return nil, fmt.Errorf("the start: %w", err)
	}
	if err := p.readGoal(settings.Goal); err != nil {
		return nil, fmt.Errorf("the goal: %w", err)
	}
	values.Set("target", string(p.target))
	p.description = graph.Description{
		Name: f.name, About: f.about, Details: f.details, Notes: p.notes(values.Given("target")),
		Options: values.Options, Goal: p.goalText(), Bits: p.bits,
	}
	return p.Fork(), nil
}

// notes name the metric, and how anything doubtful in the start was read.
func (p *puzzle) notes(targetGiven bool) []string {
	notes := []string{"Metric: a move is " + p.wholeMove + " (metric=move)."}
	if p.stepwise {
		notes[0] = "Metric: a move is one piece, one cell (metric=step)."
	}
	board := p.paint(nil, p.start)
	if p.lanes && !targetGiven && slices.Contains(board, 'X') {
		notes = append(notes, "The target is A. Where X marks the red car, as on the game's cards, give target=X.")
	}
	if at := slices.IndexFunc(board, func(r rune) bool { return r != unicode.ToUpper(r) && slices.Contains(board, unicode.ToUpper(r)) }); at >= 0 {
		notes = append(notes, fmt.Sprintf("Letter case matters: %c and %c are different pieces.", board[at], unicode.ToUpper(board[at])))
	}
	return notes
}

func (p *puzzle) readStart(typed, target string) error {
	g, err := p.parseGrid(typed)
	if err != nil {
		return err
	}
	if p.target, err = g.findTarget(target); err != nil {
		return err
	}
	if p.lanes {
		if err := p.requireVehicles(g); err != nil {
			return err
		}
	}
	if err := p.layOut(g); err != nil {
		return err
	}
	p.start, err = p.stateOf(g)
	return err
}

func (p *puzzle) requireVehicles(g grid) error {
	for _, vehicle := range g.pieces() {
		b, at := g.bounds(vehicle), g.position(vehicle.cells[0])
		switch {
		case b.height > 1 && b.width > 1:
			return fmt.Errorf("vehicle %c, at %s, is bent; keep each in one row or one column, and write . for an empty cell", vehicle.letter, at)
		case len(vehicle.cells) == 1:
			return fmt.Errorf("vehicle %c, at %s, is one cell, so it has no direction; make it longer, or write x for a wall or . for an empty cell", vehicle.letter, at)
		}
	}
	return nil
}

// wish is a part of the goal: some piece of a class lies on a spot.
type wish struct{ class, spot int }

func (p *puzzle) readGoal(typed string) error {
	target := slices.IndexFunc(p.classes, func(c *class) bool { return c.isTarget })
	c := p.classes[target]
	var row, col int
	if _, err := fmt.Sscanf(typed+"$", "%d,%d$", &row, &col); err == nil {
		spot := c.spotAt(row-1, col-1)
		if spot < 0 || p.onWall(c, spot) {
			return fmt.Errorf("the target cannot lie with its top left at row %d, column %d; count from 1, and keep it on the board and off the walls", row, col)
		}
		p.wishes = []wish{{target, spot}}
		return nil
	}
	if typed != "" {
		return p.readWishes(typed)
	}
	if p.lanes {
		if c.height > 1 {
			return fmt.Errorf("the target %c is upright, so it cannot drive to the right edge; choose another with target=, or give --goal", p.target)
		}
		p.wishes = []wish{{target, len(c.spots) - 1}}
		return nil
	}
	for row := p.rows - c.height; row >= 0; row-- { // a wall may frame the tray
		if spot := c.spotAt(row, (p.cols-c.width)/2); !p.onWall(c, spot) {
			p.wishes = []wish{{target, spot}}
			return nil
		}
	}
	return fmt.Errorf("walls keep the target %c from the centre; give its place with --goal ROW,COLUMN", p.target)
}

// readWishes reads a board on which only the pieces that matter need be shown.
func (p *puzzle) readWishes(typed string) error {
	g, err := p.parseGrid(typed)
	if err != nil {
		return err
	}
	spots, err := p.locate(g)
	if err != nil {
		return err
	}
	for class, list := range spots {
		for _, spot := range list {
			p.wishes = append(p.wishes, wish{class, spot})
		}
	}
	if p.wishes == nil {
		return fmt.Errorf("the board shows no piece; put %c where it must end", p.target)
	}
	if len(p.wishes) == p.pieces {
		p.goal = p.pack(spots)
	}
	return nil
}
