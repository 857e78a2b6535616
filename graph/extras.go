package graph

import (
	"context"
	"fmt"
	"iter"
	"math/big"
)

// As finds the optional interface T in p. A Puzzle that wraps another, with the same
// states, keeps that one's abilities by having a method Unwrap() Puzzle; its own
// methods come first.
func As[T any](p Puzzle) (T, bool) {
	for {
		ability, ok := p.(T)
		wrapper, wraps := p.(interface{ Unwrap() Puzzle })
		if ok || !wraps {
			return ability, ok
		}
		p = wrapper.Unwrap()
	}
}

// Readable is a Puzzle that reads a state's text back.
type Readable interface {
	// Parse accepts what AppendText writes, for illegal states too.
	Parse(text string) (State, error)
}

// Parse reads a state of p from its text.
func Parse(p Puzzle, text string) (State, error) {
	if r, ok := p.(Readable); ok {
		return r.Parse(text)
	}
	return nil, fmt.Errorf("%s cannot read a state from text", p.Describe().Name)
}

// Forkable is a Puzzle that several workers can explore at once.
type Forkable interface {
	// Fork returns the same puzzle for use by another goroutine. A puzzle with
	// no scratch memory returns itself.
	Fork() Puzzle
}

// Illustrated is a Puzzle that draws its states.
type Illustrated interface {
	// Picture draws s, or returns nil if there are no pictures. If from is not
	// nil it is the state before, so that what moved can be marked; the
	// picture's size does not depend on it.
	Picture(s, from State) (Picture, error)
}

// Draw returns the picture of s, or nil if p has none. From may be nil.
func Draw(p Puzzle, s, from State) (Picture, error) {
	if i, ok := p.(Illustrated); ok {
		return i.Picture(s, from)
	}
	return nil, nil
}

// Laborious is an Illustrated puzzle whose pictures are slow to make, so that a
// caller who wants very many can ration them without looking at a clock.
type Laborious interface {
	// PictureEffort returns the steps of an interpreter that pictures have taken so far.
	PictureEffort() int64
}

// Labelled is a Puzzle whose states have another text in figures.
type Labelled interface {
	Label(s State) (string, error)
}

// Label returns the text that stands for s in figures.
func Label(p Puzzle, s State) (string, error) {
	if l, ok := p.(Labelled); ok {
		return l.Label(s)
	}
	return Text(p, s), nil
}

// Heuristic estimates the cost from a state to a goal. It belongs to the
// goroutine of the Puzzle that gave it.
type Heuristic struct {
	Name     string
	Estimate func(s State) (Cost, error)
	// OtherGoal says that it was written for a goal other than the one in force. It
	// is then used only when asked for by name.
	OtherGoal bool
}

// Estimated is a Puzzle with heuristics. Nothing assumes that they are admissible.
type Estimated interface {
	// Heuristics lists them, the default first.
	Heuristics() []Heuristic
}

// Heuristics returns the heuristics of p, the default first.
func Heuristics(p Puzzle) []Heuristic {
	if e, ok := p.(Estimated); ok {
		return e.Heuristics()
	}
	return nil
}

// Scriptable is a Puzzle that makes a heuristic from a user's expression.
type Scriptable interface {
	CompileHeuristic(expression string) (Heuristic, error)
}

// LowerBound is an estimate in moves that is known never to be too high.
type LowerBound struct {
	Name string
	// After is the number of steps of search beyond which building it pays.
	After int64
	// Bytes is the most memory that building and keeping it takes.
	Bytes int64
	Build func(ctx context.Context) (func(s State) int, error)
}

// Bounded is an unweighted Puzzle that is best solved by IDA*.
type Bounded interface {
	// LowerBounds lists bounds from the cheapest to the sharpest. It is empty
	// if this instance is not known to be solvable or is small enough to explore.
	LowerBounds() []LowerBound
}

// Reversible is a Puzzle that can be searched from both ends.
type Reversible interface {
	// SoleGoal returns the goal if it is the only one, all moves cost 1, and
	// every move between legal states can be undone. Otherwise it returns nil.
	SoleGoal() State
}

// Decidable is a Puzzle with a quick proof that it has no solution.
type Decidable interface {
	// Unsolvable returns the reason, in whole sentences, or "" if it has no proof.
	Unsolvable() string
}

// Ranked is a Puzzle whose states map to small numbers, which replace hashing.
type Ranked interface {
	// Ranks returns a bound on the ranks, or 0 if this instance has none.
	Ranks() uint64
	// Rank stores the rank of each of the states, which lie end to end. States
	// that can be reached from one state all have different ranks.
	Rank(states []uint64, ranks []uint64)
}

// Sized is a Puzzle that knows how many legal states its start can reach.
type Sized interface {
	// Size returns the exact number, or nil.
	Size() *big.Int
}

// Enumerable is a Puzzle that knows its legal states, reachable or not.
type Enumerable interface {
	// LegalCount returns how many there are, or nil if this instance cannot tell.
	LegalCount() *big.Int
	// LegalStates yields each once, in a fixed order. It may reuse the State.
	LegalStates() iter.Seq[State]
}

// Variable is a named part of a state.
type Variable struct {
	Name string
	Kind Kind
	// Append appends its value in s: digits, "true" or "false", or text.
	Append func(dst []byte, s State) []byte
}

// Kind is the type of a Variable's value.
type Kind uint8

// The kinds of value.
const (
	KindText Kind = iota
	KindInteger
	KindBoolean
)

// Structured is a Puzzle whose states have named parts, which data files show.
type Structured interface {
	Variables() []Variable
}
