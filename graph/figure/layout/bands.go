package layout

import (
	"cmp"
	"math"
	"slices"
)

// A banded layout stacks horizontal bands that hold the nodes and labels. Links
// cross a band straight down and bend only in the gaps between bands, so none
// can pass through a node or another link's label.
//
//	   [ A ]        band of nodes
//	   /   \
//	left   right    band of labels
//	  |     |
//	[ B ] [ C ]     band of nodes
type banded struct {
	Graph
	places []stop   // of each node
	stops  [][]stop // of each link, from its upper node to its lower, both included
	labels []int    // for each link, the stop that holds its label
	bands  []band
}

// stop is a place in a band.
type stop struct {
	band int
	x    float64
}

type band struct {
	top, height float64
	nodes       bool
	reach       float64 // the furthest that a link moves sideways on its way here
}

func (b band) bottom() float64 { return b.top + b.height }

func newBanded(g Graph) *banded {
	return &banded{
		Graph: g, places: make([]stop, len(g.Nodes)),
		stops: make([][]stop, len(g.Links)), labels: make([]int, len(g.Links)),
	}
}

// ends returns the upper and the lower node of a link.
func (b *banded) ends(link Link) (upper, lower int) {
	if b.places[link.From].band > b.places[link.To].band {
		return link.To, link.From
	}
	return link.From, link.To
}

func (b *banded) layout() *Layout {
	b.measureBands()
	b.spreadPorts()
	b.stackBands()
	l := &Layout{Nodes: make([]Rect, len(b.Nodes)), Routes: make([]Route, len(b.Links))}
	for i, size := range b.Nodes {
		l.Nodes[i] = Rect{b.places[i].x - size.W/2, b.bands[b.places[i].band].top, size.W, size.H}
	}
	for i := range b.Links {
		l.Routes[i] = b.route(i, l.Nodes)
	}
	return l
}

func (b *banded) measureBands() {
	last := slices.MaxFunc(b.places, func(p, q stop) int { return p.band - q.band })
	b.bands = make([]band, last.band+1)
	for i, at := range b.places {
		b.bands[at.band].nodes = true
		b.bands[at.band].height = max(b.bands[at.band].height, b.Nodes[i].H)
	}
	for i, link := range b.Links {
		if link.Label.W > 0 {
			holder := &b.bands[b.stops[i][b.labels[i]].band]
			holder.height = max(holder.height, link.Label.H)
		}
	}
}

// spreadPorts fans the links out along the top and the bottom of each node, in
// the order in which they leave. All nodes use the width of the narrowest.
func (b *banded) spreadPorts() {
	type port struct {
		side    int // twice the node, plus one for its bottom
		towards float64
		at      *stop
	}
	ports := make([]port, 0, 2*len(b.Links))
	for i, link := range b.Links {
		upper, lower := b.ends(link)
		stops, last := b.stops[i], len(b.stops[i])-1
		ports = append(ports, port{2*upper + 1, stops[1].x, &stops[0]}, port{2 * lower, stops[last-1].x, &stops[last]})
	}
	slices.SortStableFunc(ports, func(p, q port) int {
		return cmp.Or(p.side-q.side, cmp.Compare(p.towards, q.towards))
	})
	narrowest := slices.MinFunc(b.Nodes, func(s, t Size) int { return cmp.Compare(s.W, t.W) })
	room := max(narrowest.W-14, 0)
	for len(ports) > 0 {
		n := 1
		for n < len(ports) && ports[n].side == ports[0].side {
			n++
		}
		step := min(linkGap+2, room/float64(max(n-1, 1)))
		for i, p := range ports[:n] {
			p.at.x += float64(step * (float64(i) - float64(n-1)/2))
		}
		ports = ports[n:]
	}
}

// stackBands leaves more room above a band the further links must bend to reach it.
func (b *banded) stackBands() {
	for _, stops := range b.stops {
		from := stops[0]
		for _, to := range stops[1:] {
			if next := &b.bands[to.band]; next.height > 0 {
				next.reach, from = max(next.reach, math.Abs(to.x-from.x)), to
			}
		}
	}
	y := 0.0
	for i := range b.bands {
		next := &b.bands[i]
		if next.height == 0 {
			continue
		}
		next.top = y + math.Round(max(stub+4, 2.4*math.Sqrt(next.reach), next.reach/14))
		if next.nodes && next.reach > 1 {
			next.top += stub
		}
		y = next.bottom()
	}
}

func (b *banded) route(i int, nodes []Rect) Route {
	link, stops := b.Links[i], b.stops[i]
	upper, _ := b.ends(link)
	var route Route
	curve := append(make(Curve, 0, 10), Point{stops[0].x, nodes[upper].Bottom()})
	below := b.bands[stops[0].band].bottom() // where the link is free to bend
	for j, at := range stops[1:] {
		here := b.bands[at.band]
		if here.height == 0 {
			continue
		}
		if link.Label.W > 0 && j+1 == b.labels[i] {
			route.Label = link.Label.Around(Point{at.x, here.top + here.height/2})
		}
		if from := curve[len(curve)-1]; math.Abs(from.X-at.x) > 0.01 {
			if below > from.Y {
				curve = curve.lineTo(Point{from.X, below})
			}
			curve = curve.bendTo(Point{at.x, here.top}, len(curve) == 1, j+2 == len(stops))
		}
		below = here.bottom()
	}
	end := stops[len(stops)-1]
	if tip := (Point{end.x, b.bands[end.band].top}); curve[len(curve)-1].Y < tip.Y {
		curve = curve.lineTo(tip)
	}
	if upper != link.From {
		slices.Reverse(curve)
	}
	route.Curve = curve
	return route
}

// bendTo adds an S-shaped segment. An end that touches a node leans the way that
// the link goes, so that its arrowhead lies along the line.
func (c Curve) bendTo(q Point, leaving, arriving bool) Curve {
	p := c[len(c)-1]
	rise := q.Y - p.Y
	lean := max(-rise/4, min(rise/4, (q.X-p.X)/5))
	first, second := Point{p.X, p.Y + rise/2}, Point{q.X, q.Y - rise/2}
	if leaving {
		first.X += lean
	}
	if arriving {
		second.X -= lean
	}
	return append(c, first, second, q)
}
