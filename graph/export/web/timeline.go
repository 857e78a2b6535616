package web

import (
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/internal/diagram"
	"github.com/stategraph/stategraph/graph/internal/trace"
	"github.com/stategraph/stategraph/graph/search"
	"github.com/stategraph/stategraph/graph/text"
)

// timeline holds the step at which each thing happens to each node of a trace.
// Steps have the numbers of the trace's table. A node that is dropped from OPEN
// has no step of its own, and leaves with the next one.
type timeline struct {
	trace *search.Trace
	words *vocabulary

	// A node is in OPEN from born until left, and in CLOSED from closed until reopened.
	born, left, closed, reopened, rank, values column
	stepNode, stepText                         column
}

func newTimeline(t *search.Trace, words *vocabulary) *timeline {
	first := "is the start, and waits in OPEN."
	if t.Iterations[0].Fate(0) == trace.FateFound {
		first = "is the start, and a goal."
	}
	return &timeline{trace: t, words: words, stepNode: column{0}, stepText: column{words.number(first)}}
}

func (l *timeline) columns() map[string]column {
	return map[string]column{
		"born": l.born, "left": l.left, "closed": l.closed, "reopened": l.reopened, "rank": l.rank, "values": l.values,
		"stepNode": l.stepNode, "stepText": l.stepText,
	}
}

// add appends an iteration whose root is the atlas's node first.
func (l *timeline) add(it *trace.Iteration, first int32) {
	for n, rank := range it.Ranks() {
		l.rank.add(int32(rank))
		l.values.add(l.words.number(diagram.Scores(l.trace, it, graph.NodeID(n))))
	}
	var born, left, closed, reopened column
	for _, c := range []*column{&born, &left, &closed, &reopened} {
		*c = slices.Repeat(column{never}, it.Len())
	}
	arrive := func(n graph.NodeID, step int32) {
		if born[n] = step; !it.Fate(n).Opens() {
			left[n] = step
		}
	}
	arrive(0, min(first, l.stepNode.end())) // the very first root is there at step 0
	var dropped []graph.NodeID
	for c := range it.Changes() {
		if c.Outcome == trace.Dropped {
			dropped = append(dropped, c.Node)
			continue
		}
		step := l.stepNode.end()
		l.stepNode.add(first + int32(c.Node))
		l.stepText.add(l.words.number(narrate(it, c, len(dropped))))
		for _, n := range c.Children {
			arrive(n, step)
		}
		for _, n := range slices.Concat(dropped, c.Replaced, []graph.NodeID{c.Node}) {
			left[n] = step
		}
		for _, n := range c.Reopened {
			reopened[n] = step
		}
		if dropped = nil; c.Closes {
			closed[c.Node] = step
		}
	}
	for _, n := range dropped {
		left[n] = l.stepNode.end() - 1
	}
	l.born, l.left = append(l.born, born...), append(l.left, left...)
	l.closed, l.reopened = append(l.closed, closed...), append(l.reopened, reopened...)
}

// narrate says what a step does, in words that follow the state's text.
func narrate(it *trace.Iteration, c trace.Change, dropped int) string {
	story := "is taken from OPEN"
	if c.Tie {
		story += " by the rule for ties"
	}
	switch c.Outcome {
	case trace.Reached:
		story += ", and is a goal."
	case trace.AtLimit:
		story += ", and lies at the depth limit."
	default:
		story += " and expanded: " + childrenOf(it, c) + "."
	}
	if dropped > 0 {
		story += " Before it, OPEN dropped " + text.Count(dropped, "repeat") + "."
	}
	return story
}

func childrenOf(it *trace.Iteration, c trace.Change) string {
	var counts [trace.FateFound + 1]int
	for _, n := range c.Children {
		counts[it.Fate(n)]++
	}
	var parts []string
	for fate, words := range [...]string{
		trace.FateNew: "new node#", trace.FateReplaces: "cheaper way# to a state in OPEN", trace.FateReopens: "cheaper way# to a closed state",
		trace.FateRepeat: "repeat#", trace.FateIllegal: "illegal node#", trace.FateBeyond: "node# beyond the bound", trace.FateFound: "goal#",
	} {
		if noun, rest, _ := strings.Cut(words, "#"); counts[fate] > 0 { // the plural's s goes at the #
			parts = append(parts, text.Count(counts[fate], noun)+rest)
		}
	}
	if parts == nil {
		return "it has no moves"
	}
	return text.Series(parts, "and")
}
