package diagram

import (
	"slices"
	"strings"
	"unicode"

	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/text"
)

// dropNames turns labels such as "x=1 y=2" into "1 2", and gives the names in the caption.
// It reports false, and changes nothing, unless every label has the same names.
func (f *Figure) dropNames() bool {
	names, _ := splitAssignments(f.Nodes[0].Label)
	labels := make([]string, len(f.Nodes))
	for i := range f.Nodes {
		own, values := splitAssignments(f.Nodes[i].Label)
		if own == nil || !slices.Equal(own, names) {
			return false
		}
		labels[i] = strings.Join(values, " ")
	}
	for i := range f.Nodes {
		f.Nodes[i].Label = labels[i]
	}
	f.addKeySentence(wording.FigureValuesOf.Text(text.Series(names, wording.FigureAnd.Text())))
	return true
}

// splitAssignments reads a text of words of the form name=value. For any other it returns nil.
func splitAssignments(label string) (names, values []string) {
	for word := range strings.FieldsSeq(label) {
		name, value, _ := strings.Cut(word, "=")
		if name == "" || value == "" {
			return nil, nil
		}
		names, values = append(names, name), append(values, value)
	}
	return names, values
}

// shortenLabels is like [Figure.shortenWords] for labels that are made of a few words, such
// as "left" and "right". It leaves names of their own, such as those of cities, as they are.
func (f *Figure) shortenLabels() bool {
	const mostWords = 8
	var words []string
	for i := range f.Nodes {
		replaceWords(f.Nodes[i].Label, func(word string) string {
			if len(words) <= mostWords && !slices.Contains(words, word) {
				words = append(words, word)
			}
			return word
		})
	}
	if len(words) > mostWords || 2*len(words) > len(f.Nodes) {
		return false
	}
	short := f.abbreviate(words)
	for i := 0; i < len(f.Nodes) && short != nil; i++ {
		f.Nodes[i].Label = replaceWords(f.Nodes[i].Label, func(word string) string { return short[word] })
	}
	return short != nil
}

// replaceWords replaces each run of letters.
func replaceWords(s string, replace func(word string) string) string {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }
	var b strings.Builder
	for s != "" {
		rest := strings.TrimLeftFunc(s, inWord)
		if len(rest) < len(s) {
			b.WriteString(replace(s[:len(s)-len(rest)]))
		}
		s = strings.TrimLeftFunc(rest, func(r rune) bool { return !inWord(r) })
		b.WriteString(rest[:len(rest)-len(s)])
	}
	return b.String()
}
