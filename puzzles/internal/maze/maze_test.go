package maze

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
)

var open = puzzletest.Opener(New)

func inFile(t testing.TB, content string) string {
	name := filepath.Join(t.TempDir(), "maze.txt")
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return "grid=" + name
}

// answer gives the start, the goal, and the length and cost of a cheapest route.
func answer(t testing.TB, p graph.Puzzle) string {
	found := puzzletest.Must(search.Solve(t.Context(), p, graph.Options{}))
	ends := graph.Text(p, p.Start()) + " to " + p.Describe().Goal
	if found.Path == nil {
		return ends + ": none"
	}
	return fmt.Sprintf("%s: %d for %v", ends, found.Path.Len(), found.Path.Cost)
}

func TestKnownValues(t *testing.T) {
	for words, want := range map[string]string{
		"":                                      "r4c4 to r4c12: 14 for 14",
		"--start=1,1 --goal=(7,12)":             "r1c1 to r7c12: 17 for 17",
		"grid=S../.../..G moves=8":              "r1c1 to r3c3: 2 for 2.828428",
		"grid=S../.../..G moves=8 diagonal=1":   "r1c1 to r3c3: 2 for 2",
		"grid=S#/.G moves=8":                    "r1c1 to r2c2: 2 for 2", // no corner is cut
		"grid=S#/#G moves=8":                    "r1c1 to r2c2: none",
		"grid=S9G/.2.":                          "r1c1 to r1c3: 4 for 5",
		"grid=S99/929/99G moves=8 diagonal=1.5": "r1c1 to r3c3: 2 for 4.5",
		"grid=G..S.G":                           "r1c4 to r1c1 or r1c6: 2 for 2",
	} {
		puzzletest.Equal(t, words, answer(t, open.Open(t, strings.Fields(words)...)), want)
	}
	puzzletest.Equal(t, "order", puzzletest.Moves(open.Open(t, "grid=.../.S./...", "order=NESW")), "up: r1c2; right: r2c3; down: r3c2; left: r2c1")
}

func TestWaysToWriteAMaze(t *testing.T) {
	const walled, bare = "r2c2 to r2c4: 4 for 4", "r1c1 to r1c3: 4 for 4"
	for content, want := range map[string]string{
		"#####\n#S#G#\n#   #\n#####\n": walled,
		"%%%%%\n%P%.% \n%   %\n%%%%%":  walled,
		"%%%%%\n%P%.%\n%G o%\n%%%%%":   walled, // a ghost and a capsule
		"Level one\r\n\r\n  █████\r\n\r\n  █s█g█\r\n  █   █\r\n  █████\r\nby Ada": walled,
		"S#G\n...":                       bare,
		"S#G\n   \n":                     bare,
		"```\n  S#G  \n  ...\n```\n":     bare,
		"S # G\n. . .":                   bare,
		"S,#,G\n,,\n":                    bare,
		"S\t#\tG\n1\t1\t1\n":             bare,
		"\"S\";\"#\";\"G\"\n.;.;.\n;;\n": bare,
		"Ｓ＃Ｇ\n．．．":                       bare,
		" S#\n# G":                       "r1c2 to r2c3: 2 for 2",
		" #S\n # \n  G":                  "r1c3 to r3c3: 2 for 2",
		"S.G":                            "r1c1 to r1c3: 2 for 2",
		"%%%%%\n%P.G%\n%%%%%":            "r2c2 to r2c4: 2 for 2",
	} {
		puzzletest.Equal(t, content, answer(t, open.Open(t, inFile(t, content))), want)
	}
}

func TestBadInput(t *testing.T) {
	for content, message := range map[string]string{
		"\n \n":                            "there is no maze",
		"S..\n.G":                          "line 2: the row has 2 cells and the first has 3",
		"S# \n\n #G":                       "line 2: the row has 0 cells",
		"#X#\nS.G":                         `line 1: 'X' is no part of a maze`,
		"S.G\n.é.":                         `line 2: 'é' is no part of a maze`,
		"..a..b\nS....G":                   `line 1: 'a' is no part of a maze`,
		"\t'":                              "there is no maze",
		"S01\n00G":                         "0 is no cost",
		"S,12,G\n.,.,.":                    `"12" is more than one character`,
		"..G":                              "has no S or P",
		"S.S/..G":                          "both row 1, column 1 and row 1, column 3",
		"%%%%%\n%P..%\n%%%%%":              "has 2 dots",
		"# # # #\n# S   G\n# # # #":        "every second column is empty",
		"S" + strings.Repeat(".", 4096):    "the limit is 4,096",
		"S" + strings.Repeat("\n.", 20000): "the limit is 4,096",
		"S" + strings.Repeat("G", 1001):    "the limit is 1,000",
	} {
		open.Refuses(t, message, inFile(t, content))
	}
	open.Refuses(t, "is a wall", "--start=3,3")
	open.Refuses(t, "outside the maze's 7 rows", "--goal=0,3")
	open.Refuses(t, "is no cell", "--goal=c3r1")
	open.Refuses(t, "grid=FILE", "--start=S.#/..G")
	open.Refuses(t, "add moves=8", "diagonal=1.4")
	open.Refuses(t, "from 1 to 2", "moves=8", "diagonal=0.5")
	open.Refuses(t, "once each", "moves=8", "order=NESW")
}

func TestNotation(t *testing.T) {
	for _, c := range []struct{ moves, item, want string }{
		{"4", "North", "[up]"}, {"4", "3E", "[right right right]"}, {"4", "left 2", "[left left]"}, {"4", "NNE", "[up up right]"},
		{"4", "UR", "[]"}, {"8", "NE", "[up-right]"}, {"8", "south-west 2", "[down-left down-left]"}, {"8", "↘", "[down-right]"},
		{"8", "NNE", "[]"}, {"8", "up right", "[]"}, {"4", "2 up 2", "[]"}, {"4", "3", "[]"},
	} {
		p := open.Open(t, "moves="+c.moves)
		puzzletest.Equal(t, c.item, p.(ability.Notated).ReadNotation(p.Start(), c.item), c.want)
	}
}

func TestPositionsLieOnTheBoard(t *testing.T) {
	p := open.Open(t, "grid=#7#/S.G")
	x, y, known, _ := ability.Position(p, puzzletest.Must(ability.Parse(p, "r1c2")))
	puzzletest.Equal(t, "the cell", fmt.Sprint(known, p.Describe().Board[int(-y)][int(x)].Text), "true7")
	puzzletest.Equal(t, "a picture", puzzletest.Sketch(p, "r2c1", "r2c2"), " 7 / ●G")
}

// randomRows has S at the top left and G at the bottom right.
func randomRows(r *rand.Rand, rows, cols int, marks string) []string {
	cells := make([]byte, rows*cols)
	for i := range cells {
		cells[i] = marks[r.IntN(len(marks))]
	}
	cells[0], cells[len(cells)-1] = 'S', 'G'
	lines := make([]string, rows)
	for i := range lines {
		lines[i] = string(cells[i*cols:][:cols])
	}
	return lines
}

// costsToGoal runs gonum's Dijkstra backwards over a graph made straight from the text.
func costsToGoal(rows []string, diagonals bool) path.Shortest {
	cols := len(rows[0])
	isOpen := func(r, c int) bool { return r >= 0 && r < len(rows) && c >= 0 && c < cols && rows[r][c] != '#' }
	g := simple.NewWeightedDirectedGraph(0, math.Inf(1))
	for from := range len(rows) * cols {
		for way := range 9 {
			r, c := from/cols, from%cols
			toR, toC := r+way/3-1, c+way%3-1
			if way == 4 || way%2 == 0 && !diagonals || !isOpen(r, c) || !isOpen(toR, toC) || !isOpen(r, toC) || !isOpen(toR, c) {
				continue
			}
			cost := math.Hypot(float64(toR-r), float64(toC-c)) * float64(max(1, strings.IndexByte("0123456789", rows[toR][toC])))
			g.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(toR*cols + toC), T: simple.Node(from), W: cost})
		}
	}
	return path.DijkstraFrom(simple.Node(len(rows)*cols-1), g)
}

func TestCostsAndEstimatesAgainstGonum(t *testing.T) {
	const slack = 1e-3 // for the rounding of √2
	r, solved := rand.New(rand.NewPCG(1, 2)), 0
	for i := range 200 {
		rows := randomRows(r, 2+r.IntN(8), 2+r.IntN(8), []string{"....#", "....#139"}[i/2%2])
		p := open.Open(t, "grid="+strings.Join(rows, "/"), []string{"moves=4", "moves=8"}[i%2])
		puzzletest.Conform(t, p, 100)
		want, got := costsToGoal(rows, i%2 == 1), math.Inf(1)
		if found := puzzletest.Must(search.Solve(t.Context(), p, graph.Options{})); found.Path != nil {
			got = found.Path.Cost.Float()
			solved++
		}
		if math.Abs(got-want.WeightTo(0)) > slack {
			t.Fatalf("%s: the cost is %v, want %v", p.Describe().Title(), got, want.WeightTo(0))
		}
		for s := range p.(graph.Enumerator).LegalStates() {
			x, y, _, _ := ability.Position(p, s)
			for _, h := range ability.Heuristics(p)[:2] {
				if puzzletest.Must(h.Estimate(s)).Float() > want.WeightTo(int64(-y)*int64(len(rows[0]))+int64(x))+slack {
					t.Fatalf("%s: %s is too high at %s", p.Describe().Title(), h.Name, graph.Text(p, s))
				}
			}
		}
	}
	if solved < 100 || solved == 200 {
		t.Errorf("%d of 200 have a solution", solved)
	}
}

func TestEstimates(t *testing.T) {
	p := open.Open(t, "grid=S..../...../...../....G")
	for name, want := range map[string]string{"manhattan": "7", "euclidean": "5", "octile": "5.242642"} {
		puzzletest.Equal(t, name, puzzletest.Must(puzzletest.Must(ability.FindHeuristic(p, name)).Estimate(p.Start())), want)
	}
}

func BenchmarkSolve1000x1000(b *testing.B) {
	file := inFile(b, strings.Join(randomRows(rand.New(rand.NewPCG(1, 2)), 1000, 1000, "......#"), "\n"))
	for _, moves := range []string{"moves=4", "moves=8"} {
		b.Run(moves, func(b *testing.B) {
			for b.Loop() {
				answer(b, open.Open(b, file, moves))
			}
		})
	}
}

func FuzzMaze(f *testing.F) {
	for _, content := range []string{usual, "S,#,G\n,,\n", "%%%%\n%P.%\n%%%%", "S . 3\n# . G"} {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		if maze, err := readTerrain(content); err == nil && (maze.Area() == 0 || maze.open > maze.Area()) {
			t.Fatalf("%d of %d cells are open", maze.open, maze.Area())
		}
	})
}
