package route

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// noEstimate marks a place that has none yet.
const noEstimate = graph.Infinite

// readEstimates reads rows of a place and its estimate, in place of any that
// the map gave.
func (a *atlas) readEstimates(content string) error {
	t, err := readTable(content, splitEstimate)
	if errors.Is(err, errNoRows) {
		return fmt.Errorf("%w; write one place a line, like Arad,366", err)
	} else if err != nil {
		return err
	}
	a.estimates = nil
	header, headings := a.findEstimates(t.opening)
	placeColumn, column := header.column(placeWords), header.column(estimateWords+" | "+costWords)
	for r, err := range t.rows(headings) {
		if err != nil {
			return err
		}
		name, value := r.cell(0), r.cell(len(r.cells)-1)
		switch {
		case len(r.cells) > 2 && len(r.cells) <= len(header.cells) && min(placeColumn, column) >= 0 && t.separator != ' ':
			name, value = r.cell(placeColumn), r.cell(column)
		case len(r.cells) > 2 && t.separator == ' ':
			name = strings.Join(r.cells[:len(r.cells)-1], " ")
		case len(r.cells) != 2:
			return r.fault(fmt.Errorf(`the row has %s; write a place and its estimate, or head those columns "place" and "estimate"`,
				text.Count(len(r.cells), "cell")))
		case placeColumn == 1 && len(header.cells) == 2:
			name, value = value, name
		}
		place, err := a.find(a.unwrap(name))
		if err == nil {
			err = a.addEstimate(place, value, &t.numbers)
		}
		if err != nil {
			return r.fault(err)
		}
	}
	return nil
}

// findEstimates returns the header, if there is one, and how many rows are above the estimates.
func (a *atlas) findEstimates(rows []row) (header row, headings int) {
	for ; headings < min(mostHeadings, len(rows)-1); headings++ {
		r := rows[headings]
		if len(r.cells) == 2 && slices.ContainsFunc(r.cells, looksNumeric) || len(r.cells) == 1 && isDigits(r.cells[0]) && headings > 0 || a.isPlace(r.cells[0]) ||
			len(r.cells) > 1 && a.isPlace(strings.Join(r.cells[:len(r.cells)-1], " ")) {
			break
		}
		header = r
		if r.column(placeWords) >= 0 && len(r.cells) == len(rows[headings+1].cells) && !slices.ContainsFunc(r.cells, looksNumeric) {
			return header, headings + 1
		}
	}
	return header, headings
}

// unwrap turns h(A) into A.
func (a *atlas) unwrap(name string) string {
	if inner, found := strings.CutPrefix(name, "h("); found && !a.isPlace(name) {
		return strings.TrimSpace(strings.TrimSuffix(inner, ")"))
	}
	return name
}

func (a *atlas) addEstimate(place int32, value string, n *numbers) error {
	value, err := n.read(value)
	if err != nil {
		return err
	}
	estimate, err := graph.ParseEstimate(value)
	if err != nil {
		return err
	}
	if a.estimates == nil {
		a.estimates = slices.Repeat([]graph.Cost{noEstimate}, len(a.names))
	}
	if earlier := a.estimates[place]; earlier != noEstimate && earlier != estimate {
		return fmt.Errorf("%q has two estimates, %v and %v; keep one", a.names[place], earlier, estimate)
	}
	a.estimates[place] = estimate
	return nil
}

// requireEstimates refuses a gap, except that a goal's estimate is 0 unless given.
func (a *atlas) requireEstimates(isGoal []bool) error {
	for place, estimate := range a.estimates {
		switch {
		case estimate != noEstimate:
		case isGoal[place]:
			a.estimates[place] = 0
		default:
			return fmt.Errorf("%q has no estimate; give one for every place but the goal", a.names[place])
		}
	}
	return nil
}
