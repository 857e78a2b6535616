package graph_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/encoding/dot"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/testgraph"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/budget"
	"github.com/stategraph/stategraph/graph/internal/maze"
	"github.com/stategraph/stategraph/graph/internal/paths"
)

type grow func(t *testing.T, p graph.Puzzle) *graph.Space

func growGraph(t *testing.T, p graph.Puzzle) *graph.Space {
	g, err := graph.Explore(t.Context(), p, graph.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g.Space
}

func growTree(t *testing.T, p graph.Puzzle) *graph.Space {
	tree, err := graph.NewTree(t.Context(), p, graph.BreadthFirst, graph.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return tree.Space
}

// builder gives testgraph a space for each of its cases. A space numbers its own
// nodes, so the checks for absent nodes take only the cases numbered from 0.
func builder(t *testing.T, grow grow, sameNodes bool) testgraph.Builder {
	r := rand.New(rand.NewPCG(1, 3))
	return func(given []gonum.Node, _ []testgraph.WeightedLine, _, _ float64) (g gonum.Graph, nodes []gonum.Node, edges []testgraph.Edge, self, absent float64, ok bool) {
		var p graph.Puzzle = maze.Random(r, 2+3*len(given))
		if sameNodes {
			if len(given) == 0 || slices.ContainsFunc(given, func(n gonum.Node) bool { return n.ID() < 0 || n.ID() >= int64(len(given)) }) {
				return nil, nil, nil, 0, 0, false
			}
			p = graph.Define(graph.Spec[int]{Moves: func(s int, move func(string, int)) { move("on", min(s+1, len(given)-1)) }})
		}
		s := grow(t, p)
		for n := range graph.NodeID(s.Len()) {
			nodes = append(nodes, s.Node(int64(n)))
			for _, target := range s.Targets(n) {
				edges = append(edges, simple.WeightedEdge{F: simple.Node(n), T: simple.Node(target)})
			}
		}
		return s, nodes, edges, 0, math.Inf(1), true
	}
}

func TestGonumsInterfaceChecks(t *testing.T) {
	for name, grow := range map[string]grow{"graph": growGraph, "tree": growTree} {
		t.Run(name, func(t *testing.T) {
			testgraph.NodeExistence(t, builder(t, grow, true))
			testgraph.EdgeExistence(t, builder(t, grow, false), true)
			testgraph.ReturnAllNodes(t, builder(t, grow, false), true)
			testgraph.ReturnAdjacentNodes(t, builder(t, grow, false), true, true)
			testgraph.Weight(t, builder(t, grow, false))
		})
	}
}

func TestGonumsAlgorithmsAgree(t *testing.T) {
	for seed := range uint64(200) {
		m := maze.Random(rand.New(rand.NewPCG(seed, 4)), 25)
		for _, s := range []*graph.Space{growGraph(t, m), growTree(t, m)} {
			all := path.DijkstraAllPaths(s)
			toGoal, err := paths.NewToGoal(s, new(budget.Memory))
			if err != nil {
				t.Fatal(err)
			}
			for n := range graph.NodeID(s.Len()) {
				ours, least := toGoal.Left(n).Cost, math.Inf(1)
				for nodes := s.Nodes(); nodes.Next(); {
					if nodes.Node().(graph.Node).Tag() == graph.Goal {
						least = min(least, all.Weight(int64(n), nodes.Node().ID()))
					}
				}
				if (ours == graph.Infinite) != math.IsInf(least, 1) || ours != graph.Infinite && math.Abs(ours.Float()-least) > 1e-9 {
					t.Fatalf("seed %d: node %d has %v left, but gonum says %v", seed, n, ours, least)
				}
			}
			if _, err := topo.Sort(s); s.IsTree() && err != nil || !topo.PathExistsIn(s, s.Node(0), s.Node(int64(s.Len()-1))) {
				t.Fatalf("seed %d: gonum finds a cycle in a tree, or no path to the last node: %v", seed, err)
			}
		}
	}
}

func TestAHubGivesEachNeighbourOnceAtItsLeastCost(t *testing.T) {
	s := growGraph(t, graph.Define(graph.Spec[int]{
		Moves: func(s int, move func(string, int)) {
			for i := 0; s == 0 && i < 100; i++ {
				move("dear", 1+i)
				move("cheap", 1+i)
			}
		},
		Cost: func(_ int, move string, to int) float64 {
			return float64(to + map[string]int{"dear": 1}[move])
		},
	}))
	if w, ok := s.Weight(0, 40); s.From(0).Len() != 100 || s.To(40).Len() != 1 || w != 40 || !ok {
		t.Errorf("%d neighbours, %d sources, weight %v", s.From(0).Len(), s.To(40).Len(), w)
	}
}

func TestGonumsDOTShowsStatesMovesAndTags(t *testing.T) {
	texts := []string{"<b>", `say "\N"`, "end"}
	p := graph.Define(graph.Spec[int]{
		Moves:   func(s int, move func(string, int)) { move("step", 1); move("jump", 2) },
		Illegal: func(s int) string { return []string{"", "no", ""}[s] },
		Goal:    func(s int) bool { return s == 2 },
		Text:    func(s int) string { return texts[s] },
		Cost:    func(_ int, _ string, to int) float64 { return float64(to) / 2 },
	})
	source, err := dot.Marshal(growGraph(t, p), "", "", "")
	if err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(string(source)), " ")
	for _, want := range []string{
		`0 [ label="<b>" class=valid style=filled fillcolor=white ]`, `1 [ label="say \"\\N\"" class=illegal style=filled fillcolor=lightpink ]`,
		`2 [ label="end" class=goal style=filled fillcolor=palegreen ]`, `0 -> 1 [label="step (0.5)"]`, `0 -> 2 [label="jump (1)"]`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s\nlacks %s", got, want)
		}
	}
}
