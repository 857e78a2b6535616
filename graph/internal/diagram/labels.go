package diagram

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/internal/wording"
)

// deriveShortNames gives a short name to each move that its puzzle gives none.
func (f *Figure) deriveShortNames() {
	seen := map[string]bool{"": true}
	var names []string
	for _, e := range f.Edges {
		for _, name := range [...]string{e.Label, e.UndoLabel} {
			if !seen[name] {
				names, seen[name] = append(names, name), true
			}
		}
	}
	short := shortNames(names)
	for i := range f.Edges {
		e := &f.Edges[i]
		e.Short = cmp.Or(e.Short, short[e.Label], e.Label)
	}
}

// shortNames takes from each name the words at its ends that it shares with all like it,
// which are those with the same first word and as many words: "flip 3" becomes "3". If two
// would then be equal, every name keeps its first word: "fill the 3" becomes "fill 3". If
// even that is not enough, it returns nil.
func shortNames(names []string) map[string]string {
	type kind struct {
		first string
		words int
	}
	alike := map[kind][][]string{}
	for _, name := range names {
		if words := strings.Fields(name); len(words) > 1 {
			k := kind{words[0], len(words)}
			alike[k] = append(alike[k], words)
		}
	}
	for _, keepFirst := range [...]bool{false, true} {
		short, taken := map[string]string{}, map[string]bool{}
		for _, name := range names {
			words := strings.Fields(name)
			if len(words) > 1 {
				words = withoutSharedEnds(words, alike[kind{words[0], len(words)}], keepFirst)
			}
			short[name] = strings.Join(words, " ")
			taken[short[name]] = true
		}
		if len(taken) == len(names) {
			return short
		}
	}
	return nil
}

func withoutSharedEnds(words []string, alike [][]string, keepFirst bool) []string {
	const enough = 50 // names to compare with
	var differing []int
	for i, word := range words {
		if slices.ContainsFunc(alike[:min(len(alike), enough)], func(other []string) bool { return other[i] != word }) {
			differing = append(differing, i)
		}
	}
	if differing == nil {
		return words
	}
	middle := words[differing[0] : differing[len(differing)-1]+1]
	if keepFirst {
		return append(words[:1:1], middle...)
	}
	return middle
}

// shortNameKey explains the short labels by the first that needs it,
// on the route if there is one.
func (f *Figure) shortNameKey() []Key {
	if f.Style.Labels != ShortLabels || f.Unlabelled {
		return nil
	}
	for _, onRoute := range [...]bool{!f.Style.Blank, false} {
		for _, e := range f.Edges {
			if (e.Bold || !onRoute) && !speaksForItself(e.Short, e.Label) && !namesTarget(e.Label, &f.Nodes[e.To]) {
				return []Key{{Sign: NoSign, Text: wording.KeyShortName.Text(e.Short, e.Label)}}
			}
		}
	}
	return nil
}

// speaksForItself reports whether a short name is the whole name, or begins with its verb.
func speaksForItself(short, name string) bool {
	verb, _, _ := strings.Cut(name, " ")
	return short == name || len(verb) > 2 && strings.HasPrefix(short, verb+" ")
}

// mayShorten reports whether the figure may come to show short names.
func (f *Figure) mayShorten() bool {
	return f.Style.Labels == ShortLabels || f.Style.Labels == "" && f.Style.Fit != ""
}
