package route

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/stategraph/stategraph/graph/text"
)

// The words by which a header names its columns. Those before a bar outrank the rest.
const (
	fromWords = "from | source src | origin start tail parent departure von quelle de desde origen origem origine départ da " +
		"откуда из 起点 从 出发地 始点 출발"
	toWords = "to | target dst | dest destination end head child neighbour neighbor arrival nach ziel à a hasta destino arrivée " +
		"para destinazione куда в 终点 到 目的地 終点 도착"
	placeWords    = "node city place town state vertex station name u v"
	costWords     = "cost costs | weight | distance dist length km miles minutes time price 距离 代价"
	estimateWords = "h heuristic estimate estimates sld"
	remarkWords   = "id no nr index key row name label type kind note notes comment comments remark move action road route line colour color"
	// mostHeadings bounds the titles and headers above a table.
	mostHeadings = 12
)

// columns returns the cells that start with one of the highest-ranking words found.
func (r row) columns(words string) (columns []int) {
	for rank := range strings.SplitSeq(words, "|") {
		for column, cell := range r.cells {
			cell = strings.ToLower(cell)
			if end := strings.IndexFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) }); end >= 0 {
				cell = cell[:end]
			}
			if cell != "" && strings.Contains(" "+rank+" ", " "+cell+" ") {
				columns = append(columns, column)
			}
		}
		if columns != nil {
			break
		}
	}
	return columns
}

// column returns the first of the columns, or -1.
func (r row) column(words string) int { return append(r.columns(words), -1)[0] }

// layout tells which columns hold what. The cost's and the kind's may be -1.
type layout struct {
	from, to, cost int
	kind           int // where Gephi writes Directed or Undirected
	width          int // the most cells in a row
	header         []string
	headings       int // the rows above the first road
}

// findLayout skips titles and the header. A row is one of those only if the
// table does not use its names as places, so that a slip in a road is not lost.
func (a *atlas) findLayout(t *table) (layout, error) {
	rows := t.opening
	if len(rows) > 2 && len(rows[0].cells) > 3 && rows[0].cell(1) == rows[1].cell(0) && rows[0].cell(2) == rows[2].cell(0) && rows[0].cell(0) == "" {
		return layout{}, rows[0].fault(errors.New("this is a matrix of places; write one road a line, like Arad,Sibiu,140"))
	}
	for i, r := range rows[:min(len(rows), mostHeadings)] {
		if isHeader(r, rows[i+1:]) {
			l, err := a.headerLayout(r)
			l.headings = i + 1
			return l, err
		}
		if len(r.cells) > 2 && looksNumeric(r.cells[2]) && len(r.cells) == len(rows[len(rows)-1].cells) || namesPlace(r, rows[i+1:]) {
			break
		}
	}
	l := layout{from: 0, to: 1, cost: 2, kind: -1, width: 3}
	for ; l.headings < min(len(rows)-1, mostHeadings); l.headings++ {
		r, below := rows[l.headings], rows[l.headings+1:]
		switch counts := l.headings == 0 && t.opensWithCounts(); {
		case counts && !slices.ContainsFunc(below, func(r row) bool { return len(r.cells) < 3 }):
		case counts:
			return l, r.fault(errors.New(`this may be a road, or count the places and the roads; delete it, or put the line "from to" above it`))
		case len(r.cells) == 2 || len(r.cells) > 2 && strings.ContainsAny(strings.Join(r.cells[2:], ""), "0123456789") ||
			namesPlace(r, below) || len(r.cells) > 2 && namesPlace(row{cells: r.cells[len(r.cells)-2:]}, below):
			return l, nil
		}
		a.notes = append(a.notes, fmt.Sprintf("Line %d of the map is taken as a heading.", r.line))
	}
	return l, nil
}

// opensWithCounts reports whether the first row gives the numbers of places and
// of roads, as in programming contests.
func (t *table) opensWithCounts() bool {
	first := t.opening[0]
	places, placesErr := strconv.Atoi(first.cell(0))
	roads, roadsErr := strconv.Atoi(first.cell(1))
	if len(first.cells) != 2 || placesErr != nil || roadsErr != nil || roads < len(t.opening)-1 || roads > len(t.content) {
		return false
	}
	for r, err := range t.rows(1) {
		from, _ := strconv.Atoi(r.cell(0))
		to, _ := strconv.Atoi(r.cell(1))
		if roads--; err != nil || roads < 0 || max(from, to) > places {
			return false
		}
	}
	return roads == 0 && len(t.opening) > 2
}

func isHeader(r row, below []row) bool {
	if slices.ContainsFunc(r.cells, looksNumeric) || len(r.cells) < 2 || len(below) > 0 && len(r.cells) < min(2, len(below[0].cells)) {
		return false
	}
	fits := len(below) > 0 && (len(r.cells) <= len(below[0].cells)+1 || r.column(costWords) >= 0 && r.column(remarkWords) >= 0)
	if fits && (r.column("from") >= 0 && r.column("to") >= 0 || r.column("source") >= 0 && r.column("target") >= 0 && (len(r.cells) > 2 || !namesPlace(r, below))) {
		return true
	}
	if cost := r.column(costWords); cost == len(r.cells)-1 && cost <= 2 && (len(below) == 0 || looksNumeric(below[0].cell(cost))) {
		return true
	}
	from, to := r.column(fromWords), r.column(toWords)
	ends := from >= 0 && to >= 0 && (from < to || len(r.cells[to]) > 2) || isPair(r, below) ||
		row{cells: r.cells[:1]}.column(placeWords) == 0 && row{cells: r.cells[1:]}.column(placeWords) == 0
	return ends && fits && !namesPlace(r, below)
}

// isPair recognises headings such as Stadt1 and Stadt2, whose stem no place has.
func isPair(r row, below []row) bool {
	stem, numbered := strings.CutSuffix(r.cells[0], "1")
	return numbered && len(stem) > 2 && r.cells[1] == stem+"2" && !slices.ContainsFunc(below, func(other row) bool {
		return strings.HasPrefix(other.cell(0), stem) || strings.HasPrefix(other.cell(1), stem)
	})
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

func (a *atlas) headerLayout(header row) (layout, error) {
	l := layout{
		from: header.column(fromWords), to: header.column(toWords), cost: -1, kind: header.column("type"),
		width: max(3, len(header.cells)), header: header.cells,
	}
	if l.from < 0 || l.to < 0 {
		l.from, l.to = 0, 1
	}
	costs := header.columns(costWords)
	if costs != nil && len(header.cells) == 2 {
		return l, header.fault(errors.New("the header has a cost but only one place; a road needs from and to"))
	}
	isEnd := func(column int) bool { return column == l.from || column == l.to }
	if costs = slices.DeleteFunc(costs, isEnd); len(costs) == 0 {
		remarks := header.columns(remarkWords)
		for column := range l.width {
			if !isEnd(column) && !slices.Contains(remarks, column) && (header.cell(column) != "" || column > l.to) {
				costs = append(costs, column)
			}
		}
		if len(costs) == 1 && header.cell(costs[0]) != "" {
			a.notes = append(a.notes, fmt.Sprintf("The map's column %q is taken as the cost.", header.cell(costs[0])))
		}
	}
	if len(costs) > 1 {
		titles := make([]string, min(len(costs), 4))
		for i := range titles {
			titles[i] = fmt.Sprintf("%.40q", header.cell(costs[i]))
		}
		return l, header.fault(fmt.Errorf(`several columns could be the cost, such as %s; name one "cost"`, text.Series(titles, "and")))
	}
	l.cost = append(costs, -1)[0]
	return l, nil
}
