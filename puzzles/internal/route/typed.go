package route

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// cutLink cuts a line such as "A -> B 5", "A-B: 5" or "A: B, C" at the mark after
// its first place. The link is "" for any other line.
func cutLink(text string) (from, link, rest string) {
	if from, rest, ok := cutPlainArrow(text); ok {
		return from, "->", rest
	}
	text = strings.ReplaceAll(strings.ReplaceAll(dropBullet(text), "：", ": "), "、", ", ")
	for _, link := range [...]string{"<-->", "<->", "<=>", "↔", "-->", "->", "→", "=>", "⇄", "⟶", "⇒", " > ", "<--", "<-", "←", " -- ", " - ", " – ", ":", "--", "–", "-"} {
		before, after, found := strings.Cut(text, link)
		if !found {
			continue
		}
		from, rest := strings.TrimLeft(strings.TrimSpace(before), "{"), strings.Trim(after, " \t,;")
		if at := strings.LastIndex(before, " -"); at > 0 && strings.HasSuffix(link, "->") { // A -5-> B
			if cost := strings.Trim(before[at:], " -()[]"); isNumber(cost) && !strings.HasSuffix(before, " ") {
				from, rest = strings.TrimSpace(before[:at]), rest+": "+cost
			}
		}
		if isLink(from, link, rest, strings.TrimLeft(after, " \t[{(") == after) {
			return unquote(from), link, rest
		}
	}
	return "", "", ""
}

// cutPlainArrow is cutLink's short cut for the rows of large maps, such as "p1 -> p2 5",
// which have no mark but the arrow.
func cutPlainArrow(text string) (from, rest string, ok bool) {
	from, rest, _ = strings.Cut(text, " -> ")
	for _, part := range [...]string{from, rest} {
		for _, c := range []byte(part) {
			if c != ' ' && c != '_' && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z') {
				return "", "", false
			}
		}
	}
	from, rest = strings.TrimSpace(from), strings.TrimSpace(rest)
	return from, rest, from != "" && rest != ""
}

// isLink reports whether a mark joins two places, rather than being part of a name
// as in "a-1,a-2" or "9:30 10:15". It is glued if no space or bracket follows it.
func isLink(from, link, rest string, glued bool) bool {
	isSeveralCells := strings.ContainsAny(from, separators) && unquote(from) == from && from[0] != '('
	if from == "" || isSeveralCells || strings.Count(from, `"`)%2 == 1 || strings.Contains(from, "{") || strings.Contains(from, "--") {
		return false
	}
	if link == ":" {
		isTime := glued && (looksNumeric(rest) || strings.Contains(rest, ":"))
		isCost := isNumber(rest) && areLabels(strings.FieldsFunc(from, isDash)) // A-B: 5
		next, _, repeats := strings.Cut(rest, ": ")
		return !isTime && !isCost && (!repeats || strings.ContainsAny(next, "[{(") || !strings.ContainsAny(next, separators))
	}
	if rest == "" || isArrow(link) {
		return rest != "" && !strings.Contains(rest, link)
	}
	to, cost := cutCost(rest)
	repeats := strings.Contains(to, link) || strings.Contains(strings.TrimPrefix(cost, "-"), link)
	if repeats || strings.ContainsAny(to, ";|\t") || strings.Count(to, ",") > strings.Count(to, ", ") {
		return false
	}
	// A dash without spaces joins only single words, before a cost.
	isRow := looksNumeric(to) && strings.Contains(cost, ",") // a-1,7,5
	return link[0] == ' ' || cost != "" && !strings.ContainsAny(from+to, " ,") && !isRow
}

// dropBullet drops the "- " or "1. " before an item of a list.
func dropBullet(text string) string {
	bullet, item, _ := strings.Cut(strings.TrimSpace(text), " ")
	number := strings.TrimRight(bullet, ".)")
	if bullet == "-" || bullet == "*" || bullet == "•" || number != bullet && isDigits(number) && !strings.Contains(item, ". ") {
		return item
	}
	return text
}

func isArrow(link string) bool { return strings.ContainsAny(link, "<>↔→←⇄⟶⇒") }

func isDash(r rune) bool { return r == '-' || r == '–' }

// areLabels tells short names such as A and B from the words of one name.
func areLabels(names []string) bool {
	return len(names) > 1 && !slices.ContainsFunc(names, func(name string) bool { return utf8.RuneCountInString(name) > 2 })
}

// cutCost splits "B 5", "B: 5", "B (5 km)", "B cost=5" or "B,5". The cost is "" if there is none.
func cutCost(text string) (name, cost string) {
	inner := strings.TrimRight(text, ")]")
	number, _ := cutUnit(inner)
	at := strings.LastIndexAny(number, " \t:=([")
	if at <= 0 || !looksNumeric(number[at+1:]) {
		at = strings.IndexAny(number, ",;")
	}
	if at <= 0 || !looksNumeric(number[at+1:]) {
		return text, ""
	}
	name = strings.TrimRight(inner[:at], " \t:=([,;")
	if before := strings.TrimSuffix(strings.TrimSuffix(name, "cost"), "weight"); before != name && strings.TrimRight(before, " ([") != before {
		name = strings.TrimRight(before, " \t:([,;")
	}
	if name == "" || strings.Count(name, "(") != strings.Count(name, ")") {
		return text, ""
	}
	return name, inner[at+1:]
}

// isLinked reports whether the lines start as typed rows or an adjacency list, and
// not as a table whose first name happens to hold a dash or a colon.
func isLinked(lines []line) bool {
	_, link, _ := cutLink(lines[0].text)
	if link == "" || len(lines) == 1 {
		return link != ""
	}
	_, next, _ := cutLink(lines[1].text)
	return next != "" || isArrow(link) || strings.Contains(lines[1].text, link)
}

// sources holds the names before the links of the opening lines. Nothing else can
// be part of them, so they show how to read what follows a link.
type sources struct {
	names   map[string]bool
	stems   map[string]bool // "Room" for "Room 1"
	numeric bool            // some name is a number
	spaced  bool            // some name holds a space
}

func findSources(d *document) sources {
	s := sources{names: map[string]bool{}, stems: map[string]bool{}}
	for _, l := range d.opening {
		from, _, rest := cutLink(l.text)
		s.names[from] = true
		listed := map[string]bool{}
		for _, item := range splitQuoted(rest, ",;") { // "Room 1, Room 2" is not two roads to Room
			stem, number := cutCost(item)
			if listed[stem] && item == stem+" "+number && isWord(stem) {
				s.stems[strings.ToLower(stem)] = true
			}
			listed[stem] = true
		}
		s.numeric, s.spaced = s.numeric || isNumber(from), s.spaced || strings.Contains(from, " ")
		if at := strings.LastIndexByte(from, ' '); at > 0 && looksNumeric(from[at+1:]) {
			s.stems[strings.ToLower(from[:at])] = true
		}
	}
	return s
}

// isNumbered reports whether a number after the name and a space belongs to the name.
func (s sources) isNumbered(name string) bool {
	return len(s.stems) > 0 && s.stems[strings.ToLower(name)]
}

// checkNumberedTargets refuses "Hall -> Gate 2" where no row shows that such a number
// is a cost, and the rest suggests a name: Gate has two numbers, or other names have one.
func (s sources) checkNumberedTargets(d *document) error {
	var doubt error
	unpriced, parallel, repeated := false, false, false
	seen := map[string]string{} // by target, the source of its last row
	for _, l := range d.opening {
		from, _, rest := cutLink(l.text)
		to, cost := cutCost(rest)
		switch {
		case cost == "" || s.isNumbered(to):
			unpriced = true
		case s.names[to] || rest != to+" "+cost || !isDigits(cost) || !isWord(to):
			return nil
		default:
			repeated, parallel = repeated || seen[to] != "", parallel || seen[to] == from
			seen[to] = from
			doubt = l.errorf("it can be read in 2 ways; choose one:\n  cost=none: %q is a place\n  form=rows: the road to %q costs %s", rest, to, cost)
		}
	}
	if parallel || unpriced && (repeated || len(s.stems) > 0) {
		return doubt
	}
	return nil
}

// readTypedRows reads one road from each line, such as "A -> B 5".
func readTypedRows(m *roadMap, d *document) error {
	if _, link, _ := cutLink(d.opening[0].text); link == "" {
		return errOtherForm
	}
	known, costs := findSources(d), m.soleMeasure()
	if m.form == "" && m.costName == "" {
		if err := known.checkNumberedTargets(d); err != nil {
			return err
		}
	}
	m.reserve(d.count)
	var doubt error // about a name that may end in a slip for a cost
	for l := range d.lines(0) {
		from, link, rest := cutLink(l.text)
		if from == "" || rest == "" {
			return l.errorf("%.60q is no road like the others; write it like A -> B 12", strings.TrimSpace(l.text))
		}
		to, cost := cutCost(rest)
		if spaced := cost != "" && len(rest) == len(to)+1+len(cost) && rest[len(to)] == ' '; spaced {
			if known.isNumbered(to) && known.names[to] && m.costName == "" {
				return l.errorf("%.60q may be a place, or %q and a cost; put the name in quotes", rest, to)
			}
			if known.isNumbered(to) || strings.EqualFold(m.costName, "none") || !isNumber(cost) && known.names[rest] {
				to, cost = rest, ""
			}
		}
		if unquote(to) == to && !known.names[to] && strings.ContainsAny(to, " ,;[{") {
			parts := strings.Fields(to)
			if strings.ContainsAny(to, ",;[{") && (to[0] != '(' || from[0] != '(' || strings.Count(to, "(") > 1) || m.form == "" && !known.spaced && areLabels(parts) {
				return l.errorf("%.60q may list several places; write one road a line, or put quotes round one name", to)
			}
			if cost == "" && doubt == nil && !known.isNumbered(parts[0]) {
				doubt = l.errorf("other rows end in a cost, but this one has none that can be read; write it like A -> B 12")
			}
		}
		if err := m.addTypedRoad(from, unquote(to), l); err != nil {
			return err
		}
		switch r := &m.roads[len(m.roads)-1]; link {
		case "<-->", "<->", "<=>", "↔", "⇄":
			r.direction = twoWay
		case "<--", "<-", "←":
			r.from, r.to = r.to, r.from
		}
		m.setCost(costs, cost, l)
		if costs.err != nil {
			return costs.err
		}
	}
	if doubt != nil && costs.count > 0 {
		return doubt
	}
	return m.chooseCosts(' ')
}
