package layout

import (
	"context"
	"math"
	"slices"
)

// removeOverlaps turns points that lie about one unit apart into a layout. It widens
// the scale until every link and label has room. In a graph too tangled for
// that, a link may pass behind a node and a label may be left out.
func removeOverlaps(ctx context.Context, g Graph, points []Point) (*Layout, error) {
	var largest Size
	for _, s := range g.Nodes {
		largest = Size{max(largest.W, s.W), max(largest.H, s.H)}
	}
	scale := max(largest.W, largest.H) + min(3*stub, 2*largest.W)
	// Flat boxes need less room above and below than beside them.
	squash := math.Sqrt((largest.H + 100) / (largest.W + 100))
	for i := range points {
		points[i].Y *= squash
	}
	var best *Layout
	fewestBlocked, least := math.MaxInt, math.Inf(1)
	for range max(1, min(14, 10_000/(len(g.Links)+1))) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		p := newPlane(g, largest)
		p.placeNodes(points, scale)
		blocked, dropped := p.routeLinks(), p.placeLabels()
		// A few labels are not worth a much larger picture.
		if cost := float64(dropped+len(g.Links)/3+1) * scale; blocked < fewestBlocked || blocked == fewestBlocked && cost < least {
			best, fewestBlocked, least = &p.Layout, blocked, cost
		}
		if blocked+dropped == 0 {
			break
		}
		scale *= 1.1
		if blocked > 0 {
			scale *= 1.1
		}
	}
	return best, nil
}

// plane is a layout being built, with a spatial hash to find what lies near a place.
type plane struct {
	Layout
	g     Graph
	cell  float64
	boxes map[[2]int32][]Rect     // nodes, and then labels
	marks map[[2]int32][]linkMark // points along the links
}

type linkMark struct {
	Point
	link int
}

func newPlane(g Graph, largest Size) *plane {
	return &plane{
		Layout: Layout{Nodes: make([]Rect, len(g.Nodes)), Routes: make([]Route, len(g.Links))},
		g:      g, cell: max(largest.W, largest.H, 30),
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

// placeNodes puts each node at its point or, if that is taken, at the nearest
// free place on a square spiral around it.
func (p *plane) placeNodes(points []Point, scale float64) {
	for i, size := range p.g.Nodes {
		at, step := points[i].Times(scale), Point{p.cell / 2, 0}
		margin := min(2*stub, size.W/2)
		for leg, left := 2, 1; !p.free(size.Around(at).Grow(margin), Rect{}, Rect{}); {
			at = at.Plus(step)
			left--
			if left == 0 {
				leg++
				step, left = step.Across(), leg/2
			}
		}
		p.Nodes[i] = size.Around(at)
		p.occupy(p.Nodes[i])
	}
}

// arc joins two boxes with a curve whose middle is pulled aside by bend.
func arc(from, to Rect, bend float64) Curve {
	a, b := from.Centre(), to.Centre()
	pull := between(a, b, 0.5).Plus(b.Minus(a).Unit().Across().Times(bend))
	if from.Contains(pull) || to.Contains(pull) {
		pull = between(from.exit(b), to.exit(a), 0.5)
	}
	a, b = from.exit(pull), to.exit(pull)
	return Curve{a, between(a, pull, 2.0/3), between(b, pull, 2.0/3), b}
}

// along yields points of a one-segment curve, a few points apart.
func along(c Curve) func(yield func(Point) bool) {
	return func(yield func(Point) bool) {
		steps := int(c[1].Minus(c[0]).Length()+c[3].Minus(c[2]).Length())/3 + 2
		for i := 1; i < steps && yield(c.At(float64(i)/float64(steps))); i++ {
		}
	}
}

// routeLinks gives each link the slightest bend that clears the other nodes and
// that no parallel link has. It returns how many it could not clear.
func (p *plane) routeLinks() (failures int) {
	parallel := map[[2]int]int{}
	for _, link := range p.g.Links {
		parallel[[2]int{min(link.From, link.To), max(link.From, link.To)}]++
	}
	taken, routed := map[[3]int]bool{}, map[[2]int]int{}
	spare := max(4, min(24, 30_000/(len(p.g.Links)+1))) // the further bends that a link may try
	for i, link := range p.g.Links {
		low, high := min(link.From, link.To), max(link.From, link.To)
		from, to := p.Nodes[low], p.Nodes[high]
		n := parallel[[2]int{low, high}]
		var chosen Curve
		chosenTry, cleared := 0, false
		first, step := 1-n%2+routed[[2]int{low, high}], p.cell*0.45*min(1, 16/float64(n))
		routed[[2]int{low, high}]++
		for try := first; (try < first+spare || chosen == nil) && !cleared; try++ { // bends of 0, 1, -1, 2, -2...
			if taken[[3]int{low, high, try}] {
				continue
			}
			curve := arc(from, to, float64((try+1)/2*(try%2*2-1))*step)
			cleared = p.clears(curve, from, to)
			if cleared || chosen == nil {
				chosen, chosenTry = curve, try
			}
		}
		if !cleared {
			failures++
		}
		taken[[3]int{low, high, chosenTry}] = true
		if low != link.From {
			chosen = chosen.Reversed()
		}
		p.Routes[i].Curve = chosen
	}
	return failures
}

func (p *plane) clears(c Curve, from, to Rect) bool {
	for at := range along(c) {
		if !p.free(Size{7, 7}.Around(at), from, to) {
			return false
		}
	}
	return true
}

// placeLabels sets each label on its link, as near the middle as is clear of
// boxes, arrowheads and other links. It returns how many found no such place.
func (p *plane) placeLabels() (failures int) {
	if !slices.ContainsFunc(p.g.Links, func(link Link) bool { return link.Label.W > 0 }) {
		return 0
	}
	for i, route := range p.Routes {
		for at := range along(route.Curve) {
			p.marks[p.cellOf(at)] = append(p.marks[p.cellOf(at)], linkMark{at, i})
		}
	}
	for i, link := range p.g.Links {
		if link.Label.W == 0 {
			continue
		}
		failures++
		curve := p.Routes[i].Curve
		for _, t := range [...]float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82} {
			box := link.Label.Around(curve.At(t))
			if heads := box.Grow(stub); heads.Contains(curve[0]) || heads.Contains(curve[3]) {
				continue
			}
			if p.free(box.Grow(2), Rect{}, Rect{}) && !p.crossed(box.Grow(2.5), i) {
				p.Routes[i].Label = box
				p.occupy(box)
				failures--
				break
			}
		}
	}
	return failures
}

func (p *plane) crossed(r Rect, except int) bool {
	for cell := range p.cellsUnder(r) {
		for _, m := range p.marks[cell] {
			if m.link != except && r.Contains(m.Point) {
				return true
			}
		}
	}
	return false
}
