package report

import (
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/wording"
)

// routeText is the text of a route, piece by piece. Routes that follow each other
// begin alike, so only the pieces that differ are made again.
type routeText struct {
	graph *graph.Space
	piece func(dst []byte, from graph.NodeID, e graph.EdgeID) []byte
	cache map[graph.EdgeID][]byte
	text  []byte
	ends  []int // of the text after each move
}

// follow returns the text of a route whose first shared edges are those of the last one.
func (t *routeText) follow(route []graph.EdgeID, shared int) []byte {
	const mostCached = 1 << 16
	if t.ends == nil {
		t.ends, t.cache = []int{len(t.text)}, map[graph.EdgeID][]byte{}
	}
	t.ends = t.ends[:shared+1]
	t.text = t.text[:t.ends[shared]]
	for i := shared; i < len(route); i++ {
		piece, known := t.cache[route[i]]
		if !known {
			from := graph.NodeID(0)
			if i > 0 {
				from = t.graph.Target(route[i-1])
			}
			piece = t.piece(nil, from, route[i])
			if len(t.cache) == mostCached {
				clear(t.cache)
			}
			t.cache[route[i]] = piece
		}
		t.text = append(t.text, piece...)
		t.ends = append(t.ends, len(t.text))
	}
	return t.text
}

func routeCost(g *graph.Space, route []graph.EdgeID) graph.Cost {
	var cost graph.Cost
	for _, e := range route {
		cost = cost.Plus(g.Cost(e))
	}
	return cost
}

// routeLabels words the length and the cost of routes. Filling in a message for each
// of millions of routes would take longer than finding them, so it is done once for
// each length, and the text on either side of the cost is kept.
type routeLabels struct {
	graph    *graph.Space
	weighted bool
	escape   func(string) string
	cache    [256]struct {
		length        int
		known         bool
		before, after string
	}
}

func (r *routeLabels) append(dst []byte, route []graph.EdgeID) []byte {
	const costMark = "\x00"
	label := &r.cache[len(route)%len(r.cache)]
	if !label.known || label.length != len(route) {
		length := strconv.Itoa(len(route))
		worded := wording.Moves.Text(length)
		if r.weighted {
			worded = wording.SolutionsWithCost.Text(length, costMark)
		}
		before, after, _ := strings.Cut(worded, costMark)
		label.length, label.known, label.before, label.after = len(route), true, r.escape(before), r.escape(after)
	}
	dst = append(dst, label.before...)
	if r.weighted {
		dst = append(routeCost(r.graph, route).Append(dst), label.after...)
	}
	return dst
}
