package layout

import (
	"cmp"
	"math"
	"slices"
)

// A banded layout stacks horizontal bands that hold the nodes and labels. Links
// cross a band in a straight line and bend only in the gaps between bands, so none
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
	room float64 // how far a link may stray to either side as it crosses the band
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

// spreadPorts fans the links out along the top and the bottom of each node, each
// towards where it goes. All nodes use the width of the narrowest.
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
	half := max(narrowest.W/2-8, 0)
	var row []wish
	var packer packer
	for len(ports) > 0 {
		n := 1
		for n < len(ports) && ports[n].side == ports[0].side {
			n++
		}
		step := min(linkGap+2, 2*half/float64(max(n-1, 1)))
		row = row[:0]
		for _, p := range ports[:n] {
			off := p.towards - p.at.x
			// A link that goes straight on holds its place against those that turn.
			row = append(row, wish{x: off * half / (math.Abs(off) + half + 1e-9), weight: 1 / (math.Abs(off) + 1), gap: step})
		}
		packer.pack(row)
		for i, p := range ports[:n] {
			p.at.x += max(float64(float64(i)*step)-half, min(half-float64(float64(n-1-i)*step), row[i].x))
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
		next.top = y + math.Round(max(stub+6, 2.6*math.Sqrt(next.reach), next.reach/14))
		if next.nodes && i > 0 && b.bands[i-1].height == 0 {
			next.top += stub
		}
		y = next.bottom()
	}
}

// crossing is where a link passes through a band, in a straight line.
type crossing struct {
	top, bottom Point
	slope       float64 // sideways for each point down
}

// crossings lists the bands that link i meets, each crossed as nearly in the
// link's own direction as there is room for.
func (b *banded) crossings(i int, start Point) []crossing {
	stops := b.stops[i]
	all := append(make([]crossing, 0, len(stops)), crossing{top: start, bottom: start})
	rooms := append(make([]float64, 0, len(stops)), 0)
	for _, at := range stops[1:] {
		if here := b.bands[at.band]; here.height > 0 {
			all = append(all, crossing{top: Point{at.x, here.top}, bottom: Point{at.x, here.bottom()}})
			rooms = append(rooms, at.room)
		}
	}
	last := len(all) - 1
	all[last].bottom = all[last].top
	middle := func(j int) Point { return between(all[j].top, all[j].bottom, 0.5) }
	slope := func(j int) float64 { d := middle(j + 1).Minus(middle(j)); return d.X / d.Y }
	for j := 1; j < last; j++ {
		if before, after := slope(j-1), slope(j); before*after > 0 {
			half := (all[j].bottom.Y - all[j].top.Y) / 2
			stray := max(-rooms[j], min(rooms[j], 2*before*after/(before+after)*half))
			all[j].top.X, all[j].bottom.X, all[j].slope = all[j].top.X-stray, all[j].bottom.X+stray, stray/half
		}
	}
	// An end leans the way that the link goes, so that its arrowhead lies along the line.
	lean := func(from, to crossing) float64 {
		d := to.top.Minus(from.bottom)
		return max(-1.1, min(1.1, d.X/d.Y))
	}
	all[last].slope = lean(all[last-1], all[last])
	if below := b.bands[stops[0].band].bottom(); below > start.Y && all[1].top.X != start.X {
		all[0].bottom.Y = below // clear of taller neighbours
	} else {
		all[0].slope = lean(all[0], all[1])
	}
	return all
}

func (b *banded) route(i int, nodes []Rect) Route {
	link, stops := b.Links[i], b.stops[i]
	upper, _ := b.ends(link)
	var route Route
	if link.Label.W > 0 {
		at := stops[b.labels[i]]
		route.Label = link.Label.Around(Point{at.x, b.bands[at.band].top + b.bands[at.band].height/2})
	}
	all := b.crossings(i, Point{stops[0].x, nodes[upper].Bottom()})
	curve := append(make(Curve, 0, 6*len(all)-8), all[0].top)
	for j, next := range all[1:] {
		from := all[j]
		if from.bottom != from.top {
			curve = curve.lineTo(from.bottom)
		}
		reach := (next.top.Y - from.bottom.Y) * 0.45
		curve = append(curve, from.bottom.Plus(Point{from.slope, 1}.Times(reach)), next.top.Minus(Point{next.slope, 1}.Times(reach)), next.top)
	}
	if upper != link.From {
		slices.Reverse(curve)
	}
	route.Curve = curve
	return route
}
