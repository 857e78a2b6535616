package search

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// Conventions are the choices on which textbooks differ. An empty field stands
// for its default.
type Conventions struct {
	Strategy     Strategy
	Repeats      graph.Repeats
	GoalTest     graph.GoalTest
	Ties         graph.Ties // of an Ordered strategy
	ReverseMoves bool
	NoReopen     bool // keeps A* from reopening a closed state
	FirstLimit   int  // of IDS
	// Heuristic is the name of one of the puzzle's, or an expression if the
	// puzzle is [graph.Scriptable].
	Heuristic string
}

// settle fills in the defaults, and refuses a choice that would have no effect.
func (c Conventions) settle(depth graph.Bound) (Conventions, error) {
	err := cmp.Or(
		oneOf("strategy", &c.Strategy, Strategies()...),
		oneOf("goal test", &c.GoalTest, graph.TestOnRemove, graph.TestOnGenerate),
		oneOf("rule for ties", &c.Ties, graph.TiesOldest, graph.TiesNewest, graph.TiesName, graph.TiesLowH))
	if err != nil {
		return c, err
	}
	r := c.Strategy.recipe()
	if c.Strategy == DFS && depth.IsSet() {
		r.repeats = graph.RepeatsOnPath
	}
	c.Repeats = cmp.Or(c.Repeats, r.repeats)
	err = oneOf("kind of repeat", &c.Repeats, graph.RepeatsSeen, graph.RepeatsExpanded, graph.RepeatsOnPath, graph.RepeatsNone)
	switch {
	case err != nil:
	case !r.ordered && c.Ties != graph.TiesOldest:
		err = fmt.Errorf("%s follows the order of the moves and has no ties; a rule for ties is for ucs, greedy and astar", c.Strategy)
	case c.Heuristic != "" && !c.estimates():
		err = fmt.Errorf("%s uses no heuristic; choose the strategy greedy, astar or idastar", c.Strategy)
	case c.FirstLimit != 0 && c.Strategy != IDS:
		err = fmt.Errorf("%s has no first limit; choose the strategy ids", c.Strategy)
	case c.FirstLimit < 0:
		err = errors.New("the first limit is negative; give a number of moves")
	case !depth.Allows(c.FirstLimit):
		err = errors.New("the first limit is greater than the depth, which is the last; lower it")
	}
	if !r.ordered {
		c.Ties = ""
	}
	return c, err
}

// oneOf makes *value one of the choices, the first if it is empty.
func oneOf[T ~string](kind string, value *T, choices ...T) error {
	typed := string(cmp.Or(*value, choices[0]))
	*value = T(strings.ReplaceAll(strings.ToLower(typed), "*", "star"))
	if slices.Contains(choices, *value) {
		return nil
	}
	var names []string
	for _, choice := range choices {
		names = append(names, string(choice))
	}
	return fmt.Errorf("there is no %s %q; choose %s", kind, typed, text.Series(names, "or"))
}

// reopens reports whether a closed state that is reached more cheaply enters OPEN again.
func (c Conventions) reopens() bool { return c.Strategy.recipe().reopens && !c.NoReopen }
