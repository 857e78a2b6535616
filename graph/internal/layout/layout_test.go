package layout

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func graphOf(nodes int, links []Link) Graph {
	return Graph{Nodes: slices.Repeat([]Size{{30, 20}}, nodes), Links: links}
}

// ranksOf puts each node below the nodes with links to it, which have lower indices.
func ranksOf(g Graph) []int {
	ranks := make([]int, len(g.Nodes))
	for _, link := range slices.SortedFunc(slices.Values(g.Links), func(a, b Link) int { return a.From - b.From }) {
		ranks[link.To] = max(ranks[link.To], ranks[link.From]+1)
	}
	return ranks
}

func squareGrid(side int) Graph {
	var links []Link
	for n := range side * side {
		if n%side > 0 {
			links = append(links, Link{From: n - 1, To: n})
		}
		if n >= side {
			links = append(links, Link{From: n - side, To: n})
		}
	}
	return graphOf(side*side, links)
}

func TestSweepsUntangleTreesAndGrids(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var links []Link
	for n := 1; n < 500; n++ {
		links = append(links, Link{From: r.IntN(n), To: n})
	}
	for g, partLeft := range map[*Graph]float64{new(graphOf(500, links)): 0, new(squareGrid(20)): 0.05} {
		r.Shuffle(len(g.Links), func(i, j int) { g.Links[i], g.Links[j] = g.Links[j], g.Links[i] })
		before, after := newProperGraph(bandedByRank(*g, ranksOf(*g))).crossings(), barycentreOrder(*g, ranksOf(*g)).crossings()
		if before == 0 || float64(after) > partLeft*float64(before) {
			t.Errorf("%d crossings became %d, want at most %v of them", before, after, partLeft)
		}
	}
}

func TestStressKeepsAGridSquare(t *testing.T) {
	g := squareGrid(6)
	plan, err := Stress(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	l, _ := plan.Layout(t.Context(), g)
	length := func(link Link) float64 { return l.Nodes[link.To].Centre().Minus(l.Nodes[link.From].Centre()).Length() }
	for _, link := range g.Links {
		if math.Abs(length(link)-length(g.Links[0])) > 0.01 {
			t.Fatalf("%v is %.1f long, and the first link %.1f", link, length(link), length(g.Links[0]))
		}
	}
}

func TestATreeOfAnyDepth(t *testing.T) {
	links := make([]Link, 100_000)
	for i := range links {
		links[i] = Link{From: i, To: i + 1}
	}
	if l, _ := (Tree{}).Layout(t.Context(), graphOf(len(links)+1, links)); l.Size.W != 30 {
		t.Errorf("a chain takes %v", l.Size)
	}
}

func BenchmarkLayered(b *testing.B) {
	g := squareGrid(50)
	for b.Loop() {
		plan, err := Layered(g, ranksOf(g))
		if err != nil {
			b.Fatal(err)
		}
		plan.Layout(b.Context(), g)
	}
}
