package document

import (
	"github.com/stategraph/stategraph/graph"
	"github.com/stategraph/stategraph/graph/text"
)

// New begins a report on p, with its start and goal and the conventions that
// every report states. Further facts follow those.
func New(p graph.Puzzle, subject string, facts ...Fact) *Document {
	d := p.Describe()
	head := Facts{{"Start", graph.Text(p, p.Start())}, {"Goal", d.Goal}}
	if d.Goal == "" {
		head[1].Value = "none"
	}
	for _, note := range d.Notes {
		head = append(head, Fact{"Note", note})
	}
	return &Document{Title: d.Title() + ": " + subject, Blocks: []Block{append(head, facts...)}}
}

// SizeFacts returns the counts of a summary.
func SizeFacts(s graph.Summary) Facts {
	facts := Facts{{"States", text.Number(s.States)}, {"Moves", text.Number(s.Moves)}}
	if s.IllegalStates > 0 {
		facts = append(facts, Fact{"Illegal", text.Count(s.IllegalStates, "state") + ", reached by " + text.Count(s.IllegalMoves, "move")})
	}
	return append(facts, Fact{"Goals", text.Number(s.Goals)}, Fact{"Depth", text.Count(s.Depth, "move")})
}
