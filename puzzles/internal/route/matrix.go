package route

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// isGap reports whether a cell of a matrix says that there is no road.
func isGap(cell string) bool {
	return cell == "" || !startsWithDigit(cell) && among("- – — . x ∞ inf infinity na n/a nan none null -1", strings.ToLower(cell))
}

// isName reports whether a cell of a matrix is neither a cost nor a gap.
func isName(cell string) bool { return !isGap(cell) && !isNumber(cell) }

func isZero(cell string) bool { return cell != "" && cell != "." && strings.Trim(cell, "0.,") == "" }

// matrix is the state of readMatrix.
type matrix struct {
	*roadMap
	separator    byte
	size         int
	header       []string // the names above the columns, or nil
	labelled     bool     // each row starts with its name
	done         []int32  // the rows read so far
	gaps, blanks int      // the cells off the diagonal that say "no road", and those that are empty
	zeros        []road   // roads only if the matrix has gaps
}

// readMatrix reads a square of costs, from the row's place to the column's. The names may
// stand above it, to its left or both; with none, the places are numbered from 0.
func readMatrix(m *roadMap, d *document) error {
	x := matrix{roadMap: m}
	if err := x.findLayout(d); err != nil {
		return err
	}
	rows := d.lines(d.count - x.size)
	for l := range rows {
		count := len(m.names)
		name := strconv.Itoa(count)
		if x.header != nil {
			name = x.header[count]
		} else if x.labelled {
			name = rowName(x.split(l))
		}
		if _, err := m.place(name); err != nil || len(m.names) == count {
			return errOtherForm
		}
	}
	for l := range rows {
		from, entries := int32(len(x.done)), x.split(l)
		if x.labelled {
			place, found := m.resolve(rowName(entries))
			if !found || slices.Contains(x.done, place) {
				return l.errorf("the matrix has no column left for the row %.40q; name the rows as the columns are named", rowName(entries))
			}
			from, entries = place, entries[1:]
		}
		if err := x.readRow(from, entries, l); err != nil {
			return err
		}
	}
	return x.finish()
}

// findLayout tells from the first two lines where the names stand.
func (x *matrix) findLayout(d *document) error {
	if d.count < 2 {
		return errOtherForm
	}
	x.separator = separatorOf(d.opening[0].text)
	if x.isSpaced() { // a header's spaces may be uneven, so the rows decide
		x.separator = separatorOf(d.opening[min(2, len(d.opening)-1)].text)
	}
	if x.separator == ' ' && slices.ContainsFunc(d.opening[1:], func(l line) bool { return hasSpacedName(l.text) }) {
		x.separator = wideSpace
	}
	top, second := x.split(d.opening[0]), x.split(d.opening[1])
	if len(top) < 2 || len(second) == 0 {
		return errOtherForm
	}
	// A header has a name for each row below it, after perhaps a corner. If the
	// names are numbers, the first must also start the next row.
	switch corner := len(top) - (d.count - 1); {
	case d.count > 2 && (corner == 0 || corner == 1):
		areWords := !slices.ContainsFunc(top[corner:], isNumber) && slices.ContainsFunc(top[1:], isName)
		isShifted := corner == 0 && len(second) == d.count || corner == 1 && (top[0] == "" || isName(top[0]))
		if areWords || isShifted && top[corner] == second[0] {
			x.header = top[corner:]
		}
	case top[0] == "" && isName(top[1]) && isName(second[0]) && len(second) > 2 && !isName(second[1]):
		return fmt.Errorf("the matrix has %s but %s; give each place one of each", text.Count(len(top)-1, "column"), text.Count(d.count-1, "row"))
	}
	hasEmptyCorner := x.header != nil && top[0] == ""
	fits := !slices.ContainsFunc(second[1:], isName)
	if x.header != nil {
		x.size = len(x.header)
		x.labelled = hasEmptyCorner && isName(second[0]) || slices.ContainsFunc(x.header, func(name string) bool { return strings.EqualFold(name, rowName(second)) })
		fits = fits || hasEmptyCorner && x.labelled
	} else {
		x.size, x.labelled = d.count, isName(top[0])
		fits = fits && (len(top) == x.size || x.labelled && len(top) == x.size+1)
	}
	if !fits || !x.labelled && len(second) != x.size {
		return errOtherForm
	}
	return nil
}

// hasSpacedName reports whether a row starts with a name such as New York, set off by two spaces.
func hasSpacedName(row string) bool {
	name, _, found := strings.Cut(strings.TrimSpace(row), "  ")
	_, second, spaced := strings.Cut(name, " ")
	return found && spaced && !strings.ContainsAny(second, "0123456789") && isName(cellAt(strings.Fields(second), 0))
}

func rowName(cells []string) string { return strings.TrimSuffix(cellAt(cells, 0), ":") }

func (x *matrix) isSpaced() bool { return x.separator == ' ' || x.separator == wideSpace }

// split returns the cells of a line, without the bar that opens a row in Markdown.
func (x *matrix) split(l line) []string {
	if x.separator == '|' {
		l.text = strings.TrimPrefix(strings.TrimSpace(l.text), "|")
	}
	return splitCells(nil, l.text, x.separator)
}

func (x *matrix) readRow(from int32, entries []string, l line) error {
	isNamed := x.labelled && x.header != nil
	isTriangle := len(entries) == int(from) || len(entries) == int(from)+1
	mayBeShort := !x.isSpaced() || isNamed && isTriangle
	if len(entries) > x.size || len(entries) < x.size && !mayBeShort {
		return l.errorf("the row has %s, but the matrix has %s; write - where there is no road",
			text.Count(len(entries), "cell"), text.Count(x.size, "place"))
	}
	x.done = append(x.done, from)
	costs := x.soleMeasure()
	for to := range int32(x.size) {
		switch cell := cellAt(entries, int(to)); {
		case to == from && !isNamed && !isGap(cell) && !isZero(cell) && x.form == "":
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
func (x *matrix) finish() error {
	if err := x.chooseCosts(x.separator); err != nil {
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
