package route

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// readEstimates reads rows of a place and its estimate, in place of any that
// the map gave.
func (a *atlas) readEstimates(content string) error {
	t, err := readTable(content)
	if err != nil {
		return fmt.Errorf("%w; write one place a line, like Arad,366", err)
	}
	clear(a.estimates)
	var header row
	for range min(mostHeadings, len(t.rows)-1) {
		r := t.rows[0]
		if len(r.cells) == 2 && slices.ContainsFunc(r.cells, looksNumeric) || a.isPlace(r.cells[0]) ||
			len(r.cells) > 1 && a.isPlace(strings.Join(r.cells[:len(r.cells)-1], " ")) {
			break
		}
		header, t.rows = r, t.rows[1:]
		if header.column(placeWords) >= 0 && len(r.cells) == len(t.rows[0].cells) && !slices.ContainsFunc(r.cells, looksNumeric) {
			break
		}
	}
	placeColumn, column := header.column(placeWords), header.column(estimateWords+" "+costWords)
	for _, r := range t.rows {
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
		if err := a.addEstimate(name, value); err != nil {
			return r.fault(err)
		}
	}
	return nil
}

func (a *atlas) addEstimate(name, value string) error {
	place, err := a.find(name)
	if err != nil {
		return err
	}
	if value, err = number(value); err != nil {
		return err
	}
	estimate, err := graph.ParseEstimate(value)
	if earlier, ok := a.estimates[place]; ok && err == nil && earlier != estimate {
		return fmt.Errorf("%q has two estimates, %v and %v; keep one", a.names[place], earlier, estimate)
	}
	a.estimates[place] = estimate
	return err
}

// requireEstimates refuses a gap, except that a goal's estimate is 0 unless given.
func (a *atlas) requireEstimates(isGoal []bool) error {
	for number, name := range a.names {
		if _, ok := a.estimates[int32(number)]; !ok && !isGoal[number] {
			return fmt.Errorf("%q has no estimate; give one for every place but the goal", name)
		}
	}
	return nil
}
