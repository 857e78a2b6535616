package route

import (
	"slices"
	"strings"
)

// neighbour is one entry of an adjacency list.
type neighbour struct{ name, cost string }

// readAdjacency reads a line for each place, which lists its neighbours after a colon
// or an arrow: "A: B, C", or if weighted "A: B 3, C 9". Without that mark, as in "A B C",
// the user must have chosen the form, or nothing may be a cost or part of a longer name.
func readAdjacency(m *roadMap, d *document, weighted bool) error {
	_, firstLink, _ := cutLink(d.opening[0].text)
	headerLines := 0
	if listsNeighbours(findHeader(d)) {
		headerLines = 1
	}
	if firstLink == "" && m.form == "" && headerLines == 0 && (weighted || !isBareList(d)) {
		return errOtherForm
	}
	known, costs := findSources(d), m.soleMeasure()
	commas := known.spaced || slices.ContainsFunc(d.opening, func(l line) bool {
		return strings.ContainsAny(strings.Trim(l.text, " ,;"), ",;、")
	})
	listed := map[string]bool{}
	isList := m.form != "" || firstLink == "" // some line is more than a typed row
	for l := range d.lines(headerLines) {
		from, link, rest := cutLink(l.text)
		if link == "" && (m.form != "" || firstLink == "") {
			from, rest = cutFirstName(l.text)
			link, known.numeric = ":", known.numeric || isNumber(from)
		}
		neighbours, ok := known.splitNeighbours(rest, weighted, commas)
		if isArrow(link) && !commas && !weighted && m.form == "" && len(neighbours) > 1 { // "A -> B 5" and "A -> New York" are typed rows
			parts := strings.Fields(rest)
			ok = ok && !slices.ContainsFunc(parts, isNumber) && (areLabels(parts) || known.names[parts[0]] || known.names[parts[1]])
		}
		isList = isList || ok && len(neighbours) != 1 || strings.ContainsAny(rest, "[{") || strings.HasPrefix(rest, "(")
		switch {
		case !isList && (!ok || len(listed) == openingLines || listed[from]):
			return errOtherForm
		case !ok || !among(": -> --> → => ⟶ ⇒", link):
			return l.errorf("%.60q is no list of neighbours like the others; write it like A: B, C or A: B 3, C 9", strings.TrimSpace(l.text))
		case listed[from]:
			return l.errorf("%q has a second list of neighbours; join the two", from)
		}
		listed[from] = true
		if _, err := m.typedPlace(from); err != nil {
			return l.errorf("%w", err)
		}
		for _, n := range neighbours {
			if err := m.addTypedRoad(from, n.name, l); err != nil {
				return err
			}
			m.setCost(costs, n.cost, l)
		}
	}
	if !isList && !known.numeric {
		return errOtherForm
	}
	return m.chooseCosts(' ')
}

// listsNeighbours reports whether a header is like "node,neighbours".
func listsNeighbours(header []string) bool {
	return len(header) == 2 && columnNamed(header, "neighbours neighbors successors") == 1
}

// isBareList reports whether the lines are lists such as "A B C" that start with
// different places, in which every name is short and no number, or has a line of its own.
func isBareList(d *document) bool {
	if d.count < 2 || d.count > len(d.opening) {
		return false
	}
	var neighbours []string
	listed, widths := map[string]bool{}, map[int]bool{}
	for _, l := range d.opening {
		names := splitQuoted(l.text, separators+" ")
		if len(names) == 0 || listed[names[0]] || len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
			return false
		}
		listed[names[0]] = true
		neighbours = append(neighbours, names[1:]...)
		widths[len(names)] = true
	}
	isClosed := !slices.ContainsFunc(neighbours, func(name string) bool { return !listed[name] })
	areLetters := !slices.ContainsFunc(neighbours, func(name string) bool { return styleOf(name) != labelStyle || len(words(name)) == 0 || name == "to" })
	if len(widths) == 1 { // a table, unless it cannot be one
		return isClosed && !widths[1] && !widths[2]
	}
	return isClosed || areLetters && styleOf(outlineOf(d.opening[0]).from) == labelStyle
}

// cutFirstName cuts a list with no colon or arrow, such as "A B C" or "A | B, C".
func cutFirstName(text string) (name, rest string) {
	separator := separatorOf(text)
	if separator == wideSpace {
		separator = ' '
	}
	name, rest = cutCell(strings.TrimSpace(text), string(rune(separator)))
	rest = strings.TrimSpace(rest)
	if strings.Count(rest, `"`) == 2 && strings.Contains(rest, ",") { // a list in one cell
		rest = unquote(rest)
	}
	return name, rest
}

// splitNeighbours reads a list in which every name has a cost, or none has. Names
// without costs are set apart by commas, or else by spaces.
func (s sources) splitNeighbours(list string, weighted, commas bool) (neighbours []neighbour, ok bool) {
	if among("- ∅ none None set()", list) {
		return nil, true
	}
	list = strings.TrimRight(strings.TrimLeft(list, "[{"), "]}")
	marks := ",;"
	if weighted {
		marks = ",;:=()[]{} \t"
	} else if !commas {
		marks = " \t"
	}
	var name string
	for _, field := range splitQuoted(list, marks) {
		bare := unquote(field)
		switch isCost := bare == field && isNumber(field); {
		case !weighted:
			stem, cost := cutCost(field)
			if bare == field && !s.names[field] && (strings.ContainsAny(field, ":=()[]{}") || isCost && !s.numeric || cost != "" && !s.isNumbered(stem)) {
				return nil, false
			}
			neighbours = append(neighbours, neighbour{name: bare})
		case name == "" && isCost && !s.numeric, name != "" && !isCost && !strings.Contains(list, name+" "+field):
			return nil, false
		case name == "" && len(neighbours) > 0 && len(field) > 1 && among(units, field):
			neighbours[len(neighbours)-1].cost += " " + field
		case name != "" && isCost && !s.isNumbered(name):
			neighbours, name = append(neighbours, neighbour{name, field}), ""
		default:
			name = strings.TrimSpace(name + " " + bare)
		}
	}
	return neighbours, name == ""
}

// splitQuoted splits a text at any of the marks outside quotes, and drops empty fields.
func splitQuoted(text, marks string) (fields []string) {
	for text = strings.TrimLeft(text, marks+" "); text != ""; text = strings.TrimLeft(text, marks+" ") {
		end := 0
		if text[0] == '"' || text[0] == '\'' {
			end = 1 + strings.IndexByte(text[1:], text[0])
		}
		if at := strings.IndexAny(text[end:], marks); at >= 0 {
			end += at
		} else {
			end = len(text)
		}
		fields, text = append(fields, strings.TrimSpace(text[:end])), text[end:]
	}
	return fields
}
