package blocks

import (
	"errors"
	"fmt"
	"slices"
)

// placement is a part of the goal: some piece of a class lies on a spot.
type placement struct{ class, spot int }

// typedGoal is a board, a place for the target, or neither for the default goal.
type typedGoal struct {
	board
	notes    []string
	isPlace  bool
	row, col int // of the target's top left, from 1
}

func (f *family) readGoal(typed string) (goal typedGoal, err error) {
	_, err = fmt.Sscanf(typed+"$", "%d,%d$", &goal.row, &goal.col)
	goal.isPlace = err == nil
	if goal.isPlace || typed == "" {
		return goal, nil
	}
	goal.board, goal.notes, err = f.readBoard(typed, "goal")
	return goal, err
}

// setGoal leaves a puzzle with neither a target nor a goal board without a goal.
func (p *puzzle) setGoal(goal typedGoal) error {
	switch {
	case goal.cells != nil:
		return p.setGoalBoard(goal.board)
	case p.target == noTarget && goal.isPlace:
		return errors.New("a row and a column are a place for the target, and there is none; give target= a letter, or make the goal a board")
	case p.target == noTarget:
		return nil
	}
	target := slices.IndexFunc(p.classes, func(c *class) bool { return c.isTarget })
	spot, err := p.targetSpot(p.classes[target], goal)
	p.placements = []placement{{target, spot}}
	return err
}

// targetSpot returns where the target, of class c, must end.
func (p *puzzle) targetSpot(c *class, goal typedGoal) (int, error) {
	switch {
	case goal.isPlace:
		spot := c.spotAt(goal.row-1, goal.col-1)
		if spot < 0 || p.onWall(c, spot) {
			return 0, fmt.Errorf("the target cannot lie with its top left at row %d, column %d; count from 1, and keep it on the board and off the walls", goal.row, goal.col)
		}
		return spot, nil
	case p.lanes && c.height > 1:
		return 0, fmt.Errorf("the target %c is upright, so it cannot drive to the right edge; choose another with target=, or give a goal", p.target)
	case p.lanes:
		return len(c.spots) - 1, nil
	}
	for row := p.Rows - c.height; row >= 0; row-- { // a wall may frame the tray
		if spot := c.spotAt(row, (p.Cols-c.width)/2); !p.onWall(c, spot) {
			return spot, nil
		}
	}
	return 0, fmt.Errorf("walls keep the target %c from the centre; give its ROW,COLUMN as the goal", p.target)
}

// setGoalBoard takes a board on which only the pieces that matter need be shown.
func (p *puzzle) setGoalBoard(b board) error {
	spots, err := p.locate(b)
	if err != nil {
		return err
	}
	for class, list := range spots {
		for _, spot := range list {
			p.placements = append(p.placements, placement{class, spot})
		}
	}
	if p.placements == nil {
		return errors.New("the board shows no piece; put one where it must end")
	}
	if len(p.placements) == p.pieces {
		p.goal = p.pack(spots)
	}
	return nil
}
