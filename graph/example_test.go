package graph_test

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/graph/path"

	"github.com/stategraph/stategraph/graph"
)

// A plain struct and three functions make a puzzle, and its graph is a gonum graph.
func ExampleDefine() {
	type jugs struct{ Small, Large int }
	puzzle := graph.Define(graph.Spec[jugs]{
		Name:  "jugs",
		Start: jugs{0, 0},
		Moves: func(s jugs, move func(name string, next jugs)) {
			up, down := min(s.Small, 5-s.Large), min(s.Large, 3-s.Small)
			move("fill small", jugs{3, s.Large})
			move("fill large", jugs{s.Small, 5})
			move("empty small", jugs{0, s.Large})
			move("empty large", jugs{s.Small, 0})
			move("pour into large", jugs{s.Small - up, s.Large + up})
			move("pour into small", jugs{s.Small + down, s.Large - down})
		},
		Illegal: func(s jugs) string {
			if s.Small+s.Large > 7 {
				return "the well runs dry"
			}
			return ""
		},
		Goal: func(s jugs) bool { return s.Large == 4 },
	})

	g, err := graph.Explore(context.Background(), puzzle, graph.Options{})
	if err != nil {
		panic(err)
	}
	summary := g.Summary()
	fmt.Println(summary.States, "states and", summary.IllegalStates, "illegal one")

	goal := g.Find(puzzle.State(jugs{3, 4}))
	nodes, moves := path.DijkstraFrom(g.Node(0), g).To(int64(goal))
	fmt.Println(moves, "moves:", nodes, "is tagged", nodes[len(nodes)-1].(graph.Node).Tag())
	// Output:
	// 15 states and 1 illegal one
	// 6 moves: [{0 0} {0 5} {3 2} {0 2} {2 0} {2 5} {3 4}] is tagged goal
}
