package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/stategraph/stategraph/puzzles"
)

// inputPaths returns every word of the command line that may name a file to read:
// the rule file, the values of the puzzle's options, and those of the flags that
// take a file and are not outputs.
func inputPaths(c *cli.Context) (paths []string) {
	for _, word := range c.Args().Slice() {
		if !slices.Contains(puzzles.Names(), word) {
			_, value, _ := strings.Cut(word, "=")
			trimmed := strings.TrimSpace(value) // a built-in puzzle trims its options, and @ reads a param from a file
			paths = append(paths, word, value, trimmed, strings.TrimPrefix(trimmed, "@"))
		}
	}
	for _, flag := range c.Command.Flags {
		if f, ok := flag.(*cli.StringFlag); ok && f.TakesFile && f.Category != outputCategory {
			paths = append(paths, c.String(f.Name))
		}
	}
	return paths
}
