package search_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/puzzles"
	"github.com/stategraph/stategraph/puzzles/option"
)

// counter has the named moves from every state, and lists them if listed.
func counter(listed bool, names ...string) graph.Puzzle {
	p := graph.Define(graph.Spec[int]{Moves: func(s int, move func(string, int)) {
		for i, name := range names {
			move(name, s+i+1)
		}
	}})
	if listed {
		p.Describe().Moves = names
	}
	return p
}

func builtIn(t testing.TB, name, start, goal string) graph.Puzzle {
	t.Helper()
	p, err := puzzles.Open(name, option.Settings{Start: start, Goal: goal})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestFollowReadsListsAsPeopleTypeThem(t *testing.T) {
	farmer, sliding, wolves := builtIn(t, "farmer", "", ""), builtIn(t, "sliding", "", ""), builtIn(t, "wolves", "", "")
	for _, c := range []struct {
		puzzle graph.Puzzle
		want   string
		typed  []string
	}{
		{sliding, "", []string{"", " \n", ";"}},
		{sliding, "down|right|right|up", []string{
			"down; right; right; up", "DOWN\nRight\r\n\nright\nup\n", "drru", "D R R U", "down right right up", "d, r, right, u.",
			"1. down\n2. right\n3) right\n4: up", "Step 1: d; Step 2: r; step 3: r; Move 4: u", `["down", "right", "right", "up"]`,
			"- down\n- right\n* right\n• up", "down -> right → right => up", "down, then right, right and up", "down-right-right-up",
		}},
		{farmer, "take sheep over|come back alone|take wolf over", []string{
			"Take  Sheep Over;come back alone;take wolf over;", "sheep, alone, wolf", "sheep alone wolf",
		}},
		{wolves, "2 wolves over|1 wolf back|2 wolves over", []string{
			"1 2 wolves over\n2 1 wolf back\n3 2 wolves over", "2 wolves, 1 wolf, 2 wolves", "2 wolves over 1 wolf back 2 wolves over",
		}},
		{counter(true, "cross 1", "cross 2", "cross 1, 2"), "cross 1, 2|cross 1|cross 2", []string{"cross 1,2, cross 1, cross 2"}},
		{counter(false, "a;b", "a", "A", "b"), "a;b|A|a|b", []string{"A;B;A;a\nB"}},
		{counter(false, "1", "2", "-1"), "2|1|-1", []string{"2 1 -1", "1. 2\n2. 1\n3. -1"}},
		{counter(false, "1", "2"), "1|2", []string{"1 2", "1\n2."}},
		{counter(true, "带羊", "独自过河"), "带羊|独自过河|带羊", []string{"带羊；独自过河，带羊。"}},
	} {
		for _, typed := range c.typed {
			w, err := search.Follow(c.puzzle, typed)
			if got := strings.Join(w.Path.Names(c.puzzle), "|"); err != nil || w.Err() != nil || got != c.want {
				t.Errorf("%q reads as %q (%v, %v), want %q", typed, got, err, w.Err(), c.want)
			}
		}
	}
}

func TestFollowStopsAtTheFirstMisstep(t *testing.T) {
	farmer, sliding := builtIn(t, "farmer", "", ""), builtIn(t, "sliding", "", "")
	for _, c := range []struct {
		puzzle      graph.Puzzle
		typed, want string
	}{
		{farmer, "take wolf over; nonsense", `move 1, "take wolf over", is illegal: `},
		{farmer, "take sheep over; TAKE WOLF OVER", `move 2, "take wolf over", is impossible: it cannot be made from this state`},
		{farmer, "take shep over", `move 1, "take shep over", is impossible: no move has that name; did you mean "take sheep over"?`},
		{farmer, "over", `move 1, "over", is impossible: no move has that name`},
		{sliding, "ddd", `move 3, "down", is impossible: it cannot be made`},
		{sliding, "down, sideways, up", `move 2, "sideways", is impossible: no move has that name`},
		{counter(true, "cross 1", "cross 1, 2"), "cross 1, 7; cross 1", `move 1, "cross 1, 7", is impossible: no move has that name`},
		{counter(false, "ab", "AB"), "Ab", `move 1, "Ab", is impossible: it could mean ab or AB`},
		{counter(false, "1"), "-1", `move 1, "-1", is impossible`},
	} {
		w, err := search.Follow(c.puzzle, c.typed)
		if err != nil || w.Err() == nil || !strings.HasPrefix(w.Err().Error(), c.want) || w.Path.Len() != w.Misstep.Number-1 {
			t.Errorf("%q: %v, %v; want %s", c.typed, err, w.Err(), c.want)
		}
	}
	if w, _ := search.Follow(farmer, "wolf"); !slices.Equal(w.Misstep.Choices, []string{"take sheep over"}) {
		t.Errorf("the choices are %q", w.Misstep.Choices)
	}
}

func FuzzFollow(f *testing.F) {
	for _, seed := range []string{"drru", "1. take sheep over\n2) nothing", `["2 wolves over"] -> -`, "step 1"} {
		f.Add(seed)
	}
	all := []graph.Puzzle{builtIn(f, "farmer", "", ""), builtIn(f, "sliding", "", ""), counter(false, "1", "a;b", "-")}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, p := range all {
			w, err := search.Follow(p, typed)
			if err != nil {
				t.Fatal(err)
			}
			again, err := search.Follow(p, strings.Join(w.Path.Names(p), "\n"))
			if err != nil || again.Misstep != nil || !slices.Equal(again.Path.Moves, w.Path.Moves) {
				t.Fatalf("%q does not read back", w.Path.Names(p))
			}
		}
	})
}
