package report

import (
	"context"
	"errors"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// Incomplete says what cut a result short: the error stop or else the options.
func Incomplete(o graph.Options, stop error) Notice {
	if stop != nil {
		return Notice("Incomplete: " + stopReason(stop) + ".")
	}
	var cuts []string
	if depth, set := o.Depth.Value(); set && o.From != nil {
		cuts = append(cuts, "states more than "+text.Count(depth, "move")+" on from the chosen one, which has depth 0,")
	} else if set {
		cuts = append(cuts, "moves beyond depth "+text.Number(depth))
	}
	if o.StopAtGoal {
		cuts = append(cuts, "moves from goals")
	}
	return Notice("Incomplete: " + text.Series(cuts, "and") + " are left out.")
}

// nothingFound is the notice of a cut search, which never calls a puzzle unsolvable.
func nothingFound(noun string, length graph.Bound, stop error) Notice {
	if stop != nil {
		return Notice("Incomplete: " + stopReason(stop) + ". There may be a solution.")
	}
	return Notice("Incomplete: there is no " + noun + " of at most " + boundOf(length) + ". There may be a longer one.")
}

// stopReason words an error for which [graph.Stopped] holds.
func stopReason(stop error) string {
	switch {
	case errors.Is(stop, context.DeadlineExceeded):
		return "the time ran out"
	case errors.Is(stop, context.Canceled):
		return "interrupted"
	}
	return stop.Error()
}

func boundOf(b graph.Bound) string {
	most, _ := b.Value()
	return text.Count(most, "move")
}
