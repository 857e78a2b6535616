package route

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxTitles, maxFooters = 12, 3

	headingWords = "exercise question problem homework assignment exam quiz task example figure fig table sheet title week lecture " +
		"tutorial map maps graph network edges edge roads route routes nodes cities distances costs weights matrix adjacency list " +
		"neighbours neighbors heuristic heuristics estimates from between end input eof total sum source note notes"
)

// trim skips lines at the end, and then at the start, while isTitle holds for their index.
func (d *document) trim(isTitle func(i int) bool) {
	for n := 0; n < maxFooters && len(d.lines) > 1 && isTitle(len(d.lines)-1); n++ {
		d.skipped, d.lines = append(d.skipped, d.lines[len(d.lines)-1].number), d.lines[:len(d.lines)-1]
	}
	for n := 0; n < maxTitles && len(d.lines) > 1 && isTitle(0); n++ {
		d.title, d.lines = d.lines[0], d.lines[1:]
		d.skipped = append(d.skipped, d.title.number)
	}
}

// titles tells the titles of a map from its roads.
type titles struct {
	*document
	mentions map[string]int // by word, how many lines with the usual mark, or none, have it
}

// skipTitles skips the lines above and below the roads of a map, and finds its header.
// Unless a form was chosen, it refuses a line that may be a road or not.
func skipTitles(d *document, hasForm bool) error {
	t := titles{d, map[string]int{}}
	for _, l := range d.sample() {
		if mark := shapeOf(l).mark; mark == d.usual.mark || mark == "" {
			for _, word := range wordsOf(l) {
				t.mentions[word]++
			}
		}
	}
	first := d.lines[0]
	d.trim(t.isTitle)
	if len(d.skipped) > max(2, len(d.lines)) && !hasForm && !d.isHeader(0) {
		return first.refuse("and most other lines are no roads; write one a line, like Arad,Sibiu,140, and # before a title")
	}
	if d.isHeader(0) {
		d.header = d.cells(0)
	}
	for i, l := range d.sample() {
		if reason := t.doubt(i); reason != "" && !hasForm {
			return l.refuse("%s; put # before it, or name the form, such as form=table, if it is a road", reason)
		}
	}
	return nil
}

// wordsOf returns the words of a line that could name places: numbers only if it starts with
// one. Letter case matters only in labels.
func wordsOf(l line) (found []string) {
	all := strings.FieldsFunc(l.start(), isMark)
	for _, word := range all {
		if !isLabel(word) {
			word = strings.ToLower(word)
		}
		if (isDigits(all[0]) || !isDigits(word)) && !slices.Contains(found, word) {
			found = append(found, word)
		}
	}
	return found
}

// isLabel tells a name such as A, s1 or 120 from a word.
func isLabel(name string) bool {
	return len(name) <= 2 || isDigits(name) || utf8.RuneCountInString(name) == 1
}

// strangers returns the words of a line that no road has, and whether its first and all are such.
func (t titles) strangers(l line, s shape) (found []string, first, all bool) {
	own := 0
	if s.mark == t.usual.mark || s.mark == "" {
		own = 1
	}
	words := wordsOf(l)
	found = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return t.mentions[word] > own })
	return found, cellAt(found, 0) == cellAt(words, 0), len(found) == len(words)
}

// isTitle is the rule for skipped lines. Two of these hold for a title: it names no
// place, it is written unlike the roads, and it has a word of a heading.
func (t titles) isTitle(i int) bool {
	l, s := t.lines[i], shapeOf(t.lines[i])
	found, startsApart, isApart := t.strangers(l, s)
	isUnlike := !t.isLikeRoads(s, i)
	isProse := t.usual.hasLabels() && !s.hasLabels() && (s.mark == " " || s.mark == ":" || !isLabel(cellAt(s.cells, 1)))
	switch {
	case isApart && strings.Trim(l.text, "0 ") == "", i == 0 && t.countsRows() && (t.usual.priced || !s.isPair()):
		return true // as in programming contests
	case i == 0 && (t.isMatrix() || t.isHeader(0)), s.mark == t.usual.mark && t.isWholeRow(s, i):
		return false
	case t.usual.link == "-" && s.isPair() && strings.Contains(s.cells[0], "-") && isNumber(s.cells[1]):
		return false // "Cluj-Napoca-Arad 39"
	case len(t.lines) > sampleLines && s.mark == t.usual.mark && (!isUnlike || s.isPair() && i > 0) && !isProse:
		return false // its places may be in lines that were not sampled
	}
	isPhrase := !s.isPair() && !s.priced && among(headingWords, cellAt(words(l.text), 0)) // "END", even if End is a place
	leadsIn := i == 0 && (t.isAboveHeader() || isApart && (namesEnds(s.cells) || listsNeighbours(s.cells)))
	hasColon := i == 0 && strings.HasSuffix(l.text, ":")
	isHeading := isPhrase || leadsIn || hasColon || anyAmong(headingWords, found)
	// In a line like the roads, a heading's word is not enough: Total Recall may be a place.
	isCaption := leadsIn || hasColon || isNumber(cellAt(s.cells, 1)) || s.link == "" && t.usual.priced && !s.priced ||
		i > 0 && s.link == ":" && among("source note notes", strings.ToLower(s.cells[0]))
	hasRoads := s.link != "" && s.link == t.usual.link || strings.ContainsAny(strings.TrimSpace(l.text), ">→\t")
	return isApart && (isUnlike || isProse || isHeading && isCaption) || (startsApart || isPhrase || leadsIn) && isUnlike && isHeading && !hasRoads
}

// isWholeRow holds for two cells and a cost that no phrase would have, and for a row of a matrix.
func (t titles) isWholeRow(s shape, i int) bool {
	cells := filled(t.cells(i))
	return s.priced && s.mark != " " && s.mark != ":" || len(cells) > 2 && !slices.ContainsFunc(cells[1:], isName)
}

// isLikeRoads compares the line at index i with the model. A real separator lets a road leave out its cost.
func (t titles) isLikeRoads(s shape, i int) bool {
	mayLackCost := s.mark != " " && (i > 0 || s.isPair() && len(t.usual.cells) <= 3)
	return s.mark == t.usual.mark && (s.priced || mayLackCost || !t.usual.priced && len(s.cells) == len(t.usual.cells))
}

func (t titles) isAboveHeader() bool {
	for i := 1; i < min(len(t.lines), maxTitles); i++ {
		if namesEnds(t.cells(i)) && t.isHeader(i) {
			return true
		}
	}
	return false
}

// countsRows reports whether the first line is a lone number, or may give the numbers of
// places and of roads, as in programming contests.
func (t titles) countsRows() bool {
	first := shapeOf(t.lines[0]).cells
	places, err := strconv.Atoi(cellAt(first, 0))
	isBeyond := func(l line) bool {
		from, _ := strconv.Atoi(cellAt(words(l.start()), 0))
		to, _ := strconv.Atoi(cellAt(words(l.start()), 1))
		return max(from, to) > places
	}
	return err == nil && len(t.lines) > 2 && shapeOf(t.lines[0]).link == "" &&
		(len(first) == 1 || len(first) == 2 && first[1] == strconv.Itoa(len(t.lines)-1) && !slices.ContainsFunc(t.sample()[1:], isBeyond))
}

// doubt says why a line that would pass for a road may well be none, or returns "".
func (t titles) doubt(i int) string {
	s := shapeOf(t.lines[i])
	_, startsApart, isApart := t.strangers(t.lines[i], s)
	mayBePair := s.isPair() && s.link != "->" && startsApart
	isPlainTable := t.header == nil && t.usual.link == ""
	switch {
	case i == 0 && s.isPair() && t.countsRows():
		return "may be a road, or count the places and the roads"
	case mayBePair && !isApart && among("goal goals", strings.ToLower(s.cells[0])):
		return "is no road like the others"
	case mayBePair && isPlainTable && isNumber(s.cells[1]) && (i == 0 || !isNumber(s.cells[0])) && (t.usual.priced || shapeOf(t.lines[0]).priced):
		return "has no cost, as other rows have"
	}
	return ""
}
