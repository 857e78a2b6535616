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

// AtPositions lays a graph out at given positions, at the least scale that has room for its
// boxes and labels. At least one position must be known.
//
// A lattice keeps its rows and columns, and is scaled along each by itself. A map keeps its
// proportions, and its crowded nodes move apart along their bearings. Shape, unless 0, is the
// width over the height that the layout should have: a map is stretched a little towards it.
func AtPositions(ctx context.Context, g Graph, positions []Position, shape float64) (*Layout, error) {
	g.Sideways = false
	points := completed(positions, g.Links)
	lattice := isLattice(positions)
	stretches := []float64{1}
	switch largest := g.largestNode(); {
	case shape > 0 && len(g.Links) <= 1000 && lattice:
		stretches = []float64{1, 1.2, 1 / 1.2, 1.45, 1 / 1.45, 1.75, 1 / 1.75, 2.1, 1 / 2.1, 2.6}
	case shape > 0 && len(g.Links) <= 1000:
		stretches = []float64{1, 1.15, 1 / 1.15, 1.3, 1 / 1.3, 1.45}
	case lattice:
		stretches[0] = (largest.W + 60) / (largest.H + 60)
	}
	var best *Layout
	least := math.Inf(1)
	for _, stretch := range stretches {
		stretched := slices.Clone(points)
		for i := range stretched {
			stretched[i].X *= stretch
		}
		l, err := oriented(g, func(g Graph) (*Layout, error) {
			return widen(ctx, g, leastScale(g, stretched, lattice), 1.06, func(p *plane, scale float64) {
				p.placeNodes(p.separated(scaled(stretched, scale)), positionGap-2)
			})
		})
		if err != nil {
			return nil, err
		}
		if side := max(l.Size.W, l.Size.H*shape) * (1 + l.briefShare()); side < 0.99*least {
			best, least = l, side
		}
	}
	return best, nil
}

// briefShare returns the part of the links whose labels had no room.
func (l *Layout) briefShare() (share float64) {
	for _, route := range l.Routes {
		if route.Brief {
			share += 1 / float64(len(l.Routes))
		}
	}
	return share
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
// or for a label. Each round satisfies the pairs in turn (Gauss-Seidel projection).
func (p *plane) separated(points []Point) []Point {
	push := func(link Link) (by float64) {
		step := points[link.To].Minus(points[link.From])
		unit := cmp.Or(step, Point{1, 0}).Unit()
		by = max(0, p.g.distance(link, unit)-step.Length()) / 2
		points[link.From], points[link.To] = points[link.From].Minus(unit.Times(by)), points[link.To].Plus(unit.Times(by))
		return by
	}
	for range max(10, min(200, 100_000/len(points))) {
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
