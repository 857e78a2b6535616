// Package puzzles is the registry of built-in puzzles.
package puzzles

import (
	"fmt"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/blocks"
	"github.com/stategraph/stategraph/puzzles/crossing"
	"github.com/stategraph/stategraph/puzzles/option"
	"github.com/stategraph/stategraph/puzzles/route"
	"github.com/stategraph/stategraph/puzzles/sliding"
)

type entry struct {
	name string
	open func(option.Settings) (graph.Puzzle, error)
}

// registry lists the built-in puzzles in the order that users see them.
func registry() []entry {
	return []entry{
		{"farmer", crossing.NewFarmer},
		{"wolves", crossing.NewWolves},
		{"missionaries", crossing.NewMissionaries},
		{"sliding", sliding.New},
		{"klotski", blocks.NewKlotski},
		{"rush-hour", blocks.NewRushHour},
		{"route", route.New},
	}
}

// Names lists the built-in puzzles.
func Names() []string {
	var names []string
	for _, e := range registry() {
		names = append(names, e.name)
	}
	return names
}

// Open returns the built-in puzzle of that name, in any letter case.
func Open(name string, settings option.Settings) (graph.Puzzle, error) {
	for _, e := range registry() {
		if strings.EqualFold(e.name, name) {
			return e.open(settings)
		}
	}
	return nil, fmt.Errorf("there is no puzzle %q; %s", name, text.Suggest(name, Names()))
}
