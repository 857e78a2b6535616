package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
)

// FollowStates is [Follow] for a typed list of states, which may begin with the
// start. Of several moves between two states it makes the cheapest.
func FollowStates(p graph.Puzzle, typed string) (Walk, error) {
	if _, ok := p.(graph.Readable); !ok {
		_, err := graph.Parse(p, typed)
		return Walk{}, err
	}
	w, list := newWalker(p), readStates(p, typed)
	if len(list.states) > 0 && slices.Equal(list.states[0], p.Start()) {
		list.states = list.states[1:]
	}
	for i := 0; w.Misstep == nil && (i < len(list.states) || list.problem != nil); i++ {
		if err := w.look(); err != nil {
			return Walk{}, err
		}
		var r reading
		if i < len(list.states) {
			r = w.moveTo(list.states[i])
		} else {
			r = reading{move: -1, typed: list.unread, problem: "it is not a state: " + list.problem.Error()}
		}
		if err := w.make(r); err != nil {
			return Walk{}, err
		}
	}
	return w.Walk, nil
}

func (w *walker) moveTo(s graph.State) reading {
	best := -1
	for i := range w.next.Len() {
		if slices.Equal(w.next.State(i), s) && (best < 0 || w.next.Cost(i) < w.next.Cost(best)) {
			best = i
		}
	}
	if best >= 0 {
		return reading{move: best}
	}
	problem := fmt.Sprintf("no move leads there from %s", graph.Text(w.puzzle, w.Path.Last()))
	return reading{move: -1, typed: graph.Text(w.puzzle, s), problem: problem}
}

// stateList is a typed list up to the first item that is no state.
type stateList struct {
	states  []graph.State
	unread  string
	problem error
}

// readStates tries ever finer separators, since the text of a state may hold any
// of them. It takes the first with which all items are states, or else the one
// that reads furthest.
func readStates(p graph.Puzzle, typed string) stateList {
	var lines []string
	for line := range strings.Lines(typed) {
		lines = append(lines, strings.TrimSpace(line))
	}
	typed = strings.TrimSpace(strings.Join(lines, "\n"))
	best := parseStates(p, strings.Split(typed, "\n\n")) // boards of several lines
	try := func(typed string, firstResort bool) {
		if best.problem == nil {
			return
		}
		list := parseStates(p, strings.Split(typed, "\n"))
		if list.problem == nil || len(list.states) > len(best.states) || len(best.states) == 0 && firstResort {
			best = list
		}
	}
	for i, separators := range [][]string{{}, {";", "；"}, {"->", "=>", "→"}, {`",`, "',"}} {
		typed = breakAt(typed, separators)
		try(typed, i <= 1)
	}
	try(strings.ReplaceAll(typed, ")", ")\n"), false) // tuples
	for _, separators := range [][]string{{", "}, {",", "，", "、"}, {" - ", "\t", " "}, {",", "\t", " "}, {"-"}} {
		try(breakAt(typed, separators), false)
	}
	return best
}

func breakAt(typed string, separators []string) string {
	for _, separator := range separators {
		typed = strings.ReplaceAll(typed, separator, "\n")
	}
	return typed
}

func parseStates(p graph.Puzzle, items []string) (list stateList) {
	for _, item := range items {
		if item = strings.TrimSpace(item); strings.Trim(item, `[]"',;`) == "" {
			continue
		}
		s, err := graph.Parse(p, item)
		if err != nil {
			if s = parseBare(p, item, len(list.states)); s == nil {
				list.unread, _, _ = strings.Cut(item, "\n")
				list.problem = err
				return list
			}
		}
		list.states = append(list.states, s)
	}
	return list
}

// parseBare reads the item with that index without its number, bullet or quotes.
func parseBare(p graph.Puzzle, item string, index int) graph.State {
	w := splitWords(item)
	unnumbered := w.after(max(w.label(index, 0), w.label(index+1, 0))).text()
	unquoted := strings.NewReplacer(`["`, "", `"]`, "", `['`, "", `']`, "", `"`, "", `'`, "").Replace(unnumbered)
	for _, bare := range []string{unnumbered, unquoted, strings.Trim(unnumbered, `[]()"'*•-.,; `)} {
		if bare == item || bare == "" {
			continue
		}
		if s, err := graph.Parse(p, bare); err == nil {
			return s
		}
	}
	return nil
}
