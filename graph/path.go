package graph

import (
	"fmt"

	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/text"
)

// Path is a sequence of moves with the states that it visits.
type Path struct {
	States []State // one more than Moves
	Moves  []Move
	Cost   Cost
}

// Len returns the number of moves.
func (p Path) Len() int { return len(p.Moves) }

// Last returns the state at which the path ends.
func (p Path) Last() State { return p.States[len(p.States)-1] }

// Then returns the path with one more move, whose cost it does not add. Like
// append, it may reuse the memory of p.
func (p Path) Then(m Move, s State) Path {
	p.States, p.Moves = append(p.States, s), append(p.Moves, m)
	return p
}

// Names returns the names of the moves.
func (p Path) Names(puzzle Puzzle) []string {
	names := make([]string, len(p.Moves))
	for i, m := range p.Moves {
		names[i] = puzzle.MoveName(p.States[i], m)
	}
	return names
}

// Texts returns the texts of the states.
func (p Path) Texts(puzzle Puzzle) []string {
	texts := make([]string, len(p.States))
	for i, s := range p.States {
		texts[i] = Text(puzzle, s)
	}
	return texts
}

// Blame returns err, a fault of the puzzle at the path's last state, as a *StateError.
func (p Path) Blame(puzzle Puzzle, err error) error {
	return &StateError{State: Text(puzzle, p.Last()), Moves: p.Names(puzzle), Err: err}
}

// StateError is a puzzle's error together with where exploring met it.
type StateError struct {
	State string
	Moves []string // from the start to State; nil if they are not known
	Err   error
}

func (e *StateError) Error() string {
	const shownAtEachEnd = 50
	message := fmt.Sprintf("%v\n  in the state %s", e.Err, e.State)
	switch {
	case e.Moves == nil:
		return message
	case len(e.Moves) == 0:
		return message + ", which is the start"
	}
	head := len(e.Moves)
	if head > 3*shownAtEachEnd {
		head = shownAtEachEnd
	}
	moves := wording.Abridge(len(e.Moves), head, shownAtEachEnd, "…", func(i int) string { return e.Moves[i] })
	return fmt.Sprintf("%s\n  reached in %s: %s", message, text.Count(len(e.Moves), "move"), moves)
}

func (e *StateError) Unwrap() error { return e.Err }
