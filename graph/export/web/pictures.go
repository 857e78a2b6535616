package web

import (
	"context"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
)

// drawStates draws each node's state.
func (pg *pageGraph) drawStates(ctx context.Context) (*spriteSheet, error) {
	drawn := map[graph.NodeID]int32{} // in a tree: by state, a node that has its picture
	pictures := newSpriteSheet()
	for _, sub := range pg.subgraphs {
		for i, n := range sub.ids {
			node, inWhole := sub.first+int32(i), sub.places[i].inWhole
			if earlier, known := drawn[inWhole]; known {
				pictures.repeat(earlier)
				continue
			}
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			picture, err := ability.Draw(pg.puzzle, sub.Space.State(n), nil)
			if err != nil {
				return nil, &graph.StateError{State: sub.Space.Text(n), Err: err}
			}
			pictures.add(picture)
			if picture != nil && inWhole != graph.NoNode && sub.Space.IsTree() {
				drawn[inWhole] = node
			}
		}
	}
	return pictures, nil
}
