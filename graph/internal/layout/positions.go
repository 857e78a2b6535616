package layout

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// Position is where a node is meant to be, in any unit.
type Position struct {
	Point
	Known bool
}

// positionGap is the least room between two boxes at given positions.
const positionGap = 12

// Positioned is the plan of a graph at given positions. A lattice keeps its rows and
// columns, and is scaled along each by itself. A map keeps its proportions as far as it
// can, and its crowded nodes move apart along their bearings.
type Positioned struct {
	points  []Point
	lattice bool
}

// AtPositions returns the plan of a graph, of whose positions at least one must be known.
func AtPositions(positions []Position, links []Link) Positioned {
	return Positioned{completed(positions, links), isLattice(positions)}
}

// Span returns the length of all the links, in steps between neighbouring nodes. The time
// of a layout depends on it.
func (at Positioned) Span(links []Link) int {
	span := 0.0
	for _, link := range links {
		span += at.points[link.To].Minus(at.points[link.From]).Length()
	}
	return int(span)
}

// Layout fills the Room or, without one, takes the least scale that holds the boxes and labels.
func (at Positioned) Layout(ctx context.Context, g Graph) (*Layout, bool) {
	if g.hasRoom() {
		return at.within(g, g.Room)
	}
	points := at.points
	if largest := g.largestNode(); at.lattice {
		points = stretched(points, Size{largest.W + 60, largest.H + 60})
	}
	l := widen(ctx, g, leastScale(g, points, at.lattice), 1.06, func(p *plane, scale float64) {
		p.placeNodes(p.separated(scaled(points, scale), Size{math.Inf(1), math.Inf(1)}), positionGap-2)
	})
	if l != nil {
		l.fit()
	}
	return l, true
}

// Least returns the Room, scaled until the nodes are just not too crowded in it.
func (at Positioned) Least(g Graph) Size {
	largest := g.largestNode()
	inner := Size{max(1, g.Room.W-largest.W), max(1, g.Room.H-largest.H)}
	_, crowding := at.spread(g, inner)
	crowding *= 0.95 // the shape of the room for the centres changes with its size
	return Size{largest.W + float64(inner.W*crowding), largest.H + float64(inner.H*crowding)}
}

// spread stretches the points over a size. A crowding above 1 is how much further they
// would have to spread for the positions to be recognised.
func (at Positioned) spread(g Graph, over Size) (points []Point, crowding float64) {
	mostStretch, mostCrowding := 1.5, 1.3
	switch {
	case at.lattice:
		mostStretch, mostCrowding = 3.5, 1.002
	case g.Tight:
		mostCrowding = 1.7
	}
	var span Size
	for _, p := range at.points {
		span = Size{max(span.W, 2*math.Abs(p.X)), max(span.H, 2*math.Abs(p.Y))}
	}
	x, y := max(over.W, 1)/max(span.W, 0.01), max(over.H, 1)/max(span.H, 0.01)
	points = stretched(at.points, Size{min(x, mostStretch*y), min(y, mostStretch*x)})
	return points, leastScale(g, points, at.lattice) / mostCrowding
}

// within lays g out to fill a room. It is clean if it has every label, nothing overlaps, and
// the positions can still be recognised. One that is not may exceed the room.
func (at Positioned) within(g Graph, room Size) (l *Layout, clean bool) {
	largest := g.largestNode()
	inner := Size{room.W - largest.W, room.H - largest.H} // for the centres
	for range 4 {
		points, crowding := at.spread(g, inner)
		p := newPlane(g)
		if crowding > 1 {
			points, inner = scaled(points, crowding), Size{math.Inf(1), math.Inf(1)}
		}
		p.placeNodes(p.separated(points, inner), positionGap-2)
		blocked := p.routeLinks()
		dropped, _ := p.placeLabels()
		l = &p.Layout
		l.fit()
		over := Size{max(0, l.Size.W-room.W), max(0, l.Size.H-room.H)} // as arches and labels may be
		if fits := over.W+over.H < 0.01; fits || crowding > 1 {
			return l, fits && blocked+dropped == 0
		}
		inner = Size{inner.W - over.W, inner.H - over.H}
	}
	return l, false
}

func stretched(points []Point, by Size) []Point {
	result := make([]Point, len(points))
	for i, p := range points {
		result[i] = Point{float64(p.X * by.W), float64(p.Y * by.H)}
	}
	return result
}

// isLattice reports whether nearly all positions share their row or column with another.
func isLattice(positions []Position) bool {
	distinct, inColumn, inRow := map[Point]bool{}, map[float64]int{}, map[float64]int{}
	for _, p := range positions {
		if p.Known && !distinct[p.Point] {
			distinct[p.Point] = true
			inColumn[p.X]++
			inRow[p.Y]++
		}
	}
	alone := 0
	for p := range distinct {
		if inColumn[p.X] == 1 && inRow[p.Y] == 1 {
			alone++
		}
	}
	return 10*alone <= len(distinct)
}

// leastScale returns the scale at which half of the nodes have room round them or, in a
// lattice, all but those that lie unusually close.
func leastScale(g Graph, points []Point, lattice bool) float64 {
	needs := make([]float64, len(points))
	require := func(link Link) {
		step := points[link.To].Minus(points[link.From])
		need := g.distance(link, step.Unit()) / max(step.Length(), 1e-9)
		needs[link.From], needs[link.To] = max(needs[link.From], need), max(needs[link.To], need)
	}
	for i, j := range nearestOf(points) {
		if i != j {
			require(Link{From: i, To: j, Plain: true})
		}
	}
	for _, link := range g.Links {
		require(link)
	}
	slices.Sort(needs)
	median := needs[len(needs)/2]
	if !lattice {
		return median
	}
	usual, _ := slices.BinarySearch(needs, 2.5*median)
	return needs[max(usual-1, 0)] * 1.001
}

// distance returns how far apart the centres of a link's nodes must be, in a direction.
func (g Graph) distance(link Link, unit Point) float64 {
	// Two boxes touch when the centre of one is on the edge of their Minkowski sum.
	touching := func(a, b Size, gap float64) float64 {
		return Size{a.W + b.W + 2*gap, a.H + b.H + 2*gap}.Around(Point{}).exit(unit).Length()
	}
	from, to := g.Nodes[link.From], g.Nodes[link.To]
	gap := min(2*link.endRoom()+2, max(positionGap, from.W))
	if link.Label.W == 0 {
		return touching(from, to, gap)
	}
	return max(touching(from, to, gap), touching(from, link.Label, gap/2+1)+touching(to, link.Label, gap/2+1))
}

// separated pushes apart, along the line between them, nodes that lack room for their boxes
// or for a label, and keeps them within bounds round the origin. Each round satisfies the
// pairs in turn (Gauss-Seidel projection).
func (p *plane) separated(points []Point, bounds Size) []Point {
	push := func(link Link) (by float64) {
		step := points[link.To].Minus(points[link.From])
		unit := cmp.Or(step, Point{1, 0}).Unit()
		by = max(0, p.g.distance(link, unit)-step.Length()) / 2
		points[link.From], points[link.To] = points[link.From].Minus(unit.Times(by)), points[link.To].Plus(unit.Times(by))
		return by
	}
	for range max(10, min(200, 100_000/len(points))) {
		for i, at := range points {
			points[i] = Point{max(-bounds.W/2, min(at.X, bounds.W/2)), max(-bounds.H/2, min(at.Y, bounds.H/2))}
		}
		furthest := 0.0
		for _, link := range p.g.Links {
			furthest = max(furthest, push(link))
		}
		near := map[[2]int32][]int{}
		for i, at := range points {
			for cell := range p.cellsUnder(Size{}.Around(at).Grow(p.cell + positionGap)) {
				for _, j := range near[cell] {
					furthest = max(furthest, push(Link{From: j, To: i, Plain: true}))
				}
			}
			near[p.cellOf(at)] = append(near[p.cellOf(at)], i)
		}
		if furthest < 0.05 {
			break
		}
	}
	return points
}
