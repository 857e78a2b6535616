package layout

import (
	"context"
	"slices"
)

// Tree is the [Plan] of a tidy tree (Reingold and Tilford), which takes linear time: a row
// for each depth, children in the order of their links, and each parent centred above
// them. Node 0 is the root, and every other node has one link to it, from a lower index.
type Tree struct{}

// tidyTree is a tree that is being laid out.
type tidyTree struct {
	*banded
	children [][]int
	widths   []float64 // of each node or its label, and the gap beside it
	overhang float64   // how much wider than its widths a staggered row is
	rows     [][]int   // the nodes at each depth, from the left
}

func newTidyTree(g Graph) *tidyTree {
	t := &tidyTree{banded: newBanded(g), children: make([][]int, len(g.Nodes)), widths: make([]float64, len(g.Nodes))}
	t.widths[0] = g.Nodes[0].W + g.gap(nodeGap)
	for _, link := range g.Links {
		t.children[link.From] = append(t.children[link.From], link.To)
		t.widths[link.To] = max(g.Nodes[link.To].W, link.Label.W) + g.gap(nodeGap)
	}
	for row := []int{0}; row != nil; {
		var next []int
		for _, n := range row {
			t.places[n].band, next = 2*len(t.rows), append(next, t.children[n]...)
		}
		t.rows, row = append(t.rows, row), next
	}
	t.setWaypoints()
	t.measureBands()
	if g.Staggered {
		t.stagger()
	}
	return t
}

// stagger lowers every second node of the widest rows. A node then needs little more than
// half its width: the link of each passes between its neighbours.
func (t *tidyTree) stagger() {
	widths := t.rowWidths()
	widest := slices.Max(widths)
	for _, link := range t.Links {
		if band := t.places[link.To].band; widths[band] > 0.62*widest {
			t.bands[band].staggered, t.widths[link.To] = true, link.Label.W+t.gap(nodeGap)
		}
	}
	for r, row := range t.rows {
		band := &t.bands[2*r]
		if !band.staggered {
			continue
		}
		drop, broadest := band.height+max(t.gap(nodeGap), t.Headroom), 0.0
		for _, n := range row {
			broadest = max(broadest, t.Nodes[n].W)
		}
		for i, n := range row {
			t.widths[n] = max(t.widths[n], broadest/2+t.gap(nodeGap)+1)
			t.places[n].drop = float64(i%2) * drop
		}
		band.height += drop
		t.overhang = max(t.overhang, broadest/2)
	}
}

// setWaypoints leads each link through a label above its child.
func (t *tidyTree) setWaypoints() {
	for i, link := range t.Links {
		child := t.places[link.To]
		label := waypoint{band: child.band - 1, x: child.x, corridor: corridor{left: child.x, right: child.x}}
		t.waypoints[i], t.labels[i] = append(t.waypoints[i][:0], t.places[link.From], label, child), 1
	}
}

// rowWidths returns the least width of each band.
func (t *tidyTree) rowWidths() []float64 {
	widths := make([]float64, len(t.bands))
	for n, width := range t.widths {
		widths[t.places[n].band] += width
	}
	return widths
}

// Least is for a tree whose rows are packed with no regard to their parents.
func (Tree) Least(g Graph) Size {
	t := newTidyTree(g.downwards())
	size := t.least(t.rowWidths())
	size.W += t.overhang
	return g.turned(size)
}

// Layout squeezes a tree that is wider than its Room.
func (Tree) Layout(_ context.Context, g Graph) (*Layout, bool) {
	return oriented(g, func(g Graph) *Layout {
		t := newTidyTree(g)
		if g.hasRoom() {
			t.Room.W = max(1, t.Room.W-t.overhang)
		}
		t.shareWidth(t.rowWidths())
		xs := t.tidyPlaces()
		for k := range t.legs {
			leg := &t.legs[k]
			rows := t.rows[(leg.first+1)/2 : (leg.end+1)/2]
			t.fill(leg, rows, xs)
		}
		for n, x := range xs {
			t.places[n].x = x
		}
		t.setWaypoints()
		return t.layout()
	}), true
}

// tidyPlaces returns the mean of packing from either side, which spaces small subtrees evenly.
func (t *tidyTree) tidyPlaces() []float64 {
	mirror := func() {
		for _, c := range t.children {
			slices.Reverse(c)
		}
	}
	fromLeft := pack(t.children, t.widths)
	mirror()
	fromRight := pack(t.children, t.widths)
	mirror()
	xs := make([]float64, len(t.Nodes))
	for parent, children := range t.children {
		for _, c := range children {
			xs[c] = xs[parent] + (fromLeft[c]-fromRight[c])/2
		}
	}
	return xs
}

// fill brings the rows of a leg to its width. If that squeezes them, sweeps up and down
// move each parent back over the middle of its children, as far as the rows allow.
func (t *tidyTree) fill(leg *leg, rows [][]int, xs []float64) {
	const sweeps = 12
	nodes := slices.Concat(rows...)
	own, widths := make([]float64, len(nodes)), make([]float64, len(nodes))
	for i, n := range nodes {
		own[i], widths[i] = xs[n], t.widths[n]
	}
	squeezed := leg.fill(own, widths)
	for i, n := range nodes {
		xs[n] = own[i]
	}
	if !squeezed {
		return
	}
	var packer packer
	var targets []target
	packRow := func(row []int) {
		targets = targets[:0]
		for i, n := range row {
			targets = append(targets, target{x: xs[n], weight: float64(1 + 3*len(t.children[n]))})
			if i > 0 {
				targets[i].gap = (t.widths[row[i-1]] + t.widths[n]) / 2
			}
		}
		packer.packBetween(targets, (t.widths[row[0]]-leg.width)/2, (leg.width-t.widths[row[len(row)-1]])/2)
		for i, n := range row {
			xs[n] = targets[i].x
		}
	}
	middle := func(c []int) float64 { return (xs[c[0]] + xs[c[len(c)-1]]) / 2 }
	for range sweeps {
		for r, row := range rows[1:] {
			for _, n := range rows[r] {
				if c := t.children[n]; len(c) > 0 {
					shift := (xs[n] - middle(c)) / 2
					for _, child := range c {
						xs[child] += shift
					}
				}
			}
			packRow(row)
		}
		for r, row := range slices.Backward(rows) {
			for _, n := range row {
				if c := t.children[n]; len(c) > 0 && r < len(rows)-1 {
					xs[n] = middle(c)
				}
			}
			packRow(row)
		}
	}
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
		half := widths[n] / 2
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
