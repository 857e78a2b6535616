package layout

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/d2lang/dagro"
)

// Span returns the number of rows that the links descend in all. It predicts
// the time of a layered layout far better than the number of nodes does.
func Span(links []Link, ranks []int) int {
	span := 0
	for _, link := range links {
		span += max(1, ranks[link.To]-ranks[link.From], ranks[link.From]-ranks[link.To])
	}
	return span
}

// maxDagroSpan is the greatest span at which dagro, a port of dagre, is asked. Past it, its
// rows are no better than barycentreOrder's, and take several times as long.
const maxDagroSpan = 800

// layers is the [Plan] of a layered layout.
type layers struct {
	ranks  []int
	places []int // of each vertex of the proper graph, in its row
}

// Layered plans a layout by Sugiyama's method, with each node in the row of its rank. It
// cannot be cancelled, so callers check the [Span] first.
func Layered(g Graph, ranks []int) (Plan, error) {
	g = Graph{Nodes: g.downwards().Nodes, Links: g.downwards().Links}
	best := barycentreOrder(g, ranks)
	best.transpose()
	if span := Span(g.Links, ranks); span <= maxDagroSpan {
		// dagro's order depends on that of the input, so it gets several tries.
		least, fewest := best.cost(), best.crossings()
		for try := range min(24, 2*len(g.Links), 3_000/(span+1)) {
			b, err := orderRows(g, ranks, try)
			if err != nil {
				return nil, fmt.Errorf("laying out the graph: %w", err)
			}
			l := newProperGraph(b)
			l.transpose()
			if l.crossings() > fewest+1 {
				continue
			}
			if cost := l.cost(); cost < least*0.97 {
				best, least, fewest = l, cost, l.crossings()
			}
		}
	}
	return layers{ranks, best.order()}, nil
}

func (p layers) properGraph(g Graph) *properGraph {
	l := newProperGraph(bandedByRank(g, p.ranks))
	l.setOrder(p.places)
	return l
}

func (p layers) Least(g Graph) Size {
	l := p.properGraph(g.downwards())
	return g.turned(l.least(l.rowWidths()))
}

func (p layers) Layout(_ context.Context, g Graph) (*Layout, bool) {
	return oriented(g, func(g Graph) *Layout {
		l := p.properGraph(g)
		l.findAdjacent()
		l.shareWidth(l.rowWidths())
		l.centreRows()
		l.straighten(max(16, min(300, 100_000/len(l.vertices))))
		l.align()
		l.stretch()
		l.assignCorridors()
		return l.layout()
	}), true
}

// cost roughly straightens the graph, and returns its length plus a penalty for crossings.
func (l *properGraph) cost() float64 {
	const crossingLength = 120 // the detour that one crossing is as bad as
	l.straighten(40)
	return l.length() + float64(l.crossings()*crossingLength)
}

// bandedByRank gives each link a waypoint in every row that it passes and between
// each two rows. A label lies next to the node that its link leaves. A link within a row
// has one waypoint below it.
func bandedByRank(g Graph, ranks []int) *banded {
	b := newBanded(g)
	b.bendHeight = 3.5 // more than in a tree, since links cross
	for i, rank := range ranks {
		b.places[i].band = 2 * rank
	}
	all := make([]waypoint, 2*Span(g.Links, ranks)+len(g.Links))
	for i, link := range g.Links {
		upper, lower := b.ends(link)
		count := max(3, b.places[lower].band-b.places[upper].band+1)
		b.waypoints[i], all, b.labels[i] = all[:count], all[count:], 1
		for j := range count {
			b.waypoints[i][j].band = b.places[upper].band + j
		}
		b.waypoints[i][count-1].band = b.places[lower].band
		if upper != link.From {
			b.labels[i] = count - 2
		}
	}
	return b
}

// orderRows has dagro place what is in each row. The least length of each edge
// is its whole length, which fixes the rows. A link within a row becomes two edges to an
// extra node below.
func orderRows(g Graph, ranks []int, try int) (*banded, error) {
	in := dagro.DefaultLayoutInput()
	in.Ranker = "tight-tree" // the default may never finish
	in.NodeSep, in.EdgeSep = nodeGap, linkGap
	addNode := func(width float64) int {
		in.Nodes = append(in.Nodes, dagro.LayoutNode{ID: strconv.Itoa(len(in.Nodes)), Parent: -1, Width: width, Height: 2})
		return len(in.Nodes) - 1
	}
	addEdge := func(upper, lower, length int) {
		e := dagro.NewLayoutEdge(upper, lower)
		e.Name, e.HasName, e.Minlen = strconv.Itoa(len(in.Edges)), true, float64(length)
		in.Edges = append(in.Edges, e)
	}
	for _, size := range g.Nodes {
		addNode(size.W)
	}
	b, edges := bandedByRank(g, ranks), make([]int, len(g.Links))
	for _, i := range shuffled(len(g.Links), try) {
		upper, lower := b.ends(g.Links[i])
		edges[i] = len(in.Edges)
		if b.isFlat(i) {
			below := addNode(1)
			addEdge(upper, below, 1)
			addEdge(lower, below, 1)
		} else {
			addEdge(upper, lower, ranks[lower]-ranks[upper])
		}
	}
	var out dagro.LayoutOutput
	if err := dagro.LayoutTyped(&in, &out); err != nil {
		return nil, err
	}
	for i := range b.places {
		b.places[i].x = out.Nodes[i].X
	}
	for i, k := range edges {
		points := out.Edges[k].Points
		for j := range b.waypoints[i] {
			b.waypoints[i][j].x = points[min(j, len(points)-1)].X
		}
	}
	return b, nil
}

// shuffled returns the numbers below n in an order that the seed decides. Seed 0
// leaves them in order.
func shuffled(n, seed int) []int {
	order := make([]int, n)
	random := rand.NewPCG(uint64(seed), 0)
	for i := range order {
		j := i
		if seed != 0 {
			j = int(random.Uint64() % uint64(i+1))
		}
		order[i] = order[j]
		order[j] = i
	}
	return order
}
