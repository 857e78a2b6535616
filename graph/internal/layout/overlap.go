package layout

import (
	"context"
	"math"
)

// removeOverlaps turns points that lie about one unit apart into a layout.
func removeOverlaps(ctx context.Context, g Graph, points []Point) *Layout {
	largest := g.largestNode()
	// Flat boxes need less room above and below than beside them.
	squash := math.Sqrt((largest.H + 100) / (largest.W + 100))
	for i := range points {
		points[i].Y *= squash
	}
	return widen(ctx, g, max(largest.W, largest.H)+min(3*stub, 2*largest.W), 1.1, func(p *plane, scale float64) {
		p.placeNodes(scaled(points, scale), 2*stub)
	})
}

func (g Graph) largestNode() (largest Size) {
	for _, s := range g.Nodes {
		largest = Size{max(largest.W, s.W), max(largest.H, s.H)}
	}
	return largest
}

func scaled(points []Point, by float64) []Point { return stretched(points, Size{by, by}) }

// widen places the nodes at a scale that grows by a factor, until every link and label has
// room. In a graph too tangled for that, a link may pass behind a node and a label may
// shrink to its Brief.
func widen(ctx context.Context, g Graph, scale, factor float64, place func(p *plane, scale float64)) *Layout {
	var best *Layout
	const mostWork = 1_500_000
	first, work := scale, 0
	fewestBlocked, least := math.MaxInt, math.Inf(1)
	for range max(1, min(14, 10_000/(len(g.Links)+1))) {
		if ctx.Err() != nil {
			return nil
		}
		p := newPlane(g)
		p.spread = scale / first
		place(p, scale)
		blocked := p.routeLinks()
		dropped, crowded := p.placeLabels()
		blocked += crowded
		// A few labels are not worth a much larger picture.
		if cost := float64(dropped+len(g.Links)/3+1) * scale; blocked < fewestBlocked || blocked == fewestBlocked && cost < least {
			best, fewestBlocked, least = &p.Layout, blocked, cost
		}
		work += p.work
		if blocked+dropped == 0 || work > mostWork {
			break
		}
		scale *= factor
		if blocked > 0 {
			scale *= factor
		}
	}
	return best
}

// plane is a layout being built, with a spatial hash to find what lies near a place.
type plane struct {
	Layout
	g      Graph
	cell   float64
	work   int                     // the points of curves that were tested
	spread float64                 // how much further apart than at least curves run side by side
	boxes  map[[2]int32][]Rect     // nodes, and then labels
	marks  map[[2]int32][]linkMark // points along the links
}

type linkMark struct {
	Point
	link int
}

func newPlane(g Graph) *plane {
	largest := g.largestNode()
	return &plane{
		Layout: Layout{Nodes: make([]Rect, len(g.Nodes)), Routes: make([]Route, len(g.Links))},
		g:      g, spread: 1, cell: max(largest.W, largest.H, 30),
		boxes: map[[2]int32][]Rect{}, marks: map[[2]int32][]linkMark{},
	}
}

func (p *plane) cellOf(at Point) [2]int32 {
	return [2]int32{int32(math.Floor(at.X / p.cell)), int32(math.Floor(at.Y / p.cell))}
}

func (p *plane) cellsUnder(r Rect) func(yield func([2]int32) bool) {
	return func(yield func([2]int32) bool) {
		low, high := p.cellOf(Point{r.X, r.Y}), p.cellOf(Point{r.Right(), r.Bottom()})
		for x := low[0]; x <= high[0]; x++ {
			for y := low[1]; y <= high[1]; y++ {
				if !yield([2]int32{x, y}) {
					return
				}
			}
		}
	}
}

func (p *plane) occupy(r Rect) {
	for cell := range p.cellsUnder(r) {
		p.boxes[cell] = append(p.boxes[cell], r)
	}
}

// free reports whether r meets no box other than those at the two ends.
func (p *plane) free(r, from, to Rect) bool {
	for cell := range p.cellsUnder(r) {
		for _, box := range p.boxes[cell] {
			if box.Overlaps(r) && box != from && box != to {
				return false
			}
		}
	}
	return true
}

// placeNodes puts each node as near its point as is free. Boxes keep a gap, unless they are tiny.
func (p *plane) placeNodes(points []Point, gap float64) {
	for i, size := range p.g.Nodes {
		p.Nodes[i] = p.nearestFree(size, points[i], min(gap, size.W/2))
		p.occupy(p.Nodes[i])
	}
}

// nearestFree returns the first box with a free margin on a square spiral round a point.
func (p *plane) nearestFree(size Size, at Point, margin float64) Rect {
	step := Point{p.cell / 2, 0}
	for leg, left := 2, 1; !p.free(size.Around(at).Grow(margin), Rect{}, Rect{}); {
		at = at.Plus(step)
		left--
		if left == 0 {
			leg++
			step, left = step.Across(), leg/2
		}
	}
	return size.Around(at)
}
