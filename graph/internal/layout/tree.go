package layout

import "slices"

// Tree lays out a tidy tree (Reingold and Tilford) in linear time: a row for each depth, children in
// the order of their links, and each parent centred above them. Node 0 is the
// root, and every other node has one link to it, from a lower index.
func Tree(g Graph) (*Layout, error) {
	return oriented(g, func(g Graph) (*Layout, error) {
		children := make([][]int, len(g.Nodes))
		widths := make([]float64, len(g.Nodes))
		for i, size := range g.Nodes {
			widths[i] = size.W
		}
		for _, link := range g.Links {
			children[link.From] = append(children[link.From], link.To)
			widths[link.To] = max(widths[link.To], link.Label.W)
		}

		// The mean of packing from either side spaces small subtrees evenly.
		fromLeft := pack(children, widths)
		for _, c := range children {
			slices.Reverse(c)
		}
		fromRight := pack(children, widths)

		b := newBanded(g)
		for parent, at := range b.places {
			for _, c := range children[parent] {
				b.places[c] = waypoint{band: at.band + 2, x: at.x + (fromLeft[c]-fromRight[c])/2}
			}
		}
		for i, link := range g.Links {
			child := b.places[link.To]
			b.waypoints[i] = []waypoint{b.places[link.From], {band: child.band - 1, x: child.x, corridor: corridor{left: child.x, right: child.x}}, child}
			b.labels[i] = 1
		}
		b.measureBands()
		return b.layout(), nil
	})
}

// contour is the extent of a subtree at each depth, the deepest first. Shift
// applies to them all, so that moving a subtree takes no time.
type contour struct {
	levels []extent
	shift  float64
}

type extent struct{ left, right float64 }

// level returns the extent that lies so many levels below the top.
func (o contour) level(down int) *extent { return &o.levels[len(o.levels)-1-down] }

// pack pushes each subtree against the siblings before it, and returns how far
// each node lies to the right of its parent.
func pack(children [][]int, widths []float64) []float64 {
	offsets := make([]float64, len(children))
	contours := make([]contour, len(children))
	for n := len(children) - 1; n >= 0; n-- {
		var all contour
		last := 0.0
		for _, c := range children[n] {
			all, last = all.join(contours[c])
			offsets[c] = last
		}
		for _, c := range children[n] {
			offsets[c] -= last / 2
		}
		all.shift -= last / 2
		half := (widths[n] + nodeGap) / 2
		all.levels = append(all.levels, extent{-half - all.shift, half - all.shift})
		contours[n] = all
	}
	return offsets
}

// join sets next against the right of o. It returns their contour and how far
// next moved, in time proportional to the shallower of the two.
func (o contour) join(next contour) (contour, float64) {
	shared := min(len(o.levels), len(next.levels))
	moved := 0.0
	for d := range shared {
		moved = max(moved, o.level(d).right+o.shift-next.level(d).left-next.shift)
	}
	next.shift += moved
	if len(o.levels) > shared {
		for d := range shared {
			o.level(d).right = next.level(d).right + next.shift - o.shift
		}
		return o, moved
	}
	for d := range shared {
		next.level(d).left = o.level(d).left + o.shift - next.shift
	}
	return next, moved
}
