package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// moveList reads typed moves one at a time. A name may hold any separator, as
// "cross 1, 2" does, so the list is not split beforehand: at each place the
// longest name that fits is the move.
type moveList struct {
	puzzle  graph.Puzzle
	rest    words
	spelled []string // names that a shorthand stands for, still to be read

	known      []string       // the puzzle's fixed list of names, if it has one
	knownKeys  []string       // the key of each
	knownByKey map[string]int // the first with each key
	mostWords  int
	parts      map[string][]string // what partOf found
}

func newMoveList(p graph.Puzzle, typed string) *moveList {
	l := &moveList{puzzle: p, known: p.Describe().Moves, knownByKey: map[string]int{}, parts: map[string][]string{}}
	for i, name := range l.known {
		w := splitWords(name)
		l.knownKeys, l.mostWords = append(l.knownKeys, w.key()), max(l.mostWords, len(w.list))
		if _, taken := l.knownByKey[l.knownKeys[i]]; !taken {
			l.knownByKey[l.knownKeys[i]] = i
		}
	}
	l.rest = splitWords(typed)
	if length, _ := l.longestName(nil); length == 0 {
		if l.spelled = l.spell(typed); l.spelled != nil {
			l.rest = words{}
		}
	}
	return l
}

func (l *moveList) spell(shorthand string) []string {
	if a, ok := l.puzzle.(graph.Abbreviated); ok {
		return a.MovesOf(shorthand)
	}
	return nil
}

// next reads the move with that number, given the names of those that can be
// made. It returns false at the end of the list.
func (l *moveList) next(possible []string, number int) (reading, bool) {
	numbered := false
	for len(l.spelled) == 0 {
		if len(l.rest.list) == 0 {
			return reading{}, false
		}
		length, names := l.longestName(possible)
		label := 0
		if !numbered {
			label = l.rest.label(number, length)
		}
		switch {
		case label > 0:
			l.rest, numbered = l.rest.after(label), true
		case length > 0 && !l.beginsSlip(length, possible):
			typed := l.rest.first(length).text()
			l.rest = l.rest.after(length)
			return choose(typed, names, possible), true
		case l.rest.startsWithFiller():
			l.rest = l.rest.after(1)
		default:
			if l.spelled = l.spell(l.rest.list[0].typed); len(l.spelled) == 0 {
				return l.readLoosely(possible, length > 0), true
			}
			l.rest = l.rest.after(1)
		}
	}
	name := l.spelled[0]
	l.spelled = l.spelled[1:]
	return choose(name, []string{name}, possible), true
}

// longestName returns the names that cover the most words at the head of the list.
func (l *moveList) longestName(possible []string) (length int, names []string) {
	for _, name := range possible {
		w := splitWords(name)
		if n := len(w.list); n > 0 && n >= length && l.rest.first(n).key() == w.key() {
			if n > length {
				length, names = n, nil
			}
			names = append(names, name)
		}
	}
	for n := min(l.mostWords, len(l.rest.list)); n >= max(length, 1); n-- {
		head := l.rest.first(n)
		if i, ok := l.knownByKey[head.key()]; ok {
			if n > length {
				return n, []string{l.known[i]}
			}
			if typed := head.text(); !slices.Contains(names, typed) && slices.Contains(l.known, typed) {
				return n, []string{typed} // another move, whose name differs only in letter case
			}
			break
		}
	}
	return length, names
}

// beginsSlip reports whether the name at the head of the list only begins a
// mistyped longer one, as "cross 1" does in "cross 1, 7".
func (l *moveList) beginsSlip(length int, possible []string) bool {
	line := l.rest.first(2*max(length, l.mostWords) + 2).upTo(endsLine)
	if len(line.list) <= length {
		return false
	}
	near := splitWords(text.Nearest(line.text(), slices.Concat(possible, l.known)))
	return len(near.list) == len(line.list) && near.first(length+1).key() == line.first(length+1).key()
}

// readLoosely reads an item that is no whole name.
func (l *moveList) readLoosely(possible []string, wholeLine bool) reading {
	ends := endsItem
	if wholeLine {
		ends = endsLine
	}
	const longestSlip = 40 // words; looking further at each item would take quadratic time
	item := l.rest.first(1 + len(l.rest.after(1).first(l.mostWords+longestSlip).upTo(ends).list))
	names := l.partOf(item, possible)
	if first := l.partOf(item.first(1), possible); len(names) == 0 && len(item.list) > 1 && len(first) > 0 &&
		len(l.partOf(item.after(1).first(1), l.known)) > 0 && text.Nearest(item.text(), l.known) == "" {
		item, names = item.first(1), first // parts with only spaces between them
	}
	l.rest = l.rest.after(len(item.list))
	if len(names) > 0 {
		return choose(item.text(), names, possible)
	}
	r := reading{move: -1, typed: item.text(), problem: "no move has that name"}
	if l.known == nil {
		r.problem = "no move from this state has that name"
	}
	if near := text.Nearest(r.typed, slices.Concat(possible, l.known)); near != "" {
		r.problem += fmt.Sprintf("; did you mean %q?", near)
	}
	return r
}

// partOf returns the shortest names that hold the item, as "take sheep over"
// holds "sheep". It returns none if they are more than a move and its undo.
func (l *moveList) partOf(item words, possible []string) []string {
	if l.known != nil && len(item.list) > l.mostWords {
		return nil
	}
	key, names, keys := item.key(), l.known, l.knownKeys
	if found, ok := l.parts[key]; ok && l.known != nil {
		return found
	}
	if l.known == nil {
		names = possible
		for _, name := range possible {
			keys = append(keys, splitWords(name).key())
		}
	}
	var found []string
	fewest := 0
	for i, name := range names {
		if !strings.Contains(keys[i], key) {
			continue
		}
		if n := strings.Count(keys[i], " "); found == nil || n < fewest {
			found, fewest = []string{name}, n
		} else if n == fewest {
			found = append(found, name)
		}
	}
	if len(found) > 2 {
		found = nil
	}
	l.parts[key] = found
	return found
}

// choose picks, of the names that what was typed may mean, the one that is possible.
func choose(typed string, names, possible []string) reading {
	meant := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(possible, name) })
	switch {
	case slices.Contains(meant, typed):
		return reading{move: slices.Index(possible, typed)}
	case len(meant) == 1:
		return reading{move: slices.Index(possible, meant[0])}
	case len(meant) > 1:
		return reading{move: -1, typed: typed, problem: "it could mean " + text.Series(meant, "or") + "; write the name exactly"}
	case len(names) == 1:
		typed = names[0]
	}
	return reading{move: -1, typed: typed, problem: "it cannot be made from this state"}
}
