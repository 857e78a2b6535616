package route

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// isGap reports whether a cell of a matrix says that there is no road.
func isGap(cell string) bool {
	return cell == "" || !startsWithDigit(cell) && among("- – — . x ∞ inf infinity na n/a nan none null -1", strings.ToLower(cell))
}

func isEntry(cell string) bool { return isGap(cell) || isNumber(cell) }

func isZero(cell string) bool { return cell != "" && cell != "." && strings.Trim(cell, "0.,") == "" }

// readMatrix reads a square of costs, from the row's place to the column's. The names may
// stand above it, to its left or both; with none, the places are numbered from 0.
func readMatrix(m *roadMap, d *document) error {
	if d.count < 2 {
		return errOtherForm
	}
	separator := separatorOf(d.opening[min(2, len(d.opening)-1)].text)
	if first := separatorOf(d.opening[0].text); first != ' ' && first != wideSpace {
		separator = first
	}
	split := func(cells []string, l line) []string {
		if separator == '|' {
			l.text = strings.TrimPrefix(strings.TrimSpace(l.text), "|")
		}
		return splitCells(cells, l.text, separator)
	}
	top, second := split(nil, d.opening[0]), split(nil, d.opening[1])
	size, names := d.count, []string(nil)
	if len(top) == 0 || len(second) == 0 {
		return errOtherForm
	}
	// A header has a name for each row below it, after perhaps a corner.
	if corner := len(top) - (size - 1); size > 2 && (corner == 0 || corner == 1) {
		isNamed := !slices.ContainsFunc(top[corner:], isNumber) && slices.ContainsFunc(top[1:], func(cell string) bool { return !isEntry(cell) })
		if isNamed || top[corner] == second[0] && (corner == 0 && len(second) == size || corner == 1 && !isNumber(top[0]) && !isGap(second[0])) {
			size, names = size-1, top[corner:]
		}
	}
	labelled := slices.Contains(names, second[0]) || names == nil && !isEntry(top[0])
	if names == nil && len(top) != size && (!labelled || len(top) != size+1) || !labelled && len(second) != size ||
		slices.ContainsFunc(second[1:], func(cell string) bool { return !isEntry(cell) }) {
		return errOtherForm
	}
	x := matrix{roadMap: m, size: size, named: labelled && names != nil, spaced: separator == ' ' || separator == wideSpace}
	rows := d.lines(d.count - size)
	for l := range rows {
		name := strconv.Itoa(len(m.names))
		if names != nil {
			name = names[len(m.names)]
		} else if labelled {
			name = cellAt(split(nil, l), 0)
		}
		count := len(m.names)
		if _, err := m.place(name); err != nil || len(m.names) == count {
			return errOtherForm
		}
	}
	var cells []string
	for l := range rows {
		cells = split(cells, l)
		from, entries := int32(len(x.done)), cells
		if labelled {
			var found bool
			from, found = m.lookUp(cellAt(cells, 0))
			if !found || slices.Contains(x.done, from) {
				return l.errorf("the matrix has no column left for the row %.40q; name the rows as the columns are named", cellAt(cells, 0))
			}
			entries = cells[1:]
		}
		if err := x.readRow(from, entries, l); err != nil {
			return err
		}
	}
	return x.finish(separator)
}

type matrix struct {
	*roadMap
	size          int
	named, spaced bool    // names stand on both sides; spaces separate the cells
	done          []int32 // the rows read so far
	gaps, blanks  int     // the cells off the diagonal that say "no road", and those that are empty
	zeros         []road
}

func (x *matrix) readRow(from int32, entries []string, l line) error {
	isTriangle := len(entries) == int(from) || len(entries) == int(from)+1
	if len(entries) > x.size || len(entries) < x.size && x.spaced && !(x.named && isTriangle) {
		return l.errorf("the row has %s, but the matrix has %s; write - where there is no road",
			text.Count(len(entries), "cell"), text.Count(x.size, "place"))
	}
	x.done = append(x.done, from)
	costs := x.soleMeasure()
	for to := range int32(x.size) {
		switch cell := cellAt(entries, int(to)); {
		case to == from && !x.named && !isGap(cell) && !isZero(cell) && x.form == "":
			return errOtherForm
		case to == from:
		case cell == "":
			x.blanks++
		case isGap(cell):
			x.gaps++
		case isZero(cell) && x.gaps == 0:
			x.zeros = append(x.zeros, road{from: from, to: to})
		default:
			if err := x.addRoad(road{from: from, to: to}); err != nil {
				return err
			}
			x.setCost(costs, cell, l)
		}
	}
	return costs.err
}

// finish settles what 0 means, and makes two-way roads of a symmetric or triangular matrix.
func (x *matrix) finish(separator byte) error {
	if err := x.chooseCosts(separator); err != nil {
		return err
	}
	if x.gaps > 0 {
		x.roads = append(x.roads, x.zeros...)
	} else if len(x.zeros) > 0 {
		x.remarks = append(x.remarks, "0 is no road")
	}
	byEnds := func(a, b road) int { return (int(a.from)-int(b.from))*x.size + int(a.to-b.to) }
	slices.SortFunc(x.roads, byEnds)
	symmetric := !slices.ContainsFunc(x.roads, func(r road) bool {
		back, found := slices.BinarySearchFunc(x.roads, road{from: r.to, to: r.from}, byEnds)
		return !found || x.roads[back].cost != r.cost
	})
	isUpper, isLower := func(r road) bool { return r.from < r.to }, func(r road) bool { return r.from > r.to }
	if symmetric {
		x.roads = slices.DeleteFunc(x.roads, isLower)
		for i := range x.roads {
			x.roads[i].direction = twoWay
		}
	}
	// A chart of distances fills one half and leaves the other empty.
	x.undirected = symmetric || x.blanks == x.size*(x.size-1)/2 && (!slices.ContainsFunc(x.roads, isUpper) || !slices.ContainsFunc(x.roads, isLower))
	return nil
}
