package search

import (
	"fmt"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// Convention is one choice that is in force in a Trace.
type Convention struct {
	Name, Value string // such as "repeats" and "seen"
	Meaning     string // a clause that could follow a colon
}

// Title names the search, such as "A* search".
func (t *Trace) Title() string {
	if t.Conventions.Strategy == DFS && t.Depth.IsSet() {
		return "Depth-limited search"
	}
	return t.Conventions.Strategy.recipe().title
}

// InForce lists the conventions that bear on the trace.
func (t *Trace) InForce() []Convention { return t.Conventions.InForce(t.Depth) }

// Summary returns the names and values of InForce on one line.
func (c Conventions) Summary(depth graph.Bound) string {
	var parts []string
	for _, in := range c.InForce(depth) {
		parts = append(parts, in.Name+": "+in.Value)
	}
	return strings.Join(parts, "; ")
}

// InForce lists those of a Trace's or a Contender's conventions that bear on it.
func (c Conventions) InForce(depth graph.Bound) []Convention {
	r := c.Strategy.recipe()
	if c.Strategy == BothEnds {
		return []Convention{{"strategy", string(BothEnds), "breadth-first from the start and from the goal"}}
	}
	list := []Convention{{"strategy", string(c.Strategy), r.rule}}
	add := func(name, value, meaning string) { list = append(list, Convention{name, value, meaning}) }
	if c.Heuristic != "" {
		add("heuristic", c.Heuristic, "h estimates the cost to a goal")
	}
	if c.Strategy == IDS {
		add("first limit", fmt.Sprint(c.FirstLimit), "the depth limit of the first iteration")
	}
	if depth, set := depth.Value(); set {
		add("depth", fmt.Sprint(depth), "a node "+text.Count(depth, "move")+" from the start is not expanded")
	}
	add("repeats", string(c.Repeats), c.repeatMeaning())
	if r.reopens && c.Repeats != graph.RepeatsOnPath && c.Repeats != graph.RepeatsNone {
		if c.NoReopen {
			add("reopen", "no", "a closed state stays closed")
		} else {
			add("reopen", "yes", "a closed state that is reached more cheaply enters OPEN again")
		}
	}
	if c.GoalTest == graph.TestOnRemove {
		add("goal test", string(c.GoalTest), "a node is tested when it is taken from OPEN")
	} else {
		add("goal test", string(c.GoalTest), "a node is tested as it would enter OPEN, and the search stops there")
	}
	if r.ordered {
		add("ties", string(c.Ties), "of nodes with the same f, "+map[graph.Ties]string{
			graph.TiesOldest: "the one generated first goes first",
			graph.TiesNewest: "the one generated last goes first",
			graph.TiesName:   "the first by name goes first (numbers by value), then the oldest",
			graph.TiesLowH:   "the one with the lower h goes first, then the oldest",
		}[c.Ties])
	}
	if c.ReverseMoves {
		add("moves", "reversed", "children are generated in the reverse of move order")
	} else {
		add("moves", "in order", "children are generated in move order")
	}
	return list
}

func (c Conventions) repeatMeaning() string {
	switch {
	case c.Repeats == graph.RepeatsExpanded:
		return "a state taken from OPEN before is dropped, when it is generated or when its turn comes"
	case c.Repeats == graph.RepeatsOnPath:
		return "a state on the path from the start is dropped"
	case c.Repeats == graph.RepeatsNone:
		return "no state is dropped, however often it comes"
	case c.Strategy.recipe().replaces:
		return "a state generated before is dropped, but a cheaper arrival replaces its entry in OPEN and counts as new"
	}
	return "a state generated before is dropped"
}

// Outcome says, in whole sentences, what the search found.
func (t *Trace) Outcome() string {
	if t.Path == nil {
		if t.Complete {
			return "No solution. " + t.Reason
		}
		if t.Reason != "" {
			return "Incomplete: the search was cut short, but there is no solution to find. " + t.Reason
		}
		if depth, set := t.Depth.Value(); set && !t.stopped {
			return fmt.Sprintf("The search found no solution within %s; deeper nodes were left out.", text.Count(depth, "move"))
		}
		return "Incomplete: the search was stopped before it found a solution."
	}
	weighted := t.Puzzle.Describe().Weighted
	found := "The search found a solution of " + text.Count(t.Path.Len(), "move")
	if weighted {
		found += " that costs " + t.Path.Cost.String()
	}
	switch shortest, known := t.Shortest(); {
	case !known:
		return found + ". Whether it is a shortest one was too costly to find out."
	case shortest:
		return found + ", which is a shortest one."
	case weighted:
		return fmt.Sprintf("%s. It is not a shortest one: the least cost is %v.", found, *t.Least)
	}
	return fmt.Sprintf("%s. It is not a shortest one: the shortest has %s.", found, text.Count(int64(*t.Least/graph.Unit), "move"))
}
