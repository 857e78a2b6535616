package layout

import (
	"math"
	"slices"
)

// passage is where a link crosses a band. A pinned passage is crossed in a straight
// line through x; the link may curve through any other, within its corridor.
type passage struct {
	x, top, bottom float64
	corridor
	pinned bool
	slope  float64 // sideways for each point down
}

func (g passage) middle() Point { return Point{g.x, (g.top + g.bottom) / 2} }

func (g passage) at(y float64) Point { return Point{g.x + float64(g.slope*(y-g.middle().Y)), y} }

// route returns the course of a link in the folded layout. Nodes are not yet folded.
func (b *banded) route(i int, nodes []Rect, depths map[[2]int]float64) Route {
	if b.isFlat(i) {
		return b.flatRoute(i, nodes)
	}
	link, waypoints := b.Links[i], b.waypoints[i]
	upper, _ := b.ends(link)
	var route Route
	start := nodes[upper].Bottom()
	passages := append(b.passages[:0], passage{x: waypoints[0].x, top: start, bottom: start, pinned: true})
	finishLeg := func(band int) {
		piece := b.legOf(band).moveCurve(curveThrough(passages))
		route.Curve = joinByTurn(route.Curve, piece, b.legOf(band), depths[[2]int{i, b.bands[band].leg}])
	}
	for j, at := range waypoints[1:] {
		here, before := b.bands[at.band], waypoints[j]
		if here.height == 0 {
			continue
		}
		g := passage{x: at.x, top: here.top, bottom: here.bottom(), corridor: at.corridor}
		g.pinned = link.Label.W > 0 && j+1 == b.labels[i]
		if g.pinned {
			route.Label = link.Label.Around(g.middle()).moved(b.legOf(at.band).move)
		}
		switch {
		case b.turns(before, at): // it leaves one leg, and enters the next, straight on
			end := b.bands[before.band].bottom() + 1
			passages[len(passages)-1].pinned, g.pinned = true, true
			passages = append(passages, passage{x: before.x, top: end, bottom: end, pinned: true})
			finishLeg(before.band)
			passages = passages[:0]
		case len(passages) == 1 && g.x != passages[0].x && passages[0].top == start:
			passages[0].bottom = b.bands[waypoints[0].band].bottom() // to clear taller neighbours
		}
		passages = append(passages, g)
	}
	if end := waypoints[len(waypoints)-1]; end.drop > 0 {
		entry := &passages[len(passages)-1]
		entry.bottom, entry.pinned = entry.top+end.drop-stub, true
		passages = append(passages, passage{x: end.x, top: entry.top + end.drop})
	}
	last := &passages[len(passages)-1]
	last.bottom, last.pinned, b.passages = last.top, true, passages
	finishLeg(waypoints[len(waypoints)-1].band)
	if upper != link.From {
		slices.Reverse(route.Curve)
	}
	return route
}

// flatRoute joins two nodes of a row: straight if they are neighbours with room between,
// and else by a loop that hangs down to the link's waypoint.
func (b *banded) flatRoute(i int, nodes []Rect) Route {
	link, waypoints := b.Links[i], b.waypoints[i]
	row, below := b.bands[waypoints[0].band], b.bands[waypoints[1].band]
	from, to := nodes[link.From], nodes[link.To]
	var route Route
	middle := Point{waypoints[1].x, below.top + below.height/2}
	if b.adjacent[i] && math.Abs(to.Centre().X-from.Centre().X)-(from.W+to.W)/2 >= link.Label.W+2*stub+2 {
		y := row.top + min(from.H, to.H)/2
		p, q := Point{from.Right(), y}, Point{to.X, y}
		if to.X < from.X {
			p.X, q.X = from.X, to.Right()
		}
		route.Curve, middle = Line(p, q), between(p, q, 0.5)
	} else {
		// Each half runs down beside any taller neighbour, and then turns to the level.
		half := func(box Rect, x float64) Curve {
			c, bottom := Curve{{x, box.Bottom()}}, Point{middle.X, below.top}
			if box.Bottom() < row.bottom() {
				c = c.lineTo(Point{x, row.bottom()})
			}
			if link.Label.W == 0 {
				return append(c, Point{x, (row.bottom() + 2*bottom.Y) / 3}, Point{(2*x + bottom.X) / 3, bottom.Y}, bottom)
			}
			bottom.X += max(-link.Label.W/3, min(link.Label.W/3, x-bottom.X))
			c = append(c, Point{x, (row.bottom() + bottom.Y) / 2}, between(bottom, Point{x, row.bottom()}, 0.25), bottom)
			return c.lineTo(middle)
		}
		route.Curve = append(half(from, waypoints[0].x), half(to, waypoints[2].x).Reversed()[1:]...)
	}
	leg := b.legOf(waypoints[0].band)
	if link.Label.W > 0 {
		route.Label = link.Label.Around(middle).moved(leg.move)
	}
	route.Curve = leg.moveCurve(route.Curve)
	return route
}

// curveThrough pins as few passages as keep a smooth curve clear of every box.
func curveThrough(passages []passage) Curve {
	for {
		if curve := fitCurve(passages); curve != nil {
			return curve
		}
	}
}

// fitCurve returns the curve through the pinned passages. If that misses other passages,
// it pins the worst in each stretch and returns nil.
func fitCurve(passages []passage) Curve {
	pins := make([]int, 0, 8)
	for j, g := range passages {
		if g.pinned {
			pins = append(pins, j)
		}
	}
	setSlopes(passages, pins)
	curve, fits := append(make(Curve, 0, 6*len(pins)-5), passages[0].at(passages[0].top)), true
	for k, j := range pins[1:] {
		from, to := passages[pins[k]], passages[j]
		p, q := from.at(from.bottom), to.at(to.top)
		if from.bottom > from.top {
			curve = curve.lineTo(p)
		}
		skipped, reach := passages[pins[k]+1:j], (q.Y-p.Y)/3
		if len(skipped) == 0 {
			reach *= 1.35
		}
		curve = append(curve, p.Plus(Point{from.slope, 1}.Times(reach)), q.Minus(Point{to.slope, 1}.Times(reach)), q)
		if worst := worstMiss(curve[len(curve)-4:], skipped); worst != nil {
			worst.pinned, fits = true, false
		}
	}
	if !fits {
		return nil
	}
	return curve
}

// setSlopes gives each pinned passage the slope of the link there, as far as its corridor allows.
func setSlopes(passages []passage, pins []int) {
	slope := func(k int) float64 {
		d := passages[pins[k+1]].middle().Minus(passages[pins[k]].middle())
		return d.X / d.Y
	}
	for k := 1; k < len(pins)-1; k++ {
		g, before, after := &passages[pins[k]], slope(k-1), slope(k)
		g.slope = 0
		if before*after > 0 {
			want, half := 2*before*after/(before+after), (g.bottom-g.top)/2
			most := min(g.x-g.left, g.right-g.x) / half
			g.slope = max(-most, min(most, want))
		}
	}
	// An end leans the way that the link goes, so that its arrowhead lies along the line.
	lean := func(from, to passage, other float64) float64 {
		d := to.at(to.top).Minus(from.at(from.bottom))
		return max(-1.1, min(1.1, float64(1.25*d.X/d.Y)-other/4))
	}
	first, second := &passages[0], passages[pins[1]]
	last, previous := &passages[len(passages)-1], passages[pins[len(pins)-2]]
	if len(pins) == 2 {
		second.slope, previous.slope = slope(0), slope(0)
		previous.top = previous.bottom
	}
	last.slope = lean(previous, *last, previous.slope)
	if first.bottom == first.top {
		first.slope = lean(*first, second, second.slope)
	}
}

// worstMiss returns the passage that a Bézier segment misses by most, or nil. The segment
// is linear in y.
func worstMiss(segment Curve, passages []passage) (worst *passage) {
	most := 0.0
	xAt := func(y float64) float64 { return segment.At((y - segment[0].Y) / (segment[3].Y - segment[0].Y)).X }
	for j, g := range passages {
		middle := xAt(g.middle().Y)
		miss := max(g.nearLeft-middle, middle-g.nearRight)
		for _, x := range [...]float64{xAt(g.top), middle, xAt(g.bottom)} {
			miss = max(miss, g.left-x, x-g.right)
		}
		if miss > most {
			worst, most = &passages[j], miss
		}
	}
	return worst
}
