package diagram

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/internal/wording"
)

// deriveShortNames gives a short name to each move that its puzzle gives none: its name
// without the words that all names share, so that "flip 3" becomes "3".
func (f *Figure) deriveShortNames() {
	var shared []string
	names := map[string]string{}
	for _, e := range f.Edges {
		for _, name := range [...]string{e.Label, cmp.Or(e.UndoLabel, e.Label)} {
			if _, seen := names[name]; seen {
				continue
			}
			words := strings.Fields(name)
			if len(names) == 0 {
				shared = words
			}
			names[name], shared = name, slices.DeleteFunc(shared, func(word string) bool { return !slices.Contains(words, word) })
		}
	}
	for name := range names {
		words := strings.Fields(name)
		for len(words) > 1 && slices.Contains(shared, words[0]) {
			words = words[1:]
		}
		for len(words) > 1 && slices.Contains(shared, words[len(words)-1]) {
			words = words[:len(words)-1]
		}
		names[name] = strings.Join(words, " ")
	}
	for i := range f.Edges {
		e := &f.Edges[i]
		e.Short = cmp.Or(e.Short, names[e.Label])
	}
}

// shortNameKey explains the short labels by the first that is not a move's whole name,
// on the route if there is one.
func (f *Figure) shortNameKey() []Key {
	if f.Style.Labels != ShortLabels || f.Unlabelled {
		return nil
	}
	for _, onRoute := range [...]bool{!f.Style.Blank, false} {
		for _, e := range f.Edges {
			if (e.Bold || !onRoute) && e.Short != e.Label && !namesTarget(e.Label, &f.Nodes[e.To]) {
				return []Key{{Sign: NoSign, Text: wording.KeyShortName.Text(e.Short, e.Label)}}
			}
		}
	}
	return nil
}

// mayShorten reports whether the figure may come to show short names.
func (f *Figure) mayShorten() bool {
	return f.Style.Labels == ShortLabels || f.Style.Labels == "" && f.Style.Fit != ""
}
