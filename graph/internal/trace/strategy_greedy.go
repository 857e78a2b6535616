package trace

import "github.com/stategraph/stategraph/graph/internal/wording"

func init() {
	register(&Strategy{
		Name: "greedy", position: 50, Title: wording.GreedyTitle, Rule: wording.GreedyRule,
		UsesH: true, Sorted: true, Repeats: RepeatsSeen,
	})
}
