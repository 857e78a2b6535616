package layout

import (
	"cmp"
	"math"
	"slices"
)

// properGraph is the proper layered graph of Sugiyama's method: each link is split into
// segments that join neighbouring bands. Its vertices are the nodes, and then a dummy for
// each waypoint between the ends of a link.
type properGraph struct {
	*banded
	vertices []vertex
	rows     [][]*vertex
	spare    []segment // one block, from which every vertex takes its segments
}

type vertex struct {
	*waypoint
	width    float64 // 0 for a dummy with no label
	gapAfter float64 // the least before the next in its row
	place    int     // in its row
	up, down []segment
}

type segment struct {
	*vertex
	weight float64
	long   bool // part of a link that passes a row of nodes
}

func newProperGraph(b *banded) *properGraph {
	b.measureBands()
	total := len(b.Nodes)
	for _, waypoints := range b.waypoints {
		total += len(waypoints) - 2
	}
	l := &properGraph{banded: b, vertices: make([]vertex, len(b.Nodes), total)}
	for i, size := range b.Nodes {
		l.vertices[i] = vertex{waypoint: &b.places[i], width: size.W}
	}
	l.reserveSegments()
	for i, link := range b.Links {
		upper, lower := b.ends(link)
		waypoints, above := b.waypoints[i], &l.vertices[upper]
		weight, long := math.Ldexp(1, -link.Slack), len(waypoints) > 3
		for j := 1; j < len(waypoints); j++ {
			next := &l.vertices[lower]
			if j < len(waypoints)-1 {
				l.vertices = append(l.vertices, vertex{waypoint: &waypoints[j], up: l.takeSegments(1), down: l.takeSegments(1)})
				next = &l.vertices[len(l.vertices)-1]
				if j == b.labels[i] {
					next.width = link.Label.W
				}
			}
			weight := weight
			if long { // so that it keeps one slope through bands of any height
				weight *= 70 / ((b.bands[above.band].height+b.bands[next.band].height)/2 + 2*stub)
			}
			top, bottom := above, next
			if top.band > bottom.band { // the second half of a link within a row
				top, bottom = bottom, top
			}
			top.down, bottom.up = append(top.down, segment{bottom, weight, long}), append(bottom.up, segment{top, weight, long})
			above = next
		}
	}
	for i := range l.vertices {
		v := &l.vertices[i]
		for len(l.rows) <= v.band {
			l.rows = append(l.rows, nil)
		}
		l.rows[v.band] = append(l.rows[v.band], v)
	}
	for _, row := range l.rows {
		slices.SortStableFunc(row, func(a, b *vertex) int { return cmp.Compare(a.x, b.x) })
		for i, v := range row {
			v.place = i
		}
	}
	return l
}

// order returns the place of each vertex in its row.
func (l *properGraph) order() []int {
	places := make([]int, len(l.vertices))
	for i := range l.vertices {
		places[i] = l.vertices[i].place
	}
	return places
}

func (l *properGraph) setOrder(places []int) {
	for i, place := range places {
		v := &l.vertices[i]
		v.place, l.rows[v.band][place] = place, v
	}
}

// reserveSegments makes room for every segment, and gives the nodes theirs.
func (l *properGraph) reserveSegments() {
	degrees := make([]struct{ up, down int }, len(l.Nodes))
	for _, link := range l.Links {
		upper, lower := l.ends(link)
		degrees[upper].down++
		degrees[lower].up++
	}
	l.spare = make([]segment, 2*(cap(l.vertices)-len(l.Nodes)+len(l.Links)))
	for i, degree := range degrees {
		l.vertices[i].up, l.vertices[i].down = l.takeSegments(degree.up), l.takeSegments(degree.down)
	}
}

func (l *properGraph) takeSegments(n int) []segment {
	segments := l.spare[:0:n]
	l.spare = l.spare[n:]
	return segments
}

// inversions counts the segments of a that cross those of b, if a is left of b.
func inversions(a, b []segment) int {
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

// transpose swaps neighbours in a row wherever that saves a crossing (the transposition
// heuristic of Gansner et al.). Every second round also makes swaps that change nothing,
// to get out of local minima.
func (l *properGraph) transpose() {
	for round := range max(2, min(24, 30_000/len(l.vertices))) {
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

// crossings counts the pairs of segments that cross.
func (l *properGraph) crossings() int {
	count := 0
	for r, row := range l.rows[:len(l.rows)-1] {
		ended := make([]int, len(l.rows[r+1])+1) // a Fenwick tree of the segments so far, from the right
		for _, v := range row {
			for _, t := range v.down {
				for i := len(ended) - 2 - t.place; i > 0; i &= i - 1 {
					count += ended[i]
				}
			}
			for _, t := range v.down {
				for i := len(ended) - 1 - t.place; i < len(ended); i += i & -i {
					ended[i]++
				}
			}
		}
	}
	return count
}

// length returns how far the segments run sideways in all, by their weights.
func (l *properGraph) length() float64 {
	total := 0.0
	for i := range l.vertices {
		for _, t := range l.vertices[i].down {
			total += float64(t.weight * math.Abs(t.x-l.vertices[i].x))
		}
	}
	return total
}
