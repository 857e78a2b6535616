package route

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

const maxColumns = 1000

// The words by which a header names its columns. Those before a bar outrank the rest.
const (
	fromWords = "from | source src | origin start tail parent departure von quelle de desde origen origem origine départ da " +
		"откуда из 起点 从 出发地 始点 출발"
	toWords = "to | target dst | dest destination end head child neighbour neighbor arrival nach ziel à a hasta destino arrivée " +
		"para destinazione куда в 终点 到 目的地 終点 도착"
	placeWords = "node city place town state vertex station name u v"
)

// columnsNamed returns the cells that start with one of the highest-ranking words found.
func columnsNamed(cells []string, names string) (columns []int) {
	for rank := range strings.SplitSeq(names, "|") {
		for column, cell := range cells {
			if w := words(strings.ReplaceAll(cell, "_", " ")); len(w) > 0 && among(rank, strings.TrimRight(w[0], "0123456789")) {
				columns = append(columns, column)
			}
		}
		if columns != nil {
			break
		}
	}
	return columns
}

// columnNamed returns the first of columnsNamed, or -1.
func columnNamed(cells []string, names string) int { return append(columnsNamed(cells, names), -1)[0] }

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

// findHeader returns the cells of the first line if they name the columns of a table of roads.
func findHeader(d *document) []string {
	first, separator := d.opening[0], tableSeparator(d)
	cells := splitCells(nil, first.text, separator)
	named := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	if len(named) < 2 || slices.ContainsFunc(cells, isNumber) || strings.Contains(first.text, "{") || isLinked(d.opening) {
		return nil
	}
	if d.count > 1 {
		next := d.opening[1].text
		width := len(splitCells(nil, next, separator))
		if width < 2 || separator == ' ' && (len(cells) > width+1 || isLinked(d.opening[1:])) {
			return nil
		}
	}
	if columnNamed(cells, "from") >= 0 && columnNamed(cells, "to") >= 0 ||
		len(named) > 2 && columnNamed(cells, "source") >= 0 && columnNamed(cells, "target") >= 0 {
		return cells
	}
	// Any other word may name a place as well as a column.
	for _, l := range d.opening[1:] {
		hasName := func(name string) bool {
			return strings.Contains(l.text, name) && slices.Contains(splitCells(nil, l.text, separator), name)
		}
		if l.text != first.text && slices.ContainsFunc(named[:2], hasName) {
			return nil
		}
	}
	if separator == ' ' && among(titleWords, strings.ToLower(named[0])) || !namesColumns(named, separator, d) {
		return nil
	}
	return cells
}

// namesColumns reports whether the cells are like "origin,destination", "city,city",
// "Stadt1,Stadt2" or "node,neighbours", or name a cost after two other columns.
func namesColumns(cells []string, separator byte, d *document) bool {
	last := d.opening[len(d.opening)-1]
	from, to := columnNamed(cells, fromWords), columnNamed(cells, toWords)
	areEnds := from >= 0 && to >= 0 && (from < to || len(cells[to]) > 2)
	arePlaces := len(columnsNamed(cells[:2], placeWords)) == 2
	stem, isNumbered := strings.CutSuffix(cells[0], "1")
	areNumbered := isNumbered && len(stem) > 2 && cells[1] == stem+"2" && !strings.Contains(last.text, stem)
	isCost := func(cell string) bool {
		return rankOf(cell) <= measureRank || among("c d w", cell) && outlineOf(last).cost != ""
	}
	hasCost := slices.ContainsFunc(cells[2:], isCost) || len(cells) == 2 && separator != ' ' && rankOf(cells[1]) <= measureRank
	return areEnds || arePlaces || areNumbered || hasCost || listsNeighbours(cells)
}

// tableSeparator returns the first line's, or wideSpace if that sets off three cells in every row.
func tableSeparator(d *document) byte {
	separator := separatorOf(d.opening[0].text)
	if separator == ' ' && !slices.ContainsFunc(d.opening, func(l line) bool { return len(splitCells(nil, l.text, wideSpace)) != 3 }) {
		return wideSpace
	}
	return separator
}

// table tells which columns hold what.
type table struct {
	*roadMap
	separator byte
	header    []string
	from, to  int
	costs     []*measure // by column
	marks     []string   // by column, its directionName
	seen      []uint8    // by column, whether it had known and other directions
	doubt     error      // about a row such as "Exercise 4", which is refused if others have costs
}

// readTable reads a road from each row: its ends, and then a cost, a dictionary as
// networkx writes it, or whatever columns the header names.
func readTable(m *roadMap, d *document) error {
	t := table{roadMap: m, separator: tableSeparator(d), header: findHeader(d)}
	if m.form == "" && (t.header == nil && isLinked(d.opening) || listsNeighbours(t.header)) {
		return errOtherForm
	}
	if err := t.findColumns(d); err != nil {
		return err
	}
	m.reserve(d.count)
	var cells []string
	for l := range d.lines(min(1, len(t.header))) {
		cells = splitCells(cells, l.text, t.separator)
		if slices.Equal(cells, t.header) { // files that were joined
			m.skipped = append(m.skipped, l.number)
		} else if err := t.readRow(cells, l); err != nil {
			return err
		}
	}
	if t.doubt != nil && m.soleMeasure().count > 0 {
		return t.doubt
	}
	return m.chooseCosts(t.separator)
}

// findColumns finds the ends of a road by the header, or else takes the first two filled columns.
func (t *table) findColumns(d *document) error {
	// The columns that are empty throughout are only layout.
	var filled []int
	for _, l := range d.opening {
		for column, cell := range t.tidy(splitCells(nil, l.text, t.separator)) {
			if cell != "" && len(filled) < 3*maxMeasures && !slices.Contains(filled, column) {
				filled = append(filled, column)
			}
		}
	}
	slices.Sort(filled)
	for len(filled) < 3 {
		filled = append(filled, slices.Max(append(filled, -1))+1)
	}
	t.from, t.to = columnNamed(t.header, fromWords), columnNamed(t.header, toWords)
	if t.from < 0 || t.to < 0 {
		named := slices.DeleteFunc(slices.Clone(filled), func(column int) bool {
			return t.header != nil && (cellAt(t.header, column) == "" || among("id no nr index", strings.ToLower(t.header[column])))
		})
		if len(named) < 2 || rankOf(cellAt(t.header, named[1])) <= measureRank {
			return d.opening[0].errorf("the header has only one place; a road needs from and to")
		}
		t.from, t.to = named[0], named[1]
	}
	return t.assignColumns(d, filled[2])
}

// assignColumns gives each column but the ends its role: a direction or a possible cost.
// The third filled column, if no header names it, is the cost.
func (t *table) assignColumns(d *document, third int) error {
	if len(t.header) > maxColumns {
		return d.opening[0].errorf("the header has over %d columns; remove those that a map does not need", maxColumns)
	}
	width := max(len(t.header), third+1)
	var sample [][]string // the rows whose cells show what a column holds
	for _, l := range d.opening[1:] {
		sample = append(sample, splitCells(nil, l.text, t.separator))
	}
	t.costs, t.marks, t.seen = make([]*measure, width), make([]string, width), make([]uint8, width)
	for column, name := range t.header {
		if column == t.from || column == t.to {
			continue
		}
		if slices.ContainsFunc(t.header[:column], func(other string) bool { return name != "" && strings.EqualFold(other, name) }) {
			return d.opening[0].errorf("two columns are named %.40q; rename one", name)
		}
		t.marks[column] = directionName(name)
		hasNumbers := false
		for _, cells := range sample {
			cell := cellAt(cells, column)
			hasNumbers = hasNumbers || isNumber(cell)
			if t.marks[column] == "" && (among("oneway twoway bidirectional", strings.Join(words(cell), "")) || among("<-> ↔", cell)) {
				t.marks[column] = "type"
			}
		}
		if t.marks[column] == "" {
			t.costs[column] = t.measure(name, rankOf)
		}
		if t.marks[column] == "" && t.costs[column] == nil && hasNumbers {
			t.markUnused(name)
		}
	}
	if third >= len(t.header) {
		t.costs[third] = t.soleMeasure()
	}
	return nil
}

// tidy drops an arrow or "to" between the ends, and the extra tabs that line up three columns.
func (t *table) tidy(cells []string) []string {
	if t.separator == ' ' && len(cells) > 2 && (cells[1] == "->" || cells[1] == "→" || cells[1] == "to" && t.header == nil && !isNumber(cells[2])) {
		return slices.Delete(cells, 1, 2)
	}
	if t.separator == '\t' && len(cells) > 3 && len(t.header) <= 3 {
		return slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	}
	return cells
}

func (t *table) readRow(cells []string, l line) error {
	cells = t.tidy(cells)
	if len(cells) < 2 || len(cells) > len(t.costs) {
		cure := "write from, to and perhaps a cost, with the same separator in every row"
		if t.separator == ' ' && len(cells) > 2 {
			cure = "put quotes round a name with spaces, or commas between the cells, or give form=adjacency if it lists neighbours"
		} else if len(cells) > 2 {
			cure = `write from, to and perhaps a cost, or add a header that names "from", "to" and "cost" among the columns`
		}
		return l.errorf("the row %.60q has %s; %s", strings.TrimSpace(l.text), text.Count(len(cells), "cell"), cure)
	}
	from := cellAt(cells, t.from)
	to := cellAt(cells, t.to)
	if t.form == "" && t.header == nil && t.doubt == nil && len(cells) == 2 && (isNumber(to) != isNumber(from) || isNumber(to) && len(t.roads) == 0) {
		t.doubt = l.errorf("%.60q has no cost, as other rows have; put # before it, or give form=table if it is a road", strings.TrimSpace(l.text))
	}
	if t.form == "" && t.separator == ' ' && (strings.HasSuffix(from, ":") || from == "-") {
		return l.errorf("%.60q is no road like the others; delete it, or put # before it", strings.TrimSpace(l.text))
	}
	if err := t.addTypedRoad(from, to, l); err != nil {
		return err
	}
	for column := range max(len(cells), len(t.header)) { // an empty cell under "oneway" means no
		if err := t.readCell(column, cellAt(cells, column), l); err != nil {
			return err
		}
	}
	return nil
}

// readCell applies a cell to the newest road.
func (t *table) readCell(column int, cell string, l line) error {
	const known, other = 1, 2
	switch costs := t.costs[column]; {
	case column == t.from || column == t.to:
	case t.marks[column] != "":
		isKnown, err := t.roads[len(t.roads)-1].setDirection(t.marks[column], cell)
		if !isKnown && t.marks[column] != "type" {
			t.seen[column] |= other
			t.markUnused(t.header[column])
		} else if cell != "" {
			t.seen[column] |= known
		}
		if err != nil || t.seen[column] == known|other {
			return l.errorf("%w", cmp.Or(err, errors.New(`only some directions are known; write "one-way" or "two-way" in each row`)))
		}
	case costs != nil && strings.HasPrefix(cell, "{"):
		return t.readDictionary(cell, l)
	case costs != nil:
		t.setCost(costs, cell, l)
		if costs.name == "" {
			return costs.err
		}
	case cell != "" && t.header == nil:
		return l.errorf("%.60q is in column %d, which the rows above leave empty; move it, or head the columns", cell, column+1)
	}
	return nil
}

// readDictionary reads the attributes of the newest road, as in {'weight': 3}.
func (t *table) readDictionary(cell string, l line) error {
	t.about = "a networkx edge list"
	entries, closed := strings.CutSuffix(cell[1:], "}")
	for entries != "" || !closed {
		name, rest := cutCell(strings.TrimSpace(entries), ":")
		if !closed || rest == "" {
			return l.errorf("%.60q cannot be read; write it like {'weight': 3}", cell)
		}
		var value string
		value, entries = cutCell(strings.TrimSpace(rest), ",")
		if inner, found := strings.CutPrefix(value, "np."); found { // as in np.float64(2.5)
			value = strings.TrimSuffix(inner[strings.IndexByte(inner, '(')+1:], ")")
		}
		if err := t.setAttribute(name, value, rankOf, l); err != nil {
			return err
		}
	}
	return nil
}
