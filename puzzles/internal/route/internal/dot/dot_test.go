package dot

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// generator writes random DOT that uses the whole grammar.
type generator struct {
	*rand.Rand
	operator string
	keys     bool
}

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) node() string {
	return g.pick("a", "b", "c", "A", `"a"`, "<b>", `"c" + "d"`, "cd", "1", "-.5", `"x \"y\""`, "é", `"node"`, "\"c\\\nd\"") +
		g.pick("", "", "", ":p", ":p:ne", ":s")
}

func (g generator) attributes() string {
	list := ""
	for range g.IntN(3) {
		list += g.pick("cost", "h", `"cost"`) + "=" + g.pick("1", "2", "3.5", `"4"`, `""`, "<5>", `"6" + "7"`) + g.pick(" ", ",", ";", "][")
	}
	return "[" + list + "]"
}

func (g generator) operand(depth int) string {
	switch n := g.IntN(6); {
	case n == 0:
		return g.node() + ", " + g.node()
	case n < 3 && depth < 3:
		return g.pick("", "subgraph ", "subgraph s ", "SubGraph t ") + g.body(depth+1)
	}
	return g.node()
}

func (g generator) body(depth int) string {
	body := "{"
	for range g.IntN(7 - 2*depth) {
		switch g.IntN(7) {
		case 0, 1:
			body += g.pick("node", "edge", "EDGE", "graph") + g.attributes()
		case 2:
			body += g.pick("rank=same", g.operand(depth), g.node()+g.attributes())
		default:
			body += g.operand(depth)
			for range 1 + g.IntN(2) {
				body += g.operator + g.operand(depth)
			}
			body += g.pick("", g.attributes())
			if g.keys {
				body += g.pick("", "", "[key=k]")
			}
		}
		body += g.pick(";", "\n", " ", " /* } */ ", " // }\n", "\n# }\n")
	}
	return body + "}"
}

func randomGraph(seed uint64) string {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 0)), operator: " -> "}
	header := "digraph"
	if g.IntN(2) == 0 {
		header, g.operator = "graph", " -- "
	}
	// Graphviz lets a keyed edge in a subgraph break the promise of strict.
	g.keys = g.IntN(2) == 0
	if !g.keys {
		header = "strict " + header
	}
	return fmt.Sprintf("%s g%d %s\n", header, seed, g.body(0))
}

func value(a Attributes, name string) string {
	attribute, _ := a.Get(name)
	return attribute.Value
}

func TestRandomGraphsAgreeWithGraphviz(t *testing.T) {
	if _, err := exec.LookPath("gvpr"); err != nil {
		t.Skip("gvpr is not installed")
	}
	sources := make([]string, 1000)
	for seed := range sources {
		sources[seed] = randomGraph(uint64(seed))
	}
	gvpr := exec.CommandContext(t.Context(), "gvpr", "-q", `BEG_G { printf("====\n") }
		N { printf("%s|%s\n", name, aget($, "h")) } E { printf("%s|%s|%s\n", tail.name, head.name, aget($, "cost")) }`)
	gvpr.Stdin = strings.NewReader(strings.Join(sources, ""))
	out, err := gvpr.Output()
	listings := strings.Split(string(out), "====\n")[1:]
	if err != nil || len(listings) != len(sources) {
		t.Fatalf("gvpr listed %d graphs: %v", len(listings), err)
	}
	for seed, source := range sources {
		g, err := Parse(source)
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		var got []string
		for _, n := range g.Nodes {
			got = append(got, n.ID+"|"+value(n.Attributes, "h")+"\n")
		}
		for _, e := range g.Edges {
			got = append(got, g.Nodes[e.Tail].ID+"|"+g.Nodes[e.Head].ID+"|"+value(e.Attributes, "cost")+"\n")
		}
		slices.Sort(got)
		if want := slices.Sorted(strings.Lines(listings[seed])); !slices.Equal(got, want) {
			t.Fatalf("%s\ngot  %q\nwant %q", source, got, want)
		}
	}
}

func TestErrorsGiveThePlace(t *testing.T) {
	for source, want := range map[string]string{
		"digraph {\n a -> }":     `line 2, column 7 is not valid DOT: expected a name, a number or a quoted string, but found "}"`,
		"digraph { a -> 2b }":    `"2b" is neither a name nor a number`,
		"digraph { a [x] }":      `expected "="`,
		"digraph { \"a }":        "the string never ends",
		"digraph { <a<b> }":      "the HTML string never ends",
		"digraph { /* }":         "the comment never ends",
		"graph { a -> b }":       "start the file with digraph",
		"graph { a }\ngraph { }": "line 2, column 1 starts a second graph",
		"graph { a":              "but the file ends",
	} {
		if _, err := Parse(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(randomGraph(seed))
	}
	f.Fuzz(func(t *testing.T, source string) {
		if _, err := Parse(source); err == nil && !Opens(source) {
			t.Error("a graph does not open like one")
		}
	})
}
