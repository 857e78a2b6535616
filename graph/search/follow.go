package search

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stategraph/stategraph/graph"
)

// Walk is how far a typed answer leads from the start.
type Walk struct {
	// Path holds the moves up to the first that fails.
	Path graph.Path
	// Misstep is that move, or nil if every move was made.
	Misstep *Misstep
}

// Err returns the Misstep as an error, or nil.
func (w Walk) Err() error {
	if w.Misstep == nil {
		return nil
	}
	return errors.New(w.Misstep.String())
}

// Misstep is a move that cannot be made, or that breaks a rule.
type Misstep struct {
	Number int    // counted from 1
	Name   string // the move's name, or else what was typed
	Reason string
	// Illegal is the state that the move leads to, or nil if it is impossible.
	Illegal graph.State
	// Choices names the moves that could have been made and break no rule.
	Choices []string
}

// Kind returns "illegal" or "impossible".
func (m *Misstep) Kind() string {
	if m.Illegal != nil {
		return "illegal"
	}
	return "impossible"
}

func (m *Misstep) String() string {
	return fmt.Sprintf("move %d, %q, is %s: %s", m.Number, m.Name, m.Kind(), m.Reason)
}

// Follow makes a typed list of moves from the start of p. It reads the moves'
// names in any letter case, a part of a name that leaves no doubt, and the
// shorthand of a [graph.Abbreviated] puzzle. Between moves may stand semicolons,
// line ends, commas, spaces, arrows, quotes, bullets and the moves' numbers.
// A move that fails is the Walk's Misstep; an error is a fault of the puzzle.
func Follow(p graph.Puzzle, typed string) (Walk, error) {
	w, list := newWalker(p), newMoveList(p, typed)
	for w.Misstep == nil {
		if err := w.look(); err != nil {
			return Walk{}, err
		}
		read, more := list.next(w.names, w.Path.Len()+1)
		if !more {
			break
		}
		if err := w.make(read); err != nil {
			return Walk{}, err
		}
	}
	return w.Walk, nil
}

// reading is what one item of a typed list stands for.
type reading struct {
	move    int    // among the moves that can be made, or -1
	typed   string // set if move is -1
	problem string // the same
}

// walker is a Walk with the moves that can be made from its end.
type walker struct {
	Walk
	puzzle graph.Puzzle
	next   graph.Successors
	names  []string
}

func newWalker(p graph.Puzzle) *walker {
	return &walker{puzzle: p, Walk: Walk{Path: graph.Path{States: []graph.State{p.Start()}}}}
}

// look finds the moves from the last state.
func (w *walker) look() error {
	w.next.Reset()
	if err := w.puzzle.Expand(w.Path.Last(), &w.next); err != nil {
		return w.Path.Blame(w.puzzle, err)
	}
	w.names = w.names[:0]
	for _, m := range w.next.Moves {
		w.names = append(w.names, w.puzzle.MoveName(w.Path.Last(), m))
	}
	return nil
}

// make adds the move to the path, or ends the walk with it.
func (w *walker) make(r reading) error {
	if r.move < 0 {
		return w.fail(&Misstep{Name: abridged(r.typed), Reason: abridged(r.problem)})
	}
	state := slices.Clone(w.next.State(r.move))
	rule, err := w.puzzle.Breaks(state)
	if err != nil {
		return w.Path.Blame(w.puzzle, err)
	}
	if rule != graph.Legal {
		return w.fail(&Misstep{Name: w.names[r.move], Reason: w.puzzle.Describe().RuleName(rule), Illegal: state})
	}
	w.Path.States, w.Path.Moves = append(w.Path.States, state), append(w.Path.Moves, w.next.Moves[r.move])
	if w.Path.Cost = w.Path.Cost.Plus(w.next.Cost(r.move)); w.Path.Cost == graph.Overflow {
		return graph.ErrOverflow
	}
	return nil
}

// abridged keeps a whole file that was typed on one line out of a message.
func abridged(typed string) string {
	const most = 300
	if runes := []rune(typed); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return typed
}

func (w *walker) fail(m *Misstep) error {
	m.Number, w.Misstep = w.Path.Len()+1, m
	for i, name := range w.names {
		rule, err := w.puzzle.Breaks(w.next.State(i))
		if err != nil {
			return w.Path.Blame(w.puzzle, err)
		}
		if rule == graph.Legal {
			m.Choices = append(m.Choices, name)
		}
	}
	return nil
}
