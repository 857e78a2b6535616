package route

import (
	"strings"
)

// direction is what a file says of the way a road runs.
type direction uint8

const (
	unmarked direction = iota // the option two-way decides
	oneWay
	twoWay
)

// directionName returns the usual spelling of a column or attribute that can give a
// direction: "oneway", "twoway", "direction" or "type". For any other it returns "".
func directionName(name string) string {
	switch name := strings.TrimPrefix(strings.Join(words(name), ""), "is"); {
	case among("oneway directed unidirectional 单向", name):
		return "oneway"
	case among("twoway bothways bothdirections both bidirectional bidir undirected symmetric reversible 双向", name):
		return "twoway"
	case among("direction directions dir way ways richtung sens sentido 方向", name):
		return "direction"
	case among("type kind", name):
		return "type"
	}
	return ""
}

// saysDirection reports whether a cell gives a direction, whatever its column is named.
func saysDirection(cell string) bool {
	return len(cell) <= len("bidirectional") &&
		among("one-way oneway one_way two-way twoway two_way bidirectional <-> ↔", strings.ReplaceAll(strings.ToLower(cell), " ", "-"))
}

// setDirection applies a cell to the newest road. A column "direction" may instead hold
// words such as "north" throughout, and is then not used.
func (m *roadMap) setDirection(a *attribute, cell string, in line) error {
	r, name := &m.roads[len(m.roads)-1], a.direction
	word := strings.ToLower(strings.TrimSpace(cell))
	if w := words(word); len(w) > 0 && word != "-1" {
		word = strings.Join(w, "")
	}
	yes, no := among("true yes y t 1 x 是", word), word == "" || among("false no n f 0 否", word)
	known := 1
	switch {
	case name == "oneway" && no, name == "twoway" && yes,
		among("both bothways two twoway 2way bi bidirectional undirected mutual <-> <=> ↔ -- 双向", word):
		r.direction = twoWay
	case word == "" || name == "type" && word == "directed":
		return nil
	case name == "oneway" && yes, name == "twoway" && no, among("one oneway 1way uni unidirectional directed forward -> => → 单向", word):
		r.direction = oneWay
	case name == "type":
	case among("back backward backwards reverse reversed -1 <- ←", word):
		r.from, r.to, r.direction = r.to, r.from, oneWay
	case name == "direction" && (len(word) == 1 || !yes && !no) && !among("0 1 2", word):
		known = 0
		if a.err == nil {
			a.err = in.errorf(`only some directions are known; write "one-way" or "two-way" in each row`)
		}
	default:
		return in.errorf(`the direction %.40q is not known; write "one-way" or "two-way"`, cell)
	}
	if name == "direction" {
		a.count += known
		if a.count > 0 {
			return a.err
		}
	}
	return nil
}
