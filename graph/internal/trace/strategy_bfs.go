package trace

import "github.com/stategraph/stategraph/graph/internal/wording"

func init() {
	register(&Strategy{
		Name: "bfs", position: 10, Title: wording.BFSTitle, Rule: wording.BFSRule,
		frontier: func() frontier { return new(queue) }, Repeats: RepeatsSeen,
		optimal: func(_ *Record, weighted bool) bool { return !weighted },
	})
}
