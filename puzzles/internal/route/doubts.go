package route

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// traffic counts the roads that leave and enter a place.
type traffic struct{ out, in int32 }

// isThrough holds for a name that both starts and ends a road, and so was cut at the right points.
func (t traffic) isThrough() bool { return t.out > 0 && t.in > 0 }

// checkReading refuses a reading that fits every line but is unlikely to be meant, as when
// a notation that no reader knows passes for a map of odd names.
func (m *roadMap) checkReading(d *document) error {
	if m.formName == "matrix" {
		return m.checkMatrixNames(d)
	} else if len(m.roads) == 0 {
		return nil
	}
	uses := make([]traffic, len(m.names))
	for _, r := range m.roads {
		uses[r.from].out++
		uses[r.to].in++
	}
	if name := m.findOddName(uses); name != "" && !namesEnds(d.header) {
		at := slices.IndexFunc(d.lines, func(l line) bool { return strings.Contains(l.text, name) })
		return d.lines[max(at, 0)].errorf("%q may not be a place; write each road like A -> B or A -> B 12, or give form=%s if it is one",
			name, m.formName)
	}
	if d.header == nil && m.mayListNumbers(uses) {
		return fmt.Errorf("the third number of a row may be a cost or a second neighbour; give form=%s or form=adjacency", m.formName)
	}
	return m.checkOuterLines(d, uses)
}

// mayListNumbers holds for rows such as "1 2 3", if no place starts two, and either some have no third
// number or one of those is a place that no road enters.
func (m *roadMap) mayListNumbers(uses []traffic) bool {
	if !among("table rows", m.formName) || m.costNames == nil || !isDigits(m.names[0]) || slices.ContainsFunc(uses, func(t traffic) bool { return t.out > 1 }) {
		return false
	}
	return m.unpriced > 0 || slices.ContainsFunc(m.roads[:min(len(m.roads), sampleLines)], func(r road) bool {
		place, found := m.resolve(r.cost.String())
		return found && place > 0 && uses[place].in == 0
	})
}

// checkOuterLines refuses what may be a title, a footer or an unknown header, and "Start: S".
func (m *roadMap) checkOuterLines(d *document, uses []traffic) error {
	lacksCosts := m.costNames == nil || m.unpriced > 0
	for _, l := range d.sample() {
		name, _, _ := strings.Cut(strings.ToLower(l.start()), ": ")
		isKey := name == "goal" || name == "start" && !m.isPlace("goal") && !m.isPlace("end") && lacksCosts
		if place, found := m.resolve(name); isKey && found && uses[place] == (traffic{out: 1}) {
			return l.refuse("may be a road, or name the %s; put # before it, or give form=%s if it is a road", name, m.formName)
		}
	}
	// In a tiny or a long map, a road apart from the others is nothing unusual.
	if len(m.roads) == 2 || len(m.roads) == 1 && d.skipped == nil || len(m.roads) > sampleLines {
		return nil
	}
	for end, l := range [...]line{d.lines[0], d.lines[len(d.lines)-1]} {
		r, s := m.roads[end*(len(m.roads)-1)], shapeOf(l)
		isApart := uses[r.from] == traffic{out: 1} && uses[r.to] == traffic{in: 1}
		isWords, isSpaced := !s.hasLabels() && strings.ContainsFunc(l.text, unicode.IsLetter), s.mark == " " && s.link == ""
		isInTable := d.header != nil && (end == 0 || !isSpaced && s.mark == d.usual.mark)
		if isApart && isWords && !isInTable && (lacksCosts && (!s.priced || m.costNames == nil) || isSpaced && end == 0 && len(s.cells) == 3 && len(m.roads) > 2) {
			return l.refuse("may be a title, or a road apart from all others; put # before it, or give form=%s if it is a road", m.formName)
		}
	}
	return nil
}

// checkMatrixNames refuses a sentence that was taken for the names of the columns, and names that were taken for a title.
func (m *roadMap) checkMatrixNames(d *document) error {
	top, hasHeader := d.title, len(d.lines) > len(m.names)
	if hasHeader {
		top = d.lines[0]
	}
	cells := splitCells(nil, top.text, d.separator)
	isSentence, isLong := anyAmong(headingWords, cells), len(cells) > len(m.names)
	isDoubtful := hasHeader && (isSentence || isLong) || isLong && !isSentence
	if isDoubtful && d.separator == " " && len(d.cells(1)) == len(m.names) {
		return top.refuse("may be a title, or name the columns; put # before a title, or start each row with its name, and quote names with spaces")
	}
	return nil
}

// findOddName returns a name that seems to be a cost, or to hold notation or another place, or "".
// A mark is taken for a part of names if a through place has it. A map with no through place is flat,
// and scattered if it is no star either.
func (m *roadMap) findOddName(uses []traffic) string {
	isFlat := !slices.ContainsFunc(uses, traffic.isThrough)
	if isFlat && len(m.roads) > 1 && m.costName == "" && !slices.ContainsFunc(m.roads, m.joinsLikeNames) {
		return m.names[m.roads[0].to]
	}
	isScattered := isFlat && int(max(uses[m.roads[0].from].out, uses[m.roads[0].to].in)) < len(m.roads)
	notation := []string{"=", ">", "→", "|", ": ", "//", "-\n", "\nand\n"} // a newline stands for an end of the name
	for i, mark := range append(notation, ",", ";", "/", "-", "–", "@", " #", " and ", " ") {
		holds := func(name string) bool { return strings.Contains("\n"+name+"\n", mark) }
		at := slices.IndexFunc(m.names[:min(len(m.names), sampleLines)], func(name string) bool {
			return holds(name) && (i < len(notation) && !m.isOwnMark(name, mark) || isScattered && mark != " " || m.setsOffPlace(name, mark, isFlat))
		})
		for place := 0; at >= 0 && place < len(uses); place++ {
			if uses[place].isThrough() && holds(m.names[place]) {
				at = -1
			}
		}
		if at >= 0 {
			return m.names[at]
		}
	}
	return ""
}

// isOwnMark holds for a name such as "=1+1", "<b>Arad</b>" or "x|y": its mark is no part of an
// arrow, and sets off neither a place nor a number.
func (m *roadMap) isOwnMark(name, mark string) bool {
	if !among("= > |", mark) || !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return false
	}
	return !strings.Contains(name, "->") && !strings.Contains(name, "=>") && !slices.ContainsFunc(strings.Split(name, mark), func(part string) bool {
		part = strings.Trim(part, " ()[]")
		return m.isPlace(part) || isNumber(part)
	})
}

// joinsLikeNames is false for a road that may be a name and a number: "A/B 5", or "A,B 5" in a map without costs.
func (m *roadMap) joinsLikeNames(r road) bool {
	from, to := m.names[r.from], m.names[r.to]
	isPriced := m.costNames == nil && slices.ContainsFunc(splitQuoted(to, " :=()"), isNumber)
	return isNumber(from) == isNumber(to) && (!isPriced || isNumber(to) || strings.TrimRight(from, "0123456789") == strings.TrimRight(to, "0123456789"))
}

// setsOffPlace holds for a name such as "B, C" or "B-3" where B is a place too, and costs or through places are lacking.
func (m *roadMap) setsOffPlace(name, mark string, isFlat bool) bool {
	before, after, _ := strings.CutLast(name, mark)
	first, rest, _ := strings.Cut(name, mark)
	isLoose := m.costNames == nil || m.unpriced > 0 || isNumber(name)
	if mark == " " {
		return isFlat && m.isPlace(before) || isLoose && isNumber(first) && m.isPlace(rest) && m.formName != "table"
	}
	isPlace := func(part string) bool { return m.isPlace(strings.Trim(part, " ()")) }
	return (isFlat || isLoose) && slices.ContainsFunc([]string{before, after, first, rest}, isPlace)
}
