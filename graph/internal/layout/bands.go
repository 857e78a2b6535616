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
	adjacent   map[int]bool // the links within a row that could run straight
	bands      []band
	legs       []leg
	bendHeight float64   // how much height a bend gets
	passages   []passage // reused from link to link
}

// waypoint is a place in a band.
type waypoint struct {
	band     int
	x        float64
	corridor corridor
	drop     float64 // how far a node lies below the top of a staggered band
}

// corridor is where a link may cross a band. The link stays between left and right, where
// there is no box. Halfway down it is between nearLeft and nearRight, which keeps
// it apart from other links.
type corridor struct{ left, right, nearLeft, nearRight float64 }

type band struct {
	top, height float64
	nodes       bool
	flat        bool // it holds links within the row above
	staggered   bool
	leg         int
	reach       float64 // the furthest that a link moves sideways on its way here
}

func (b band) bottom() float64 { return b.top + b.height }

const treeBendHeight = 3

func newBanded(g Graph) *banded {
	return &banded{
		Graph: g, bendHeight: treeBendHeight, places: make([]waypoint, len(g.Nodes)),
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

// isFlat reports whether a link joins two nodes of one row.
func (b *banded) isFlat(link int) bool {
	return b.waypoints[link][0].band == b.waypoints[link][2].band
}

func (b *banded) layout() *Layout {
	b.spreadPorts()
	b.stackBands()
	l := &Layout{Nodes: make([]Rect, len(b.Nodes)), Routes: make([]Route, len(b.Links))}
	for i, size := range b.Nodes {
		l.Nodes[i] = Rect{b.places[i].x - size.W/2, b.bands[b.places[i].band].top + b.places[i].drop, size.W, size.H}
	}
	depths := b.turnDepths()
	for i := range b.Links {
		l.Routes[i] = b.route(i, l.Nodes, depths)
	}
	for i, box := range l.Nodes {
		l.Nodes[i] = box.moved(b.legOf(b.places[i].band).move)
	}
	return l
}

func (b *banded) measureBands() {
	last := slices.MaxFunc(b.places, func(p, q waypoint) int { return p.band - q.band })
	b.bands = make([]band, last.band+2)
	for i, at := range b.places {
		b.bands[at.band].nodes = true
		b.bands[at.band].height = max(b.bands[at.band].height, b.Nodes[i].H)
	}
	for i, link := range b.Links {
		holder := &b.bands[b.waypoints[i][b.labels[i]].band]
		holder.height = max(holder.height, link.Label.H)
		if b.isFlat(i) {
			holder.height, holder.flat = max(holder.height, 1), true
		}
	}
	if !b.bands[last.band+1].flat {
		b.bands = b.bands[:last.band+1]
	}
	b.cutLegs()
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
		if b.isFlat(i) {
			ports[len(ports)-1].side++
		} else if b.turns(waypoints[0], waypoints[1]) {
			ports[len(ports)-2].towards = waypoints[0].x + float64(waypoints[1].x/1000)
		}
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
		if b.bands[ports[0].at.band].staggered { // its links pass between other nodes
			ports = ports[n:]
			continue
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

// measureReaches finds how far links must bend to reach each band.
func (b *banded) measureReaches() {
	for _, waypoints := range b.waypoints {
		from := waypoints[0]
		for _, to := range waypoints[1:] {
			next := &b.bands[max(from.band, to.band)]
			if b.turns(from, to) {
				from = to
			} else if next.height > 0 {
				next.reach, from = max(next.reach, math.Abs(to.x-from.x)), to
			}
		}
	}
}

// gapAbove returns the room above a band, which is more the further links must bend to
// reach it. In a Room, gaps rise to a common level from the least that will do.
func (b *banded) gapAbove(i int, level float64) float64 {
	next := b.bands[i]
	bare := next.nodes && b.bands[i-1].height == 0 // no labels lie between two rows
	if !b.hasRoom() {
		gap := math.Round(max(stub+8, b.bendHeight*math.Sqrt(next.reach), next.reach/14))
		if bare {
			gap += stub
		}
		return gap
	}
	end, bend := stub+1.5, 0.5 // the room for an arrowhead, and the part of a natural bend
	if b.Tight {
		end, bend = stub-1, 0.3
	}
	least, share := max(end, bend*b.bendHeight*math.Sqrt(next.reach)), 1.0
	if bare {
		least, share = max(least+end/2, 2*end+2), 2
	}
	if next.nodes && !b.Sideways {
		least = max(least, b.Headroom+1)
	}
	if next.nodes && !bare && next.reach < 1 && b.bendHeight == treeBendHeight {
		share = 0.6 // a label stays near its child
	}
	return max(least, float64(level*share))
}

// stack sets the top of each band, and returns the height of the folded layout.
func (b *banded) stack(level float64) float64 {
	y := b.bands[0].height
	for i := 1; i < len(b.bands); i++ {
		if next := &b.bands[i]; next.height > 0 {
			next.top = y + b.gapAbove(i, level)
			y = next.bottom()
		}
	}
	return b.alignLegs()
}

// stackBands spreads the bands as far as the Room allows, by bisection.
func (b *banded) stackBands() {
	const widestGap = 80
	b.measureReaches()
	level := 0.0
	if b.hasRoom() {
		level = bisect(0, widestGap, func(level float64) bool { return b.stack(level) <= b.Room.H })
	}
	b.stack(level)
}
