package route

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
)

const (
	maxTitles    = 12   // the lines above the rows
	maxFooters   = 3    // the lines below them
	openingLines = 1000 // the lines in which a title's words are looked for

	titleWords = "exercise question problem homework assignment exam quiz task example figure fig table sheet title week lecture lab " +
		"map maps graph network edges edge roads routes nodes cities distances costs weights matrix adjacency list neighbours neighbors " +
		"heuristic heuristics estimates from the of for with between"
)

// line is a line of a file that is neither empty, ruled nor a comment.
type line struct {
	number int
	text   string
}

// lineError is a fault in one line.
type lineError struct {
	number int
	error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.number, e.error) }

func (l line) errorf(format string, args ...any) error {
	return lineError{l.number, fmt.Errorf(format, args...)}
}

// document is a text file without the titles and footers found so far.
type document struct {
	content string
	opening []line // its first lines
	count   int    // of all its lines
	skipped []int  // the numbers of the titles and footers
}

func newDocument(content string) *document {
	d := &document{content: strings.ReplaceAll(content, "，", ",")}
	var last [maxFooters + 1]line
	for l := range scanLines(d.content) {
		if d.count < openingLines {
			d.opening = append(d.opening, l)
		}
		last[d.count%len(last)] = l
		d.count++
	}
	for d.count > 1 && len(d.skipped) < maxFooters && d.isFooter(last[(d.count-1)%len(last)], last[(d.count-2)%len(last)]) {
		d.count--
		d.skipped = append(d.skipped, last[d.count%len(last)].number)
		d.opening = d.opening[:min(len(d.opening), d.count)]
	}
	return d
}

// lines yields the document's lines, but for the first few.
func (d *document) lines(from int) iter.Seq[line] {
	return func(yield func(line) bool) {
		seen := 0
		for l := range scanLines(d.content) {
			if l.number >= d.opening[0].number {
				seen++
			}
			if seen > d.count || seen > from && !yield(l) {
				return
			}
		}
	}
}

// skipTitle drops the first line.
func (d *document) skipTitle() {
	d.skipped = append(d.skipped, d.opening[0].number)
	d.opening, d.count = d.opening[1:], d.count-1
}

// scanLines yields the lines that hold data. A quoted cell may run over several.
func scanLines(content string) iter.Seq[line] {
	return func(yield func(line) bool) {
		for number, rest := 1, content; rest != ""; number++ {
			text, after, _ := strings.Cut(rest, "\n")
			l := line{number, text}
			if quote := strings.IndexByte(text, '"'); quote >= 0 && strings.Count(text, `"`)%2 == 1 && !isComment(strings.TrimSpace(text)) {
				quote = strings.LastIndexByte(text, '"')
				if end := strings.IndexByte(after, '"'); end >= 0 && (quote == 0 || strings.ContainsAny(text[quote-1:quote], separators)) {
					tail, _, _ := strings.Cut(after[end:], "\n")
					l.text = rest[:len(text)+1+end+len(tail)]
					number += strings.Count(l.text, "\n")
				}
			}
			rest = rest[min(len(rest), len(l.text)+1):]
			l.text = dropComment(l.text)
			if !isComment(strings.TrimSpace(l.text)) && !yield(l) {
				return
			}
		}
	}
}

// isComment also holds for empty rows and ruled lines. "#1" is a name.
func isComment(text string) bool {
	switch {
	case text == "" || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "sep=") || strings.HasPrefix(text, "```"):
		return true
	case text[0] == '#':
		return !startsWithDigit(text[1:])
	case text[0] == '%':
		return len(text) == 1 || text[1] == ' ' || text[1] == '%'
	}
	return text[0]|0x20 < 'a' && !startsWithDigit(text) && strings.Trim(text, "-=+:[]_*\" "+separators) == "" ||
		text[0] > 'z' && strings.Trim(text, "-=+:{}| ,;") == ""
}

// dropComment cuts a line at a # with a space on each side, unless that is in
// quotes or a name such as "Gate # 2".
func dropComment(text string) string {
	if at := strings.IndexByte(text, '#'); at > 0 && (text[at-1] == ' ' || text[at-1] == '\t') &&
		strings.HasPrefix(text[at:], "# ") && !startsWithDigit(text[at+2:]) && strings.Count(text[:at], `"`)%2 == 0 {
		return text[:at]
	}
	return text
}

// words returns the runs of letters and digits in a text, in lower case.
func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// among reports whether a list with spaces has the word.
func among(list, word string) bool { return word != "" && strings.Contains(" "+list+" ", " "+word+" ") }

func anyAmong(list string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return among(list, word) })
}

// recurs reports whether a word of one line is also in a later or earlier row.
func (d *document) recurs(word string, in line) bool {
	return slices.ContainsFunc(d.opening, func(l line) bool {
		if l.number == in.number || !strings.Contains(strings.ToLower(l.text), word) {
			return false
		}
		others := words(l.text)
		return slices.Contains(others, word) && (among(titleWords, word) || !anyAmong(titleWords, others))
	})
}

// isFooter recognises an end marker, a total and a remark such as "Source: an atlas".
func (d *document) isFooter(l, above line) bool {
	w := words(l.text)
	if len(w) == 0 {
		return false
	}
	isMarker := slices.Contains([]string{"end", "eof", "the end", "end of input", "end of file", "end of data"}, strings.Join(w, " "))
	isZeros := len(w) > 1 && len(w) < 4 && strings.Trim(l.text, "0 \t") == "" && len(words(above.text)) != d.count-1 && len(w) != d.count
	isRemark := among("source note notes", w[0]) && strings.Contains(l.text, ":") && !strings.Contains(above.text, ":")
	return isMarker && !strings.Contains(l.text, ":") || strings.Trim(l.text, "-1 \t") == "" && strings.HasPrefix(l.text, "-1") && len(w) != d.count ||
		(isZeros || isRemark || among("total sum", w[0])) && !d.recurs(w[0], l)
}

// opensWithTitle reports whether the first line is a title even though it may
// have the shape of a road, as "Exercise 3" has.
func (d *document) opensWithTitle() bool {
	first := d.opening[0]
	w := words(first.text)
	if len(w) < 2 || d.count < 2 || startsWithDigit(w[0]) || len(w[0]) < 3 && !among(titleWords, w[1]) || d.recurs(w[0], first) {
		return false
	}
	if _, link, _ := cutLink(first.text); link != "" {
		return among(titleWords+" node vertex city", w[0]) && !d.recurs(w[1], first)
	}
	spaced := separatorOf(first.text) == ' '
	isolated := !d.recurs(w[1], first)
	rowsAreWider := len(words(d.opening[len(d.opening)-1].text)) > 2
	return spaced && (among(titleWords, w[0]) || among(titleWords, w[1]) && isolated) ||
		len(w) == 2 && (isolated && rowsAreWider || spaced && startsWithDigit(w[1]) && (isolated || rowsAreWider))
}

// mayOpenWithTitle reports whether a first line that is no row can be skipped.
// One that names a place, or is like the rows but for a slip, must not be.
func (d *document) mayOpenWithTitle() bool {
	first := d.opening[0]
	w := words(first.text)
	if len(w) < 2 || anyAmong(titleWords, w) && !(len(w) > 2 && startsWithDigit(w[2]) && d.recurs(w[1], first) && !startsWithDigit(w[1])) {
		return true
	}
	namesPlace := slices.ContainsFunc(w[:min(len(w), 4)], func(word string) bool {
		return startsWithDigit(word) == startsWithDigit(w[0]) && d.recurs(word, first)
	})
	isLikeRow := len(w) == 3 && strings.ContainsAny(w[2], "0123456789") && separatorOf(first.text) == separatorOf(d.opening[len(d.opening)-1].text)
	return !namesPlace && !isLikeRow && !strings.Contains(first.text, "->")
}
