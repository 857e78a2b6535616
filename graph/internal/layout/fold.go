package layout

import (
	"cmp"
	"math"
	"slices"
)

// Fold cuts a long, thin layout into legs that run down and up in turn, so that it fits a slide. The layout
// runs downwards, and each of its links joins neighbouring rows.
//
//	A   F - G
//	B   E   H
//	C - D   I
func Fold(l *Layout, rows []int) {
	const aspect, gap = 1.5, 40
	count := slices.Max(rows) + 1
	legs := max(1, math.Round(math.Sqrt(aspect*l.Size.H/(l.Size.W+gap))))
	perLeg := int(math.Ceil(float64(count) / legs))

	// A leg begins where the last row of the one before ends.
	ends := make([]float64, (count+perLeg-1)/perLeg+1)
	for i, box := range l.Nodes {
		ends[rows[i]/perLeg+1] = max(ends[rows[i]/perLeg+1], box.Bottom())
	}
	legAt := func(y float64) int {
		next, _ := slices.BinarySearchFunc(ends[1:], y-0.01, cmp.Compare)
		return min(next, len(ends)-2)
	}
	extents := slices.Repeat([]extent{{math.Inf(1), math.Inf(-1)}}, len(ends)-1)
	l.transform(func(p Point) Point {
		e := &extents[legAt(p.Y)]
		e.left, e.right = min(e.left, p.X), max(e.right, p.X)
		return p
	})
	for _, route := range l.Routes { // a link that turns a corner begins again in the next leg
		for _, p := range route.Curve {
			e := &extents[legAt(max(route.Curve[0].Y, route.Curve[len(route.Curve)-1].Y))]
			e.left, e.right = min(e.left, p.X), max(e.right, p.X)
		}
	}

	// Every second leg is turned half round, which keeps the links from crossing.
	corners := make([]Point, len(extents))
	for leg := 1; leg < len(corners); leg++ {
		before, length := extents[leg-1], ends[leg]-ends[leg-1]
		corners[leg] = corners[leg-1].Plus(Point{before.right - before.left + gap, math.Copysign(length, float64(leg%2)-0.5)})
	}
	move := func(leg int, p Point) Point {
		if leg%2 == 1 {
			return corners[leg].Plus(Point{extents[leg].right - p.X, ends[leg] - p.Y})
		}
		return corners[leg].Plus(Point{p.X - extents[leg].left, p.Y - ends[leg]})
	}
	moveRect := func(r Rect) Rect { return Size{r.W, r.H}.Around(move(legAt(r.Centre().Y), r.Centre())) }
	for i, box := range l.Nodes {
		l.Nodes[i] = moveRect(box)
	}
	for i, route := range l.Routes {
		if route.Label.W > 0 {
			l.Routes[i].Label = moveRect(route.Label)
		}
		l.Routes[i].Curve = foldCurve(route.Curve, legAt, move)
	}
	l.fit()
}

// foldCurve moves a link to the leg of its lower end, with a turn before it if
// its upper end lies in another.
func foldCurve(c Curve, legAt func(y float64) int, move func(leg int, p Point) Point) Curve {
	if c[0].Y > c[len(c)-1].Y {
		return foldCurve(c.Reversed(), legAt, move).Reversed()
	}
	first, last := legAt(c[0].Y), legAt(c[len(c)-1].Y)
	var folded Curve
	if first != last {
		from, to := move(first, c[0]), move(last, c[0])
		onward := move(first, c[0].Plus(Point{0, 1})).Minus(from)
		radius := min(math.Abs(to.X-from.X)/2, 2*stub+math.Abs(to.X-from.X)/8)
		level := Point{from.X, (from.Y + to.Y) / 2}.Plus(onward.Times(radius + math.Abs(to.Y-from.Y)/2))
		p, q := level.Plus(Point{radius, 0}), Point{to.X - radius, level.Y}
		folded = Curve{from, between(from, level, 0.55), between(p, level, 0.55), p}.lineTo(q)
		level.X = to.X
		folded = append(folded, between(q, level, 0.55), between(to, level, 0.55))
	}
	for _, p := range c {
		folded = append(folded, move(last, p))
	}
	return folded
}
