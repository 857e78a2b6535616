package diagram_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/maze"
	"github.com/stategraph/stategraph/graph/internal/slice"
)

// A node is cut exactly if the figure lacks a move of it to a tag that is not hidden, and then a caption says why.
func TestEverySliceMarksWhatItLeavesOut(t *testing.T) {
	for seed := range uint64(1500) {
		r := rand.New(rand.NewPCG(seed, 2))
		m := maze.Random(r, 12)
		sel := slice.Selection{
			Only: []string{"", "", slice.OnlyShortest, slice.OnlySolvable}[r.IntN(4)],
			Hide: [][]graph.Tag{nil, {graph.Illegal}}[r.IntN(2)],
			Path: []string{"", slice.ShortestPath}[r.IntN(2)],
		}
		var o graph.Options
		if r.IntN(2) == 0 {
			o.Depth = graph.AtMost(r.IntN(4))
		}
		if centre := r.IntN(24); o.Depth.IsSet() && centre < 12 && !m.Illegal[centre] {
			o.From = m.State(centre)
		}
		s := graphSlice(t, m, sel, o)
		f, err := diagram.New(s, diagram.Style{SeparateArrows: true})
		f = must(t, f, err)
		shown, bold := make([]int, len(f.Nodes)), 0
		for _, e := range f.Edges {
			shown[e.From]++
			if e.Bold {
				bold++
			}
		}
		for i, n := range f.Nodes {
			var place int
			_, _ = fmt.Sscan(n.Text, &place)
			moves := 0
			for _, road := range m.Roads[place] {
				if sel.Hide == nil || !m.Illegal[road.To] {
					moves++
				}
			}
			if s.Space.Cut(n.ID) { // nobody knows where its moves lead
				moves = len(m.Roads[place])
			}
			if lacks := !m.Illegal[place] && shown[i] < moves; n.Cut != lacks || lacks && len(f.Caption) < 2 {
				t.Fatalf("seed %d, %+v: place %d shows %d of %d moves, cut = %v, caption %q", seed, sel, place, shown[i], len(m.Roads[place]), n.Cut, f.Caption)
			}
		}
		if all := maze.Sorted(m.Solutions()); sel.Path != "" && len(all) > 0 && bold != len(all[0].Moves) {
			t.Fatalf("seed %d, %+v: %d bold moves, want %d", seed, sel, bold, len(all[0].Moves))
		}
	}
}
