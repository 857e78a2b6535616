package route

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

const (
	measureWords = "cost costs weight distance dist length len km mile miles minutes mins hours time duration price 距离 代价"
	remarkWords  = "id no nr index key row name label type kind note notes comment comments remark move action road route line colour color"

	maxMeasures = 16
)

// noCost marks a road for which a measure has no value.
const noCost graph.Cost = -1

// rank orders the columns or attributes that could be the cost, likeliest first.
type rank int

const (
	costRank    rank = iota // named "cost", or the only number of a row
	weightRank              // named "weight", or like "total cost"
	measureRank             // named like "distance" or "time"
	otherRank               // any other name
	remarkRank              // named like "id" or "note": a cost only by choice
)

func rankOf(name string) rank {
	w := words(name)
	switch {
	case len(w) == 1 && among("cost costs", w[0]):
		return costRank
	case anyAmong("cost costs weight", w):
		return weightRank
	case anyAmong(measureWords, w):
		return measureRank
	case len(w) == 0 || among(remarkWords+" unnamed", w[0]) || w[len(w)-1] == "id":
		return remarkRank
	}
	return otherRank
}

// measure is a column or an attribute that could give the roads' costs.
type measure struct {
	numbers
	name     string // "" for the only number of a row
	rank     rank
	optional bool         // it is no candidate unless it holds a number
	fills    bool         // it gives a cost to the roads that the chosen measure leaves out
	costs    []graph.Cost // by road, up to the last that has one
	count    int          // of the cells that look like numbers
	err      error        // about the first cell that is no cost
}

// measure returns the measure of that name, which it adds if it is new. It returns
// nil for one that cannot be chosen.
func (m *roadMap) measure(name string, rankOf func(string) rank) *measure {
	for _, known := range m.measures {
		if strings.EqualFold(known.name, name) {
			return known
		}
	}
	added := &measure{name: name, rank: rankOf(name)}
	added.optional = added.rank >= otherRank
	if added.optional && !strings.EqualFold(name, m.costName) && (added.rank == remarkRank || len(m.measures) >= maxMeasures) {
		return nil
	}
	m.measures = append(m.measures, added)
	return added
}

// soleMeasure returns the measure of a form whose costs have no name.
func (m *roadMap) soleMeasure() *measure {
	return m.measure("", func(string) rank { return costRank })
}

// setCost reads the cell, if it is not empty, as the newest road's value of the measure.
func (m *roadMap) setCost(of *measure, cell string, in line) {
	if of == nil || cell == "" || of.err != nil && of.count > 0 {
		return
	}
	cost, err := of.cost(cell)
	if err == nil || looksNumeric(cell) {
		of.count++
	}
	if err != nil {
		of.fail(in.errorf("%w", err))
		return
	}
	if len(of.costs) == cap(of.costs) {
		of.costs = slices.Grow(of.costs, cap(m.roads)-len(of.costs))
	}
	for len(of.costs) < len(m.roads) {
		of.costs = append(of.costs, noCost)
	}
	of.costs[len(m.roads)-1] = cost
}

func (c *measure) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *measure) at(road int) graph.Cost {
	if road < len(c.costs) {
		return c.costs[road]
	}
	return noCost
}

// candidates returns the measure that the user named, or else those of the best
// rank. If some of those cover every road, the others drop out.
func (m *roadMap) candidates() ([]*measure, error) {
	if m.costName != "" {
		var names []string
		for _, c := range m.measures {
			if strings.EqualFold(c.name, m.costName) {
				return []*measure{c}, nil
			} else if c.name != "" {
				names = append(names, c.name)
			}
		}
		if strings.EqualFold(m.costName, "none") {
			return nil, nil
		}
		return nil, fmt.Errorf("cost=%s: the map has no such column or attribute; %s", m.costName, text.Suggest(m.costName, append(names, "none")))
	}
	var best []*measure
	for _, c := range m.measures {
		switch {
		case c.count == 0 && (c.optional || c.err == nil):
		case len(best) == 0 || c.rank < best[0].rank:
			best = []*measure{c}
		case c.rank == best[0].rank:
			best = append(best, c)
		}
	}
	if whole := slices.DeleteFunc(slices.Clone(best), func(c *measure) bool { return c.count < len(m.roads) }); len(whole) > 0 {
		return whole, nil
	}
	return best, nil
}

// costOf returns a road's cost under the chosen measure, and the measure that gives it.
func (m *roadMap) costOf(road int, chosen *measure) (graph.Cost, *measure) {
	if cost := chosen.at(road); cost != noCost {
		return cost, chosen
	}
	for _, other := range m.measures {
		if other.fills && m.costName == "" && other.at(road) != noCost {
			return other.at(road), other
		}
	}
	return graph.Unit, nil
}

// chooseCosts gives the roads their costs, and records which measures were used and which not.
func (m *roadMap) chooseCosts(separator byte) error {
	candidates, err := m.candidates()
	if err != nil {
		return err
	}
	var readings []text.Reading[*measure]
	for _, c := range candidates {
		if c.err != nil && c.optional {
			return fmt.Errorf("%w, or give cost=none if %q is no cost", c.err, c.name)
		}
		c.fail(c.checkPoints(separator))
		if c.err != nil {
			return c.err
		}
		meaning := fmt.Sprintf("%q gives the cost of %s", c.name, text.Count(c.count, "road"))
		readings = append(readings, text.Reading[*measure]{Value: c, Choice: "cost=" + shellWord(c.name), Meaning: meaning})
	}
	var used []*measure
	if len(readings) > 0 {
		chosen, err := text.Unambiguous(readings, m.sameCosts)
		if err != nil {
			return err
		}
		for i := range m.roads {
			cost, from := m.costOf(i, chosen.Value)
			m.roads[i].cost = cost
			if from == nil {
				m.unpriced++
			} else if !slices.Contains(used, from) {
				used = append(used, from)
			}
		}
	}
	for _, c := range m.measures {
		switch {
		case c.fills && c.err != nil && m.unpriced > 0 && m.costName == "":
			return fmt.Errorf("%w, or name the attribute that holds the costs with cost=", c.err)
		case slices.Contains(used, c):
			m.costNames, m.rounded = append(m.costNames, c.name), m.rounded || c.rounded
		case c.count > 0 || c.err != nil:
			m.markUnused(c.name)
		}
	}
	m.measures = nil
	return nil
}

func (m *roadMap) sameCosts(a, b *measure) bool {
	for road := range m.roads {
		one, _ := m.costOf(road, a)
		if other, _ := m.costOf(road, b); one != other {
			return false
		}
	}
	return true
}

// shellWord quotes a name that a shell would split or expand.
func shellWord(name string) string {
	if strings.ContainsAny(name, " ()[]$&;|<>*") {
		return "'" + text.Printable(name) + "'"
	}
	return text.Printable(name)
}
