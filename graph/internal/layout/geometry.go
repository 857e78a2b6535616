package layout

import (
	"math"
	"slices"
)

// Point is a place, or the step between two places.
type Point struct{ X, Y float64 }

// Plus returns p moved by q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the step from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k. The conversions forbid fused multiply-adds, which
// would give other bytes on other processors.
func (p Point) Times(k float64) Point { return Point{float64(p.X * k), float64(p.Y * k)} }

func (p Point) dot(q Point) float64 { return float64(p.X*q.X) + float64(p.Y*q.Y) }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.dot(p)) }

// Unit returns the step of length 1 in the direction of p.
func (p Point) Unit() Point { return p.Times(1 / max(p.Length(), 1e-9)) }

// Across returns p turned by a right angle.
func (p Point) Across() Point { return Point{-p.Y, p.X} }

func between(p, q Point, t float64) Point { return p.Plus(q.Minus(p).Times(t)) }

// Size is a width and a height.
type Size struct{ W, H float64 }

// Around returns the rectangle of this size whose centre is p.
func (s Size) Around(p Point) Rect { return Rect{p.X - s.W/2, p.Y - s.H/2, s.W, s.H} }

// Rect is a rectangle with its top left corner at X, Y.
type Rect struct{ X, Y, W, H float64 }

// Right returns the greatest x.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the greatest y.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Grow returns r with a margin on every side, which may be negative.
func (r Rect) Grow(by float64) Rect { return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by} }

// Contains reports whether p lies strictly inside r.
func (r Rect) Contains(p Point) bool {
	return r.X < p.X && p.X < r.Right() && r.Y < p.Y && p.Y < r.Bottom()
}

// Overlaps reports whether the rectangles share some area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}

// Rounded returns the outline of r, with corners of that radius.
func (r Rect) Rounded(radius float64) Curve {
	c, forward := Curve{{r.X + radius, r.Y}}, Point{1, 0}
	for _, corner := range [...]Point{{r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}, {r.X, r.Y}} {
		c, forward = c.roundCorner(corner, forward, forward.Across(), radius), forward.Across()
	}
	return c
}

// moved returns the rectangle between the images of two opposite corners of r.
func (r Rect) moved(move func(Point) Point) Rect {
	a, b := move(Point{r.X, r.Y}), move(Point{r.Right(), r.Bottom()})
	return Rect{min(a.X, b.X), min(a.Y, b.Y), math.Abs(b.X - a.X), math.Abs(b.Y - a.Y)}
}

// exit returns where the ray from the centre of r towards p leaves r.
func (r Rect) exit(towards Point) Point {
	d := towards.Minus(r.Centre())
	return r.Centre().Plus(d.Times(1 / max(2*math.Abs(d.X)/r.W, 2*math.Abs(d.Y)/r.H, 1e-9)))
}

// Curve is a chain of cubic Bézier segments: a start, then two controls and an
// end for each segment.
type Curve []Point

// Line returns the straight curve from p to q.
func Line(p, q Point) Curve { return Curve{p}.lineTo(q) }

func (c Curve) lineTo(q Point) Curve {
	p := c[len(c)-1]
	return append(c, between(p, q, 1.0/3), between(p, q, 2.0/3), q)
}

// roundCorner runs straight on towards a corner, and turns there from one direction to another.
func (c Curve) roundCorner(corner, before, after Point, radius float64) Curve {
	p, q := corner.Minus(before.Times(radius)), corner.Plus(after.Times(radius))
	if p.Minus(c[len(c)-1]).Length() > 0.01 {
		c = c.lineTo(p)
	}
	return append(c, between(p, corner, 0.55), between(q, corner, 0.55), q)
}

// Reversed returns the same curve from its other end.
func (c Curve) Reversed() Curve {
	c = slices.Clone(c)
	slices.Reverse(c)
	return c
}

// Reaching returns the curve, continued straight to a box if it ends short of it.
func (c Curve) Reaching(box Rect) Curve {
	end := c[len(c)-1]
	nearest := Point{max(box.X, min(end.X, box.Right())), max(box.Y, min(end.Y, box.Bottom()))}
	if nearest.Minus(end).Length() < 1 {
		return c
	}
	return c.lineTo(nearest)
}

// Shortened returns the curve with its end drawn back along its last direction.
func (c Curve) Shortened(by float64) Curve {
	c = slices.Clone(c)
	last := len(c) - 1
	back := c[last-1].Minus(c[last]).Unit().Times(by)
	if c[last].Minus(c[last-3]).Length() < 3*by {
		return c[:last-2].lineTo(c[last].Plus(back))
	}
	c[last-1], c[last] = c[last-1].Plus(back), c[last].Plus(back)
	return c
}

// At returns the point at t, which runs from 0 to 1 along the whole curve.
func (c Curve) At(t float64) Point {
	segments := len(c) / 3
	i := min(int(t*float64(segments)), segments-1)
	t, c = float64(t*float64(segments))-float64(i), c[3*i:]
	p, q, r := between(c[0], c[1], t), between(c[1], c[2], t), between(c[2], c[3], t)
	return between(between(p, q, t), between(q, r, t), t)
}
