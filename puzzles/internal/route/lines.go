package route

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// openingLines is how many lines show the layout of a file. All are then read by it.
const openingLines = 1000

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

// newDocument finds the lines of a file, and drops the last few while isFooter holds.
func newDocument(content string, isFooter func(*document, line) bool) *document {
	d := &document{content: strings.ReplaceAll(content, "，", ",")}
	var last [maxFooters]line
	for l := range scanLines(d.content) {
		if d.count < openingLines {
			d.opening = append(d.opening, l)
		}
		last[d.count%maxFooters] = l
		d.count++
	}
	for d.count > 1 && len(d.skipped) < maxFooters && isFooter(d, last[(d.count-1)%maxFooters]) {
		d.count--
		d.skipped = append(d.skipped, last[d.count%maxFooters].number)
		d.opening = d.opening[:min(len(d.opening), d.count)]
	}
	return d
}

// lines yields the document's lines, starting with that at index from.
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
	case unicode.IsLetter(rune(text[0])) || startsWithDigit(text):
		return false
	case text[0] == '#':
		return !startsWithDigit(text[1:])
	case text[0] == '%':
		return len(text) == 1 || text[1] == ' ' || text[1] == '%'
	}
	return strings.Trim(text, "-=+:[]{}_*\" "+separators) == ""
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
