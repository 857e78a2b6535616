package main

import (
	"errors"
	"fmt"
	"math"

	"github.com/stategraph/stategraph/graph/export"
	"github.com/stategraph/stategraph/graph/text"
)

// The library says as data what is too large and what would fit. These put it in flags.

// asFlags returns the flags that ask for an alternative.
func asFlags(a export.Alternative) string {
	switch a.Kind {
	case "shortest":
		return "--only shortest"
	case "dots":
		return "--nodes dot"
	case "hide illegal", "hide duplicate":
		return "--" + a.Kind
	case "around":
		return fmt.Sprintf("--around STATE --radius %d", a.N)
	case "reachable":
		return "the states that can be reached, without --all-states or --path"
	}
	return fmt.Sprintf("--%s %d", a.Kind, a.N) // depth, radius, steps or iteration
}

func sizeOf(nodes, moves int) string {
	return text.Count(nodes, "node") + " and " + text.Count(moves, "move")
}

func wouldFit(alternatives []export.Alternative) string {
	flags := make([]string, len(alternatives))
	for i, a := range alternatives {
		flags[i] = asFlags(a)
	}
	return "what would fit: " + text.Series(flags, "or")
}

// noteSmallText says that a fitted figure cannot be read, and what could.
func (j *job) noteSmallText(n export.Note) {
	cure := "try a larger shape, or fewer flags"
	if len(n.Alternatives) > 0 {
		cure = wouldFit(n.Alternatives)
	}
	j.note("the smallest text has only %.1f pixels, and needs %.0f to be read; %s", math.Floor(10*n.TextSize)/10, n.Legible, cure)
}

// wordTooLarge makes an [export.TooLargeError] a limit, which no flag lifts.
func (j *job) wordTooLarge(err error) error {
	e, ok := errors.AsType[*export.TooLargeError](err)
	switch {
	case !ok:
		return err
	case e.Alternatives == nil:
		return fixedLimit("%v", e.Err)
	case e.Nodes > 0:
		return fixedLimit("%v: it has %s; %s", e.Err, sizeOf(e.Nodes, e.Moves), wouldFit(e.Alternatives))
	}
	flags := asFlags(e.Alternatives[0]) // for a page, where the shortest solutions are only a guess
	for _, a := range e.Alternatives[1:] {
		if a.Kind != "shortest" {
			flags += ", or " + asFlags(a)
		} else if !j.flags.IsSet("only") {
			flags += ", and perhaps " + asFlags(a)
		}
	}
	return fixedLimit("%v (what would fit: %s)", e.Err, flags)
}
