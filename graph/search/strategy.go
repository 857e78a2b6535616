package search

import (
	"github.com/stategraph/stategraph/graph"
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
