package route

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxTitles     = 12               // the lines above the rows
	maxFooters    = 3                // the lines below them
	comparedBytes = 4 * maxNameBytes // of a line, which in a matrix may be very long

	titleWords = "exercise question problem homework assignment exam quiz task example figure fig table sheet title week lecture " +
		"tutorial map maps graph network edges edge roads routes nodes cities distances costs weights matrix adjacency list " +
		"neighbours neighbors heuristic heuristics estimates"
	// linkingWords make a phrase of a line, but may be part of a name too.
	linkingWords = "from the of for with between"
)

// nameStyle is a set of the ways in which names are written.
type nameStyle uint8

const (
	numberStyle nameStyle = 1 << iota // 12
	labelStyle                        // A, s1
	lowerStyle                        // kitchen
	otherStyle                        // Arad
)

func styleOf(name string) nameStyle {
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case name == "":
		return 0
	case isNumber(name):
		return numberStyle
	case len(name) <= 2:
		return labelStyle
	case unicode.IsLower(first):
		return lowerStyle
	}
	return otherStyle
}

// outline is what a line shows of a road, before the form of its file is known.
type outline struct {
	from, to, cost string
	link           string
	separator      byte
	cells          int // that are not empty; 0 where there is a link
}

func outlineOf(l line) outline {
	if from, link, rest := cutLink(l.text); link != "" {
		to, cost := cutCost(rest)
		return outline{from: from, to: to, cost: cost, link: link}
	}
	separator := separatorOf(l.text)
	cells := slices.DeleteFunc(splitCells(nil, l.text, separator), func(cell string) bool { return cell == "" })
	o := outline{from: cellAt(cells, 0), to: cellAt(cells, 1), separator: separator, cells: len(cells)}
	if looksNumeric(cellAt(cells, 2)) {
		o.cost = cells[2]
	}
	return o
}

// comparison sets a line against the other lines that open its document.
type comparison struct {
	outline
	words    []string
	others   map[string]bool // their words
	styles   nameStyle       // of their names
	lastLine outline
	isFirst  bool
}

func (d *document) compare(l line) comparison {
	c := comparison{outline: outlineOf(l), words: words(l.text), others: map[string]bool{}, isFirst: l.number == d.opening[0].number}
	for _, other := range d.opening {
		if other.number == l.number {
			continue
		}
		other.text = other.text[:min(len(other.text), comparedBytes)]
		c.lastLine = outlineOf(other)
		c.styles |= styleOf(c.lastLine.from) | styleOf(c.lastLine.to)
		otherWords := words(other.text)
		isTitle := anyAmong(titleWords, otherWords)
		for _, word := range otherWords {
			if !isTitle || among(titleWords, word) || c.lastLine.cost != "" {
				c.others[word] = true
			}
		}
	}
	return c
}

// recurs reports whether another line has the first word of the name.
func (c comparison) recurs(name string) bool { return c.others[cellAt(words(name), 0)] }

// isProse reports whether a line that may have the shape of a road, as "Exercise 3"
// has, is none. It must start with no place of the map, and be unlike the roads.
func (c comparison) isProse() bool {
	if c.recurs(c.from) || isNumber(c.from) || c.link == "" && c.cells != 2 && (c.cells != 3 || c.cost == "") {
		return false
	}
	styles := styleOf(c.from) | styleOf(c.to)
	isolated := !c.recurs(c.to) || styles&^c.styles&numberStyle != 0
	unlike := styles&^c.styles&^labelStyle != 0
	titled := anyAmong(titleWords, c.words[:min(2, len(c.words))])
	switch {
	case c.link != "":
		isHeading := titled && (unlike || c.link != c.lastLine.link || anyAmong(titleWords, words(c.to)))
		isHeading = isHeading || anyAmong(fromWords+" node", words(c.from)) && anyAmong("to target destination", words(c.to))
		return isolated && c.cost == "" && (isHeading || c.link == ":" && (unlike || c.to == "" && styles > labelStyle))
	case c.cost != "":
		return isolated && c.separator == ' ' && (titled || c.endsWithYear())
	case c.separator != ' ':
		return isolated && unlike && (c.styles <= labelStyle|numberStyle || isNumber(c.to))
	}
	lacksCost := c.isFirst && c.lastLine.cost != "" && styles != labelStyle
	return isolated && (titled || unlike || lacksCost) || titled && (unlike || lacksCost)
}

func (c comparison) endsWithYear() bool {
	last := cellAt(c.words, len(c.words)-1)
	return len(last) == 4 && "1990" <= last && last < "2100" && len(c.lastLine.cost) < 4
}

// maySkip reports whether a line that no form can read may be left out. One that
// names a place, or is like the roads but for a slip, must be refused instead.
func (c comparison) maySkip() bool {
	switch {
	case len(c.words) == 0 || len(c.words) == 1 && isDigits(c.words[0]):
		return true
	case isArrow(c.link):
		return among(titleWords, c.words[0]) && !c.recurs(c.from) && c.cost == ""
	case anyAmong(titleWords, c.words) && (c.cost == "" || !c.recurs(c.to) || isNumber(c.to)):
		return true
	case anyAmong(linkingWords, c.words) && !startsWithDigit(c.words[len(c.words)-1]):
		return true
	}
	// The number of a title, as in "Aufgabe 3", may be that of a place too.
	mayBeNumbered := styleOf(c.from) > labelStyle
	namesPlace := slices.ContainsFunc(c.words[:min(len(c.words), 4)], func(word string) bool {
		return c.others[word] && (!mayBeNumbered || !isDigits(word))
	})
	hasCost := c.cells > 2 && strings.ContainsAny(c.words[len(c.words)-1], "0123456789") && !c.endsWithYear()
	isLikeRoad := c.separator == c.lastLine.separator && (hasCost || c.cells > 3 && c.cells == c.lastLine.cells)
	return !namesPlace && !isLikeRoad
}

// isFooter recognises the last line of a map as an end marker, a total or a remark.
func (d *document) isFooter(l line) bool {
	c := d.compare(l)
	switch first := cellAt(c.words, 0); {
	case strings.Trim(l.text, "0 \t") == "" || strings.Trim(l.text, "-1 \t") == "" && c.from == "-1":
		return len(c.words) < 4 && len(c.words) != d.count && len(c.words) != d.count-1 && (c.from == "-1" || len(c.words) > 1)
	case first == "end" && c.link == "" && (len(c.words) == 1 || c.words[1] == "of"):
		return true
	case c.others[first]:
		return false
	case among("total sum", first):
		return c.cost == "" && isNumber(c.to)
	case among("source note notes", first) && c.link == ":":
		return c.lastLine.link != ":" || strings.Contains(c.to, " ") && !c.recurs(c.to)
	case d.count > len(d.opening) && c.to != "" && c.separator == c.lastLine.separator:
		return false // its places may be in the lines that were not compared
	case c.link != "":
		return c.lastLine.link == "" && !isArrow(c.link) && c.isProse()
	case c.to == "":
		return len(c.words) == 1 && styleOf(c.from) > labelStyle
	}
	return c.separator == ' ' && (c.isProse() || c.cells > 3 && !c.recurs(c.to) && c.maySkip())
}

// opensWithCounts reports whether the first line gives the numbers of places and of
// roads, as in programming contests. Above roads without costs it could be one of them.
func opensWithCounts(d *document) (bool, error) {
	first := outlineOf(d.opening[0])
	if !isDigits(first.from) || first.cells != 2 || d.count < 3 || first.to != strconv.Itoa(d.count-1) {
		return false, nil
	}
	places, _ := strconv.Atoi(first.from)
	priced := true
	for _, l := range d.opening[1:] {
		o := outlineOf(l)
		from, _ := strconv.Atoi(o.from)
		to, _ := strconv.Atoi(o.to)
		if max(from, to) > places {
			return false, nil
		}
		priced = priced && o.cost != ""
	}
	if !priced {
		return false, d.opening[0].errorf("this may be a road, or count the places and the roads; delete it, or give form=table")
	}
	return true, nil
}

// checkGoalLine refuses a line such as "Goal: G", which would pass for a road.
func (d *document) checkGoalLine() error {
	for _, l := range d.opening {
		if w := words(l.text); len(w) < 2 || !among("goal goals", w[0]) {
			continue
		}
		if c := d.compare(l); c.cost == "" && !c.recurs(c.from) && !isArrow(c.link) && c.recurs(c.to) {
			return l.errorf("%.60q is no road like the others; put # before it, or give form= if it is one", strings.TrimSpace(l.text))
		}
		break
	}
	return nil
}
