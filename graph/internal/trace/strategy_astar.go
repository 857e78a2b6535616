package trace

import "github.com/stategraph/stategraph/graph/internal/wording"

func init() {
	register(&Strategy{
		Name: "astar", position: 60, Title: wording.AStarTitle, Rule: wording.AStarRule,
		UsesG: true, UsesH: true, Sorted: true, Replaces: true, Reopens: true, Repeats: RepeatsSeen,
	})
}
