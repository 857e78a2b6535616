package diagram

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// moveCounts counts moves by the states that they lead to.
type moveCounts struct{ legal, illegal int }

// counts returns the first sentence of the caption.
func (f *Figure) counts(moves moveCounts) string {
	var tags [len(graph.Tags)]int
	unreachable := 0
	for i := range f.Nodes {
		tags[f.Nodes[i].Tag]++
		if f.Nodes[i].Unreachable && f.Nodes[i].Tag != graph.Illegal {
			unreachable++
		}
	}
	switch {
	case f.Style.Blank:
		return "Fill in the state and the tag of each node."
	case f.Tree:
		var parts []string
		for _, tag := range graph.Tags {
			if tags[tag] > 0 {
				parts = append(parts, text.Number(tags[tag])+" "+tag.String())
			}
		}
		return text.Count(len(f.Nodes), "node") + ": " + text.Series(parts, "and") + "."
	}
	sentence := text.Count(len(f.Nodes)-tags[graph.Illegal], "state")
	if unreachable > 0 {
		sentence += " (" + text.Number(unreachable) + " unreachable)"
	}
	sentence += " and " + text.Count(moves.legal, "move")
	if tags[graph.Illegal] > 0 {
		sentence += "; " + text.Count(tags[graph.Illegal], "illegal state") + " and " + text.Count(moves.illegal, "illegal move")
	}
	return sentence + "."
}

// conventionOf returns the puzzle's first note, if any, without which a length or an
// arrow could be misread. A caption leaves the others to the reports.
func conventionOf(p graph.Puzzle) []string {
	notes := p.Describe().Notes
	return notes[:min(1, len(notes))]
}
