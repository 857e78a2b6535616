package sliding

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/grid"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
	"github.com/stategraph/stategraph/puzzles/option"
)

var open = puzzletest.Opener(New)

var typedBoards = map[string]string{
	"283104765":                           "283104765",
	"012345678":                           "012345678",
	"283/104/765":                         "283104765",
	"283 1_4 765":                         "283104765",
	"283|1.4|765":                         "283104765",
	"２８３／１０４／７６５":                         "283104765",
	"2 3 4 1 5 x 7 6 8":                   "234150768",
	"1,0,2;3,4,5;6,7,8":                   "102345678",
	"1;0;2;3;4;5;6;7;8":                   "102345678",
	"[[4,1,2],[5,0,3]]":                   "412/503",
	"[[4, 1, 2],\n [5, -1, 3]]\n":         "412/503",
	"(1, 2, 3, 4, 5, 6, 7, 8, 0)":         "123456780",
	"((1, 2), (3, 0))":                    "1230",
	"1.0,2.0\n3.0,0.0":                    "1230",
	"1 2 3 -1":                            "1230",
	"['1', '2', '3', '_']":                "1230",
	"1;2;3\n\n4;X;5\n;;\n":                "123/405",
	"123\n405\n678":                       "123405678",
	"1\n2\n3\n0\n":                        "1230",
	"3\n 0  1  3\n 4  2  5\n 7  8  6":     "013425786",
	"3\n013425786":                        "013425786",
	"2\n1\n2\n3\n0":                       "1230",
	"2 3\n1 2 3\n4 0 5":                   "123/405",
	"3 2\n1 2\n3 4\n0 5":                  "12/34/05",
	"3 2\n1 0\n4 5":                       "32/10/45",
	"3 -1\n123\n456\n078":                 "123456078",
	"8\n-1\n1 2 3\n4 5 6\n0 7 8\nEND":     "123456078",
	"1,2,3,4,,5,7,8,6":                    "123405786",
	"2x3\n1 2 3 4 0 5":                    "123/405",
	"Board 7:\n# hard\n1 2\n3 0 # ok":     "1230",
	"+-+-+\n|1|2|\n+-+-+\n|3|0|\n":        "1230",
	"01 02 03 04/05 06 07 08/09 10 11 00": "1,2,3,4/5,6,7,8/9,10,11,0",
	"1,2,3\n4,,5\n6,7,8":                  "123405678",
	"\t1\n2\t3":                           "0123",
	",1,2\n,3,\n":                         "1230",
	"| 1 | 2 |\n|:--|--:|\n|   | 3 |":     "1203",
	"┌───┬───┐\n│ 1 │ 2 │\n├───┼───┤\n│ 3 │   │\n└───┴───┘": "1230",
	"```text\n1 2\n3 0\n```":          "1230",
	"1 2 3 # top\n4 0 5 # bottom":     "123/405",
	"1 2 #\n3 4 5":                    "120/345",
	"b12\n345\n678":                   "012345678",
	"[[None, 1],\n[2, 3]]":            "0123",
	"start = np.array([[1,2],[3,0]])": "1230",
	"start: 283104765":                "283104765",
	"1-2-3-4-0-5-6-7-8":               "123405678",
	korf[57]:                          "14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3",
}

func TestBoardsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range typedBoards {
		p := open.Open(t, "--start="+typed)
		puzzletest.Equal(t, typed, graph.Text(p, p.Start()), want)
	}
}

func TestBadInput(t *testing.T) {
	for message, words := range map[string][]string{
		"tile 1 is repeated, at cell 2, and tile 2 is missing": {"--start=113456780"},
		"the blank is missing, and tile 9, at row 3, column 3": {"--start=123/456/789"},
		"8 cells in one row make no square":                    {"--start=12345670"},
		"row 2 has 2 cells, but row 1 has 3":                   {"--start=123/45/670"},
		`"q", at cell 3, is not a tile`:                        {"--start=12q456780"},
		"the goal: it is 2x3, but the start is 3x3":            {"--start=123456780", "--goal=123/450"},
		"the goal: it is 3x2, but the start is 2x3":            {"--start=123/450", "--goal=12/34/50"},
		"it has 9 cells, but size=4x4, which has 16":           {"--start=123456780", "size=4"},
		"the first line says 3x3, but 4 cells follow":          {"--start=3\n1 2\n3 0"},
		"boards run from 2x2 to 10x10":                         {"--start=" + strings.Repeat("1 ", 121)},
		`"NaN", at row 1, column 1, is not a tile`:             {"--start=NaN,8,3\n1,0,4\n7,6,5"},
		"a second board starts at row 3, column 1":             {"--start=1 2\n0 3\n\n1 2\n3 0"},
		"the board is empty":                                   {"--start= "},
		"tile 7 is repeated, at row 1":                         {"--start=6 7 7\n0 1 2\n3 4 5"},
		"row 3 has 1 cell":                                     {"--start=1 2\n0 3\ngoal:1230"},
		"the blank is repeated, at row 3":                      {"--start=,2,3\n4,5,6\n0,7,8"},
		"size=-3: give rows x columns":                         {"size=-3"},
		"size=11x2: give rows x columns":                       {"size=11x2"},
		"order=up,up,left,right: name up, down":                {"order=up,up,left,right"},
	} {
		open.Refuses(t, message, words...)
	}
}

func TestSizeComesFromAnyBoard(t *testing.T) {
	for want, words := range map[string][]string{
		"sliding size=2x3 123/405 123/450": {"size=2X3", "--start=123405"},
		"sliding 12/34/05 12/34/50":        {"--start=123405", "--goal=12/34/50"},
		"sliding 0132 0123":                {"--goal=0123"},
		"sliding 012345678 123456780":      {"size=3", "order=UDLR"},
	} {
		p := open.Open(t, words...)
		puzzletest.Equal(t, "ends", p.Describe().Title()+" "+graph.Text(p, p.Start())+" "+p.Describe().Goal, want)
	}
}

func TestMovesFollowTheOrder(t *testing.T) {
	p := open.Open(t, "--start=283164705", "order=left,up,right,down")
	puzzletest.Equal(t, "moves", puzzletest.Moves(p), "left: 283164075; up: 283104765; right: 283164750")
	puzzletest.Equal(t, "picture", puzzletest.Sketch(p, "283164705", "283104765"), "283/1 4/76*5")
}

func TestEverySizeMovesAndKeepsItsParity(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for rows := leastSide; rows <= mostSide; rows++ {
		for cols := leastSide; cols <= mostSide; cols++ {
			usual := open.Open(t, "size="+grid.Shape{Rows: rows, Cols: cols}.String())
			p := open.Open(t, "--start="+scramble(usual, 101, random)).(*puzzle)
			puzzletest.Conform(t, p, 10)
			swapped := p.unpack(p.start)
			one, two := slices.Index(swapped, 1), slices.Index(swapped, 2)
			swapped[one], swapped[two] = 2, 1
			if !usual.(*puzzle).solvable(usual.Start()) || !p.solvable(p.start) || p.parity(swapped) == p.parity(p.unpack(p.goal)) {
				t.Errorf("%v: wrong parity", p.shape)
			}
		}
	}
}

func TestUnsolvableIsExplained(t *testing.T) {
	for _, c := range []struct{ start, goal, want string }{
		{"134802765", "", "The start has 9 inversions (pairs of tiles out of order) and the goal has 0"},
		{"134802765", "", "It can reach 123804765, which other courses take as the goal."},
		{"123456780", "123804765", "It can reach 012345678,"},
		{"1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0", "", "their blanks are in rows 4 and 4"},
		{"213/450", "", "Swapping any two tiles"},
	} {
		p := open.Open(t, "--start="+c.start, "--goal="+c.goal).(*puzzle)
		if !strings.Contains(p.ProveUnsolvable(p.start), c.want) || p.LowerBounds(p.start) != nil {
			t.Errorf("%s: got %q, want %q and no bounds", c.start, p.ProveUnsolvable(p.start), c.want)
		}
	}
	p := open.Open(t, "--start=134802765", "--goal=123804765").(*puzzle)
	puzzletest.Equal(t, "solvable", p.ProveUnsolvable(p.start), "")
}

// Both halves of each size must fill the ranks exactly.
func TestRanksArePerfect(t *testing.T) {
	for _, size := range []string{"2x2", "2x3", "3x2", "2x4", "4x2", "3x3"} {
		p := open.Open(t, "size="+size).(*puzzle)
		used, rank := make([]bool, 2*p.Ranks()), []uint64{0}
		for s := range p.LegalStates() {
			p.Rank(s, rank)
			used[2*rank[0]+uint64(p.parity(p.unpack(s)))] = true
		}
		if slices.Contains(used, false) {
			t.Errorf("%s: a rank is unused", size)
		}
	}
}

func FuzzBoard(f *testing.F) {
	for typed := range typedBoards {
		f.Add(typed, "")
	}
	f.Add("123450", "3x2")
	f.Fuzz(func(t *testing.T, typed, size string) {
		settings := option.Settings{Start: typed, Goal: typed}
		if size != "" {
			settings.Options = map[string]string{"size": size}
		}
		if p, err := New(settings); err == nil {
			puzzletest.Conform(t, p, 3)
		}
	})
}

// BenchmarkState times what counting does with each state, step by step.
func BenchmarkState(b *testing.B) {
	p := open.Open(b, "size=2x5").(*puzzle)
	g := puzzletest.Must(graph.Explore(b.Context(), p, graph.Options{Depth: graph.AtMost(24)}))
	var next graph.Successors
	var line []byte
	words, ranks := make([]uint64, g.Len()), make([]uint64, g.Len())
	for n := range words {
		words[n] = g.State(graph.NodeID(n))[0]
	}
	for name, step := range map[string]func(){
		"rank": func() { p.Rank(words, ranks) },
		"expand": func() {
			next.Reset()
			for n := range words {
				_ = p.Expand(words[n:n+1], &next)
			}
		},
		"text": func() {
			for n := range words {
				line = p.AppendText(line[:0], words[n:n+1])
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				step()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(words)), "ns/state")
		})
	}
}
