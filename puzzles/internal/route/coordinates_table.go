package route

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// axis is a column of coordinates.
type axis struct {
	names string  // the words that head it
	most  float64 // in degrees, or 0 for any unit
	signs string  // the letters for positive and negative degrees

	column int
	numbers
}

// pointTable is a table of places with their coordinates.
type pointTable struct {
	separator string
	header    []string
	place     int
	x, y      axis
}

// readPoints reads a table of places under a header, in place of any coordinates that the
// map gave. It returns a note on what it left out, or "".
func (m *roadMap) readPoints(content string) (note string, err error) {
	lines, err := splitLines(content)
	if err != nil {
		return "", err
	}
	var t *pointTable
	var skipped []int
	points, given := make([]point, len(m.names)), make([]bool, len(m.names))
	for _, l := range lines {
		if t == nil {
			t, err = readPointHeader(l)
			if err != nil {
				return "", l.errorf("%w", err)
			} else if t == nil {
				skipped = append(skipped, l.number)
			}
			continue
		}
		cells := splitCells(nil, l.text, t.separator)
		place, isPlace := m.resolve(cellAt(cells, t.place))
		if !isPlace { // a footer, or a place of a larger map
			skipped = append(skipped, l.number)
			continue
		}
		at, err := t.readPoint(cells)
		if err != nil {
			return "", l.errorf("%w", err)
		}
		if given[place] && points[place] != at {
			return "", l.errorf("%q is at another point further up; keep one row", m.names[place])
		}
		points[place], given[place] = at, true
	}
	if t == nil {
		return "", errors.New("no header says which coordinate is which; begin with a line like place,x,y or place,latitude,longitude")
	}
	if place := slices.Index(given, false); place >= 0 {
		return "", fmt.Errorf("%q has no row; give one for every place, spelt as on the map", m.names[place])
	}
	if t.x.most != 0 {
		project(points)
	}
	m.points = points
	if skipped != nil {
		note = "In the places, " + strings.Join(omissions(nil, skipped), "; ") + "."
	}
	return note, cmp.Or(t.x.checkPoints(t.separator), t.y.checkPoints(t.separator))
}

// readPointHeader returns nil if the line does not name two columns of coordinates. Where it
// has both kinds, x and y are the author's own drawing, and win.
func readPointHeader(l line) (*pointTable, error) {
	separator := separatorOf(l.text)
	header := splitCells(nil, l.text, separator)
	for _, t := range []*pointTable{
		{x: axis{names: "x"}, y: axis{names: "y"}},
		{x: axis{names: "longitude long lon lng", most: 180, signs: "EW"}, y: axis{names: "latitude lat", most: 90, signs: "NS"}},
	} {
		xs, ys := columnsNamed(header, t.x.names), columnsNamed(header, t.y.names)
		if xs == nil || ys == nil || slices.ContainsFunc(header, isNumber) || separator == " " && len(header) > 4 {
			continue
		}
		for _, columns := range [][]int{xs, ys} {
			if len(columns) > 1 {
				return nil, fmt.Errorf("%.40q and %.40q could be the same coordinate; delete or rename one", header[columns[0]], header[columns[1]])
			}
		}
		t.separator, t.header, t.x.column, t.y.column = separator, header, xs[0], ys[0]
		t.place = columnNamed(header, placeWords)
		for t.place < 0 || t.place == t.x.column || t.place == t.y.column {
			t.place++
		}
		return t, nil
	}
	return nil, nil
}

func (t *pointTable) readPoint(cells []string) (point, error) {
	if len(cells) > max(len(t.header), t.place+1) {
		return point{}, fmt.Errorf("the row has %s and the header %d; quote a cell that holds the separator", text.Count(len(cells), "cell"), len(t.header))
	}
	x, xErr := t.x.coordinate(cells, t.header)
	y, yErr := t.y.coordinate(cells, t.header)
	return point{x, y}, cmp.Or(xErr, yErr)
}

// coordinate reads this axis's cell of a row: a number, or degrees such as -21.3 and 21,3° W.
func (a *axis) coordinate(cells, header []string) (_ float64, err error) {
	cell := cellAt(cells, a.column)
	number, sign := strings.Replace(cell, "−", "-", 1), 1.0
	if a.most == 0 {
		number, err = a.read(number)
		if err != nil {
			return 0, err
		}
	} else {
		number = strings.ToUpper(strings.Replace(number, ",", ".", 1))
		if strings.HasSuffix(number, a.signs[1:]) && !strings.HasPrefix(number, "-") {
			sign = -1
		}
		number = strings.TrimRight(number, a.signs+" °")
	}
	value, ok := parseFinite(number)
	if !ok {
		return 0, fmt.Errorf("the %s %.40q is no coordinate; write it like 21.3 or -4", header[a.column], cell)
	}
	if a.most != 0 && math.Abs(value) > a.most {
		return 0, fmt.Errorf("the %s %.40q is beyond %g degrees; correct it, or head the columns x and y", header[a.column], cell, a.most)
	}
	return sign * value, nil
}
