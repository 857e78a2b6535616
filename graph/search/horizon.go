package search

import (
	"context"
	"slices"

	"github.com/stategraph/stategraph/graph"
)

// ExploreShortest explores deep enough to hold every solution that is as short as
// the given one. With costs that means ever deeper, until no route that was cut could
// still be as cheap. It sets the options' Depth itself.
func ExploreShortest(ctx context.Context, p graph.Puzzle, solution graph.Path, o graph.Options) (*graph.Graph, error) {
	for depth := solution.Len(); ; depth = 2*depth + 1 {
		o.Depth = graph.AtMost(depth)
		g, err := graph.Explore(ctx, p, o)
		if err != nil || !p.Describe().Weighted || g.Complete() || g.Summary().Depth < depth || costToRim(g, depth) > solution.Cost {
			return g, err
		}
	}
}

// costToRim is a lower bound: a route to that depth passes from each layer to the next.
func costToRim(g *graph.Graph, depth int) (total graph.Cost) {
	least := slices.Repeat([]graph.Cost{graph.Infinite}, depth)
	for n := range graph.NodeID(g.Len()) {
		for e, end := g.Out(n); e < end; e++ {
			if d := g.Depth(n); g.Depth(g.Target(e)) > d {
				least[d] = min(least[d], g.Cost(e))
			}
		}
	}
	for _, cost := range least {
		total = total.Plus(cost)
	}
	return total
}
