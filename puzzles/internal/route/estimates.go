package route

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
	"github.com/stategraph/stategraph/puzzles/internal/decimal"
)

const (
	estimateWords = "h heuristic estimate estimates sld | cost costs | " + measureWords
	// noEstimate marks a place that has none yet.
	noEstimate = graph.Infinite
)

// readEstimates reads rows of a place and its estimate, in place of any that the map
// gave. It returns a note on what it left out, or "".
func (m *roadMap) readEstimates(content string) (note string, err error) {
	d := newDocument(content, func(_ *document, l line) bool {
		name, _ := cutCost(l.text)
		return among("end eof total sum source note notes", cellAt(words(l.text), 0)) && !m.isPlace(name) && !m.isPlace(outlineOf(l).from)
	})
	if d.count == 0 {
		return "", errors.New("there are no rows; write one place a line, like Arad,366")
	}
	m.estimates = nil
	t := estimateTable{roadMap: m, place: -1}
	for titles := 0; titles < maxTitles && d.count > 1 && t.header == nil && !t.isRow(d); titles++ {
		if err := t.readHeader(d.opening[0], d.opening[1]); err != nil {
			return "", err
		}
		d.skipTitle()
	}
	if t.header == nil {
		t.separator = separatorOf(d.opening[0].text)
	} else {
		d.skipped = d.skipped[:len(d.skipped)-1]
	}
	for l := range d.lines(0) {
		for _, row := range pairsIn(l) {
			if err := t.readRow(row); err != nil {
				return "", l.errorf("%w", err)
			}
		}
	}
	if parts := omissions(t.unused, d.skipped); parts != nil {
		note = "In the estimates, " + strings.Join(parts, "; ") + "."
	}
	return note, t.checkPoints(t.separator)
}

// estimateTable is the state of readEstimates.
type estimateTable struct {
	*roadMap
	numbers
	separator    byte
	header       []string
	place, value int // columns, if there is a header
	unused       []string
	cells        []string
}

// isRow reports whether the first line is meant as a row: it names a place, or is
// a misspelt or unknown one before a number.
func (t *estimateTable) isRow(d *document) bool {
	first := pairsIn(d.opening[0])[0]
	t.separator = separatorOf(first.text)
	name, value, _ := t.split(first)
	if len(t.cells) == 1 {
		return t.isPlace(name) || isDigits(t.cells[0]) && len(words(d.opening[1].text)) == 1
	}
	return t.isPlace(name) && (isNumber(value) || rankOf(value) > measureRank && columnNamed([]string{value}, estimateWords) < 0) ||
		isNumber(value) && len(t.cells) == 2 && !anyAmong(titleWords, words(name)) && (t.separator != ' ' || text.Nearest(name, t.names) != "")
}

// readHeader takes the line as the header if it names the column of the places or of the estimates.
func (t *estimateTable) readHeader(l, next line) error {
	cells := splitCells(nil, l.text, t.separator)
	below := splitCells(nil, next.text, t.separator)
	place, values := columnNamed(cells, placeWords), columnsNamed(cells, estimateWords)
	if place < 0 {
		place = slices.IndexFunc(below, t.isPlace)
	}
	if len(cells) < 2 || len(cells) != len(below) || !t.isPlace(cellAt(below, place)) || slices.ContainsFunc(cells, isNumber) {
		return nil
	}
	var numeric []int
	for column, cell := range below {
		if column != place && looksNumeric(cell) && (len(cells) == 2 || rankOf(cells[column]) != remarkRank) {
			numeric = append(numeric, column)
		}
	}
	if values == nil {
		values = numeric
	}
	if len(values) > 1 {
		return l.errorf(`%.40q and %.40q could each be the estimate; delete one, or name only one like "h"`, cells[values[0]], cells[values[1]])
	} else if len(values) == 0 {
		return nil
	}
	t.header, t.place, t.value = cells, place, values[0]
	for _, column := range numeric {
		if column != t.value {
			t.unused = append(t.unused, cells[column])
		}
	}
	return nil
}

// split reads a row of cells, or one typed like "A: 5" or "h(A) = 5".
func (t *estimateTable) split(l line) (name, value string, ok bool) {
	t.cells = splitCells(t.cells, l.text, t.separator)
	if t.header != nil && len(t.cells) <= len(t.header) && len(t.cells) > max(t.place, t.value) {
		return t.cells[t.place], t.cells[t.value], true
	}
	t.cells = slices.DeleteFunc(t.cells, func(cell string) bool { return cell == "" })
	if len(t.cells) == 2 && t.isPlace(t.cells[0]) && looksNumeric(t.cells[1]) {
		return t.cells[0], t.cells[1], true
	}
	name, value = cutCost(strings.Trim(l.text, " \t,;{}"))
	if value == "" || len(t.cells) > 2 && t.separator != ' ' {
		return cellAt(t.cells, 0), cellAt(t.cells, 1), len(t.cells) == 2
	}
	for _, mark := range [...]string{"->", "→", " h"} {
		if !t.isPlace(name) {
			name = strings.TrimRight(strings.TrimSuffix(name, mark), " :(")
		}
	}
	if inner, found := strings.CutPrefix(name, "h("); found && !t.isPlace(name) {
		name = strings.TrimSuffix(inner, ")")
	}
	t.cells = append(t.cells[:0], unquote(name), value)
	return t.cells[0], value, true
}

// pairsIn splits a line such as "A=3, B=2" or {'A': 3, 'B': 2} into its rows.
func pairsIn(l line) []line {
	if strings.Count(l.text, "=")+strings.Count(l.text, ":") < 2 {
		return []line{l}
	}
	var rows []line
	for _, pair := range splitQuoted(strings.TrimSuffix(l.text[strings.IndexByte(l.text, '{')+1:], "}"), ",;") {
		at := strings.LastIndexAny(pair, "=:")
		if at <= 0 || !isNumber(strings.TrimSpace(pair[at+1:])) {
			return []line{l}
		}
		rows = append(rows, line{l.number, pair})
	}
	if len(rows) < 2 {
		return []line{l}
	}
	return rows
}

func (t *estimateTable) readRow(l line) error {
	name, value, ok := t.split(l)
	if slices.Equal(t.cells, t.header) {
		return nil
	}
	if !ok {
		return fmt.Errorf(`the row has %s; write a place and its estimate, or head those columns "place" and "estimate"`, text.Count(len(t.cells), "cell"))
	}
	place, err := t.find(name)
	if err != nil {
		return err
	}
	return t.addEstimate(place, value, &t.numbers)
}

func (m *roadMap) addEstimate(place int32, value string, n *numbers) error {
	value, err := n.read(value)
	if err != nil {
		return err
	}
	estimate, err := decimal.ParseEstimate(value)
	if err != nil {
		return err
	}
	if m.estimates == nil {
		m.estimates = slices.Repeat([]graph.Cost{noEstimate}, len(m.names))
	}
	if earlier := m.estimates[place]; earlier != noEstimate && earlier != estimate {
		return fmt.Errorf("%q has two estimates, %v and %v; keep one", m.names[place], earlier, estimate)
	}
	m.estimates[place] = estimate
	return nil
}

// requireEstimates refuses a gap, except that a goal's estimate is 0 unless given.
func (m *roadMap) requireEstimates(isGoal []bool) error {
	for place, estimate := range m.estimates {
		switch {
		case estimate != noEstimate:
		case isGoal[place]:
			m.estimates[place] = 0
		default:
			return fmt.Errorf("%q has no estimate; give one for every place but the goal", m.names[place])
		}
	}
	return nil
}
