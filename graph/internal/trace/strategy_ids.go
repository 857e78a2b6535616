package trace

import "github.com/stategraph/stategraph/graph/internal/wording"

func init() {
	register(&Strategy{
		Name: "ids", position: 30, Title: wording.IDSTitle, Rule: wording.IDSRule,
		frontier: func() frontier { return new(stack) }, Repeats: RepeatsOnPath, Deepening: ByDepth,
		optimal: func(r *Record, weighted bool) bool {
			return !weighted && !r.RemembersStates() && (r.FirstLimit == 0 || r.Runs > 1)
		},
	})
}
