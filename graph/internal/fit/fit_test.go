package fit

import (
	"slices"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/builtin"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/slice"
)

func TestAlternativesFitTheFormat(t *testing.T) {
	g, err := graph.Explore(t.Context(), builtin.Open("sliding"), graph.Options{})
	if err != nil {
		t.Fatal(err)
	}
	tenNodes := SVG
	tenNodes.figure = func(f *diagram.Figure) error {
		if len(f.Nodes) > 10 {
			return diagram.ErrTooLarge
		}
		return nil
	}
	for name, test := range map[string]struct {
		capacity Capacity
		want     []Alternative
	}{
		"svg":       {SVG, []Alternative{{Depth, 8}, {Kind: Shortest}, {Around, 3}, {Kind: Dots}}},
		"ten nodes": {tenNodes, []Alternative{{Depth, 2}, {Around, 2}}},
	} {
		if got := test.capacity.Alternatives(slice.WholeGraph(g), diagram.Style{}); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
