package web

import (
	"context"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/diagram"
)

// mostPictureEffort is a few seconds of an interpreter's work.
const mostPictureEffort = 50_000_000

// pictureEffort is a puzzle whose pictures are interpreted.
type pictureEffort interface {
	// PictureEffort returns the steps that pictures have taken so far.
	PictureEffort() int64
}

// drawStates draws each node's state, and reports whether it drew them all. Unless the
// style asks for pictures, interpreted ones stop at mostPictureEffort. The targets of the
// given moves have a second allowance of that size.
func (pg *pageGraph) drawStates(ctx context.Context, style diagram.Style, moves column) (pictures *spriteSheet, all bool, err error) {
	effort := func() int64 { return 0 }
	if p, ok := graph.As[pictureEffort](pg.puzzle); ok && style.Nodes != diagram.Pictures {
		effort = p.PictureEffort
	}
	allowance := make([]uint8, len(pg.tag)) // by node: an index into spent
	for _, move := range moves {
		allowance[pg.target[move]] = 1
	}
	var spent [2]int64
	drawn := map[graph.NodeID]int32{} // in a tree: by state, a node that has its picture
	pictures, all = newSpriteSheet(), true
	for _, sub := range pg.subgraphs {
		for i, n := range sub.ids {
			node, inWhole := sub.first+int32(i), sub.places[i].inWhole
			if earlier, known := drawn[inWhole]; known {
				pictures.repeat(earlier)
				continue
			}
			if spent[allowance[node]] > mostPictureEffort {
				pictures.add(nil)
				all = false
				continue
			}
			if ctx.Err() != nil {
				return nil, false, ctx.Err()
			}
			before := effort()
			picture, err := ability.Draw(pg.puzzle, sub.Space.State(n), nil)
			if err != nil {
				return nil, false, &graph.StateError{State: sub.Space.Text(n), Err: err}
			}
			pictures.add(picture)
			spent[allowance[node]] += effort() - before
			if effort() > before && inWhole != graph.NoNode && sub.Space.IsTree() {
				drawn[inWhole] = node
			}
		}
	}
	return pictures, all, nil
}
