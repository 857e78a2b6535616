package trace

import "github.com/stategraph/stategraph/graph/internal/wording"

func init() {
	register(&Strategy{
		Name: "idastar", position: 70, Title: wording.IDAStarTitle, Rule: wording.IDAStarRule,
		frontier: func() frontier { return new(stack) }, UsesG: true, UsesH: true, Repeats: RepeatsOnPath, Deepening: ByBound,
	})
}
