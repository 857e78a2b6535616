// Package ability declares what a [graph.Puzzle] may offer beyond its moves: the
// optional interfaces that solvers, reports and figures look for with [graph.As], and
// functions that give the fallback where a puzzle lacks one.
package ability

import (
	"fmt"

	"github.com/stategraph/stategraph/graph"
)

// Parser reads a state's text back.
type Parser interface {
	// Parse accepts what AppendText writes, for illegal states too.
	Parse(text string) (graph.State, error)
}

// Parse reads a state of p from its text.
func Parse(p graph.Puzzle, text string) (graph.State, error) {
	if parser, ok := graph.As[Parser](p); ok {
		return parser.Parse(text)
	}
	return nil, fmt.Errorf("%s cannot read a state from text", p.Describe().Name)
}

// Illustrator draws states.
type Illustrator interface {
	// Picture draws s, or returns nil if there are no pictures. If from is not
	// nil it is the state before, so that what moved can be marked; the
	// picture's size does not depend on it.
	Picture(s, from graph.State) (graph.Picture, error)
}

// Draw returns the picture of s, or nil if p has none. From may be nil.
func Draw(p graph.Puzzle, s, from graph.State) (graph.Picture, error) {
	if illustrator, ok := graph.As[Illustrator](p); ok {
		return illustrator.Picture(s, from)
	}
	return nil, nil
}

// Labeler gives states another text in figures.
type Labeler interface {
	Label(s graph.State) (string, error)
}

// Label returns the text that stands for s in figures.
func Label(p graph.Puzzle, s graph.State) (string, error) {
	if labeler, ok := graph.As[Labeler](p); ok {
		return labeler.Label(s)
	}
	return graph.Text(p, s), nil
}

// Variable is a named part of a state.
type Variable struct {
	Name string
	Kind Kind
	// Append appends its value in s: digits, "true" or "false", or text.
	Append func(dst []byte, s graph.State) []byte
}

// Kind is the type of a Variable's value.
type Kind uint8

// The kinds of value.
const (
	KindText Kind = iota
	KindInteger
	KindBoolean
)

// Structured is a puzzle whose states have named parts, which data files show.
type Structured interface {
	Variables() []Variable
}
