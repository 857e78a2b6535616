package analysis

import (
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/reach"
)

// Partition sums up the strongly connected components of the legal states.
type Partition struct {
	Count   int
	Largest int // states
	// NoReturn leads to the nearest state from which the start cannot be reached.
	// There is none if there is one component.
	NoReturn Example
}

func (a *analyzer) partition() error {
	if !a.Graph.Complete() {
		return nil
	}
	if a.Moves.Reversible == Yes {
		a.Components = &Partition{Count: 1, Largest: int(a.Graph.Summary().States)}
		return nil
	}
	of, count, err := reach.Components(a.Space, a.memory.Scratch())
	if err != nil {
		return err
	}
	sizes := make([]int32, count)
	for _, c := range of {
		if c >= 0 {
			sizes[c]++
		}
	}
	a.Components = &Partition{Count: count, Largest: int(slices.Max(sizes))}
	if count > 1 {
		a.Components.NoReturn = exampleTo(a.Space, graph.NodeID(slices.Index(of, 1)))
	}
	return nil
}
