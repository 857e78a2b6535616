package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/ability"
	"github.com/stategraph/stategraph/puzzles/option"
)

const (
	twoVariables = "state:\n  x: {values: range(4), start: 0}\n  side: {values: [near, far], start: near}\n"
	counter      = twoVariables + "moves:\n  - name: up\n    when: x < 3\n    do: x += 1\n"
	// oneMove wants its other keys, which begin on line 6.
	oneMove = twoVariables + "moves:\n  - name: m\n    "
)

// faultyFiles has a file for each kind of error at load, with the place and the
// start of the message. The counter ends on line 7.
func faultyFiles() [][2]string {
	variable := func(keys string) string { return "state:\n  x: {" + keys + "}\nmoves: []" }
	return [][2]string{
		{"", "1:1: the file is empty"},
		{"- a", "1:1: a rule file must be a map"},
		{twoVariables, `1:1: a rule file needs the key "moves"`},
		{"state: {}\nmoves: []", "1:8: there are no variables"},
		{twoVariables + "moves:\n  name: a", "5:3: moves must be a list"},
		{oneMove + "when: x", `5:5: a move needs the key "do"`},
		{counter + "gaol: x", `8:1: unknown key "gaol" in a rule file; did you mean "goal"?`},
		{counter + "    wen: x", `8:5: unknown key "wen" in a move; did you mean "when"?`},
		{counter + "goal: x\ngoal: x", `9:1: the key "goal" is repeated, from line 8`},
		{counter + "layout: stres", `8:9: unknown layout "stres"; did you mean "stress"?`},
		{counter + "goal:", "8:6: there is no value here"},
		{counter + "---\n" + counter, "8:1: a second document"},
		{counter + "\tgoal: x", "8:1: bad YAML (found a tab character that violates indentation): a tab cannot indent"},
		{counter + "   goal: x", "8:4: bad YAML (did not find expected '-' indicator): the line does not fit its neighbours"},
		{"a: &a [*a]", "1:4: this is nested more than 100 deep, or contains itself"},
		{"params:\n  a: &a {b: 1}\n  c: {<<: *a}\n" + counter, "3:7: there are no merge keys"},

		{"```yaml\n" + counter, "1:1: bad YAML (found character that cannot start any token): this is a Markdown fence"},
		{"name:\u00a0a\n" + counter, "2:6: bad YAML (mapping values are not allowed in this context): this line or the one above holds a no-break space"},

		// YAML's pitfalls.
		{counter + "goal: !x and x", "8:7: YAML reads a value that starts with ! as a tag; write not"},
		{counter + "goal: ! x", "8:7: YAML reads a value that starts with !"},
		{counter + "goal: [x]", "8:7: a value that starts with [ needs quotes"},
		{counter + "goal: [x] == [1]", "8:11: bad YAML (did not find expected key): a value that starts with [ needs quotes"},
		{counter + "label: {x}", "8:8: a value that starts with { needs quotes"},
		{counter + "label: {x} left", "8:12: bad YAML (did not find expected key): a value that starts with { needs quotes"},
		{counter + "goal: x in {1: 2}", `8:14: bad YAML (mapping values are not allowed in this context): a value that holds ": " needs quotes`},
		{counter + `goal: side == " #"`, `8:15: syntax error: unexpected EOF in string; a value that holds " #" needs quotes`},
		{counter + "label: state #{x}", `8:8: a value that holds " #" needs quotes`},
		{oneMove + "do: x = 1\n      side = far", "7:12: syntax error: got identifier, want newline; YAML joins these lines"},
		{"define:\n  d: [(0, 1)]\n" + counter, "2:9: syntax error: got end of file, want ')'; YAML splits"},
		{"params:\n  d: [(0, 1)]\n" + counter, "2:7: YAML has no tuples"},
		{"params:\n  d: 010\n" + counter, "2:6: 010 could be a number or a text"},
		{variable("values: range(1, 3), start: 1"), `2:24: unknown key "3)" in a variable; within { }, a value that holds a comma needs quotes`},

		// Forms that Starlark or this language lacks.
		{counter + "goal: x for i in [1]", "8:13: a comprehension needs brackets"},
		{counter + "goal: " + strings.Repeat("0 < (", 30) + "x" + strings.Repeat(") < 1", 30), "8:7: too many chains of comparisons"},
		{counter + "goal: x && x", "8:9: there is no &&; write and"},
		{counter + "goal: x = 2", "8:11: = assigns"},
		{counter + "goal: side == “far”", "8:15: unexpected input character '“'; type plain ASCII"},
		{counter + "goal: x < 9223372036854775808", "8:11: overflow"},
		{oneMove + "do: |\n      while x:\n        x -= 1", "7:7: there is no while"},
		{oneMove + `do: load("a", "b")`, "6:9: a rule file cannot read other files"},
		{oneMove + "do: x == 1", "6:9: this line changes nothing"},
		{oneMove + "do: |\n      x = 1\n       side = far", "8:8: this line is indented wrongly"},
		{counter + "label: a {x", "8:10: this brace has no partner"},

		// Names.
		{counter + "goal: sid == near", `8:7: unknown name "sid"; did you mean "side"?`},
		{counter + "goal: |\n  x == 1 and\n  False and sid", `10:13: unknown name "sid"`},
		{counter + "goal: sortd([x])", `8:7: unknown function "sortd"; did you mean "sorted"?`},
		{counter + "goal: len()", "8:7: len is given too few arguments"},
		{oneMove + "do: sde = far", `6:9: unknown name "sde", which is assigned and never read; did you mean "side"?`},
		{counter + `goal: side == "left"`, "8:15: side can never hold left; its values are near and far"},
		{counter + "goal: x != far", "8:12: x can never hold the word 'far'; its values are 0 to 3"},
		{"params: {n: '3'}\n" + counter + "goal: x == n", "9:12: n has the text '3', which can never equal a number; write the param as a number, without quotes"},
		{"params: {n: 3}\n" + oneMove + "do: n = 1", "7:9: n is a param, and cannot be assigned"},
		{"params: {x: 3}\n" + counter, "3:3: x is already a param, so it cannot also be a variable"},
		{"params: {near: 3}\n" + counter, "4:18: near is already a param, so it cannot also be a word"},
		{oneMove + "do: x = 1\n    for: side in range(2)", "7:10: side is already a variable, so it cannot also be a name in for"},
		{"define:\n  f(a): f(a)\n" + counter, "2:9: f uses itself"},
		{"define:\n  a: b\n  b: a\n" + variable("values: range(a), start: 0"), "2:6: b is defined further down"},
		{oneMove + "do: x = i\n    for: i in range(x)", "7:10: for depends on the state"},
		{twoVariables + "moves: [{name: 'to {x}', do: x = 1}]", "4:21: a name cannot depend on the state"},

		// Variables.
		{variable("values: range(4), start: 9"), "2:32: x starts as 9, which is outside its values (0 to 3)"},
		{variable("values: [a, b], size: 2, start: [a, c]"), "2:43: x[1] starts as 'c', which is outside its values (a and b)"},
		{variable("values: [a, b], size: 2, start: [a, b, a]"), "2:39: the start of x has 3 items where its size asks for 2"},
		{variable("values: [0, a], start: 0"), "2:15: the values mix numbers and words"},
		{variable("values: range(0), start: 0"), "2:15: there are no values"},
		{"params: {rows: 1, cols: 1}\n" + variable("size: [rows, colz], values: [a], start: a"), `3:20: unknown name "colz"; did you mean "cols"?`},

		{variable("values: [near, far], size: 4, start: NEAR"), "2:44: x[0] starts as 'NEAR'"},

		// What only Python has.
		{counter + "goal: len(set([x])) == 1", "8:11: there are no sets"},
		{counter + "goal: max([x], key=abs)", "8:7: max takes no key"},
		{counter + "goal: x == 1 AND x", "8:14: there is no AND"},
		{counter + "goal: x ≤ 1", "8:9: there is no ≤; write <="},
		{counter + `goal: f"{x}" == side`, "8:14: there are no f-strings"},
		{counter + `label: "{x:2d}"`, "8:11: a field takes no format"},
		{counter + "define:\n  f(v): return v", "9:9: there is no return"},
		{oneMove + "do: print(x)", "6:9: there is no print"},
		{oneMove + "do: x.sort()", "6:11: there is no sort; write a = sorted(a)"},
		{oneMove + "do: del x", "6:9: a list cannot change its length"},
		{oneMove + "do: |\n      if x:\n      x = 1", "8:9: this line is not indented"},
		{variable("values: 0..3, start: 0"), "2:16: there is no ..; write range"},

		// Limits.
		{"state: {a: {size: 1000, values: [0, 1], start: 0}}\nmoves:\n- {name: m, for: i in range(20000), when: sum(a) == i, do: 'a[0] = 1'}",
			`3:43: in the move "m #`},
		{counter + "goal: any([1 for " + strings.Repeat("a, ", 600) + "b in []])", "8:7: this has more than 500 local names"},
		{variable("size: 3000, values: range(4), start: 0"), "2:3: with x the state takes 6,000 bits, and the limit is 4,096"},
		{variable("size: 1 << 40, values: range(4), start: 0"), "2:13: x has more than 4,096 cells"},
		{"define:\n  a: list(range(1 << 40))\n" + counter, "2:6: this makes 1,099,511,627,776 items"},
		{"define:\n  a: \"'x' * (1 << 40)\"\n" + counter, "2:11: this makes 1,099,511,627,776 items"},
		{oneMove + "do: x = 1\n    for: i in range(1000) for j in range(101)", "7:10: this makes more than 100,000 ground moves"},
		{oneMove + "do: x = 1\n    for: i in range(1 << 40) if i < 0", "7:12: this loops over 1,099,511,627,776 items"},
	}
}

func TestErrorsAtLoad(t *testing.T) {
	for _, c := range faultyFiles() {
		_, err := Load("test.yaml", c[0], option.Settings{})
		if err == nil || !strings.HasPrefix(err.Error(), "test.yaml:"+c[1]) {
			t.Errorf("%s\ngot  %v\nwant test.yaml:%s", c[0], err, c[1])
			continue
		}
		var line int
		_, _ = fmt.Sscanf(c[1], "%d", &line)
		if !strings.Contains(err.Error(), fmt.Sprintf("%.60s", strings.TrimSpace(strings.Split(c[0], "\n")[line-1]))) {
			t.Errorf("%v\ndoes not show line %d", err, line)
		}
	}
}

func TestAliasesCannotMultiplyAFile(t *testing.T) {
	file := "params:\n  a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1]\n"
	for i := range 20 {
		file += fmt.Sprintf("  a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 8))
	}
	opener(file+counter).Refuses(t, "the aliases make this file too large")
	opener(counter+strings.Repeat("#", mostBytes)).Refuses(t, "larger than the limit of 1 MiB")
}

func TestErrorsWhileExploring(t *testing.T) {
	for keys, want := range map[string][2]string{
		"do: x += 1":                     {`6:9: in the move "m", x becomes 4, which is outside its values (0 to 3)`, "x=3 side=near\n  reached in 3 moves: m; m; m"},
		"do: side = x":                   {"6:9: in the move \"m\", side becomes 0, which is outside its values (near and far)", "x=0 side=near, which is the start"},
		"do: x = [1, 2][x]":              {`6:19: in the move "m", the index 2 is out of range`, "x=2 side=near\n  reached in 2 moves: m; m"},
		"do: x = [1, 2][x - 1]":          {"the index -1 is negative and depends on the state", "which is the start"},
		"do: x = 3 // (1 - x) - 2":       {`6:15: in the move "m", division by zero`, "reached in 1 move: m"},
		"do: x = (x + 1 << 62) * 4 % 3":  {"overflow: 4611686018427387904 * 4 does not fit", "which is the start"},
		"do: x = (x + 1) / 2":            {"x becomes 0.5, which is outside its values (0 to 3); divide with //", "which is the start"},
		"do: x = 1 - x\n    cost: 0 - x": {`7:11: in the move "m", the cost -1 is negative`, "reached in 1 move: m"},
		"do: x = 1\n    cost: 1 / 3":     {"is finer than a millionth", "which is the start"},
		"do: x = [[0]][0, x]":            {"write a[r, c] as a[r][c]", "which is the start"},
		"do: x = 1 + x * sum([sum([1] * 999) for i in range(9999 * x)])": {"the work on one state passes the limit of 10,000,000 steps", "reached in 1 move: m"},
		"do: x = 1\ngoal: 1 // (1 - x)":                                  {"7:9: division by zero", "reached in 1 move: m"},
		"do: |\n      if x:\n        t = 1\n      x = t":                 {"9:11: in the move \"m\", t has no value yet", "which is the start"},
		"do: |\n      for i in range(1 << 40):\n        x = 1":           {"this loops over 1,099,511,627,776 items", "which is the start"},
		"do: x = 1\nillegal: [{name: odd, when: '[0][x]'}]":              {`in the rule "odd", the index 1 is out of range`, "reached in 1 move: m"},
	} {
		_, err := graph.Count(t.Context(), load(t, oneMove+keys), graph.Options{})
		if err == nil || !strings.Contains(err.Error(), want[0]) || !strings.HasSuffix(err.Error(), want[1]) {
			t.Errorf("%s\ngot  %v\nwant %q", keys, err, want)
		}
	}
}

func TestErrorsInPictures(t *testing.T) {
	for picture, want := range map[string]string{
		`[[cell(x, "bleu")]]`: `the fill 'bleu' is neither a palette name nor #rrggbb; did you mean "blue"?`,
		`[[cell(x, span=0)]]`: "a cell cannot span 0 columns",
		`[x]`:                 "a row of the picture is a number",
		`[[[x]]]`:             "a cell cannot show a list",
	} {
		p := load(t, counter+"picture: |\n  "+picture)
		if _, err := ability.Draw(p, p.Start(), nil); err == nil || !strings.Contains(err.Error(), want) || !strings.HasSuffix(err.Error(), "x=0 side=near") {
			t.Errorf("%s: got %v, want %q", picture, err, want)
		}
	}
}
