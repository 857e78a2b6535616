package maze

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/grid"
)

// ReadNotation reads a direction with a number of cells, if wished: "north", "NE", "↗",
// "right 3", "3E". With four moves it also reads a run of initials, "NNEE", which with
// eight could hold diagonals.
func (p *puzzle) ReadNotation(_ graph.State, item string) []string {
	item = strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(item), "go "), "move ")
	word := strings.Trim(item, "0123456789 ")
	count, err := strconv.Atoi(cmp.Or(strings.TrimSpace(strings.Replace(item, word, " ", 1)), "1"))
	if err != nil || count < 1 || count > mostSide {
		return nil
	}
	straightOnly := len(p.steps) == len(grid.Directions)
	if straightOnly && word == item && strings.Trim(word, "nsew") == "" {
		var run []string
		for letter := range strings.SplitSeq(word, "") {
			d, _ := grid.ParseDirection(letter)
			run = append(run, d.Name)
		}
		return run
	}
	d, ok := grid.ParseDirection(word)
	isTwoSteps := slices.Contains(grid.Diagonals[:], d) && (strings.Contains(word, " ") || straightOnly && len(word) == 2)
	if !ok || isTwoSteps {
		return nil
	}
	return slices.Repeat([]string{d.Name}, count)
}
