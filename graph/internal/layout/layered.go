package layout

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/d2lang/dagro"
)

// Ranks returns the row of each node in a layered layout. Order gives the
// nodes' precedence: of two that are linked, the one with the lesser lies above.
func Ranks(links []Link, order []int) []int {
	sorted := slices.Clone(links)
	for i, link := range sorted {
		if order[link.From] > order[link.To] {
			sorted[i].From, sorted[i].To = link.To, link.From
		}
	}
	slices.SortFunc(sorted, func(a, b Link) int { return order[a.From] - order[b.From] })
	ranks := make([]int, len(order))
	for _, link := range sorted {
		ranks[link.To] = max(ranks[link.To], ranks[link.From]+1)
	}
	return ranks
}

// Span returns the number of rows that the links descend in all. It predicts
// the time of a layered layout far better than the number of nodes does.
func Span(links []Link, ranks []int) int {
	span := 0
	for _, link := range links {
		span += max(ranks[link.To]-ranks[link.From], ranks[link.From]-ranks[link.To])
	}
	return span
}

// maxDagroSpan is the greatest span at which dagro, a port of dagre, is asked. Past it, its
// rows are no better than barycentreOrder's, and take several times as long.
const maxDagroSpan = 800

// Layered lays out a graph by Sugiyama's method, in the rows given by [Ranks]. It cannot
// be cancelled, so callers check the [Span] first.
func Layered(g Graph, ranks []int) (*Layout, error) {
	return oriented(g, func(g Graph) (*Layout, error) {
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
		best.straighten(max(16, min(400, 100_000/len(best.vertices))))
		best.align()
		best.assignCorridors()
		return best.layout(), nil
	})
}

// cost roughly straightens the graph, and returns its length plus a penalty for crossings.
func (l *properGraph) cost() float64 {
	const crossingLength = 120 // the detour that one crossing is as bad as
	l.straighten(40)
	return l.length() + float64(l.crossings()*crossingLength)
}

// bandedByRank gives each link a waypoint in every row that it passes and between
// each two rows. A label lies next to the node that its link leaves.
func bandedByRank(g Graph, ranks []int) *banded {
	b := newBanded(g)
	b.bendHeight = 3.5 // more than in a tree, since links cross
	for i, rank := range ranks {
		b.places[i].band = 2 * rank
	}
	all := make([]waypoint, 2*Span(g.Links, ranks)+len(g.Links))
	for i, link := range g.Links {
		upper, lower := b.ends(link)
		count := b.places[lower].band - b.places[upper].band + 1
		b.waypoints[i], all, b.labels[i] = all[:count], all[count:], 1
		for j := range count {
			b.waypoints[i][j].band = b.places[upper].band + j
		}
		if upper != link.From {
			b.labels[i] = count - 2
		}
	}
	return b
}

// orderRows has dagro place what is in each row. The least length of each edge
// is its whole length, which fixes the rows.
func orderRows(g Graph, ranks []int, try int) (*banded, error) {
	in := dagro.DefaultLayoutInput()
	in.Ranker = "tight-tree" // the default may never finish
	in.NodeSep, in.EdgeSep = nodeGap, linkGap
	for i, size := range g.Nodes {
		in.Nodes = append(in.Nodes, dagro.LayoutNode{ID: strconv.Itoa(i), Parent: -1, Width: size.W, Height: 2})
	}
	links := shuffled(len(g.Links), try)
	for _, i := range links {
		e := dagro.NewLayoutEdge(g.Links[i].From, g.Links[i].To)
		if ranks[e.V] > ranks[e.W] {
			e.V, e.W = e.W, e.V
		}
		e.Name, e.HasName = strconv.Itoa(i), true
		e.Minlen = float64(ranks[e.W] - ranks[e.V])
		in.Edges = append(in.Edges, e)
	}
	var out dagro.LayoutOutput
	if err := dagro.LayoutTyped(&in, &out); err != nil {
		return nil, err
	}

	b := bandedByRank(g, ranks)
	for i, n := range out.Nodes {
		b.places[i].x = n.X
	}
	for k, i := range links {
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
