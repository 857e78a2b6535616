package rules

import (
	"testing"

	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
)

func BenchmarkPicture(b *testing.B) {
	for _, c := range [][2]string{
		{"hanoi", "discs=11"}, {"pegs", "side=6"}, {"queens", "n=8"},
		{"lights-out", "rows=5"}, {"jugs", "sizes=12,8,5"}, {"pancakes", "n=9"},
	} {
		b.Run(c[0], func(b *testing.B) {
			p := puzzletest.Opener(Catalogued(c[0])).Open(b, c[1])
			b.ReportAllocs()
			for b.Loop() {
				puzzletest.Must(ability.Draw(p, p.Start(), nil))
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, name := range []string{"jugs", "couples", "pegs"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				puzzletest.Opener(Catalogued(name)).Open(b)
			}
		})
	}
}
