package rules

import (
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
	"github.com/stategraph/stategraph/puzzles/option"
)

func opener(file string) puzzletest.Opener {
	return func(s option.Settings) (graph.Puzzle, error) { return Load("test.yaml", file, s) }
}

func load(t testing.TB, file string, words ...string) graph.Puzzle {
	t.Helper()
	return opener(file).Open(t, words...)
}
