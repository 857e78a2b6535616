package route

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

const (
	maxFileBytes = 256 << 20
	maxRoads     = 10_000_000
)

// road is one row of a table, or one edge of a DOT file.
type road struct {
	from, to  int32
	cost      graph.Cost
	direction direction
}

// isTwoWay reports whether the road runs both ways, given whether unmarked roads do.
func (r road) isTwoWay(unmarkedToo bool) bool {
	return r.direction == twoWay || r.direction == unmarked && unmarkedToo
}

// roadMap is a map as its file gives it.
type roadMap struct {
	placeIndex
	choices
	roads         []road
	undirected    bool         // the default of the option two-way
	estimates     []graph.Cost // by place, or nil
	points        []point      // by place, or nil
	starts, goals []int32
	labels        map[string]int32 // other names, as written and by key; noPlace for one that places share

	// While the file is read.
	attributes     []*attribute
	attributeNamed map[string]*attribute // in lower case
	separator      string
	expected       int // roads; room is made only past the first lines, so that a reader of another form costs nothing

	// How the file was read.
	formName  string // as the option form has it
	about     string // the form in words
	costNames []string
	rounded   bool
	unpriced  int // the roads with no cost, if others have one
	unused    []string
	skipped   []int
	remarks   []string
}

func (m *roadMap) equal(other *roadMap) bool {
	return slices.Equal(m.names, other.names) && slices.Equal(m.roads, other.roads)
}

// addLabel gives a place another name to be found by.
func (m *roadMap) addLabel(label string, place int32) {
	if m.labels == nil {
		m.labels = map[string]int32{}
	}
	for _, key := range [...]string{label, labelKey(label)} {
		if owner, known := m.labels[key]; known && owner != place {
			m.labels[key] = noPlace
		} else {
			m.labels[key] = place
		}
	}
}

// labelKey is what the spellings of a label share. No label as written starts like it.
func labelKey(label string) string { return string(appendKey([]byte{0}, plainSpelling(label))) }

// resolve finds a place by its whole name or label. An exact spelling beats any
// other, and then a name beats a label.
func (m *roadMap) resolve(name string) (int32, bool) {
	found := m.search(name)
	if !found.exact && plainSpelling(name) != name {
		found = m.search(plainSpelling(name))
	}
	if place, ok := m.labels[name]; ok && place != noPlace && !found.exact {
		return place, true
	}
	if found.exact || found.alike > 0 {
		return found.place, found.exact || found.alike == 1
	}
	place, ok := m.labels[labelKey(name)]
	return place, ok && place != noPlace
}

func (m *roadMap) isPlace(name string) bool {
	_, ok := m.resolve(name)
	return ok
}

// find is resolve for a place that must exist.
func (m *roadMap) find(name string) (int32, error) {
	if place, ok := m.resolve(name); ok {
		return place, nil
	}
	return 0, fmt.Errorf("there is no place %q; %s", name, text.Suggest(name, m.names))
}

// addRoad adds a road that costs 1.
func (m *roadMap) addRoad(r road) error {
	if len(m.roads) == maxRoads {
		return fmt.Errorf("the map has over %s roads; use a part of it", text.Number(maxRoads))
	}
	if len(m.roads) == sampleLines {
		m.roads = slices.Grow(m.roads, max(0, m.expected-len(m.roads)))
	}
	r.cost = graph.Unit
	m.roads = append(m.roads, r)
	return nil
}

// addTypedRoad adds a road between places whose spelling may vary.
func (m *roadMap) addTypedRoad(from, to string, in line) error {
	var tail int32
	var tailErr error
	if last := len(m.roads) - 1; last >= 0 && m.names[m.roads[last].from] == from {
		tail = m.roads[last].from // most files keep a place's roads together, which saves a search
	} else {
		tail, tailErr = m.typedPlace(from)
	}
	head, headErr := m.typedPlace(to)
	if err := cmp.Or(tailErr, headErr); err != nil {
		return in.errorf("%w", err)
	}
	return m.addRoad(road{from: tail, to: head})
}

// markUnused records a column or attribute that could matter and was left out.
func (m *roadMap) markUnused(name string) {
	if name != "" && !slices.Contains(m.unused, name) {
		m.unused = append(m.unused, name)
	}
}
