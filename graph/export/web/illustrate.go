package web

import (
	"context"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/diagram"
)

// mostPictureEffort is a few seconds of an interpreter's work.
const mostPictureEffort = 50_000_000

// slowIllustrator is a puzzle whose pictures are interpreted.
type slowIllustrator interface {
	// PictureEffort returns the steps that pictures have taken so far.
	PictureEffort() int64
}

// illustrate draws the atlas's nodes, and reports whether it drew them all. Where
// pictures are laborious and the style does not insist, it draws the first nodes,
// and those that some moves lead to, each for as long as a ration lasts.
func (a *atlas) illustrate(ctx context.Context, style diagram.Style, moves column) (pictures *album, all bool, err error) {
	effort := func() int64 { return 0 }
	if p, ok := graph.As[slowIllustrator](a.puzzle); ok && style.Nodes != diagram.Pictures {
		effort = p.PictureEffort
	}
	ration := make([]uint8, len(a.tag)) // by node: the one that it draws on
	for _, move := range moves {
		ration[a.target[move]] = 1
	}
	var spent [2]int64
	drawn := map[graph.NodeID]int32{} // in a tree: a node with the picture of each twin
	pictures, all = newAlbum(), true
	for _, r := range a.regions {
		for i, n := range r.ids {
			node, twin := r.first+int32(i), r.places[i].twin
			if earlier, known := drawn[twin]; known {
				pictures.repeat(earlier)
				continue
			}
			if spent[ration[node]] > mostPictureEffort {
				pictures.add(nil)
				all = false
				continue
			}
			if ctx.Err() != nil {
				return nil, false, ctx.Err()
			}
			before := effort()
			picture, err := ability.Draw(a.puzzle, r.Space.State(n), nil)
			if err != nil {
				return nil, false, &graph.StateError{State: r.Space.Text(n), Err: err}
			}
			pictures.add(picture)
			if spent[ration[node]] += effort() - before; effort() > before && twin != graph.NoNode && r.Space.IsTree() {
				drawn[twin] = node
			}
		}
	}
	return pictures, all, nil
}
