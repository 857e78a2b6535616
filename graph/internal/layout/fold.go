package layout

import (
	"cmp"
	"math"
	"slices"
)

// leg is a run of bands in a folded layout. Legs run down and up in turn: every second
// one is turned half round, which keeps the links between them from crossing.
//
//	A   F - G
//	B   E   H
//	C - D   I
type leg struct {
	first, end int     // its bands
	width      float64 // the most that it may take, and then what it takes
	origin     Point   // where its own origin lies in the folded layout
	sign       float64 // -1 if it is turned
	turns      int     // the links that enter it from the leg before
}

// The measures of a fold.
const (
	legGap    = 40
	turnDepth = 12 // of the innermost turn
	turnGap   = 7  // between turns
)

func (g *leg) move(p Point) Point { return g.origin.Plus(p.Times(g.sign)) }

func (g *leg) moveCurve(c Curve) Curve {
	for i, p := range c {
		c[i] = g.move(p)
	}
	return c
}

func (b *banded) legOf(band int) *leg { return &b.legs[b.bands[band].leg] }

// turns reports whether two waypoints lie in different legs.
func (b *banded) turns(from, to waypoint) bool { return b.bands[from.band].leg != b.bands[to.band].leg }

// cutLegs shares the rows among the legs. A leg does not end in a row with links of its own.
func (b *banded) cutLegs() {
	rows := (len(b.bands) + 1) / 2
	perLeg := (rows + max(b.Legs, 1) - 1) / max(b.Legs, 1)
	for first := 0; first < len(b.bands); {
		end := (first+1)/2*2 + 2*perLeg - 1
		for end < len(b.bands) && b.bands[end].flat {
			end += 2
		}
		end = min(end, len(b.bands))
		for i := first; i < end; i++ {
			b.bands[i].leg = len(b.legs)
		}
		b.bands[first].height = max(b.bands[first].height, 1) // where the turns end
		b.legs = append(b.legs, leg{first: first, end: end, width: math.Inf(1), sign: float64(1 - len(b.legs)%2*2)})
		first = end
	}
	for _, waypoints := range b.waypoints {
		for k := b.bands[waypoints[0].band].leg; k < b.bands[waypoints[len(waypoints)-1].band].leg; k++ {
			b.legs[k+1].turns++
		}
	}
}

// leastWidths returns the width of each leg's widest band, and that of all legs side by side.
func (b *banded) leastWidths(bands []float64) (legs []float64, total float64) {
	for _, leg := range b.legs {
		legs = append(legs, slices.Max(bands[leg.first:leg.end]))
		total += legs[len(legs)-1] + legGap/2
	}
	return legs, total - legGap/2
}

// least returns the size of the layout with bands so wide, if no link had to bend.
func (b *banded) least(bands []float64) Size {
	_, width := b.leastWidths(bands)
	return Size{width, b.stack(0)}
}

// shareWidth gives each leg what its bands need, and an equal part of the rest of the Room.
func (b *banded) shareWidth(bands []float64) {
	if !b.hasRoom() {
		return
	}
	widths, total := b.leastWidths(bands)
	spare := max(0, b.Room.W-total) / float64(len(widths))
	if len(widths) > 1 { // the gaps between legs take their part
		spare = min(spare, 0.6*spare+slices.Min(widths)/8)
	}
	for k, width := range widths {
		b.legs[k].width = width + spare
	}
}

// fill centres boxes with these places and widths, and scales the places towards the width
// of the leg. It reports whether they came closer, and so may overlap.
func (g *leg) fill(xs, widths []float64) (squeezed bool) {
	const mostStretch = 2.5
	extentAt := func(scale float64) extent {
		e := extent{math.Inf(1), math.Inf(-1)}
		for i, x := range xs {
			e = extent{min(e.left, float64(x*scale)-widths[i]/2), max(e.right, float64(x*scale)+widths[i]/2)}
		}
		return e
	}
	scale := 1.0
	if !math.IsInf(g.width, 1) {
		scale = bisect(0, mostStretch, func(scale float64) bool { return extentAt(scale).width() <= g.width+0.01 })
	}
	e := extentAt(scale)
	for i, x := range xs {
		xs[i] = float64(x*scale) - (e.left+e.right)/2
	}
	if scale >= 1 {
		g.width = e.width()
	}
	return scale < 1
}

func (e extent) width() float64 { return e.right - e.left }

// bisect returns nearly the greatest value between low and high that holds, or else low.
func bisect(low, high float64, holds func(float64) bool) float64 {
	for range 18 {
		if middle := (low + high) / 2; holds(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// alignLegs sets the legs side by side, each with its first row beside the last row of the
// one before, and returns the height of them all with their turns.
func (b *banded) alignLegs() float64 {
	gap := float64(legGap)
	if b.hasRoom() && len(b.legs) > 1 {
		spare := b.Room.W
		for _, leg := range b.legs {
			spare -= leg.width
		}
		gap = max(legGap/2, min(4*legGap, spare/float64(len(b.legs)-1)))
	}
	low, high := 0.0, 0.0
	reach := func(g *leg, y float64) {
		y = g.move(Point{0, y}).Y
		low, high = min(low, y), max(high, y)
	}
	for k := range b.legs {
		g := &b.legs[k]
		if k > 0 {
			before, last, first := &b.legs[k-1], b.bands[g.first-1], b.bands[g.first+1]
			g.origin.X = before.origin.X + (before.width+g.width)/2 + gap
			g.origin.Y = before.move(Point{0, last.top + last.height/2}).Y - g.sign*(first.top+first.height/2)
			reach(g, b.bands[g.first].top-turnDepth-float64(turnGap*(g.turns-1)))
		}
		reach(g, b.bands[g.end-1].bottom())
	}
	return high - low
}

// turnDepths returns how far each link runs on beyond the leg that it enters, by link and
// leg. The turns of links that enter further from the fold enclose the others.
func (b *banded) turnDepths() map[[2]int]float64 {
	type entry struct {
		link int
		x    float64
	}
	entries := make([][]entry, len(b.legs))
	for i, waypoints := range b.waypoints {
		for j, at := range waypoints[1:] {
			if k := b.bands[at.band].leg; b.turns(waypoints[j], at) {
				entries[k] = append(entries[k], entry{i, at.x * b.legs[k].sign})
			}
		}
	}
	depths := map[[2]int]float64{}
	for k, all := range entries {
		slices.SortStableFunc(all, func(a, b entry) int { return cmp.Compare(a.x, b.x) })
		for n, e := range all {
			depths[[2]int{e.link, k}] = float64(turnDepth + n*turnGap)
		}
	}
	return depths
}

// joinByTurn appends to a curve, if there is one, a turn and then its piece in the next leg.
func joinByTurn(c, piece Curve, next *leg, depth float64) Curve {
	if c == nil {
		return piece
	}
	from, to := c[len(c)-1], piece[0]
	level, radius := to.Y-float64(next.sign*depth), min(depth, (to.X-from.X)/2)
	c = c.roundCorner(Point{from.X, level}, Point{0, -next.sign}, Point{1, 0}, radius)
	c = c.roundCorner(Point{to.X, level}, Point{1, 0}, Point{0, next.sign}, radius)
	if to.Minus(c[len(c)-1]).Length() > 0.01 {
		c = c.lineTo(to)
	}
	return append(c, piece[1:]...)
}
