package report

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/document"
	"github.com/stategraph/stategraph/graph/internal/prose"
	"github.com/stategraph/stategraph/graph/text"
)

// nothingFound is the notice of a cut search, which never calls a puzzle unsolvable.
func nothingFound(noun string, length graph.Bound, stop error) document.Notice {
	if stop != nil {
		return document.Notice("Incomplete: " + prose.Stop(stop) + ". There may be a solution.")
	}
	return document.Notice("Incomplete: there is no " + noun + " of at most " + boundOf(length) + ". There may be a longer one.")
}

func boundOf(b graph.Bound) string {
	most, _ := b.Value()
	return text.Count(most, "move")
}
