package graph_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/stategraph/stategraph/graph"
)

func TestFieldsAreIndependent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 64).Draw(t, "width")
		values := rapid.SliceOfN(rapid.Uint64Max(1<<width-1), 1, 9).Draw(t, "values")
		s := make(graph.State, (width*len(values)+63)/64)
		for i, v := range values {
			s.SetField(i*width, width, 1<<width-1)
			s.SetField(i*width, width, v)
		}
		for i, v := range values {
			if got := s.Field(i*width, width); got != v {
				t.Fatalf("field %d is %d, want %d", i, got, v)
			}
		}
	})
}
