package route

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/export"
	"github.com/stategraph/stategraph/graph/export/graphviz"
	"github.com/stategraph/stategraph/graph/figure"
	"github.com/stategraph/stategraph/puzzles/internal/puzzletest"
)

// sortedRoads lists every move in an order that no file decides.
func sortedRoads(opened graph.Puzzle) (roads []string) {
	p := opened.(*puzzle)
	for place, name := range p.names {
		for _, e := range p.from(int32(place)) {
			roads = append(roads, fmt.Sprintf("%s>%s:%v", name, p.names[e.to], e.cost))
		}
	}
	slices.Sort(roads)
	return roads
}

// randomMap returns a table in which the first place reaches every other.
func randomMap(r *rand.Rand, places int, weighted bool) string {
	names := []string{"Ayr", `R&D "lab"`, `a\nb`, "<b>", "北京", "7", "to Ayr", strings.Repeat("A long name ", 8) + "indeed"}
	for len(names) < places {
		names = append(names, fmt.Sprint("p", len(names)))
	}
	table := "from\tto\tcost\n"
	for i := 1; i < 3*places; i++ {
		from, to, cost := r.IntN(min(i, places)), i%places, 1.0
		if places > 100 { // a narrow map is quick to lay out
			from = max(0, to-1-r.IntN(3))
		}
		for range 1 + r.IntN(2) {
			if weighted {
				cost = float64(r.IntN(4)) / 2
			}
			table += fmt.Sprintf("%s\t%s\t%v\n", names[from], names[to], cost)
			from, to = to, from
		}
	}
	return table
}

func TestOurDOTReadsBackAsTheSameMap(t *testing.T) {
	styles := []figure.Style{{}, {Layout: "stress"}, {Layout: "layered", SeparateArrows: true}, {Nodes: "dot"}}
	for seed := range uint64(8) {
		places, styles := 10, styles
		if seed >= 6 { // so many dots have lines without arrowheads
			places, styles = 410, styles[3:]
		}
		p := open.Open(t, file(t, "edges", randomMap(rand.New(rand.NewPCG(seed, 0)), places, seed%2 == 0)), "--start=Ayr", "--goal=7")
		g := puzzletest.Must(graph.Explore(t.Context(), p, graph.Options{}))
		files := make([]bytes.Buffer, 1+len(styles))
		if err := (export.Request{DOT: "plain"}).Write(t.Context(), &files[len(styles)], g); err != nil {
			t.Fatal(err)
		}
		for i, style := range styles {
			if err := graphviz.WriteDOT(t.Context(), &files[i], puzzletest.Must(figure.New(figure.WholeGraph(g), style))); err != nil {
				t.Fatal(err)
			}
		}
		for i := range files {
			back, what := open.Open(t, file(t, "edges", files[i].String())), fmt.Sprint("seed ", seed, ", file ", i)
			puzzletest.Equal(t, what, sortedRoads(back), fmt.Sprint(sortedRoads(p)))
			puzzletest.Equal(t, what, graph.Text(back, back.Start())+" to "+back.Describe().Goal, "Ayr to 7")
		}
	}
}
