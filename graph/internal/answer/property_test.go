package answer_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/internal/answer"
	"github.com/stategraph/stategraph/graph/internal/builtin"
)

// shorthands are, for each built-in puzzle, the replacements that turn the names of
// its moves into what students write.
var shorthands = map[string][]string{
	"farmer":       {"go over alone", "F", "come back alone", "F", "take ", "F", "bring ", "F", "wolf", "W", "sheep", "S", "vegetable", "V", " over", "", " back", ""},
	"wolves":       {"2 wolves", "WW", "1 wolf", "W", "2 humans", "HH", "1 human", "H", " and ", "", " over", "", " back", ""},
	"missionaries": {" missionaries", "M", " missionary", "M", " cannibals", "C", " cannibal", "C", " and ", "", " over", "", " back", ""},
	"sliding":      {"up", "上", "down", "下", "left", "左", "right", "右"},
	"klotski":      {" then", "", " up", "U", " down", "D", " left", "L", " right", "R", " ", ""},
	"rush-hour":    {" up", "U", " down", "D", " left", "L", " right", "R", " ", ""},
	"route":        {"to ", ""},
	"jugs":         {"the ", ""},
	"hanoi":        {"peg ", ""},
	"bridge":       {"cross ", "", ", ", "+"},
	"couples":      {"cross ", "", ", ", ""},
	"frogs":        {" steps from", "", " jumps from", ""},
	"pegs":         {" over ", " ", " to ", " "},
	"lights-out":   {"press ", ""},
	"pancakes":     {"flip ", ""},
	"queens":       {"row ", ""},
	"knights":      {" to ", "-"},
}

// layouts writes a list in each way.
func layouts(items []string) []string {
	var numbered []string
	for i, item := range items {
		numbered = append(numbered, fmt.Sprintf("%d. %s", i+1, item))
	}
	return []string{
		strings.Join(items, "; "), strings.Join(items, "\r\n"), strings.Join(items, ", "), strings.Join(items, " -> "),
		"Answer：" + strings.Join(items, "；"), strings.Join(numbered, "\n"), strings.Join(numbered, " "), `["` + strings.Join(items, `", "`) + `"]`,
	}
}

// randomWalk makes legal moves, and returns the names that were legal at each step.
func randomWalk(t *testing.T, p graph.Puzzle, random *rand.Rand) (path graph.Path, legal [][]string) {
	path.States = []graph.State{p.Start()}
	for range 3 + random.IntN(10) {
		var next graph.Successors
		if err := p.Expand(path.Last(), &next); err != nil {
			t.Fatal(err)
		}
		var moves []int
		var names []string
		for i, m := range next.Moves {
			if rule, _ := p.Breaks(next.State(i)); rule == graph.Legal {
				moves, names = append(moves, i), append(names, p.MoveName(path.Last(), m))
			}
		}
		if moves == nil {
			break
		}
		i := moves[random.IntN(len(moves))]
		path, legal = path.Then(next.Moves[i], next.State(i)), append(legal, names)
	}
	return path, legal
}

func TestRandomWalksReadBack(t *testing.T) {
	for name, pairs := range shorthands {
		p := builtin.Open(name)
		shorten := func(names []string) []string {
			return strings.Split(strings.NewReplacer(pairs...).Replace(strings.Join(names, "\n")), "\n")
		}
		for seed := range uint64(8) {
			random := rand.New(rand.NewPCG(seed, 11))
			path, legal := randomWalk(t, p, random)
			names := path.Names(p)
			var labels []string
			for _, s := range path.States {
				label, _ := ability.Label(p, s)
				labels = append(labels, label)
			}
			readBack := func(read func(graph.Puzzle, string) (answer.Walk, error), lists ...[]string) {
				for _, list := range lists {
					for _, typed := range layouts(list) {
						w, err := read(p, typed)
						if err != nil || w.Misstep != nil || !slices.Equal(w.Path.Texts(p), path.Texts(p)) {
							t.Errorf("%s: %q reads as %q (%v, %v)", name, typed, w.Path.Names(p), w.Err(), err)
						}
					}
				}
			}
			readBack(answer.Moves, names, shorten(names))
			readBack(answer.States, path.Texts(p), labels)

			// One move becomes nonsense, or one that is legal elsewhere but not there.
			at := random.IntN(len(names))
			for _, other := range append(slices.Concat(legal...)[:2], names[len(names)-1], "xyzzy") {
				if slices.Contains(shorten(legal[at]), shorten([]string{other})[0]) || name == "klotski" && other != "xyzzy" {
					continue // in klotski, another way to a place is as good
				}
				corrupted := slices.Replace(slices.Clone(names), at, at+1, other)
				for _, typed := range append(layouts(corrupted), layouts(shorten(corrupted))...) {
					w, err := answer.Moves(p, typed)
					if err != nil || w.Misstep == nil || w.Misstep.Kind != answer.Ambiguous && w.Readable() != (other != "xyzzy") {
						t.Errorf("%s: with %q at %d, %q gives %v, %v", name, other, at+1, typed, w.Err(), err)
					}
				}
			}
		}
	}
}
