package layout

import (
	"cmp"
	"math"
	"slices"
)

// lattice refines a banded layout. Its items are the nodes, and then the stops
// of each link between them; a tie joins two items in neighbouring bands.
type lattice struct {
	*banded
	items []item
	rows  [][]*item
	spare []tie // one block, from which every item takes its ties
}

type item struct {
	*stop
	width    float64 // 0 for a bare link
	place    int     // in its row
	up, down []tie
}

type tie struct {
	*item
	weight float64
	long   bool // part of a link that passes a row of nodes
}

func newLattice(b *banded) *lattice {
	b.measureBands()
	total := len(b.Nodes)
	for _, stops := range b.stops {
		total += len(stops) - 2
	}
	l := &lattice{banded: b, items: make([]item, len(b.Nodes), total)}
	for i, size := range b.Nodes {
		l.items[i] = item{stop: &b.places[i], width: size.W}
	}
	l.reserveTies()
	for i, link := range b.Links {
		upper, lower := b.ends(link)
		stops, above := b.stops[i], &l.items[upper]
		weight, long := math.Ldexp(1, -link.Slack), len(stops) > 3
		for j := 1; j < len(stops); j++ {
			next := &l.items[lower]
			if j < len(stops)-1 {
				l.items = append(l.items, item{stop: &stops[j], up: l.takeTies(1), down: l.takeTies(1)})
				if next = &l.items[len(l.items)-1]; j == b.labels[i] {
					next.width = link.Label.W
				}
			}
			weight := weight
			if long { // so that it keeps one slope through bands of any height
				weight *= 70 / ((b.bands[above.band].height+b.bands[next.band].height)/2 + 2*stub)
			}
			above.down, next.up = append(above.down, tie{next, weight, long}), append(next.up, tie{above, weight, long})
			above = next
		}
	}
	for i := range l.items {
		it := &l.items[i]
		for len(l.rows) <= it.band {
			l.rows = append(l.rows, nil)
		}
		l.rows[it.band] = append(l.rows[it.band], it)
	}
	for _, row := range l.rows {
		slices.SortStableFunc(row, func(a, b *item) int { return cmp.Compare(a.x, b.x) })
		for i, it := range row {
			it.place = i
		}
	}
	return l
}

// reserveTies makes room for every tie, and gives the nodes theirs.
func (l *lattice) reserveTies() {
	degrees := make([]struct{ up, down int }, len(l.Nodes))
	for _, link := range l.Links {
		upper, lower := l.ends(link)
		degrees[upper].down++
		degrees[lower].up++
	}
	l.spare = make([]tie, 2*(cap(l.items)-len(l.Nodes)+len(l.Links)))
	for i, degree := range degrees {
		l.items[i].up, l.items[i].down = l.takeTies(degree.up), l.takeTies(degree.down)
	}
}

func (l *lattice) takeTies(n int) []tie {
	ties := l.spare[:0:n]
	l.spare = l.spare[n:]
	return ties
}

// inversions counts the ties of a that cross those of b, if a is left of b.
func inversions(a, b []tie) int {
	count := 0
	for _, s := range a {
		for _, t := range b {
			if s.place > t.place {
				count++
			}
		}
	}
	return count
}

// untangle swaps neighbours wherever that saves a crossing. Swaps that save
// none are made too in some rounds, which lets a crossing travel to where it ends.
func (l *lattice) untangle() {
	for round := range max(2, min(24, 30_000/len(l.items))) {
		for r := range l.rows {
			row := l.rows[r]
			if round%4 >= 2 {
				row = l.rows[len(l.rows)-1-r]
			}
			for i := 1; i < len(row); i++ {
				a, b := row[i-1], row[i]
				now := inversions(a.up, b.up) + inversions(a.down, b.down)
				if now == 0 {
					continue
				}
				if swapped := inversions(b.up, a.up) + inversions(b.down, a.down); swapped < now || swapped == now && round%2 == 0 {
					row[i-1], row[i], a.place, b.place = b, a, i, i-1
					a.x, b.x = b.x, a.x
				}
			}
		}
	}
}

// crossings counts the pairs of ties that cross.
func (l *lattice) crossings() int {
	count := 0
	for r, row := range l.rows[:len(l.rows)-1] {
		ended := make([]int, len(l.rows[r+1])+1) // a Fenwick tree of the ties so far, from the right
		for _, it := range row {
			for _, t := range it.down {
				for i := len(ended) - 2 - t.place; i > 0; i &= i - 1 {
					count += ended[i]
				}
			}
			for _, t := range it.down {
				for i := len(ended) - 1 - t.place; i < len(ended); i += i & -i {
					ended[i]++
				}
			}
		}
	}
	return count
}

// length returns how far the ties run sideways in all, by their weights.
func (l *lattice) length() float64 {
	total := 0.0
	for i := range l.items {
		for _, t := range l.items[i].down {
			total += float64(t.weight * math.Abs(t.x-l.items[i].x))
		}
	}
	return total
}

// straighten lets the ties pull each row into place, again and again. They begin
// as springs, which balance the picture. Then short links pull ever less like
// springs and more like weights, which lines nodes up; long ones stay smooth.
func (l *lattice) straighten(rounds int) {
	var wishes []wish
	var packer packer
	give := 400.0
	for round := range rounds {
		if round > rounds/3 {
			give = max(0.05, give*(1-min(0.6, 16/float64(rounds))))
		}
		for r := range l.rows {
			row := l.rows[r]
			if round%2 == 1 {
				row = l.rows[len(l.rows)-1-r]
			}
			wishes = wishes[:0]
			for i, it := range row {
				wishes = append(wishes, it.wish(give))
				if i > 0 {
					wishes[i].gap = gapBetween(row[i-1], it)
				}
			}
			packer.pack(wishes)
			for i, it := range row {
				it.x = wishes[i].x
			}
		}
	}
}

func (it *item) wish(give float64) wish {
	w := wish{x: float64(it.x * 1e-9), weight: 1e-9}
	for _, ties := range [...][]tie{it.up, it.down} {
		for _, t := range ties {
			pull := t.weight / (math.Abs(t.x-it.x) + give)
			if t.long {
				pull = t.weight / max(give, 150)
			}
			w.x, w.weight = w.x+float64(pull*t.x), w.weight+pull
		}
	}
	w.x = it.x + float64(1.5*(w.x/w.weight-it.x)) // overshooting converges sooner
	return w
}

func gapBetween(a, b *item) float64 {
	gap := float64(linkGap + 4)
	if a.band%2 == 0 && a.width+b.width > 0 {
		gap = nodeGap + 8
	}
	return (a.width+b.width)/2 + gap
}

// align closes, from the top down, what small offsets remain along strong ties.
func (l *lattice) align() {
	const small = 16
	var wishes []wish
	var packer packer
	for _, row := range l.rows {
		wishes = wishes[:0]
		for i, it := range row {
			w := wish{x: it.x, weight: 1e-6}
			for _, t := range it.up {
				if pull := t.weight * t.weight * t.weight; !t.long && math.Abs(t.x-it.x) < small && pull > w.weight {
					w.x, w.weight = t.x, pull
				}
			}
			if i > 0 {
				w.gap = gapBetween(row[i-1], it) - 4
			}
			wishes = append(wishes, w)
		}
		packer.pack(wishes)
		for i, it := range row {
			it.x = wishes[i].x
		}
	}
}

// settle hands the places back to the links, each with the room that it has.
func (l *lattice) settle() {
	const clearance, plenty = 6, 90
	for i, link := range l.Links {
		upper, lower := l.ends(link)
		l.stops[i][0], l.stops[i][len(l.stops[i])-1] = l.places[upper], l.places[lower]
	}
	for _, row := range l.rows {
		edge := math.Inf(-1) // of the nearest box
		for i, it := range row {
			it.room = room{left: edge, nearLeft: it.x - plenty, nearRight: it.x + plenty}
			if it.width > 0 {
				edge = it.x + it.width/2 + clearance
			}
			if i > 0 && it.width+row[i-1].width == 0 {
				halfway := (it.x + row[i-1].x) / 2
				it.room.nearLeft, row[i-1].room.nearRight = max(it.room.nearLeft, halfway+1), min(row[i-1].room.nearRight, halfway-1)
			}
		}
		edge = math.Inf(1)
		for _, it := range slices.Backward(row) {
			if it.room.right = edge; it.width > 0 {
				edge = it.x - it.width/2 - clearance
			}
		}
	}
}
