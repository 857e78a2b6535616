package search

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// words is a text cut into runs of letters and digits, arrows, and single signs.
// Spaces only part them, so "press 1,2" and "Press 1, 2" have the same key.
type words struct {
	source string
	list   []word
}

type word struct {
	typed string
	at    int
}

func splitWords(source string) words {
	inWord := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.M) }
	w := words{source: source}
	for at := 0; at < len(source); {
		r, size := utf8.DecodeRuneInString(source[at:])
		switch rest := source[at:]; {
		case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "=>"):
			size = 2
		case inWord(r):
			size = len(rest) - len(strings.TrimLeftFunc(rest, inWord))
		}
		if r == '\n' || !unicode.IsSpace(r) {
			w.list = append(w.list, word{source[at : at+size], at})
		}
		at += size
	}
	return w
}

func (w words) first(n int) words { return words{w.source, w.list[:min(n, len(w.list))]} }

func (w words) after(n int) words { return words{w.source, w.list[min(n, len(w.list)):]} }

func (w words) upTo(ends func(typed string) bool) words {
	if i := slices.IndexFunc(w.list, func(x word) bool { return ends(x.typed) }); i >= 0 {
		return w.first(i)
	}
	return w
}

// text returns the words as they were typed.
func (w words) text() string {
	if len(w.list) == 0 {
		return ""
	}
	last := w.list[len(w.list)-1]
	return w.source[w.list[0].at : last.at+len(last.typed)]
}

// key returns the words in lower case, each between spaces.
func (w words) key() string {
	key := []byte{' '}
	for _, x := range w.list {
		key = append(append(key, strings.ToLower(x.typed)...), ' ')
	}
	return string(key)
}

// label returns how many words at the head are the number of an item, as in
// "3." or "Step 3:", given that a name there would cover so many.
func (w words) label(number, nameLength int) int {
	n := 0
	if head := w.first(1).key(); head == " step " || head == " move " {
		n++
	}
	if w.after(n).first(1).text() != strconv.Itoa(number) {
		return 0
	}
	n++
	sign := w.after(n).first(1).text()
	if sign == "." || sign == ")" || sign == ":" {
		n++
	}
	if following := w.after(n).first(1).text(); following == "" || endsLine(following) || nameLength >= n {
		return 0
	}
	return n
}

// startsWithFiller reports whether the first word may stand between items.
func (w words) startsWithFiller() bool {
	first := w.list[0]
	if first.typed == "-" { // a bullet or a dash, but not a minus sign
		return len(w.list) == 1 || w.list[1].at > first.at+1 || !unicode.IsDigit(rune(w.list[1].typed[0]))
	}
	return endsItem(first.typed) || slices.Contains([]string{"and", "(", ")", ":", "*", "•", "–", "—"}, strings.ToLower(first.typed))
}

func endsLine(typed string) bool { return typed == "\n" || typed == ";" || typed == "；" }

func endsItem(typed string) bool {
	return endsLine(typed) || slices.Contains([]string{
		",", "，", "、", ".", "。", "->", "=>", ">", "→", "|", "then", `"`, "'", "“", "”", "‘", "’", "`", "[", "]",
	}, strings.ToLower(typed))
}
