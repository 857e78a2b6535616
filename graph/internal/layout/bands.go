package layout

import (
	"cmp"
	"math"
	"slices"
)

// banded is a layout that stacks horizontal bands that hold the nodes and labels. Each link
// has a waypoint in every band on its way, and crosses the band in the corridor that it
// has there, so none can pass through a node or another link's label.
//
//	   [ A ]        band of nodes
//	   /   \
//	left   right    band of labels
//	  |     |
//	[ B ] [ C ]     band of nodes
type banded struct {
	Graph
	places     []waypoint   // of each node
	waypoints  [][]waypoint // of each link, from its upper node to its lower, both included
	labels     []int        // for each link, the waypoint that holds its label
	bands      []band
	bendHeight float64   // how much height a bend gets
	passages   []passage // reused from link to link
}

// waypoint is a place in a band.
type waypoint struct {
	band     int
	x        float64
	corridor corridor
}

// corridor is where a link may cross a band. The link stays between left and right, where
// there is no box. Halfway down it is between nearLeft and nearRight, which keeps
// it apart from other links.
type corridor struct{ left, right, nearLeft, nearRight float64 }

type band struct {
	top, height float64
	nodes       bool
	reach       float64 // the furthest that a link moves sideways on its way here
}

func (b band) bottom() float64 { return b.top + b.height }

func newBanded(g Graph) *banded {
	return &banded{
		Graph: g, bendHeight: 3, places: make([]waypoint, len(g.Nodes)),
		waypoints: make([][]waypoint, len(g.Links)), labels: make([]int, len(g.Links)),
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
	last := slices.MaxFunc(b.places, func(p, q waypoint) int { return p.band - q.band })
	b.bands = make([]band, last.band+1)
	for i, at := range b.places {
		b.bands[at.band].nodes = true
		b.bands[at.band].height = max(b.bands[at.band].height, b.Nodes[i].H)
	}
	for i, link := range b.Links {
		if link.Label.W > 0 {
			holder := &b.bands[b.waypoints[i][b.labels[i]].band]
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
		at      *waypoint
	}
	ports := make([]port, 0, 2*len(b.Links))
	for i, link := range b.Links {
		upper, lower := b.ends(link)
		waypoints, last := b.waypoints[i], len(b.waypoints[i])-1
		ports = append(ports, port{2*upper + 1, waypoints[1].x, &waypoints[0]}, port{2 * lower, waypoints[last-1].x, &waypoints[last]})
	}
	slices.SortStableFunc(ports, func(p, q port) int {
		return cmp.Or(p.side-q.side, cmp.Compare(p.towards, q.towards))
	})
	narrowest := slices.MinFunc(b.Nodes, func(s, t Size) int { return cmp.Compare(s.W, t.W) })
	half := max(narrowest.W/2-6, 0)
	var row []target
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
			// A link that goes straight on weighs most, so those that turn make way.
			row = append(row, target{x: off * half / (math.Abs(off) + half + 1e-9), weight: 1 / (math.Abs(off) + 1), gap: step})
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
	for _, waypoints := range b.waypoints {
		from := waypoints[0]
		for _, to := range waypoints[1:] {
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
		next.top = y + math.Round(max(stub+8, b.bendHeight*math.Sqrt(next.reach), next.reach/14))
		if next.nodes && i > 0 && b.bands[i-1].height == 0 {
			next.top += stub
		}
		y = next.bottom()
	}
}
