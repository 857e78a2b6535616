package rules

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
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

func TestParamsAreOverridden(t *testing.T) {
	file := opener(`params:
  n: 1   # a count
  sizes: [3, 5]
  word: a
  rows: ["#.", "12"]
  edges: [[0, 1], [1, 2]]
  weight: {a: 1}
  fast: false
require: {n must be positive: n > 0}
label: "{str([n, sizes, word, rows, edges, weight, fast])}"
` + counter)
	puzzletest.Equal(t, "options", file.Open(t).Describe().Options[:2], "[{n 1 1 a count false} {sizes 3,5 3,5  false}]")
	for setting, want := range map[string]string{
		"n=2.5": "[2.5, ", "sizes=7": " [7], ", "sizes=[1, 2]": " [1, 2], ", "sizes=": " [], ", "word=007": " '007', ",
		"rows=#,01": " ['#', '01'], ", "rows=  a,b ": " ['  a', 'b '], ", "rows=[01, ' b', '']": " ['01', ' b', ''], ", "word= a ": " ' a ', ", "n= 3 ": "[3, ",
		"edges=[5,6]": " [[5, 6]], ", "edges=[5,6],[7,8]": " [[5, 6], [7, 8]], ",
		"weight={b: 2}": " {'b': 2}, ", "FAST=True": " True]",
	} {
		p := file.Open(t, setting)
		if label := puzzletest.Must(ability.Label(p, p.Start())); !strings.Contains(label, want) {
			t.Errorf("%s gives %s, want %s in it", setting, label, want)
		}
		// The usual spelling reads back.
		for i, o := range p.Describe().Options {
			puzzletest.Equal(t, setting, file.Open(t, o.Name+"="+o.Value).Describe().Options[i].Value, o.Value)
		}
	}
	file.Refuses(t, `write 'rows=a,b' to drop it, or 'rows=["a"," b"]' to keep it`, "rows=a, b")
	file.Refuses(t, "may or may not be meant", "rows=a,,b")
	file.Refuses(t, "n=x: give a number, as in n=1", "n=x")
	file.Refuses(t, "sizes=3,x: give a list, as in sizes=3,5", "sizes=3,x")
	file.Refuses(t, `did you mean "sizes"?`, "size=3")
	file.Refuses(t, "test n=0: n must be positive", "n=0")
}

const textFile = `state:
  jug: {size: 2, values: range(6), start: 0}
  on: {size: [A, B], values: [A, dark red, "", "]"], start: A}
  lit: {values: [false, true], start: false}
moves: []
illegal: [{name: flood, when: "jug == [5, 5]"}]`

func TestStartsAreRead(t *testing.T) {
	for typed, want := range map[string]string{
		"jug=[3,0]":                      "jug=[3,0] on=[A,A] lit=false",
		" lit = True, jug = [1, 2]\n":    "jug=[1,2] on=[A,A] lit=true",
		"jug=4,5 on[B]='dark red'":       `jug=[4,5] on=[A,"dark red"] lit=false`,
		`jug[1]=2 on=["","]"] lit=false`: `jug=[0,2] on=["","]"] lit=false`,
	} {
		p := load(t, textFile, "--start="+typed)
		puzzletest.Equal(t, typed, graph.Text(p, p.Start()), want)
		puzzletest.Conform(t, p, 1)
	}
	for typed, want := range map[string]string{
		"jog=[1,1]":         `start:1:1: there is no variable "jog"; did you mean "jug"?`,
		"jug=[1,9]":         `start:1:8: jug cannot be "9"; its values are 0 to 5`,
		"jug=[1]":           "jug needs 2 items here",
		"jug=[1,2,3]":       "jug needs 2 items here",
		"jug=1,2,3":         "this is not the text of a state",
		"jug[2]=1":          "jug has no such cell",
		"lit=true lit=true": "lit is given twice",
		"3,0":               "write it like jug=[0,0] on=[A,A] lit=false",
		"on={A: A}":         "or one by one, as in on[A]=",
		"jug=[5,5]":         "is illegal (flood)",
	} {
		opener(textFile).Refuses(t, want, "--start="+typed)
	}
}

func TestRowsMayBeRunTogether(t *testing.T) {
	const file = `state:
  tile: {size: 4, values: range(12), start: 0}
  grid: {size: [2, 2], values: [a, b, ab], start: a}
  jug: {size: 2, values: range(6), start: 0}
moves: []`
	for typed, want := range map[string]string{
		"tile=3102 grid=ba,bb": "tile=[3,1,0,2] grid=[[b,a],[b,b]] jug=[0,0]",
		"grid=[[ab,a], 'ba']":  "tile=[0,0,0,0] grid=[[ab,a],[b,a]] jug=[0,0]",
		"tile=0010,1,2,11":     "tile=[10,1,2,11] grid=[[a,a],[a,a]] jug=[0,0]",
	} {
		p := load(t, file, "--start="+typed)
		puzzletest.Equal(t, typed, graph.Text(p, p.Start()), want)
	}
	opener(file).Refuses(t, `jug cannot be "10"`, "--start=jug=10")
	opener(file).Refuses(t, `tile cannot be "310"`, "--start=tile=310")
}

func TestGoalsAreTextsOrConditions(t *testing.T) {
	for typed, want := range map[string]string{
		"jug=[3,1]": "jug=[3,1] true false", "jug[0]=3": "jug[0]=3 true true", "lit=true jug=[3,1]": "jug=[3,1] lit=true false false",
		"jug[0] == 3": "jug[0] == 3 true true", "jug[1]>=2": "jug[1]>=2 false true", "jug[1] != 1": "jug[1] != 1 false true",
	} {
		p := load(t, textFile, "--goal="+typed)
		isGoal := func(state string) bool { return puzzletest.Must(p.IsGoal(puzzletest.Must(ability.Parse(p, state)))) }
		puzzletest.Equal(t, typed, fmt.Sprintln(p.Describe().Goal, isGoal("jug=[3,1] on[A]=''"), isGoal("jug=[3,2]")), want+"\n")
	}
	for typed, want := range map[string]string{
		"jug=[5,5] on=[A,A] lit=true": "is illegal (flood)",
		"jug=[1,9]":                   `jug cannot be "9"`,
		"jgu[0] == 1":                 `goal:1:1: unknown name "jgu"`,
		"4":                           "neither a state nor a condition",
		"3,1":                         "neither a state nor a condition",
	} {
		opener(textFile).Refuses(t, want, "--goal="+typed)
	}
}

func TestHeuristicsBelongToTheGoalOfTheFile(t *testing.T) {
	for goal, want := range map[string]string{
		"": "false", "all([p == pegs - 1 for p in peg])": "false", "peg=[2,2,2]": "false", "peg == [2, 2, 2]": "false",
		"peg=[1,1,1]": "true", "peg[0]=2": "true", "peg[0] == 2 and peg[1] == 2": "true",
	} {
		p := puzzletest.Opener(Catalogued("hanoi")).Open(t, "--goal="+goal)
		puzzletest.Equal(t, goal, p.(*puzzle).Heuristics()[0].OtherGoal, want)
		puzzletest.Equal(t, goal, puzzletest.Must(p.(ability.HeuristicCompiler).CompileHeuristic("peg[0]")).OtherGoal, "false")
	}
}

func TestVersionDirectives(t *testing.T) {
	for _, head := range []string{"%YAML 1.1\n---\n", "%YAML 1.2\n---\n", "# a comment\n\n%YAML  1.2 # another\n--- # and\n"} {
		puzzletest.Equal(t, head, puzzletest.Moves(load(t, head+counter+"...\n")), "up: x=1 side=near")
	}
}

func TestTheTutorialShowsItsFiles(t *testing.T) {
	tutorial := string(puzzletest.Must(os.ReadFile("../../../docs/tutorial.md")))
	for _, name := range []string{"robot-1", "robot-2", "robot", "siding"} {
		file := puzzletest.Must(os.ReadFile("../../../docs/examples/" + name + ".yaml"))
		if !strings.Contains(tutorial, "```yaml\n"+string(file)+"```") {
			t.Errorf("the tutorial differs from %s.yaml", name)
		}
	}
}

func TestFilesFromWindows(t *testing.T) {
	clean := string(puzzletest.Must(os.ReadFile("../../../docs/examples/crossing-zh.yaml"))) + "label: |\n  {农夫}\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, encoding := range map[string]encoding.Encoding{
		"utf-8": unicode.UTF8BOM, "utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "utf-16be": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		path := filepath.Join(t.TempDir(), name+".yaml")
		if err := os.WriteFile(path, puzzletest.Must(encoding.NewEncoder().Bytes([]byte(crlf))), 0o666); err != nil {
			t.Fatal(err)
		}
		p := puzzletest.Must(Open(path, option.Settings{}))
		puzzletest.Equal(t, name, puzzletest.Moves(p), puzzletest.Moves(load(t, clean)))
		puzzletest.Equal(t, name, puzzletest.Must(ability.Label(p, p.Start())), "左")
	}
}

// Each shape takes its own way through the compiler. The counts are plain combinatorics.
func TestShapesOfPuzzle(t *testing.T) {
	for name, c := range map[string][2]string{
		"a move for each state": {`state: {x: {values: range(600), start: 0}, y: {values: range(9), start: 0}}
moves:
- {name: m, for: i in range(600) for j in range(9), when: x == i and y == j, do: "x, y = (i + 1) % 600, (j + (i == 0)) % 9"}
- {name: back, when: x > 0, do: x -= 1}`, "[5400 10791]"},
		"several words": {`state: {t: {size: 70, values: [e, a, b], start: "[a, b] + [e] * 68"}}
moves:
- {name: m, for: "i in range(70) for j in [(i + 1) % 70]", when: "t[i] != e and t[j] == e", do: "t[i], t[j] = e, t[i]"}`, "[4830 9520]"},
		"a search for the blank": {`state: {b: {size: 8, values: range(8), start: range(8)}}
define: {z: b.index(0)}
moves:
- name: m
  for: d in [-4, -1, 1, 4]
  when: z + d in range(8) and (abs(d) == 4 or z // 4 == (z + d) // 4)
  do: b[z], b[z + d] = b[z + d], 0`, "[20160 50400]"},
		"a shuffle with repeats": {`state:
  a: {size: 7, values: range(9), start: [0, 0, 8, 8, 8, 3, 5]}
  turn: {values: range(3), start: 0}
moves:
- {name: roll, do: "a = a[1:] + a[:1]"}
- {name: swap, do: "a[0], a[1], turn = a[1], a[0], (turn + 1) % 3"}`, "[1260 2520]"},
		"nearly a shuffle": {`state: {a: {size: 6, values: range(9), start: [0, 1, 2, 3, 4, 5]}}
moves:
- {name: roll, do: "a = a[1:] + a[:1]"}
- {name: swap, do: "a[0], a[1] = a[1], a[0]"}
- {name: grow, when: "a[0] == 5", do: "a[0] = 6"}`, "[1440 3000]"},
		"digits with gaps": {`state: {d: {size: 12, values: range(3), start: 0}}
moves: [{name: m, for: "i in range(9)", do: "d[i + 3] = (d[i + 3] + 1) % 3"}]`, "[19683 177147]"},
		"wide cells": {`state: {x: {values: range(3001), start: 1}, y: {values: range(1 << 40), start: 0}, z: {values: [7], start: 7}}
moves: [{name: m, when: x < 3000, do: x += 1}, {name: n, do: y = (y + (1 << 38)) % (1 << 40)}]`, "[12000 23996]"},
	} {
		p := load(t, c[0])
		s := puzzletest.Must(graph.Count(t.Context(), p, graph.Options{}))
		puzzletest.Equal(t, name, []int64{s.States, s.Moves}, c[1])
		puzzletest.Conform(t, p, 100)
	}
}
