// Package builtin opens built-in puzzles for tests. No other code under graph may know them.
package builtin

import (
	"fmt"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

// Open returns the puzzle with options of the form name=value, among which start
// and goal may be. It panics on an error, which fails the test.
func Open(name string, options ...string) graph.Puzzle {
	settings := option.Settings{Options: map[string]string{}}
	for _, word := range options {
		switch key, value, _ := strings.Cut(word, "="); key {
		case "start":
			settings.Start = value
		case "goal":
			settings.Goal = value
		default:
			settings.Options[key] = value
		}
	}
	p, err := puzzles.Open(name, settings)
	if err != nil {
		panic(fmt.Errorf("%s %q: %w", name, options, err))
	}
	return p
}

// Line is Open for a name and options with spaces between them.
func Line(line string) graph.Puzzle {
	words := strings.Fields(line)
	return Open(words[0], words[1:]...)
}
