package route

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/text"
)

// readRoads reads rows of from, to and perhaps a cost.
func readRoads(content string) (*atlas, error) {
	t, err := readTable(content, splitRoad)
	if errors.Is(err, errNoRows) {
		return nil, fmt.Errorf("%w; write one road a line, like Arad,Sibiu,140", err)
	} else if err != nil {
		return nil, err
	}
	// A road takes at least four bytes, however many lines are blank.
	a := &atlas{roads: make([]road, 0, min(strings.Count(content, "\n")+1, len(content)/4, mostRoads))}
	columns, err := a.findLayout(t)
	if err != nil {
		return nil, err
	}
	for r, err := range t.rows(columns.headings) {
		if err != nil {
			return nil, err
		}
		if slices.Equal(r.cells, columns.header) { // files that were joined
			continue
		}
		if err := a.readRoad(r, &columns, t); err != nil {
			return nil, r.fault(err)
		}
	}
	if len(a.names) == 0 {
		return nil, errors.New("there is only a header; write one road a line below it, like Arad,Sibiu,140")
	}
	return a, nil
}

func (a *atlas) readRoad(r row, columns *layout, t *table) (err error) {
	if len(r.cells) < 2 || len(r.cells) > columns.width {
		cure := "write from, to and perhaps a cost, with the same separator in every row"
		switch {
		case t.separator == ' ' && len(r.cells) > 2:
			cure = "put quotes round a name with spaces, or commas between the cells"
		case len(r.cells) > 2:
			cure = `write from, to and perhaps a cost, or add a header that names "from", "to" and "cost" among the columns`
		}
		return fmt.Errorf("the row %.60q has %s; %s", strings.Join(r.cells, string(t.separator)), text.Count(len(r.cells), "cell"), cure)
	}
	if t.links != nil && len(r.cells) == 2 && (strings.Contains(r.cells[1], " ") || strings.ContainsAny(r.cells[0], "-–")) &&
		slices.ContainsFunc(t.opening, func(r row) bool { return len(r.cells) > 2 }) {
		return errors.New("other rows end in a cost, but this one has none that can be read; write it like A -> B 12")
	}
	added := road{twoWay: r.twoWay || strings.EqualFold(r.cell(columns.kind), "undirected")}
	if added.from, err = a.typedPlace(r.cell(columns.from)); err != nil {
		return err
	}
	if added.to, err = a.typedPlace(r.cell(columns.to)); err != nil {
		return err
	}
	cost, err := t.read(r.cell(columns.cost))
	if err != nil {
		return err
	}
	return a.addRoad(added, cost)
}
