package layout

import (
	"math"
	"slices"
)

// straighten assigns x coordinates by iteratively reweighted least squares, one row at a
// time. At first it minimises the squares of the segments' sideways lengths, which
// balances the picture. As the softness falls it minimises the lengths themselves, which
// lines nodes up; long links keep the squares, and so stay smooth.
func (l *properGraph) straighten(rounds int) {
	var targets []target
	var packer packer
	softness := 400.0
	for round := range rounds {
		if round > rounds/3 {
			softness = max(0.05, softness*(1-min(0.6, 16/float64(rounds))))
		}
		for r := range l.rows {
			row := l.rows[r]
			if round%2 == 1 {
				row = l.rows[len(l.rows)-1-r]
			}
			targets = targets[:0]
			for i, v := range row {
				targets = append(targets, v.target(softness))
				if i > 0 {
					targets[i].gap = l.gapBetween(row[i-1], v)
				}
			}
			l.packRow(&packer, row, targets)
		}
	}
}

// target returns the weighted mean of the neighbours' places, with over-relaxation.
func (v *vertex) target(softness float64) target {
	w := target{x: float64(v.x * 1e-9), weight: 1e-9}
	for _, segments := range [...][]segment{v.up, v.down} {
		for _, t := range segments {
			pull := t.weight / (math.Abs(t.x-v.x) + softness)
			if t.long {
				pull = t.weight / max(softness, 150)
			}
			w.x, w.weight = w.x+float64(pull*t.x), w.weight+pull
		}
	}
	w.x = v.x + float64(1.5*(w.x/w.weight-v.x))
	return w
}

// packRow moves a row as near to its targets as its order and its leg's width allow.
func (l *properGraph) packRow(packer *packer, row []*vertex, targets []target) {
	if len(row) == 0 {
		return
	}
	half := l.legOf(row[0].band).width / 2
	packer.packBetween(targets, row[0].width/2-half, half-row[len(row)-1].width/2)
	for i, v := range row {
		v.x = targets[i].x
	}
}

func (l *properGraph) gapBetween(a, b *vertex) float64 {
	gap := float64(linkGap + 4)
	if a.band%2 == 0 && a.width+b.width > 0 {
		gap = nodeGap + 8
	}
	return (a.width+b.width)/2 + max(l.gap(gap), clearance+2, a.gapAfter)
}

// findAdjacent finds the links between neighbours in a row that could run straight. Without
// a Room to fit, it parts the neighbours far enough for that.
func (l *properGraph) findAdjacent() {
	l.adjacent = map[int]bool{}
	joined := map[*vertex]bool{} // the left nodes of such links
	for i, link := range l.Links {
		left, right := &l.vertices[link.From], &l.vertices[link.To]
		if left.place > right.place {
			left, right = right, left
		}
		if l.isFlat(i) && right.place == left.place+1 && !joined[left] && link.Label.H <= min(l.Nodes[link.From].H, l.Nodes[link.To].H) {
			l.adjacent[i], joined[left] = true, true
			if !l.hasRoom() {
				left.gapAfter = link.Label.W + 3*stub
			}
		}
	}
}

// rowWidths returns the least width of each band.
func (l *properGraph) rowWidths() []float64 {
	widths := make([]float64, len(l.rows))
	for r, row := range l.rows {
		for i, v := range row {
			if i == 0 {
				widths[r] = (v.width + row[len(row)-1].width) / 2
			} else {
				widths[r] += l.gapBetween(row[i-1], v)
			}
		}
	}
	return widths
}

// stretch centres each leg, and widens it towards its share of the Room.
func (l *properGraph) stretch() {
	for k := range l.legs {
		leg := &l.legs[k]
		row := slices.Concat(l.rows[leg.first:leg.end]...)
		xs, widths := make([]float64, len(row)), make([]float64, len(row))
		for i, v := range row {
			xs[i], widths[i] = v.x, v.width
		}
		leg.fill(xs, widths)
		for i, v := range row {
			v.x = xs[i]
		}
	}
}

// clearance is the least room between a box and a link that passes it.
const clearance = 6

// align closes, from the top down, what small offsets remain along strong segments.
func (l *properGraph) align() {
	const small = 16
	var targets []target
	var packer packer
	for _, row := range l.rows {
		targets = targets[:0]
		for i, v := range row {
			w := target{x: v.x, weight: 1e-6}
			for _, t := range v.up {
				if pull := t.weight * t.weight * t.weight; !t.long && math.Abs(t.x-v.x) < small && pull > w.weight {
					w.x, w.weight = t.x, pull
				}
			}
			if i > 0 {
				w.gap = min(l.gapBetween(row[i-1], v), v.x-row[i-1].x)
			}
			targets = append(targets, w)
		}
		l.packRow(&packer, row, targets)
	}
}

// assignCorridors copies the final places to the links, and gives each waypoint its corridor.
func (l *properGraph) assignCorridors() {
	const maxDrift = 90
	for i, link := range l.Links {
		upper, lower := l.ends(link)
		l.waypoints[i][0], l.waypoints[i][len(l.waypoints[i])-1] = l.places[upper], l.places[lower]
	}
	for _, row := range l.rows {
		edge := math.Inf(-1) // of the nearest box
		for i, v := range row {
			v.corridor = corridor{left: edge, nearLeft: v.x - maxDrift, nearRight: v.x + maxDrift}
			if v.width > 0 {
				edge = v.x + v.width/2 + clearance
			}
			if i > 0 && v.width+row[i-1].width == 0 {
				halfway := (v.x + row[i-1].x) / 2
				v.corridor.nearLeft, row[i-1].corridor.nearRight = max(v.corridor.nearLeft, halfway+1), min(row[i-1].corridor.nearRight, halfway-1)
			}
		}
		edge = math.Inf(1)
		for _, v := range slices.Backward(row) {
			v.corridor.right = edge
			if v.width > 0 {
				edge = v.x - v.width/2 - clearance
			}
		}
	}
}
