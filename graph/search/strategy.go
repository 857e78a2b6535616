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

// Strategy names a textbook search.
type Strategy string

// The strategies.
const (
	BFS     Strategy = "bfs"
	DFS     Strategy = "dfs"
	IDS     Strategy = "ids"
	UCS     Strategy = "ucs"
	Greedy  Strategy = "greedy"
	AStar   Strategy = "astar"
	IDAStar Strategy = "idastar"
)

// recipe is how a Strategy sets up the loop of [graph.Search].
type recipe struct {
	strategy Strategy
	title    string
	rule     string // how it chooses a node
	frontier func(graph.Ties) graph.Frontier
	repeats  graph.Repeats // by default
	evaluate func(g, h graph.Cost) graph.Cost

	ordered, informed, replaces, reopens, iterates bool
}

func recipes() []recipe {
	queue := func(graph.Ties) graph.Frontier { return new(graph.Queue) }
	stack := func(graph.Ties) graph.Frontier { return new(graph.Stack) }
	best := func(t graph.Ties) graph.Frontier { return &graph.BestFirst{Ties: t} }
	return []recipe{{
		strategy: BFS, title: "Breadth-first search", rule: "OPEN is a queue, so the oldest node is taken",
		frontier: queue, repeats: graph.RepeatsSeen,
	}, {
		strategy: DFS, title: "Depth-first search", rule: "OPEN is a stack, with the first child on top",
		frontier: stack, repeats: graph.RepeatsExpanded,
	}, {
		strategy: IDS, title: "Iterative deepening search", rule: "depth-first to a depth limit that rises by 1 while it cuts off a move",
		frontier: stack, repeats: graph.RepeatsOnPath, iterates: true,
	}, {
		strategy: UCS, title: "Uniform-cost search", rule: "the node with the least f = g, the cost so far, is taken",
		frontier: best, repeats: graph.RepeatsSeen, ordered: true, replaces: true,
		evaluate: func(g, _ graph.Cost) graph.Cost { return g },
	}, {
		strategy: Greedy, title: "Greedy best-first search", rule: "the node with the least f = h is taken",
		frontier: best, repeats: graph.RepeatsSeen, ordered: true, informed: true,
		evaluate: func(_, h graph.Cost) graph.Cost { return h },
	}, {
		strategy: AStar, title: "A* search", rule: "the node with the least f = g + h is taken",
		frontier: best, repeats: graph.RepeatsSeen, ordered: true, informed: true, replaces: true, reopens: true,
		evaluate: graph.Cost.Plus,
	}, {
		strategy: IDAStar, title: "IDA* search",
		rule:     "depth-first; a child whose f = g + h is beyond the bound stays out of OPEN, and the least such f is the next bound",
		frontier: stack, repeats: graph.RepeatsOnPath, informed: true, iterates: true,
		evaluate: graph.Cost.Plus,
	}}
}

func (s Strategy) recipe() recipe {
	for _, r := range recipes() {
		if r.strategy == s {
			return r
		}
	}
	return recipe{}
}

// Strategies lists the strategies in the order of a course.
func Strategies() []Strategy {
	var all []Strategy
	for _, r := range recipes() {
		all = append(all, r.strategy)
	}
	return all
}

// Informed reports whether the strategy needs a heuristic.
func (s Strategy) Informed() bool { return s.recipe().informed }

// Ordered reports whether the strategy sorts OPEN by f, and so can meet ties.
func (s Strategy) Ordered() bool { return s.recipe().ordered }

// Iterates reports whether the strategy starts again and again, with a rising limit.
func (s Strategy) Iterates() bool { return s.recipe().iterates }

// Evaluates reports whether the strategy has an f.
func (s Strategy) Evaluates() bool { return s.recipe().evaluate != nil }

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

func (c Conventions) estimates() bool { return c.Strategy.Informed() || c.Ties == graph.TiesLowH }

func (c Conventions) heuristic(p graph.Puzzle) (graph.Heuristic, error) {
	h, err := FindHeuristic(p, c.Heuristic)
	if err != nil && c.Heuristic == "" && !c.Strategy.Informed() {
		err = fmt.Errorf("%s has no heuristic for the rule low-h to go by; choose another rule for ties", p.Describe().Name)
	}
	return h, err
}

// Reopens reports whether a closed state that is reached more cheaply enters OPEN again.
func (c Conventions) Reopens() bool { return c.Strategy.recipe().reopens && !c.NoReopen }

// FindHeuristic returns the heuristic of p with that name, in any letter case,
// or the first if name is empty. A [graph.Scriptable] puzzle takes an expression too.
func FindHeuristic(p graph.Puzzle, name string) (graph.Heuristic, error) {
	var names []string
	all := graph.Heuristics(p)
	for _, h := range all {
		names = append(names, h.Name)
	}
	if i := slices.Index(names, name); i >= 0 {
		return all[i], nil
	}
	if i := slices.IndexFunc(names, func(known string) bool { return name == "" || strings.EqualFold(known, name) }); i >= 0 {
		return all[i], nil
	}
	scriptable, ok := p.(graph.Scriptable)
	switch {
	case ok && name != "":
		h, err := scriptable.CompileHeuristic(name)
		if near := text.Nearest(name, names); err != nil && near != "" {
			err = fmt.Errorf("there is no heuristic %q; did you mean %q?", name, near)
		}
		return h, err
	case ok:
		return graph.Heuristic{}, fmt.Errorf("%s has no heuristic; give an expression as the heuristic, or choose bfs, dfs, ids or ucs", p.Describe().Name)
	case names == nil:
		return graph.Heuristic{}, fmt.Errorf("%s has no heuristic; choose the strategy bfs, dfs, ids or ucs", p.Describe().Name)
	}
	return graph.Heuristic{}, fmt.Errorf("%s has no heuristic %q; %s", p.Describe().Name, name, text.Suggest(name, names))
}
