package layout

import (
	"slices"
)

// gate is where a link crosses a band. A pinned gate is crossed in a straight
// line through x; the link may sweep through any other, within its room.
type gate struct {
	x, top, bottom float64
	room
	pinned bool
	slope  float64 // sideways for each point down
}

func (g gate) middle() Point { return Point{g.x, (g.top + g.bottom) / 2} }

func (g gate) at(y float64) Point { return Point{g.x + float64(g.slope*(y-g.middle().Y)), y} }

// route pins as few gates as keep a smooth curve clear of every box.
func (b *banded) route(i int, nodes []Rect) Route {
	link, stops := b.Links[i], b.stops[i]
	upper, _ := b.ends(link)
	var route Route
	start := nodes[upper].Bottom()
	gates := append(b.gates[:0], gate{x: stops[0].x, top: start, bottom: start, pinned: true})
	for j, at := range stops[1:] {
		here := b.bands[at.band]
		if here.height == 0 {
			continue
		}
		g := gate{x: at.x, top: here.top, bottom: here.bottom(), room: at.room}
		if g.pinned = link.Label.W > 0 && j+1 == b.labels[i]; g.pinned {
			route.Label = link.Label.Around(g.middle())
		}
		gates = append(gates, g)
	}
	last := &gates[len(gates)-1]
	last.bottom, last.pinned, b.gates = last.top, true, gates
	if gates[1].x != gates[0].x {
		gates[0].bottom = b.bands[stops[0].band].bottom() // to clear taller neighbours
	}

	for route.Curve == nil {
		route.Curve = sweep(gates)
	}
	if upper != link.From {
		slices.Reverse(route.Curve)
	}
	return route
}

// sweep returns the curve through the pinned gates. If that misses other gates,
// it pins the worst in each stretch and returns nil.
func sweep(gates []gate) Curve {
	pins := make([]int, 0, 8)
	for j, g := range gates {
		if g.pinned {
			pins = append(pins, j)
		}
	}
	aim(gates, pins)
	curve, sound := append(make(Curve, 0, 6*len(pins)-5), gates[0].at(gates[0].top)), true
	for k, j := range pins[1:] {
		from, to := gates[pins[k]], gates[j]
		p, q := from.at(from.bottom), to.at(to.top)
		if from.bottom > from.top {
			curve = curve.lineTo(p)
		}
		skipped, reach := gates[pins[k]+1:j], (q.Y-p.Y)/3
		if len(skipped) == 0 {
			reach *= 1.35
		}
		curve = append(curve, p.Plus(Point{from.slope, 1}.Times(reach)), q.Minus(Point{to.slope, 1}.Times(reach)), q)
		if worst := worstMiss(curve[len(curve)-4:], skipped); worst != nil {
			worst.pinned, sound = true, false
		}
	}
	if !sound {
		return nil
	}
	return curve
}

// aim turns each pinned gate as nearly to the link's direction as there is room for.
func aim(gates []gate, pins []int) {
	slope := func(k int) float64 {
		d := gates[pins[k+1]].middle().Minus(gates[pins[k]].middle())
		return d.X / d.Y
	}
	for k := 1; k < len(pins)-1; k++ {
		g, before, after := &gates[pins[k]], slope(k-1), slope(k)
		if g.slope = 0; before*after > 0 {
			want, half := 2*before*after/(before+after), (g.bottom-g.top)/2
			most := min(g.x-g.left, g.right-g.x) / half
			g.slope = max(-most, min(most, want))
		}
	}
	// An end leans the way that the link goes, so that its arrowhead lies along the line.
	lean := func(from, to gate, other float64) float64 {
		d := to.at(to.top).Minus(from.at(from.bottom))
		return max(-1.1, min(1.1, float64(1.25*d.X/d.Y)-other/4))
	}
	first, second := &gates[0], gates[pins[1]]
	last, previous := &gates[len(gates)-1], gates[pins[len(pins)-2]]
	if len(pins) == 2 {
		second.slope, previous.slope = slope(0), slope(0)
		previous.top = previous.bottom
	}
	last.slope = lean(previous, *last, previous.slope)
	if first.bottom == first.top {
		first.slope = lean(*first, second, second.slope)
	}
}

// worstMiss returns the gate that a segment misses by most, or nil. The segment
// descends at an even pace.
func worstMiss(segment Curve, gates []gate) (worst *gate) {
	most := 0.0
	xAt := func(y float64) float64 { return segment.At((y - segment[0].Y) / (segment[3].Y - segment[0].Y)).X }
	for j, g := range gates {
		middle := xAt(g.middle().Y)
		miss := max(g.nearLeft-middle, middle-g.nearRight)
		for _, x := range [...]float64{xAt(g.top), middle, xAt(g.bottom)} {
			miss = max(miss, g.left-x, x-g.right)
		}
		if miss > most {
			worst, most = &gates[j], miss
		}
	}
	return worst
}
