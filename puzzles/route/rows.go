package route

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// The words by which a header names its columns.
const (
	fromWords     = "from source src origin start tail parent von de desde 起点 从"
	toWords       = "to target dst dest destination end head child neighbour neighbor nach à a hasta 终点 到"
	placeWords    = "node city place town state vertex station name u v"
	costWords     = "cost costs weight distance dist length km miles minutes time price 距离 代价"
	estimateWords = "h heuristic estimate estimates sld"
	// mostHeadings bounds the titles and headers above a table.
	mostHeadings = 12
)

// layout tells which columns hold what. The cost's may be -1.
type layout struct {
	from, to, cost int
	width          int // the most cells in a row
}

// readRoads reads rows of from, to and perhaps a cost.
func readRoads(content string) (*atlas, error) {
	t, err := readTable(content)
	if err != nil {
		return nil, fmt.Errorf("%w; write one road a line, like Arad,Sibiu,140", err)
	}
	a := newAtlas()
	columns, rows, err := a.findRoads(t.rows)
	if err != nil {
		return nil, err
	}
	for _, r := range rows {
		if err := a.readRoad(r, columns, t.separator); err != nil {
			return nil, r.fault(err)
		}
	}
	if len(a.names) == 0 {
		return nil, errors.New("there is only a header; write one road a line below it, like Arad,Sibiu,140")
	}
	return a, nil
}

// findRoads skips titles and the header. A row is one of those only if the
// table does not use its names as places, so that a slip in a road is not lost.
func (a *atlas) findRoads(rows []row) (layout, []row, error) {
	for i, r := range rows[:min(len(rows), mostHeadings)] {
		if isHeader(r, rows[i+1:]) {
			columns, err := headerLayout(r)
			return columns, rows[i+1:], err
		}
		if len(r.cells) > 2 && looksNumeric(r.cells[2]) && len(r.cells) == len(rows[len(rows)-1].cells) || namesPlace(r, rows[i+1:]) {
			break
		}
	}
	for range min(len(rows)-1, mostHeadings) {
		r := rows[0]
		if len(r.cells) == 2 || len(r.cells) > 2 && strings.ContainsAny(strings.Join(r.cells[2:], ""), "0123456789") || namesPlace(r, rows[1:]) {
			break
		}
		a.notes = append(a.notes, fmt.Sprintf("Line %d of the map is taken as a heading.", r.line))
		rows = rows[1:]
	}
	return layout{0, 1, 2, 3}, rows, nil
}

func isHeader(r row, below []row) bool {
	if slices.ContainsFunc(r.cells, looksNumeric) || len(r.cells) < 2 || len(below) > 0 && len(r.cells) < min(2, len(below[0].cells)) {
		return false
	}
	from, to := r.column(fromWords), r.column(toWords)
	if r.column("from source") >= 0 && r.column("to target") >= 0 && len(below) > 0 && len(r.cells) <= len(below[0].cells)+1 {
		return true
	}
	if cost := r.column(costWords); cost == len(r.cells)-1 && cost <= 2 && (len(below) == 0 || looksNumeric(below[0].cell(cost))) {
		return true
	}
	ends := from >= 0 && to >= 0 || row{cells: r.cells[:1]}.column(placeWords) == 0 && row{cells: r.cells[1:]}.column(placeWords) == 0
	return ends && len(below) > 0 && len(r.cells) <= len(below[0].cells)+1 && !namesPlace(r, below)
}

// namesPlace reports whether one of the first two cells of r is among those of
// a row below.
func namesPlace(r row, below []row) bool {
	names := r.cells[:min(2, len(r.cells))]
	return len(names) == 2 && slices.ContainsFunc(below, func(other row) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			return name != "" && (name == other.cell(0) || name == other.cell(1))
		})
	})
}

func headerLayout(header row) (layout, error) {
	l := layout{header.column(fromWords), header.column(toWords), header.column(costWords), max(3, len(header.cells))}
	if l.cost >= 0 && len(header.cells) == 2 {
		return l, header.fault(errors.New("the header has a cost but only one place; a road needs from and to"))
	}
	if l.from < 0 || l.to < 0 {
		l.from, l.to = 0, 1
	}
	if l.cost >= 0 && l.cost != l.from && l.cost != l.to {
		return l, nil
	}
	var others []int
	for column := range l.width {
		if column != l.from && column != l.to && (header.cell(column) != "" || column > l.to) {
			others = append(others, column)
		}
	}
	switch len(others) {
	case 0:
		l.cost = -1
	case 1:
		l.cost = others[0]
	default:
		return l, header.fault(errors.New(`several columns could be the cost; name one "cost"`))
	}
	return l, nil
}

func (a *atlas) readRoad(r row, columns layout, separator rune) (err error) {
	if len(r.cells) < 2 || len(r.cells) > columns.width {
		cure := "write from, to and perhaps a cost, with the same separator in every row"
		if separator == ' ' && len(r.cells) > 2 {
			cure = "put quotes round a name with spaces, or commas between the cells"
		}
		return fmt.Errorf("the row %.60q has %s; %s", strings.Join(r.cells, string(separator)), text.Count(len(r.cells), "cell"), cure)
	}
	var added road
	if added.from, err = a.typedPlace(r.cell(columns.from)); err != nil {
		return err
	}
	if added.to, err = a.typedPlace(r.cell(columns.to)); err != nil {
		return err
	}
	cost, err := number(r.cell(columns.cost))
	if err != nil {
		return err
	}
	return a.addRoad(added, cost)
}
