package bundle_test

import (
	"context"
	"fmt"
	"io"
	"math"
	"strconv"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/bundle"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/graph/report"
	"github.com/stategraph/stategraph/graph/search"
)

// numbered is a puzzle on the numbers from 0 to its goal.
func numbered(goal int32, weighted bool, next func(s int32, to func(int32))) graph.Puzzle {
	spec := graph.Spec[int32]{
		Moves: func(s int32, move func(string, int32)) {
			next(s, func(to int32) {
				if to >= 0 && to <= goal {
					move("go", to)
				}
			})
		},
		Goal: func(s int32) bool { return s == goal },
		Text: func(s int32) string { return strconv.Itoa(int(s)) },
	}
	if weighted {
		spec.Cost = func(from int32, _ string, to int32) float64 { return float64((from*7 ^ to*13) & 7) }
	}
	return graph.Define(spec)
}

func grid(moves int32, weighted bool) graph.Puzzle {
	side := int32(math.Sqrt(float64(moves) / 4))
	return numbered(side*side-1, weighted, func(s int32, to func(int32)) {
		to(s + side)
		to(s - side)
		if s%side < side-1 {
			to(s + 1)
		}
		if s%side > 0 {
			to(s - 1)
		}
	})
}

// shapes are graphs of about so many moves that stress different things.
var shapes = []struct {
	name string
	make func(moves int32) graph.Puzzle
}{
	{"chain", func(n int32) graph.Puzzle {
		return numbered(n/2, false, func(s int32, to func(int32)) { to(s + 1); to(s - 1) })
	}},
	{"ladder", func(n int32) graph.Puzzle {
		return numbered(n/4, false, func(s int32, to func(int32)) { to(s + 1); to(s + 2); to(s - 1); to(s - 2) })
	}},
	{"star", func(n int32) graph.Puzzle {
		return numbered(n/2, false, func(s int32, to func(int32)) {
			for leaf := int32(1); s == 0 && leaf <= n/2; leaf++ {
				to(leaf)
			}
			to(0)
		})
	}},
	{"dense", func(n int32) graph.Puzzle {
		last := int32(math.Sqrt(float64(n)))
		return numbered(last, true, func(_ int32, to func(int32)) {
			for s := range last + 1 {
				to(s)
			}
		})
	}},
	{"grid", func(n int32) graph.Puzzle { return grid(n, false) }},
	{"costs", func(n int32) graph.Puzzle { return grid(n, true) }},
	{"wide", func(n int32) graph.Puzzle {
		return graph.Define(graph.Spec[[32]int64]{
			Moves: func(s [32]int64, move func(string, [32]int64)) {
				for _, factor := range []int64{2, 3} {
					next := s
					next[31] = (s[31]*factor + 1) % int64(n/2+1)
					move("go", next)
				}
			},
			Goal: func(s [32]int64) bool { return s[31] == 1000 },
		})
	}},
}

var limited = graph.Options{Limits: graph.DefaultLimits()}

var jobs = []struct {
	name string
	run  func(ctx context.Context, p graph.Puzzle, dir string) error
}{
	{"count", func(ctx context.Context, p graph.Puzzle, _ string) error {
		_, err := graph.Count(ctx, p, limited)
		return err
	}},
	{"tree", func(ctx context.Context, p graph.Puzzle, _ string) error {
		_, err := graph.NewTree(ctx, p, graph.BreadthFirst, limited)
		return err
	}},
	{"solve", func(ctx context.Context, p graph.Puzzle, _ string) error {
		result, err := search.Solve(ctx, p, limited)
		if err != nil {
			return err
		}
		return report.Solve(p, result, limited, nil).WriteText(io.Discard)
	}},
	{"solutions", func(ctx context.Context, p graph.Puzzle, _ string) error {
		found, err := search.Prepare(ctx, p, search.Query{Limit: 100}, limited)
		if err != nil {
			return err
		}
		listing := report.Solutions(ctx, p, found)
		if err := listing.WriteText(io.Discard); err != nil {
			return err
		}
		return listing.Stop
	}},
	{"export", func(ctx context.Context, p graph.Puzzle, dir string) error {
		_, err := bundle.Export(ctx, dir, p, limited, figure.Style{})
		return err
	}},
}

// BenchmarkCorners runs each job on each shape, and again at ten times the size.
func BenchmarkCorners(b *testing.B) {
	for _, job := range jobs {
		for _, shape := range shapes {
			for _, moves := range []int32{50_000, 500_000} {
				b.Run(fmt.Sprintf("%s/%s/%d", job.name, shape.name, moves), func(b *testing.B) {
					for b.Loop() {
						if err := job.run(b.Context(), shape.make(moves), b.TempDir()); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		}
	}
}
