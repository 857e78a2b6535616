package route

import (
	"fmt"
	"regexp"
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
	d, err := newDocument(content, "Arad,366")
	if err != nil {
		return "", err
	}
	typed := regexp.MustCompile(typedEstimate)
	// A title names no place, and is written unlike the rows or has a word of a heading.
	d.trim(func(i int) bool {
		s, pairs := shapeOf(d.lines[i]), m.cutEstimates(d.lines[i].text, typed)
		isUnlike := !slices.ContainsFunc(pairs, looksNumeric) || s.mark != d.usual.mark && s.mark != ""
		if m.isPlace(cellAt(pairs, 0)) || slices.ContainsFunc(pairs, func(cell string) bool { return m.isPlace(cell) && !isDigits(cell) }) {
			return false
		}
		isTitle := isUnlike || anyAmong(headingWords, words(cellAt(pairs, 0)))
		if isTitle && i == 0 {
			d.header = d.cells(0)
		}
		return isTitle
	})
	place, value, unused, err := m.findEstimateColumns(d)
	if err != nil {
		return "", err
	}
	m.estimates = nil
	var column numbers
	for i, l := range d.lines {
		pairs := d.cells(i)
		switch {
		case d.header != nil && slices.Equal(pairs, d.header): // files that were joined
			continue
		case value >= 0 && len(pairs) <= len(d.header) && len(pairs) > max(place, value):
			pairs = []string{pairs[place], pairs[value]}
		case len(pairs) != 2 || !m.isPlace(pairs[0]) || !looksNumeric(pairs[1]):
			pairs = m.cutEstimates(l.text, typed)
		}
		if len(pairs) == 0 || len(pairs)%2 == 1 {
			return "", l.errorf(`the row has %s; write a place and its estimate, or head those columns "place" and "estimate"`, text.Count(len(pairs), "cell"))
		}
		for pair := range slices.Chunk(pairs, 2) {
			at, err := m.find(pair[0])
			if err == nil {
				err = m.addEstimate(at, pair[1], &column)
			}
			if err != nil {
				return "", l.errorf("%w", err)
			}
		}
	}
	if parts := omissions(unused, d.skipped); parts != nil {
		note = "In the estimates, " + strings.Join(parts, "; ") + "."
	}
	return note, column.checkPoints(d.separator)
}

// findEstimateColumns takes the last title for a header if it is as wide as the first row.
// The value is -1 if there is no header.
func (m *roadMap) findEstimateColumns(d *document) (place, value int, unused []string, err error) {
	row, header := d.cells(0), d.header
	place = columnNamed(header, placeWords)
	if !m.isPlace(cellAt(row, place)) {
		place = slices.IndexFunc(row, m.isPlace)
	}
	var numeric []int
	for column, name := range header[:min(len(header), len(row))] {
		if column != place && looksNumeric(row[column]) && (len(header) == 2 || rankOf(name) != remarkRank) {
			numeric = append(numeric, column)
		}
	}
	values := slices.DeleteFunc(columnsNamed(header, estimateWords), func(column int) bool { return column == place })
	if len(values) == 0 {
		values = numeric
	}
	if len(header) < len(row) || place < 0 || len(values) == 0 || d.separator == " " && len(header) != len(row) || slices.ContainsFunc(header, isNumber) {
		return 0, -1, nil, nil
	}
	number := d.skipped[len(d.skipped)-1]
	d.skipped = d.skipped[:len(d.skipped)-1]
	if len(values) > 1 {
		err = line{number: number}.errorf(`%.40q and %.40q could each be the estimate; delete one, or name only one like "h"`, header[values[0]], header[values[1]])
	}
	for _, column := range numeric {
		if column != values[0] {
			unused = append(unused, header[column])
		}
	}
	return place, values[0], unused, err
}

// typedEstimate matches "A 5", "A: 5", "h(A) = 5", "A (5)", "A -> 5" or "'A': 5" at the
// start of a text, up to its end or to the next such pair.
const typedEstimate = `^(?:\w+ *= *\{)?[{\s]*(?:h\((.+?)\)|(.+?))(?::? \(?h)?(?:\s*(?:->|[→:=(])\s*|\s+)([-+$€£¥]?[\d.]+(?:,\d+)?(?: ?\pL+)?)(?:[,;] +|[)},;\s]*$)`

// cutEstimates reads a row of two cells, or else the typed pairs of a line, as names and values by turns.
func (m *roadMap) cutEstimates(row string, typed *regexp.Regexp) (pairs []string) {
	cells := filled(splitCells(nil, row, separatorOf(row)))
	if len(cells) == 2 && m.isPlace(cells[0]) && looksNumeric(cells[1]) {
		return cells
	}
	for row != "" {
		found := typed.FindStringSubmatch(row)
		if found == nil {
			return cells
		}
		pairs, row = append(pairs, unquote(found[1]+found[2]), found[3]), row[len(found[0]):]
	}
	return pairs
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
