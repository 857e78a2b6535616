package route

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/puzzles/internal/optionset"
)

// romaniaPlaces holds the town centres, to a hundredth of a degree. Neamt is Piatra Neamț.
//
//go:embed romania-places.csv
var romaniaPlaces string

// point is where a place lies, with x running east and y north.
type point struct{ x, y float64 }

// Position serves [ability.Position].
func (p *puzzle) Position(s graph.State) (x, y float64, known bool, err error) {
	if p.points == nil {
		return 0, 0, false, nil
	}
	return p.points[s[0]].x, p.points[s[0]].y, true, nil
}

// choosePoints takes the coordinates of the file of places, or else the map's own.
func (p *puzzle) choosePoints(values *optionset.Values) error {
	path := values.Text("places")
	if path == "" && values.Given("edges") {
		return nil
	}
	content := romaniaPlaces
	if path != "" {
		var err error
		content, err = readFile(path)
		if err != nil {
			return err
		}
	}
	note, err := p.readPoints(content)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if note != "" {
		p.notes = append(p.notes, note)
	}
	return nil
}

// readPositions takes the nodes' pos as the coordinates, if every place has one. To
// Graphviz a pos is only a hint, so one that is missing or odd is no error.
func (d *dotReader) readPositions() {
	points, lacking := make([]point, 0, len(d.names)), ""
	for n, node := range d.source.Nodes {
		if d.placeOf[n] == noPlace {
			continue
		}
		if at, ok := parsePos(node.Text("pos")); ok {
			points = append(points, at)
		} else if lacking == "" {
			lacking = d.names[d.placeOf[n]]
		}
	}
	switch {
	case len(points) == 0:
	case lacking != "":
		d.remarks = append(d.remarks, fmt.Sprintf(`"pos" not used, since %q has none like "3,4"`, lacking))
	case slices.ContainsFunc(points, func(at point) bool { return at != points[0] }):
		d.points = points
	}
}

// parsePos reads Graphviz's "3,4" and "3,4!", and Python's "(3, 4)". It drops a height.
func parsePos(pos string) (at point, ok bool) {
	fields := strings.FieldsFunc(pos, func(r rune) bool { return strings.ContainsRune(", !()[]", r) })
	if len(fields) != 2 && len(fields) != 3 {
		return at, false
	}
	x, hasX := parseFinite(fields[0])
	y, hasY := parseFinite(fields[1])
	return point{x, y}, hasX && hasY
}

// parseFinite reads a number that is small enough to compute with.
func parseFinite(typed string) (float64, bool) {
	const largest = 1e15
	value, err := strconv.ParseFloat(typed, 64)
	return value, err == nil && math.Abs(value) <= largest
}

// project turns degrees of longitude and latitude into kilometres, by the equirectangular
// projection that is true to scale at the middle latitude. North is up everywhere.
func project(points []point) {
	const kilometresPerDegree = 111.195
	span := func(of func(point) float64) (least, most float64) {
		least, most = math.Inf(1), math.Inf(-1)
		for _, at := range points {
			least, most = min(least, of(at)), max(most, of(at))
		}
		return least, most
	}
	south, north := span(func(at point) float64 { return at.y })
	eastward := func(at point) float64 { return math.Mod(at.x+360, 360) }
	west, east := span(eastward)
	for i, at := range points {
		if east-west < 180 { // so that a map across the 180th meridian stays in one piece
			at.x = eastward(at)
		}
		points[i] = point{at.x * kilometresPerDegree * math.Cos((south+north)/2*math.Pi/180), at.y * kilometresPerDegree}
	}
}
