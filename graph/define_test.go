package graph_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stategraph/stategraph/graph"
)

// ring checks that states are the same exactly when their values are equal.
func ring[S comparable](t *testing.T, values ...S) {
	t.Helper()
	p := graph.Define(graph.Spec[S]{Start: values[0], Moves: func(_ S, move func(string, S)) {
		for _, v := range values {
			move("go", v)
		}
	}})
	distinct := map[S]bool{}
	for _, v := range values {
		if distinct[v] = true; p.Value(p.State(v)) != v {
			t.Errorf("%v comes back as %v", v, p.Value(p.State(v)))
		}
	}
	if s, err := graph.Count(t.Context(), p, graph.Options{}); err != nil || int(s.States) != len(distinct) {
		t.Errorf("%T: %d states and %v, want %d", values[0], s.States, err, len(distinct))
	}
}

func TestDefineTakesAnyComparableType(t *testing.T) {
	type padded struct {
		A bool
		B int64
		C [3]int8
	}
	type named struct {
		Name string
		N    int
	}
	ring(t, struct{}{})
	ring[int8](t, -1, 0, 1, -128, 127, -1)
	ring(t, padded{}, padded{A: true}, padded{B: -1}, padded{C: [3]int8{0, 0, -1}}, padded{})
	ring(t, named{"a", 1}, named{string([]byte{'a'}), 1}, named{"b", 1})
	ring(t, 0.0, math.Copysign(0, -1), 1.5)
	ring(t, [40]uint16{39: 1}, [40]uint16{}, [40]uint16{0: 1})
}

func TestDefineNamesMovesAndRules(t *testing.T) {
	p := graph.Define(graph.Spec[int]{
		Moves:   func(s int, move func(string, int)) { move("stay", s); move("step", s+1); move("step", s+2) },
		Illegal: func(s int) string { return []string{"", "", "two", "three"}[s] },
	})
	g := growGraph(t, p)
	var got []string
	for e := range graph.EdgeID(g.EdgeCount()) {
		got = append(got, g.MoveName(g.Source(e), e)+":"+p.Describe().RuleName(g.Rule(g.Target(e))))
	}
	if want := []string{"step:", "step #2:two", "step:two", "step #2:three"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
