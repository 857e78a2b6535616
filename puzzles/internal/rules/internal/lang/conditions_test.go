package lang_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/puzzles/internal/rules"
	"github.com/stategraph/stategraph/puzzles/option"
)

const typed = `params:
  n: 2
  target: "4"
  targets: ["4", "0"]
  home: far
  skip: none
  limit: auto
  wrap: no
  maze: ["#.", ".#"]
  walls: [[0, 1]]
  weight: {near: 1}
  colours: [red]
define:
  both: x < 3, x > 0
  first: side[0]
  at(i): side[i]
  isAt(place): hen == place
  shade: paint
  mode: '"easy"'
  extra: '[1]'
state:
  x: {values: range(5), start: 0}
  lit: {values: [false, true], start: false}
  hen: {values: [near, far], start: near}
  tag: {values: ["", mark], start: mark}
  paint: {values: colours, start: red}
  row: {size: 3, values: [a, b], start: a}
  side: {size: 2, values: [near, far], start: near}
  jug: {size: n, values: range(5), start: 0}
  grid: {size: [n, 3], values: range(2), start: 0}
`

// places returns a file for each place where a condition may stand.
func places(condition string) map[string]string {
	quoted := func(format string) string { return strconv.Quote(strings.ReplaceAll(format, "@", condition)) }
	move := typed + "moves:\n- name: m\n  for: d in [near, far] for k in range(2)\n  "
	return map[string]string{
		"when":    move + "do: x = 1\n  when: " + quoted("@"),
		"if":      move + "do: " + quoted("if (@):\n  x = 1"),
		"elif":    move + "do: " + quoted("if lit:\n  x = 1\nelif (@):\n  x = 2"),
		"choice":  move + "do: " + quoted("x = 1 if (@) else 2"),
		"not":     move + "do: " + quoted("lit = not (@)"),
		"operand": move + "do: x = 1\n  when: " + quoted("lit or (@)"),
		"filter":  move + "do: x = 1\n  cost: " + quoted("len([i for i in range(2) if (@)])"),
		"illegal": typed + "moves: []\nillegal:\n- name: bad\n  for: d in [near] for k in [0]\n  when: " + quoted("x > 3 and (@)"),
	}
}

func loadError(file string, settings option.Settings) string {
	if _, err := rules.Load("test.yaml", file, settings); err != nil {
		return err.Error()
	}
	return ""
}

func TestConditionsThatTypesDecideAreRefused(t *testing.T) {
	for condition, want := range map[string]string{
		"x < 4, x > 1":                   "the comma makes a tuple",
		"both":                           "fixed length is always true",
		"[x < 4]":                        "fixed length is always true",
		"side":                           "fixed length is always true",
		"jug":                            "fixed length is always true",
		"grid[k]":                        "fixed length is always true",
		"sorted(side[:1])":               "fixed length is always true",
		"[j == 0 for j in jug]":          "put it in all(...) or any(...)",
		"[jug[i] > 0 for i in range(k)]": "put it in all(...) or any(...)",
		"hen":                            "a word is always true",
		"d":                              "a word is always true",
		"at(k)":                          "a word is always true",
		`"x == 1"`:                       "a word is always true",
		"hen and first == far":           "a word is always true",
		"hen == near or far":             "a word is always true",
		"hen == (near or far)":           "a word is always true",
		"maze[k][x % 2]":                 "a word is always true",
		"[jug[i] for i in range(k)]":     "put it in all(...) or any(...)",
		"str(x)":                         "always true",
		`"".join(row) == "ab"`:           "a text of 3 letters and the word 'ab' can never be equal",
		`hen in "left"`:                  "hen can never be found in the word 'left'",
		"all(side)":                      "each item is a word",
		"any([[x > 0] for j in jug])":    "each item is a list",
		"x == 1 or 2":                    "the number 2 is always true",
		"x == (1 or 2)":                  "the number 1 is always true",
		"wrap":                           "write the param as false or true",
		"all(side) == far":               "a truth value and the word 'far' can never be equal",
		"any(jug) == 4":                  "a truth value and 4 can never be equal",
		"sum(jug) == target":             "target has the text '4', which can never equal a number",
		"target in jug":                  "target has the text '4'",
		"jug == targets":                 "targets has the text '4'",
		"x == home":                      "home has the text 'far'",
		"x + 1 != far":                   "a number and the word 'far' can never be equal",
		"x == hen":                       "can never be equal",
		"hen == 0":                       "hen can never hold a number",
		"hen == tag":                     "hen can never hold",
		`first == "left"`:                "side can never hold left",
		`paint == "rde"`:                 "paint can never hold rde",
		`hen in [near, "left"]`:          "hen can never hold left",
		`"left" not in side[1:]`:         "side can never hold left",
		`side.count("left") > 0`:         "side can never hold left",
		`side == [near, "left"]`:         "side can never hold left",
		`any([s == 1 for s in side])`:    "side can never hold a number",
		"side == far":                    "a list of 2 items and the word 'far' can never be equal",
		"sorted(jug) == 0":               "a list and a number can never be equal",
		"side == (far, far, far)":        "a list of 2 items and a list of 3 items can never be equal",
		"side == [far] * 3":              "can never be equal",
		"grid[0] == [0, 1]":              "a list of 3 items and a list of 2 items",
		"1 in grid":                      "can never be equal",
		"x in walls":                     "can never be equal",
		"(x, k) in [(0, 1, 2)]":          "can never be equal",
		"x in weight":                    "weight has the text 'near'",
		"weight.get(x, 0) > 0":           "weight has the text 'near'",
		"maze[k][x % 2] == 1":            "can never be equal",
		`maze[k][x % 2] == "##"`:         "one letter and the word '##' can never be equal",
		"str(x) == 3":                    "a text and a number can never be equal",
		"any([i == s for i, s in enumerate(side)])": "side can never hold a number",
	} {
		for place, file := range places(condition) {
			if got := loadError(file, option.Settings{}); !strings.Contains(got, want) {
				t.Errorf("%s, in %s: got %q, want %q", condition, place, got, want)
			}
		}
	}
}

// Some of these are decided for this run, but not for other params or other bindings.
func TestMeaningfulConditionsOpen(t *testing.T) {
	for _, condition := range []string{
		"x", "k", "n", "True", "tag", "home", "walls", "jug[k:]", "[j for j in jug if j]", "[True for j in jug if j]",
		"any([s for s in side if s != d])", "all(jug)", "not extra or x in extra", "extra == []", "jug and jug[0] > 1",
		"(max(jug) if jug else 0) > 1", `(lit and "a" or "b") == "a"`, `(tag or "b") == "b"`, "(x or 3) > 2",
		"hen == d", "hen == home", "x != skip", "x == 7", "lit == 1", "x == lit", "x / 2 == 1", `mode == "hard"`, `n == "auto"`,
		"jug == [1, 2, 3]", "jug == []", "(x, k) in walls", "tuple(side) == [near, far]", "paint == hen", `isAt("left")`,
		"[s for s in side if lit] == [j for j in jug if lit]", `[0, "a"][k] == x`, "hen in weight", `hen in "near"`,
		`limit == "auto" or x == limit`, `shade == "blue"`, `"".join(row) == "aba"`, `"".join(side) == "nearfar"`,
	} {
		for place, file := range places(condition) {
			if got := loadError(file, option.Settings{}); got != "" {
				t.Errorf("%s, in %s: %s", condition, place, got)
			}
		}
	}
}

func TestTypesOfLocalNames(t *testing.T) {
	for do, want := range map[string]string{
		"s = side[0]\nif s:\n  x = 1":                        "a word is always true",
		"for i, s in enumerate(side):\n  lit = s == i":       "side can never hold a number",
		"s = 0\nif lit:\n  s = hen\nif s == far:\n  x = 1":   "",
		"l = [0]\nl[0] = hen\nlit = l[0] == far":             "",
		"l = [0]\nl += [1]\nlit = l == [0, 1]":               "",
		"x += 5\nif x == 5:\n  x = 0":                        "",
		"lit += 1\nif lit == 2:\n  lit = 0":                  "",
		"r = reversed(jug)\njug[0] = 1\njug = list(r)":       "r is read after jug has changed",
		"r = enumerate(jug)\nfor i, j in r:\n  jug[1] = i":   "r is read after jug has changed",
		"r = reversed(jug)\njug[:] = r":                      "",
		"r = list(reversed(jug))\njug[0] = 1\njug = list(r)": "",
	} {
		got := loadError(typed+"moves:\n- name: m\n  do: "+strconv.Quote(do), option.Settings{})
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", do, got, want)
		}
	}
}

func TestGoalsAndRequirements(t *testing.T) {
	for _, c := range []struct{ keys, typedGoal, want string }{
		{"goal: 1", "", "the goal is a number"},
		{"goal: n + 1", "", "the goal is a number"},
		{"goal: walls", "", "the goal is a list"},
		{"goal: 4", "", "always true"},
		{"goal: x", "", ""},
		{"goal: false", "", ""},
		{"require: {m: 'n > 0, n < 9'}", "", "the comma makes a tuple"},
		{"require: {m: 'n == 2 or 3'}", "", "always true"},
		{"", "hen and x == 1", "a word is always true"},
		{"", "sum(jug) == target", "without quotes"},
		{"", "jug == [1, 2, 3]", "a list of 2 items and a list of 3 items"},
		{"", "jug == [1, 2]", ""},
	} {
		got := loadError(typed+"moves: []\n"+c.keys, option.Settings{Goal: c.typedGoal})
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s%s: got %q, want %q", c.keys, c.typedGoal, got, c.want)
		}
	}
}

func TestSharedDefinitionsDoNotMultiplyTheCheck(t *testing.T) {
	file := "define:\n  a0(): x\n  b0(): x\n"
	for i := range 60 {
		file += strings.NewReplacer("N", strconv.Itoa(i+1), "P", strconv.Itoa(i)).Replace("  aN(): (aP(), bP())\n  bN(): (bP(), aP())\n")
	}
	file += "state: {x: {values: range(2), start: 0}}\nmoves: []\ngoal: a60() == b60()"
	if got := loadError(file, option.Settings{}); got != "" {
		t.Error(got)
	}
}
