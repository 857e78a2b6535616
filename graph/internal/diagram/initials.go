package diagram

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/wording"
	"github.com/stategraph/stategraph/graph/text"
)

// shortenWords cuts each word in the pictures to the fewest letters that tell it
// from the others, and says in the caption what they stand for. It reports whether any was cut.
func (f *Figure) shortenWords() bool {
	var words []string
	short := map[string]string{"": " "}
	f.eachCell(func(c *graph.Cell) {
		if word := strings.TrimSpace(c.Text); short[word] == "" && c.Fill != graph.FillBoat {
			words, short[word] = append(words, word), word
		}
	})
	sharing := map[string]int{} // how many words have each prefix
	for _, word := range words {
		for _, start := range prefixesOf(word) {
			sharing[start]++
		}
	}
	var meanings []string
	for _, word := range words {
		starts := prefixesOf(word)
		i := slices.IndexFunc(starts, func(start string) bool { return sharing[start] == 1 })
		if i >= 0 && i < len(starts)-1 && unicode.IsLetter([]rune(word)[0]) {
			short[word], meanings = starts[i], append(meanings, wording.FigureInitial.Text(starts[i], word))
		}
	}
	if meanings == nil {
		return false
	}
	f.eachCell(func(c *graph.Cell) {
		if c.Text != "" && c.Fill != graph.FillBoat {
			c.Text = short[strings.TrimSpace(c.Text)]
		}
	})
	key := wording.FigureInitials.Text(text.Series(meanings, wording.FigureAnd.Text()))
	f.Caption, f.essential = slices.Insert(f.Caption, min(1, len(f.Caption)), key), append(slices.Clip(f.essential), key)
	return true
}

// prefixesOf returns the beginnings of a word, the shortest first, with a capital.
func prefixesOf(word string) []string {
	var starts []string
	start := ""
	for letters := uniseg.NewGraphemes(word); letters.Next(); {
		start += letters.Str()
		if starts == nil {
			start = strings.ToUpper(start)
		}
		starts = append(starts, start)
	}
	return starts
}

// eachCell lets visit change copies of the pictures, which a puzzle may share.
func (f *Figure) eachCell(visit func(*graph.Cell)) {
	for i := range f.Nodes {
		picture := slices.Clone(f.Nodes[i].Picture)
		for r := range picture {
			picture[r] = slices.Clone(picture[r])
			for c := range picture[r] {
				visit(&picture[r][c])
			}
		}
		f.Nodes[i].Picture = picture
	}
}
