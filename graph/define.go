package graph

import (
	"cmp"
	"fmt"
	"slices"
)

// Spec defines a puzzle on a plain comparable type. Only Start and Moves are
// required. The functions are called from one goroutine, and must give the same
// answer for the same state.
type Spec[S comparable] struct {
	Name  string
	Start S
	// Moves calls move for each move that can be made from s, in move order.
	Moves func(s S, move func(name string, next S))
	// Illegal returns the rule that s breaks, or "".
	Illegal func(s S) string
	// Goal reports whether s is a goal.
	Goal func(s S) bool

	// Text gives each state a different text. By default it is fmt's %v.
	Text func(s S) string
	// Cost gives the cost of a move, from 0 to MaxCost. By default it is Unit.
	Cost func(from S, move string, to S) Cost
	// Estimate is a heuristic for the cost from s to a goal.
	Estimate func(s S) Cost
	// Picture draws s.
	Picture func(s S) Picture
}

// Defined is the [Puzzle] of a [Spec].
type Defined[S comparable] struct {
	spec        Spec[S]
	description Description
	codec       codec[S]
	start       State
	ruleNumbers map[string]Rule

	// Expand's arguments live here so that its callback is allocated once.
	from    S
	next    *Successors
	ordinal Move
	fault   error
	add     func(name string, next S)

	named State // the state whose moves are in names
	names []string
}

// Define returns the puzzle that spec describes.
func Define[S comparable](spec Spec[S]) *Defined[S] {
	d := &Defined[S]{spec: spec, codec: newCodec[S](), ruleNumbers: map[string]Rule{}}
	d.description = Description{Name: cmp.Or(spec.Name, "puzzle"), Weighted: spec.Cost != nil, Bits: d.codec.bits()}
	if spec.Illegal != nil {
		d.description.Rules = []string{}
	}
	if spec.Goal != nil {
		d.description.Goal = "any state that passes the goal test"
	}
	d.start, d.add = d.State(spec.Start), d.addMove
	return d
}

// State returns the packed form of v.
func (d *Defined[S]) State(v S) State { return d.codec.append(nil, v) }

// Value returns the value that s stands for.
func (d *Defined[S]) Value(s State) S { return d.codec.value(s) }

// Describe implements [Puzzle].
func (d *Defined[S]) Describe() *Description { return &d.description }

// Start implements [Puzzle].
func (d *Defined[S]) Start() State { return d.start }

// Expand implements [Puzzle].
func (d *Defined[S]) Expand(s State, next *Successors) error {
	d.from, d.next, d.ordinal, d.fault = d.Value(s), next, 0, nil
	d.spec.Moves(d.from, d.add)
	return d.fault
}

func (d *Defined[S]) addMove(name string, to S) {
	d.ordinal++
	if to == d.from {
		return
	}
	d.next.Words = d.codec.append(d.next.Words, to)
	d.next.Moves = append(d.next.Moves, d.ordinal-1)
	if d.spec.Cost != nil {
		cost := d.spec.Cost(d.from, name, to)
		if (cost < 0 || cost > MaxCost) && d.fault == nil {
			d.fault = fmt.Errorf("the move %q costs %v; a cost is from 0 to %v", name, cost, MaxCost)
		}
		d.next.Costs = append(d.next.Costs, cost)
	}
}

// Breaks implements [Puzzle].
func (d *Defined[S]) Breaks(s State) (Rule, error) {
	if d.spec.Illegal == nil {
		return Legal, nil
	}
	name := d.spec.Illegal(d.Value(s))
	if name == "" {
		return Legal, nil
	}
	if d.ruleNumbers[name] == Legal {
		d.description.Rules = append(d.description.Rules, name)
		d.ruleNumbers[name] = Rule(len(d.description.Rules))
	}
	return d.ruleNumbers[name], nil
}

// IsGoal implements [Puzzle].
func (d *Defined[S]) IsGoal(s State) (bool, error) {
	return d.spec.Goal != nil && d.spec.Goal(d.Value(s)), nil
}

// AppendText implements [Puzzle].
func (d *Defined[S]) AppendText(dst []byte, s State) []byte {
	if d.spec.Text != nil {
		return append(dst, d.spec.Text(d.Value(s))...)
	}
	return fmt.Append(dst, d.Value(s))
}

// MoveName implements [Puzzle]. A name that repeats gets " #2", " #3".
func (d *Defined[S]) MoveName(from State, m Move) string {
	if !slices.Equal(from, d.named) {
		d.named, d.names = append(d.named[:0], from...), d.names[:0]
		uses := map[string]int{}
		d.spec.Moves(d.Value(from), func(name string, _ S) {
			if uses[name]++; uses[name] > 1 {
				name = fmt.Sprintf("%s #%d", name, uses[name])
			}
			d.names = append(d.names, name)
		})
	}
	return d.names[m]
}

// Picture implements [Illustrated].
func (d *Defined[S]) Picture(s, _ State) (Picture, error) {
	if d.spec.Picture == nil {
		return nil, nil
	}
	return d.spec.Picture(d.Value(s)), nil
}

// Heuristics implements [Estimated].
func (d *Defined[S]) Heuristics() []Heuristic {
	if d.spec.Estimate == nil {
		return nil
	}
	return []Heuristic{{Name: "estimate", Estimate: func(s State) (Cost, error) {
		return d.spec.Estimate(d.Value(s)), nil
	}}}
}
